"""A table with named columns, from CSV, TSV or an Excel workbook (cells as Excel shows them)."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from osce.core.errors import InputError
from osce.core.files.text import MEGABYTE, SIZE_LIMIT, decode, read_bytes
from osce.core.text import one_line, words

UNPACKED_LIMIT = 50 * MEGABYTE
CELL_LIMIT = 2_000_000

_DATE_CODE = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_DIGITS = re.compile(r"[#0][#0,]*(?:\.([0#]+))?")
_LOCAL_SHORT_DATE = "mm-dd-yy"


def worksheets(data: bytes, path: str | Path) -> list[Iterator[tuple[int, list[str]]]]:
    """For each worksheet, visible ones first, the rows that hold anything, with their numbers."""
    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we skip
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            return [iter(list(_worksheet_rows(sheet, path))) for sheet in sheets]
    except InputError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError(
            f"{path} is not a readable workbook ({one_line(str(error), 80)}). "
            "Save it again as .xlsx or CSV."
        ) from error


def _check_size(data: bytes, path: str | Path) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > UNPACKED_LIMIT:
            limit = UNPACKED_LIMIT // MEGABYTE
            raise InputError(f"{path} unpacks to more than {limit} MB. Save the table as CSV.")


def _worksheet_rows(sheet: Any, path: str | Path) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs record a wrong size
    count = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        count += len(row) or 1
        if count > CELL_LIMIT:
            raise InputError(f"{path} has over {CELL_LIMIT:,} cells. Save the table as CSV.")
        cells = ["" if c.value is None else shown(c.value, c.number_format) for c in row]
        if any(cell.strip() for cell in cells):
            yield number, cells


def shown(value: Any, number_format: str) -> str:
    """What Excel displays. It stores a typed `7/10` as a date and `50%` as 0.5."""
    pattern = number_format.partition(";")[0]
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, pattern)
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            clock = f"{minutes // 60}:{minutes % 60:02}"
            return f"{clock}:{seconds:02}" if "s" in pattern else clock
        case datetime.time():
            return _moment(datetime.datetime.combine(datetime.date.min, value), pattern)
        case datetime.datetime():
            return _moment(value, "yyyy-mm-dd" if pattern == _LOCAL_SHORT_DATE else pattern)
        case _:
            return unescape(str(value)).replace("\r\n", "\n").replace("\r", "\n")


def _number(value: float, pattern: str) -> str:
    if "?/" in pattern:
        whole, part = divmod(Fraction(value).limit_denominator(10 ** pattern.count("?")), 1)
        return " ".join(str(piece) for piece in (whole, part) if piece) or "0"
    pattern = re.sub(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].", r"\1", pattern)
    digits = _DIGITS.search(pattern)
    if not digits or "E+" in pattern:
        return f"{value:.15g}"
    places = len(digits[1] or "")
    exact = Decimal(f"{value:.15g}") * (100 if "%" in pattern else 1)
    rounded = exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP, Context(prec=400))
    width = digits[0].count("0") + bool(places)
    text = f"{rounded:,f}" if "," in digits[0] else f"{rounded:f}".zfill(width)
    return re.sub(r'["\\]', "", pattern[: digits.start()] + text + pattern[digits.end() :])


def _moment(moment: datetime.datetime, pattern: str) -> str:
    codes = _DATE_CODE.findall(pattern)
    fields = [code.lower() for code in codes if code[0].isalpha()]
    hour = (moment.hour % 12 or 12) if "am/pm" in fields else moment.hour
    texts = []
    for before, code, after in zip(["", *fields], fields, [*fields[1:], ""], strict=False):
        is_minute = code[0] == "m" and (before.startswith("h") or after.startswith("s"))
        texts.append(f"{moment.minute:02}" if is_minute else _field(moment, hour, code))
    filled = iter(texts)
    return "".join(next(filled) if code[0].isalpha() else _literal(code) for code in codes)


def _field(moment: datetime.datetime, hour: int, code: str) -> str:
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    if directive := (names | {"am/pm": "%p"}).get(code):
        return moment.strftime(directive)
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[code[0]]).zfill(len(code)) if code[0] in numbers else code.upper()


def _literal(code: str) -> str:
    return "" if code.startswith("[") else code.strip('"\\')


ROW_LIMIT = 100_000
HEADER_WITHIN = 50

Line = tuple[int, list[str]]

_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class TableRow:
    line: int
    cells: dict[str, str]
    """By column name, in lower case with underscores: `Also asked` is `also_asked`."""

    def __getitem__(self, column: str) -> str:
        """The cell's text, which is empty if the table has no such column."""
        return self.cells.get(column, "")


def read_table(
    path: str | Path, required_columns: Sequence[str], limit: int = SIZE_LIMIT
) -> list[TableRow]:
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


def _rows(lines: Iterator[Line], header: list[str], path: str | Path) -> list[TableRow]:
    rows: list[TableRow] = []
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
            rows.append(TableRow(number, {name: cell.strip() for name, cell in named if name}))
    return rows


def _repeats(header: list[str], cells: list[str]) -> bool:
    """A header comes again where two tables were pasted together."""
    pairs = zip(header, cells, strict=False)
    return len(cells) >= len(header) > 1 and all(name == column_name(c) for name, c in pairs)
