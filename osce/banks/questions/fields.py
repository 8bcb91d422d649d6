"""What question files call each field, and a row seen through those names."""

import ast
import json
import math
import re
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from osce.core.errors import InputError
from osce.core.files.tables import column_name
from osce.core.images import Image
from osce.core.text import one_line, printable, well_formed

Columns = Mapping[str, tuple[str, ...]]
"""The columns that can hold each field. The first that is filled is read."""

FIELDS: Columns = {
    "id": ("idx", "question_id", "id", "problem_id", "qid", "pubid"),
    "context": ("context", "contexts", "case_vignette", "vignette", "passage", "scenario", "stem"),
    "question": (
        *("question", "questions", "question_text", "question_stem", "problem_text", "lead_in"),
        *("full_question", "qtext", "stem", "case_vignette"),
    ),
    "options": ("options", "choices", "answer_choices", "answer_options", "answers"),
    "answer": (
        *("answer", "correct_option", "correct_choice", "correct_answer", "correct_answers"),
        *("right_answer", "answer_key", "cop", "final_decision", "correct", "key", "label"),
        "answers",
    ),
    "answer_index": ("answer_idx", "answer_index", "answer_letter"),
    "answer_number": ("answer_number",),
    "answer_text": ("answer_text",),
    "source": ("src", "source"),
    "image": (
        *("image", "images", "img", "image_path", "image_paths", "image_file", "image_url"),
        *(f"image_{number}" for number in range(1, 10)),
    ),
    "reasoning": ("cot_content",),
}
KEY_FIELDS = ("answer", "answer_index", "answer_number", "answer_text")

# Where an option, or the context, is an object: its names for each part.
TEXT_NAMES = ("text", "content", "value", "atext", "option", "contexts")
LABEL_NAMES = ("letter", "label", "key", "aid", "id")
FLAG_NAMES = ("correct", "is_correct")

OPTION_COLUMN = re.compile(r"(op|opt|options?|choices?|answer|ans|ending)?_?([a-z]|\d{1,2})")
IMPLIED_OPTIONS = {"final_decision": ["yes", "no", "maybe"]}
"""By the key's column, for a file that lists none."""
POSITION_COLUMNS = ("cop",)
"""A number in these is never an option's text."""

_IMAGE_NAMES = ("bytes", "path", "image_path", "file", "url")
_BASE64_IMAGES = ("iVBORw0KGgo", "/9j/", "R0lGOD", "UklGR")
_NO_IMAGE = ("", "-", "none", "null", "nan", "n/a", "na", "no", "false")

