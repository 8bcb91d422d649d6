"""From rows to questions, in the Hub's, the Medbullets authors' or MMLU-Pro's layout."""

import ast
import json
import math
import re
import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import Any

from osce.banks.questions.question import WorkedExample
from osce.banks.questions.rows import QuestionRow, read_rows
from osce.core.errors import InputError
from osce.core.text import one_line, printable, well_formed

_ID_COLUMNS = ("idx", "question_id", "id")
_OPTION_COLUMN = re.compile(r"(?:op|opt|options?|choices?)?_?([a-z])")
_LABEL = re.compile(r"[(\[]?([A-Za-z])[)\].:]?")
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\"""", re.S)
_BARE_LIST = re.compile(rf"\[(?:\s*+(?:{_QUOTED.pattern}))*+\s*+\]", re.S)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_MMLU_FILLER = "N/A"


class _BadRow(Exception):
    """What is wrong with a row, and the remedy."""


def read_questions(paths: Iterable[Path]) -> list[WorkedExample]:
    """Every row is checked, and the first bad one is named."""
    questions: dict[str, WorkedExample] = {}
    places: dict[str, str] = {}
    for number, row in enumerate((row for path in paths for row in read_rows(path)), 1):
        question = _read(row, number)
        if earlier := places.get(question.id):
            raise InputError(
                f"{row.place}: the id '{one_line(question.id, 40)}' is also that of {earlier}. "
                "Give each row its own."
            )
        questions[question.id], places[question.id] = question, row.place
    return list(questions.values())


def _read(row: QuestionRow, number: int) -> WorkedExample:
    name = ""
    try:
        # A spreadsheet or pandas may have saved 12 as 12.0.
        name = re.sub(r"\A(\d+)\.0\Z", r"\1", _first(row.cells, *_ID_COLUMNS))
        return _question(name or str(number), row.cells)
    except _BadRow as fault:
        named = f" (id {one_line(name, 40)})" if name else ""
        raise InputError(f"{row.place}{named}: {fault}") from None


def _question(name: str, cells: Mapping[str, Any]) -> WorkedExample:
    stem = _first(cells, "question")
    if not stem:
        raise _BadRow("it has no question. Fill in 'question', or delete the row.")
    options = _options(cells)
    if len(options) < 2:
        raise _BadRow("it has fewer than two options. Give 'options', or 'opa', 'opb' and so on.")
    return WorkedExample(
        id=name,
        stem=stem,
        options=options,
        answer=_key(cells, options),
        source=_first(cells, "src", "source"),
        reasoning=_first(cells, "cot_content"),
    )


def _options(cells: Mapping[str, Any]) -> dict[str, str]:
    """Without the empty ones. The others keep their letters."""
    given = cells.get("options") or cells.get("choices") or _option_columns(cells)
    if isinstance(given, str):
        given = _unpacked(given)
    if isinstance(given, list):
        given = _lettered(given)
    if not isinstance(given, dict):
        raise _BadRow('its options cannot be read. Write them as ["first", "second"].')
    labels = [_letter(str(label).strip()) for label in given]
    if not all(labels) or len(set(labels)) < len(labels):
        raise _BadRow("its options do not each have a letter of their own. Label them A, B, C.")
    pairs = sorted(zip(labels, map(_text, given.values()), strict=True))
    return {letter: text for letter, text in pairs if text}


def _option_columns(cells: Mapping[str, Any]) -> dict[str, Any]:
    """The columns that are named alike and run on from A, such as opa, opb and opc."""
    first = next((n for n in cells if _OPTION_COLUMN.fullmatch(n) and n.endswith("a")), "a")
    columns = {letter: first[:-1] + letter.lower() for letter in LETTERS}
    if first == "a":  # A lone column such as `n` is no option.
        gap = next((letter for letter, name in columns.items() if name not in cells), "~")
        columns = {letter: name for letter, name in columns.items() if letter < gap}
    return {letter: cells[name] for letter, name in columns.items() if name in cells}


def _unpacked(cell: str) -> Any:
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


def _lettered(texts: list[Any]) -> dict[str, Any]:
    if len(texts) > len(LETTERS):
        raise _BadRow(f"it has over {len(LETTERS)} options. Give fewer.")
    pairs = zip(LETTERS, texts, strict=False)
    return {letter: text for letter, text in pairs if text != _MMLU_FILLER}


def _key(cells: Mapping[str, Any], options: Mapping[str, str]) -> str:
    """Where the row gives its key twice, the two must agree."""
    answer = _first(cells, "answer")
    pointer = _first(cells, "answer_idx", "answer_index")
    if not pointer:
        return _named(answer, options, is_number=isinstance(cells.get("answer"), int | float))
    key = _pointed_at(pointer)
    if key not in options:
        raise _no_option(pointer, options)
    if answer and _letter(answer) != key and not _same(answer, options[key]):
        raise _BadRow(f"its answer is '{one_line(answer, 40)}', but its index is {key}. Fix one.")
    return key


def _named(answer: str, options: Mapping[str, str], is_number: bool) -> str:
    if not answer:
        raise _BadRow("it has no answer. Give the right option's letter in 'answer'.")
    if _letter(answer) in options:
        return _letter(answer)
    matches = [letter for letter, text in options.items() if _same(answer, text)]
    # A number might count from 0 or from 1, or be an option's text.
    if len(matches) != 1 or is_number:
        raise _no_option(answer, options)
    return matches[0]


def _pointed_at(pointer: str) -> str:
    """A letter, or a position that counts from 0."""
    position = re.fullmatch(r"([0-9]{1,2})(?:[.,]0+)?", pointer)
    return LETTERS[int(position[1]) :][:1] if position else _letter(pointer)


def _no_option(answer: str, options: Mapping[str, str]) -> _BadRow:
    letters = ", ".join(options)
    return _BadRow(f"its answer '{one_line(answer, 40)}' names no option. Give one of {letters}.")


def _letter(text: str) -> str:
    found = _LABEL.fullmatch(text)
    return found[1].upper() if found else ""


def _same(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()


def _first(cells: Mapping[str, Any], *columns: str) -> str:
    return next(filter(None, (_text(cells.get(column)) for column in columns)), "")


def _text(cell: Any) -> str:
    if isinstance(cell, list | dict):
        raise _BadRow(f"'{one_line(str(cell), 40)}' stands where text should. Write it as text.")
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    return printable(_COLOUR.sub("", well_formed(str(cell)))).strip()
