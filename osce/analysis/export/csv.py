"""Tidy CSV."""

from collections.abc import Sequence
from pathlib import Path

from osce.analysis.export.cells import write_csv
from osce.analysis.export.destination import file_at
from osce.analysis.export.rows import IDENTITY, Row, RowKind, rows_of
from osce.engine.run import Run


def export(runs: Sequence[Run], out: Path, rows: RowKind = "attempt") -> list[Path]:
    path = file_at(out, f"{rows}s.csv")
    table = [_flat(row) for row in rows_of(runs, rows)]
    write_csv(path, list(table[0] if table else IDENTITY), table)
    return [path]


def _flat(row: Row) -> Row:
    return {name: "; ".join(v) if isinstance(v, tuple) else v for name, v in row.items()}
