"""A table with named columns, from CSV, TSV or an Excel workbook."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from osce.core.errors import InputError
from osce.core.files.text import SIZE_LIMIT, decode, read_bytes
from osce.core.text import one_line, words

ROW_LIMIT = 100_000
HEADER_WITHIN = 50

Line = tuple[int, list[str]]

_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]
    """By column name, in lower case with underscores: `Also asked` is `also_asked`."""

    def __getitem__(self, column: str) -> str:
        """The cell's text, which is empty if the table has no such column."""
        return self.cells.get(column, "")


def read_table(
    path: str | Path, required_columns: Sequence[str], limit: int = SIZE_LIMIT
) -> list[Row]:
    """The rows under the first header that has these columns, without the empty ones."""
    required = {column_name(column) for column in required_columns}
    nearest: list[str] = []
    for lines in _readings(read_bytes(path, limit), path):
        for number, cells in islice(lines, HEADER_WITHIN):
            names = [column_name(cell) for cell in cells]
            if required <= set(names):
                return _rows(lines, _header(names, f"{path}:{number}"), path)
            nearest = max(nearest, names, key=lambda n: (len(required & set(n)), len(n)))
    missing = " or ".join(f"'{name}'" for name in sorted(required - set(nearest)))
    found = one_line(", ".join(filter(None, nearest)), 80) or "nothing"
    raise InputError(
        f"{path} has no column {missing} (found: {found}). "
        f"Add a header row with {', '.join(required_columns)}."
    )


def column_name(heading: str) -> str:
    return "_".join(words(heading))


def _readings(data: bytes, path: str | Path) -> Iterable[Iterator[Line]]:
    """The ways to see a file as rows: one for each worksheet, or for each delimiter."""
    if data.startswith(_OLD_EXCEL):
        raise InputError(f"{path} is an old or locked Excel file. Save it as plain .xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        from osce.core.files.workbook import worksheets

        return worksheets(data, path)
    text = decode(data, path)
    declared = re.match(r'"?sep=(.)"?$', text.partition("\n")[0], re.IGNORECASE)
    return (_lines(text, mark, path) for mark in (declared[1] if declared else _DELIMITERS))


def _lines(text: str, delimiter: str, path: str | Path) -> Iterator[Line]:
    # A quote that is never closed swallows the rest of the file, and so this last line too.
    end = "\0"
    reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise InputError(f"{path}:{number}: a quote is never closed. Close or double it.")
            if any(cell.strip() for cell in cells):
                yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{number}: {error}. Look for an unclosed quote.") from None


def _header(names: list[str], where: str) -> list[str]:
    seen = set()
    for name in filter(None, names):
        if name in seen:
            raise InputError(f"{where}: the column '{name}' is there twice. Rename one.")
        seen.add(name)
    return names


def _rows(lines: Iterator[Line], header: list[str], path: str | Path) -> list[Row]:
    rows: list[Row] = []
    for number, cells in lines:
        if len(rows) == ROW_LIMIT:
            raise InputError(f"{path} is over the limit of {ROW_LIMIT:,} rows. Split it.")
        if any(cell.strip() for cell in cells[len(header) :]):
            raise InputError(
                f"{path}:{number}: more cells than the header has columns. "
                "Name each column, and put quotes round text that holds the separator."
            )
        if not _repeats(header, cells):
            named = zip(header, cells, strict=False)
            rows.append(Row(number, {name: cell.strip() for name, cell in named if name}))
    return rows


def _repeats(header: list[str], cells: list[str]) -> bool:
    """A header comes again where two tables were pasted together."""
    pairs = zip(header, cells, strict=False)
    return len(cells) >= len(header) > 1 and all(name == column_name(c) for name, c in pairs)
