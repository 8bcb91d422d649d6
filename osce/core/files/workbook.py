"""The rows of an Excel workbook, with each cell as Excel shows it."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from pathlib import Path
from typing import IO, Any, NamedTuple
from xml.parsers import expat

from osce.core.errors import InputError
from osce.core.files.text import MEGABYTE
from osce.core.text import one_line

UNPACKED_LIMIT = 50 * MEGABYTE
CELL_LIMIT = 2_000_000
ELEMENT_LIMIT = 300_000
"""Of XML in one row, or outside any row: openpyxl holds all of them in memory at once."""

Line = tuple[int, list[str]]

_DATE_CODE = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|am/pm|y+|m+|d+|h+|s+|.', re.IGNORECASE)
_DIGITS = re.compile(r"[#0][#0,]*(?:\.([0#]+))?")
_LOCAL_SHORT_DATE = "mm-dd-yy"


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    lines: list[Line]
    """The rows that hold anything, with their numbers."""


def worksheets(data: bytes, path: str | Path) -> list[Worksheet]:
    import openpyxl  # With NumPy, it would add a quarter of a second to every command.

    try:
        _check_size(data, path)
        with warnings.catch_warnings(action="ignore"):  # about styles and features that we skip
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [
                Worksheet(sheet.title, sheet.sheet_state != "visible", list(_lines(sheet, path)))
                for sheet in book.worksheets
            ]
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
        for member in archive.infolist():
            # A picture is no XML, and openpyxl names any XML that is damaged.
            with archive.open(member) as part, suppress(expat.ExpatError):
                _check_elements(part, path)


def _check_elements(part: IO[bytes], path: str | Path) -> None:
    depth = held = 0

    def start(tag: str, _: object) -> None:
        nonlocal depth, held
        depth += 1
        is_streamed = (depth, tag.rpartition(":")[2]) in ((3, "row"), (2, "si"))
        held = 0 if is_streamed else held + 1
        if held > ELEMENT_LIMIT:
            raise InputError(
                f"{path} has a row or list over the limit of {ELEMENT_LIMIT:,} parts. "
                "Save the table as CSV."
            )

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.ParseFile(part)


def _lines(sheet: Any, path: str | Path) -> Iterator[Line]:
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
            from openpyxl.utils.escape import unescape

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
