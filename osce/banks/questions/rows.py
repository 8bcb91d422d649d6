"""The rows of a file of questions, whether it is Parquet, JSON, JSON Lines or a table."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from osce.banks.questions.fields import (
    FIELDS,
    KEY_FIELDS,
    OPTION_COLUMN,
    Columns,
    QuestionRow,
    columns_for,
)
from osce.core.errors import InputError
from osce.core.files import tables
from osce.core.files.json import parse_values
from osce.core.files.tables import ROW_LIMIT, MissingColumns, Sheet, column_name
from osce.core.files.text import MEGABYTE, decode, read_bytes
from osce.core.text import one_line

UNPACKED_LIMIT = 100 * MEGABYTE

_TABLES = (".csv", ".tsv", ".xlsx", ".xls")
_column = lru_cache(maxsize=256)(column_name)

_Placed = tuple[str, Any]
"""A record, with its file and its line or row."""


def read_rows(path: Path, chosen: Columns) -> tuple[list[QuestionRow], list[str]]:
    """The rows that are not empty, and warnings. `chosen` holds the columns that the user named."""
    warnings: list[str] = []
    records = _read(path)
    if records is None:
        sheets, warnings = _table(path, chosen)
        records = ((f"{s.where}:{row.line}", row.cells) for s in sheets for row in s.rows)
    columns = columns_for(chosen)
    rows = [
        QuestionRow(place, _cells(place, record), columns, path.parent) for place, record in records
    ]
    rows = [row for row in rows if any(cell not in (None, "") for cell in row.cells.values())]
    if not rows:
        raise InputError(f"{path} holds no questions. Check that it was saved.")
    if len(rows) > ROW_LIMIT:
        raise InputError(f"{path} is over the limit of {ROW_LIMIT:,} rows. Split it.")
    found = dict.fromkeys(name for row in rows for name in row.cells)
    if missing := [name for names in chosen.values() for name in names if name not in found]:
        raise InputError(f"{MissingColumns(path, missing, found).fault} Correct --columns.")
    return rows, warnings


def _read(path: Path) -> Iterable[_Placed] | None:
    """None for a table."""
    suffix = path.suffix.lower()
    if suffix in _TABLES:
        return None
    data = read_bytes(path)
    if data.startswith(b"PAR1") or suffix == ".parquet":
        return _numbered(_parquet(data, path), path)
    text = decode(data, path)
    is_json = suffix in (".json", ".jsonl") or text.lstrip().startswith(("[", "{"))
    return _json(text, path) if is_json else None


def _table(path: Path, chosen: Columns) -> tuple[list[Sheet], list[str]]:
    if re.fullmatch(r"column_\d+", chosen.get("question", [""])[0]):
        return tables.read_headerless(path), []
    columns = columns_for(chosen)
    keys = [name for field in KEY_FIELDS for name in columns[field]]
    try:
        sheets = tables.read_sheets(path, [columns["question"], keys])
    except MissingColumns as error:
        ends_in_a_key = bool(error.found) and len(error.found[-1]) == 1
        if not chosen and ends_in_a_key and (sheets := _in_mmlu_order(path)):
            return sheets, [f"{path.name} has no header, so it is read as question, options, key."]
        raise InputError(
            f"{error.fault} Add a header row, or name the columns, as in --columns {_guess(error)}"
        ) from None
    return sheets, tables.unread(sheets)


def _in_mmlu_order(path: Path) -> list[Sheet]:
    """Empty unless each row is a sentence, then options, then a letter."""
    sheets = tables.read_headerless(path)
    rows = [list(row.cells.values()) for sheet in sheets for row in sheet.rows]
    if not all(len(row) > 3 and re.fullmatch("[A-Ja-j]", row[-1]) for row in rows):
        return []
    asking = [sum(row[at].endswith(("?", ":")) for row in rows) for at in (0, 1)]
    if (
        asking[1] > asking[0]
        or sum(" " in row[0] or "?" in row[0] for row in rows) <= len(rows) / 2
    ):
        return []
    for row in (row for sheet in sheets for row in sheet.rows):
        first, *options, last = row.cells
        row.cells.update(question=row.cells.pop(first), answer=row.cells.pop(last))
        row.cells.update({f"op{chr(95 + int(name[7:]))}": row.cells.pop(name) for name in options})
    return sheets


def _guess(error: MissingColumns) -> str:
    """The option as it would be if the columns were in the usual order."""
    names = [name for name in error.found if name not in FIELDS["id"]]
    if len(error.missing) == 1 and any(map(OPTION_COLUMN.fullmatch, names)):
        return "question=COLUMN" if error.missing[0] in FIELDS["question"] else "answer=COLUMN"
    if not 3 < len(names) < 13 or max(map(len, names)) > 25:
        names = ["column_1", "column_2", "column_3", "column_4", "column_5"]
    return f"question={names[0]},options={'+'.join(names[1:-1])},answer={names[-1]}"


def _json(text: str, path: Path) -> Iterable[_Placed]:
    values = list(parse_values(text, path))
    if len(values) == 1:
        return _numbered(_records(values[0][1]), path)
    return [(f"{path}:{line}", value) for line, value in values]


def _records(value: Any) -> list[Any]:
    """From a list, a list under one name, rows by their ids, columns (pandas'), or one row."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    stems = next((c for name, c in value.items() if _column(name) in FIELDS["question"]), None)
    lists = [cell for cell in value.values() if isinstance(cell, list)]
    if isinstance(stems, str):
        return [value]
    if len(lists) == 1 and all(isinstance(row, dict | None) for row in lists[0]):
        return lists[0]
    if isinstance(stems, list | dict):
        return _transposed(value, stems)
    if all(isinstance(row, dict) for row in value.values()):
        return [{"id": name} | row for name, row in value.items()]
    return [value]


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
    if not isinstance(value, bytes):
        return str(value)
    is_image = value.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"))
    return (b64encode(value) if is_image else value).decode(errors="replace")


def _numbered(records: Iterable[Any], path: Path) -> Iterator[_Placed]:
    return ((f"{path}, row {number}", record) for number, record in enumerate(records, 1))


def _cells(place: str, record: Any) -> dict[str, Any]:
    if record is not None and not isinstance(record, dict):
        raise InputError(f"{place}: not an object. Give each a question, options and an answer.")
    cells = {_column(name): cell for name, cell in (record or {}).items()}
    if isinstance(cells.get("data"), dict):  # as some copies on the Hub nest them
        return _cells(place, cells.pop("data")) | cells
    return cells
