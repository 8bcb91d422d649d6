"""Tables from CSV, TSV or a workbook. A slip that would move text to another cell is refused."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from osce.core.errors import InputError
from osce.core.files.text import SIZE_LIMIT, decode, read_bytes
from osce.core.files.workbook import Line, worksheets
from osce.core.text import one_line, words

ROW_LIMIT = 100_000
COLUMN_LIMIT = 16_384
HEADER_WITHIN = 50

_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_QUOTED = r'"(?:[^"]++|"")*+"'
# So many rows of one length were written by a program, which quotes what it must.
_MANY_ROWS = 20


@dataclass(frozen=True)
class TableRow:
    line: int
    cells: dict[str, str]
    """By column name: `Also asked` is `also_asked`, and a third with no heading is `column_3`."""

    def __getitem__(self, column: str) -> str:
        """The cell's text, which is empty if the table has no such column."""
        return self.cells.get(column, "")


class Sheet(NamedTuple):
    name: str
    """Empty unless the file has several."""
    where: str
    """The file, and the sheet if it has a name."""
    rows: list[TableRow]
    notes: list[Line]
    """The lines above the header, or all of them if the sheet is not read as a table."""


class MissingColumns(InputError):
    def __init__(self, path: str | Path, missing: Iterable[str], found: Iterable[str]) -> None:
        self.missing, self.found = list(missing), list(filter(None, found))
        self.fault = (
            f"{path} has no column {' or '.join(map(repr, self.missing))} "
            f"(found: {one_line(', '.join(self.found), 120) or 'nothing'})."
        )
        super().__init__(f"{self.fault} Add a header row that names it.")


class _Record(NamedTuple):
    number: int
    cells: list[str]
    typed: str = ""
    """As it stands in a text file."""


class _Reading(NamedTuple):
    """One way to see a file as rows: a worksheet, or the text cut at one delimiter."""

    records: Iterator[_Record]
    delimiter: str = ""
    name: str = ""
    is_hidden: bool = False

    def where(self, path: str | Path) -> str:
        return f"{path}[{one_line(self.name, 40)}]" if self.name else str(path)


def read_table(
    path: str | Path, required_columns: Sequence[str], limit: int = SIZE_LIMIT
) -> list[TableRow]:
    """The rows under each sheet's header that has these columns, without the empty ones."""
    sheets = read_sheets(path, [[column_name(column)] for column in required_columns], limit)
    return [row for sheet in sheets for row in sheet.rows]


def read_sheets(
    path: str | Path, required: Sequence[Sequence[str]], limit: int = SIZE_LIMIT
) -> list[Sheet]:
    """A header has one name of each required group. A hidden sheet is read if no other has one."""
    sheets: list[Sheet] = []
    headings: list[list[str]] = [[]]
    faults, is_found = [], False
    for reading in _readings(path, limit):
        where = reading.where(path)
        seen: list[_Record] = []
        header = None
        try:
            for record in islice(reading.records, HEADER_WITHIN):
                headings.append([column_name(cell) for cell in record.cells])
                if not _missing(required, headings[-1]) and not (is_found and reading.is_hidden):
                    header = record
                    break
                seen.append(record)
        except InputError as fault:  # perhaps only under this delimiter
            faults.append(fault)
        if header:
            is_found = True
            sheets.append(Sheet(reading.name, where, _rows(reading, header, where), _lines(seen)))
            if reading.delimiter:
                break
        elif not reading.delimiter:
            sheets.append(Sheet(reading.name, where, [], _lines(chain(seen, reading.records))))
    if is_found:
        return sheets
    nearest = min(headings, key=lambda names: (len(_missing(required, names)), -len(names)))
    if faults and len(nearest) < 2:
        raise faults[0]
    raise MissingColumns(path, _missing(required, nearest), nearest)


def read_headerless(path: str | Path) -> list[Sheet]:
    """The rows of a table with no header. The delimiter is that which cuts a line most often."""
    starts = []
    for reading in _readings(path, SIZE_LIMIT):
        with suppress(InputError):
            starts += [(reading, first) for first in islice(reading.records, 1)]
    if starts and starts[0][0].delimiter:
        starts = [max(starts, key=lambda start: len(start[1].cells))]
    sheets = []
    for reading, first in starts:
        where = reading.where(path)
        whole = reading._replace(records=chain([first], reading.records))
        rows = _rows(whole, _Record(0, [""] * len(first.cells)), where)
        sheets.append(Sheet(reading.name, where, rows, []))
    return sheets


def unread(sheets: Iterable[Sheet]) -> list[str]:
    """A warning for each sheet whose text is not read."""
    return [
        f"{sheet.where}: this sheet is not read, as it is hidden or lacks the header."
        for sheet in sheets
        if sheet.notes and not sheet.rows
    ]


def column_name(heading: str) -> str:
    return "_".join(words(heading))


def _missing(required: Sequence[Sequence[str]], names: Collection[str]) -> list[str]:
    return [group[0] for group in required if not any(name in names for name in group)]


def _lines(records: Iterable[_Record]) -> list[Line]:
    return [(record.number, record.cells) for record in records]


