"""Tidy JSON Lines, with every text exactly as it was recorded."""

import json
from collections.abc import Sequence
from pathlib import Path

from osce.analysis.export.destination import file_at
from osce.analysis.export.rows import RowKind, rows_of
from osce.core.files.atomic import write_atomically
from osce.engine.run import Run


def export(runs: Sequence[Run], out: Path, rows: RowKind = "attempt") -> list[Path]:
    path = file_at(out, f"{rows}s.jsonl")
    write_atomically(path, "".join(json.dumps(row) + "\n" for row in rows_of(runs, rows)))
    return [path]
