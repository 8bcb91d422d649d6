"""CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from osce.core.files.atomic import write_atomically
from osce.core.text import printable

MOST_CHARACTERS = 32_000
"""Just under Excel's limit for a cell, past which the text spills into the next row."""
_CUT = " [cut here: too long for a spreadsheet]"
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def spreadsheet_cell(value: object) -> str | int | float:
    """Numbers stay numbers, None is blank, and text that would be a formula gains an apostrophe."""
    if value is None:
        return ""
    if isinstance(value, int | float):
        return value
    text = _fitted(printable(str(value)))
    return f"'{text}" if _is_formula(text) else text


def as_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    """A column that a row lacks is blank."""
    # Without the byte order mark, Excel does not take the file for UTF-8.
    content = io.StringIO()
    content.write("\ufeff")
    writer = csv.writer(content)
    writer.writerow(map(spreadsheet_cell, columns))
    writer.writerows([spreadsheet_cell(row.get(name)) for name in columns] for row in rows)
    return content.getvalue()


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> None:
    write_atomically(path, as_csv(columns, rows))


def _is_formula(text: str) -> bool:
    """Some spreadsheets skip blanks first, and some read the full-width signs too."""
    first = next((c for c in text if not c.isspace() and unicodedata.category(c) != "Cf"), "")
    starts = unicodedata.normalize("NFKC", first).startswith(("=", "+", "-", "@"))
    return text.startswith("\t") or (starts and not _NUMBER.fullmatch(text))


def _fitted(text: str) -> str:
    units = text.encode("utf-16-le")  # which is how Excel counts
    if len(units) <= 2 * MOST_CHARACTERS:
        return text
    return units[: 2 * MOST_CHARACTERS].decode("utf-16-le", "ignore") + _CUT
