"""Parquet on stdin, its rows as JSON on stdout: a script that `rows.py` runs.

PyArrow takes 70 MB and never gives it back, so it is kept out of the process that does the run.
"""

import json
import sys
from typing import Any


def _records(data: bytes, most_rows: int, most_bytes: int) -> list[Any]:
    import pyarrow
    import pyarrow.parquet

    file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
    if file.metadata.num_rows > most_rows:
        sys.exit(f"is over the limit of {most_rows:,} rows. Split it.")
    records, size = [], 0
    # Counted as they come: a text that is stored once can stand in any number of rows.
    for batch in file.iter_batches(batch_size=64, use_threads=False):
        size += batch.nbytes
        if size > most_bytes:
            sys.exit(f"unpacks to over {most_bytes // 1_000_000} MB. Split it.")
        records += batch.to_pylist(maps_as_pydicts="lossy")
    return records


def _as_text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


if __name__ == "__main__":
    try:
        records = _records(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except ImportError as error:
        sys.exit(f"needs pyarrow ({error}). Install it.")
    except Exception as error:
        cause = " ".join(str(error).split())[:100]
        sys.exit(f"is not whole Parquet ({cause}). Save or download it again.")
    print(json.dumps(records, default=_as_text))