_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\"""", re.S)
_BARE_LIST = re.compile(rf"\[(?:\s*+(?:{_QUOTED.pattern}))*+\s*+\]", re.S)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")


class BadRow(Exception):
    """What is wrong with a row, and the remedy."""


class QuestionRow:
    """A row that remembers which of its cells have been read."""

    def __init__(
        self, place: str, cells: Mapping[str, Any], columns: Columns, folder: Path | None = None
    ) -> None:
        self.place, self.cells, self.columns, self.folder = place, cells, columns, folder
        self.read: set[str] = set()

    def column(self, field: str) -> str:
        return next((name for name in self.columns[field] if _is_filled(self.cells.get(name))), "")

    def value(self, field: str) -> Any:
        return self.take(self.column(field))

    def take(self, column: str) -> Any:
        self.read.add(column)
        return self.cells.get(column) if column else None

    def unused(self) -> list[str]:
        """Less the row numbers that pandas writes under no heading."""
        return [
            name or "(no name)"
            for name, cell in self.cells.items()
            if name not in self.read
            and _is_filled(cell)
            and not (name in ("column_1", "unnamed_0") and str(cell).isdecimal())
        ]


def unused_columns(rows: Iterable[QuestionRow]) -> str:
    return ", ".join(dict.fromkeys(one_line(name, 40) for row in rows for name in row.unused()))


def parse_columns(given: str | None) -> Columns:
    """From `question=Item,options=W+X+Y,answer=Key`."""
    chosen = {}
    for pair in filter(str.strip, (given or "").split(",")):
        spelling, _, names = pair.partition("=")
        field, columns = column_name(spelling), tuple(map(column_name, names.split("+")))
        if field not in FIELDS:
            near = get_close_matches(field, FIELDS, n=1) or FIELDS
            raise InputError(
                f"--columns has no field '{one_line(field, 40)}'. "
                f"Write FIELD=COLUMN, with {', '.join(near)} as the field."
            )
        if not names.strip() and field in ("id", "context", "source", "image"):
            columns = ()  # the field is not read
        if not all(columns) or (columns[1:] and field not in ("options", "context", "image")):
            raise InputError(f"--columns needs one column for {field}. Write {field}=COLUMN.")
        chosen[field] = columns
    return chosen


def columns_for(chosen: Columns) -> Columns:
    """A column that the user has given to a field serves no other, nor does any other key."""
    taken = {name for names in chosen.values() for name in names}
    if any(field in chosen for field in KEY_FIELDS):
        taken.update(name for field in KEY_FIELDS for name in FIELDS[field])
    usual = {field: tuple(n for n in names if n not in taken) for field, names in FIELDS.items()}
    return {**usual, **chosen}


def text_of(cell: Any) -> str:
    if isinstance(cell, list | dict):
        raise BadRow(f"'{one_line(str(cell), 40)}' stands where text should. Write it as text.")
    if not _is_filled(cell):
        return ""
    return printable(_COLOUR.sub("", well_formed(str(cell)))).strip()


def texts_of(cell: Any) -> list[str]:
    """Of one text or a list of them, however it is packed."""
    if isinstance(cell, str) and re.match(r"""[\[{]\s*['"]|\[\]\Z""", cell):
        cell = cell if (held := unpacked(cell)) is None else held
    if isinstance(cell, dict):
        cell = part_of(cell, TEXT_NAMES) or cell
    return list(filter(None, map(text_of, cell if isinstance(cell, list) else [cell])))


def images_of(row: QuestionRow) -> tuple[Image, ...]:
    names = (name for column in row.columns["image"] for name in _image_names(row.take(column)))
    try:
        return tuple(Image.named(name, row.folder) for name in names)
    except InputError as error:
        raise BadRow(f"{error} To ask without images, add --columns image=") from None


def _image_names(cell: Any) -> list[str]:
    """Paths or data URLs: of one image, a list, or the objects that the Hub's data sets hold."""
    if isinstance(cell, str) and cell.lstrip().startswith(("[", "{")):
        cell = cell if (held := unpacked(cell)) is None else held
    if isinstance(cell, dict):
        cell = next(
            filter(None, map(cell.get, _IMAGE_NAMES)), str(cell) if any(cell.values()) else ""
        )
    if isinstance(cell, list):
        return [name for each in cell for name in _image_names(each)]
    text = text_of(cell)
    if text.startswith(_BASE64_IMAGES):
        return [f"data:;base64,{text}"]
    names = [text] if re.match("data:|https?:", text) else re.split("[;\n]", text)
    return [name.strip() for name in names if name.strip().lower() not in _NO_IMAGE]


def part_of(holder: Mapping[Any, Any], names: Iterable[str]) -> Any:
    parts = {column_name(str(name)): part for name, part in holder.items()}
    return next((parts[name] for name in names if name in parts), None)


def unpacked(cell: str) -> Any:
    """A cell in which JSON, Python or NumPy has written a list or a mapping."""
    with suppress(ValueError, RecursionError):
        return json.loads(cell, strict=False)
    unreadable = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)
    with suppress(*unreadable), warnings.catch_warnings(action="ignore"):
        # NumPy writes no commas, and Python would join such neighbours into one text.
        if _BARE_LIST.fullmatch(cell):
            return [ast.literal_eval(quoted) for quoted in _QUOTED.findall(cell)]
        return ast.literal_eval(cell)
    return None


def _is_filled(cell: Any) -> bool:
    if isinstance(cell, float):
        return not math.isnan(cell)
    return bool(cell.strip()) if isinstance(cell, str) else cell not in (None, [], {})