def _readings(path: str | Path, limit: int) -> list[_Reading]:
    data = read_bytes(path, limit)
    if data.startswith(_OLD_EXCEL):
        raise InputError(f"{path} is an old or locked Excel file. Save it as plain .xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        filled = [sheet for sheet in worksheets(data, path) if sheet.lines]
        return [
            _Reading((_Record(*line) for line in lines), "", name if filled[1:] else "", is_hidden)
            for name, is_hidden, lines in sorted(filled, key=lambda sheet: sheet.is_hidden)
        ]
    lines = decode(data, path).split("\n")
    declared = re.match(r'"?sep=([^"\w ])"?$', lines[0], re.IGNORECASE)
    if declared:
        lines[0] = ""
    marks = declared[1] if declared else _DELIMITERS
    return [_Reading(_records(lines, mark, path), mark) for mark in marks]


def _records(lines: list[str], delimiter: str, path: str | Path) -> Iterator[_Record]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            typed, where = "\n".join(lines[number - 1 : reader.line_num]), f"{path}:{number}"
            if len(cells) > COLUMN_LIMIT:
                raise InputError(f"{where}: over the limit of {COLUMN_LIMIT:,} columns. Split it.")
            meant = _as_quoted(cells, typed, delimiter, where) if '"' in typed else cells
            if any(cell.strip() for cell in meant):
                yield _Record(number, meant, typed)
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{number}: {error}. Look for an unclosed quote.") from None


def _as_quoted(cells: list[str], typed: str, delimiter: str, where: str) -> list[str]:
    """The cells, once it is clear that each quote is closed where its writer meant."""
    mark = re.escape(delimiter)
    cell = rf' *+(?:{_QUOTED}[^\S\n{mark}]*+|(?!")[^{mark}\n]*+)'
    if re.fullmatch(rf"{cell}(?:{mark}{cell})*+", typed):
        if not _holds_rows(cells, typed, delimiter):
            return cells
    elif "\n" not in typed:
        # Such as `"Sharp" is the word`, where the quotes are part of the text.
        pieces = [piece.strip() for piece in typed.split(delimiter)]
        if not any(piece.count('"') % 2 for piece in pieces):
            return [p[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, p) else p for p in pieces]
    raise _unclosed(where)


def _unclosed(where: str) -> InputError:
    return InputError(
        f"{where}: a quote is never closed, so its cell runs into the next. "
        "Close or double it, or save the table as .xlsx."
    )


def _holds_rows(cells: list[str], typed: str, delimiter: str) -> bool:
    """Whether two lines of a record are each cut like a whole row."""
    if "\n" not in typed:
        return False
    needed = max((place for place, cell in enumerate(cells) if cell.strip()), default=0) or 1
    return sum(_cuts(line, delimiter) >= needed for line in typed.split("\n")) > 1


def _cuts(line: str, delimiter: str) -> int:
    """How many of the line's delimiters do not look like part of a sentence or number."""
    mark = re.escape(delimiter)
    return len(re.findall(rf"(?<=\?){mark}|{mark}(?! |$|(?<=\d,)\d{{3}}\b)", line))


def _rows(reading: _Reading, header: _Record, where: str) -> list[TableRow]:
    names = [column_name(cell) for cell in header.cells]
    seen = set()
    for name in filter(None, names):
        if name in seen:
            place = f"{where}:{header.number}"
            raise InputError(f"{place}: the column '{name}' is there twice. Rename one.")
        seen.add(name)
    records = list(islice(reading.records, ROW_LIMIT + 1))
    if len(records) > ROW_LIMIT:
        raise InputError(f"{where} is over the limit of {ROW_LIMIT:,} rows. Split it.")
    is_even = len(records) >= _MANY_ROWS and all(len(r.cells) == len(names) for r in records)
    for record in () if is_even else records:
        _check_cuts(record, header, reading.delimiter, f"{where}:{record.number}")
    return [_row(record, names) for record in records if not _repeats(names, record.cells)]


def _check_cuts(record: _Record, header: _Record, delimiter: str, where: str) -> None:
    if any(cell.strip() for cell in record.cells[len(header.cells) :]):
        raise InputError(
            f"{where}: more cells than the header has columns. "
            "Name each column, and put quotes round text that holds the separator."
        )
    for place, cell in enumerate(record.cells if delimiter else ()):
        # Its last line would be the start of a row, up to this very column.
        if place and "\n" in cell and _cuts(cell.rpartition("\n")[2], delimiter) == place:
            raise _unclosed(where)
    if delimiter in (",", ";"):
        _check_prose(record, header, delimiter, where)


def _check_prose(record: _Record, header: _Record, delimiter: str, where: str) -> None:
    """A delimiter is suspect if it has a space after it, where the table's others have none."""
    bare = re.sub(_QUOTED, '"', record.typed).rstrip(f"{delimiter} ")
    is_long = len(record.cells) > len(header.cells)
    is_spaced = not (is_long or re.search(rf"{delimiter}[^ ]", bare))
    following = r"(?:[a-z]+ |I\b)" if is_spaced else rf'[^\s"{delimiter}]'
    suspects = [rf'[^\s?.!:"{delimiter}]{delimiter} {following}']
    if f"{delimiter} " in header.typed and not is_long:
        suspects = []
    if delimiter == ",":
        suspects.append(r"\b[1-9]\d{0,2}," + (r"\d{3}\b" if is_long else r"000\b"))
    if suspects and (found := re.search("|".join(suspects), bare)):
        near = one_line(bare[max(0, found.start() - 15) : found.end() + 15])
        raise InputError(
            f"{where}: the '{delimiter}' in '{near}' looks like text, but starts a new cell. "
            "Put quotes round the text, or round the next cell if it is one."
        )


def _row(record: _Record, names: list[str]) -> TableRow:
    named = enumerate(zip(names, map(str.strip, record.cells), strict=False), 1)
    cells = {name or f"column_{place}": cell for place, (name, cell) in named if name or cell}
    return TableRow(record.number, cells)


def _repeats(header: list[str], cells: list[str]) -> bool:
    """A header comes again where two tables were pasted together."""
    pairs = zip(header, cells, strict=False)
    is_same = all(name == column_name(cell) for name, cell in pairs)
    return is_same and any(header) and len(cells) >= len(header) > 1
