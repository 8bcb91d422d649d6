"""The rows of a file of questions, whether it is Parquet, JSON, JSON Lines or a table."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from osce.core.errors import InputError
from osce.core.files.json import parse_values
from osce.core.files.tables import ROW_LIMIT, column_name, read_table
from osce.core.files.text import MEGABYTE, decode, read_bytes
from osce.core.text import one_line

KEY_COLUMNS = ("answer", "answer_idx", "answer_index")
UNPACKED_LIMIT = 100 * MEGABYTE

_TABLES = (".csv", ".tsv", ".xlsx", ".xls")
_column = lru_cache(maxsize=256)(column_name)


class QuestionRow(NamedTuple):
    place: str
    """The file and the line or row, for a message."""
    cells: Mapping[str, Any]


def read_rows(path: Path) -> list[QuestionRow]:
    """Without the empty ones."""
    rows = [row for row in _read(path) if any(v not in (None, "") for v in row.cells.values())]
    if not rows:
        raise InputError(f"{path} holds no questions. Check that it was saved.")
    if len(rows) > ROW_LIMIT:
        raise InputError(f"{path} is over the limit of {ROW_LIMIT:,} rows. Split it.")
    return rows


def _read(path: Path) -> Iterable[QuestionRow]:
    suffix = path.suffix.lower()
    if suffix in _TABLES:
        return _table(path)
    data = read_bytes(path)
    if data.startswith(b"PAR1") or suffix == ".parquet":
        return _numbered(_parquet(data, path), path)
    text = decode(data, path)
    is_json = suffix in (".json", ".jsonl") or text.lstrip().startswith(("[", "{"))
    return _json(text, path) if is_json else _table(path)


def _table(path: Path) -> list[QuestionRow]:
    faults = []
    for key in KEY_COLUMNS:
        try:
            rows = read_table(path, ["question", key])
        except InputError as fault:
            faults.append(fault)
        else:
            return [QuestionRow(f"{path}:{row.line}", row.cells) for row in rows]
    raise faults[0]


def _json(text: str, path: Path) -> Iterable[QuestionRow]:
    values = list(parse_values(text, path))
    if len(values) == 1:
        return _numbered(_records(values[0][1]), path)
    return [_row(f"{path}:{line}", value) for line, value in values]


def _records(value: Any) -> list[Any]:
    """From a list, a list under one name, an object of columns (as pandas writes), or one row."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    stems = next((cell for name, cell in value.items() if _column(name) == "question"), None)
    if isinstance(stems, list | dict):
        return _transposed(value, stems)
    lists = [cell for cell in value.values() if isinstance(cell, list)]
    return lists[0] if stems is None and len(lists) == 1 else [value]


def _transposed(table: dict[str, Any], stems: list[Any] | dict[str, Any]) -> list[Any]:
    columns: dict[str, dict[Any, Any]] = {
        name: cells if isinstance(cells, dict) else dict(enumerate(cells))
        for name, cells in table.items()
        if isinstance(cells, list | dict)
    }
    keys = list(stems) if isinstance(stems, dict) else range(len(stems))
    return [{name: cells.get(key) for name, cells in columns.items()} for key in keys]


def _parquet(data: bytes, path: Path) -> list[Any]:
    try:
        records = _parquet_records(data, path)
    except InputError:
        raise
    except ImportError as error:
        raise InputError(f"{path} needs pyarrow ({error}). Install it.") from None
    except Exception as error:
        cause = one_line(str(error))[:100]
        raise InputError(
            f"{path} is not whole Parquet ({cause}). Save or download it again."
        ) from None
    # Bytes, dates and decimals become text, as they would be in a JSON file.
    return list(json.loads(json.dumps(records, default=_as_text)))


def _parquet_records(data: bytes, path: Path) -> list[Any]:
    import pyarrow.parquet

    file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
    if file.metadata.num_rows > ROW_LIMIT:
        raise InputError(f"{path} is over the limit of {ROW_LIMIT:,} rows. Split it.")
    records, size = [], 0
    # Counted as they come: a text that is stored once can stand in any number of rows.
    for batch in file.iter_batches(batch_size=64, use_threads=False):
        size += batch.nbytes
        if size > UNPACKED_LIMIT:
            raise InputError(f"{path} unpacks to over {UNPACKED_LIMIT // MEGABYTE} MB. Split it.")
        records += batch.to_pylist(maps_as_pydicts="lossy")
    return records


def _as_text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def _numbered(records: Iterable[Any], path: Path) -> Iterator[QuestionRow]:
    return (_row(f"{path}, row {number}", record) for number, record in enumerate(records, 1))


def _row(place: str, record: Any) -> QuestionRow:
    if record is not None and not isinstance(record, dict):
        raise InputError(f"{place}: not an object. Give each a question, options and an answer.")
    return QuestionRow(place, {_column(name): cell for name, cell in (record or {}).items()})
