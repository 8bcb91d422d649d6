"""Reading a study file, whose keys are the options of `osce run` and `osce bench`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from inspect import signature
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from osce.core.errors import InputError
from osce.core.files.toml import read_toml
from osce.core.text import one_line
from osce.engine.plan import plan_run
from osce.exams.choice.plan import plan_bench

Options = dict[str, Any]

SETTINGS = ("patient", "prompts", "max_turns")
"""Axes that a student, bank or benchmark may also set for itself."""
AXES = ("student", "strategy", "bank", "benchmark", "protocol", "persona", "examiner", *SETTINGS)
LIMITS = ("concurrency", "max_cost", "timeout", "retries")

_OTHER_NAMES = {
    "model": "student",
    "cases": "bank",
    "bench": "benchmark",
    "num_examples": "n",
    "num_test_examples": "n",
    "rollouts_per_example": "repeats",
    "max_concurrent": "concurrency",
    "turn_limit": "max_turns",
}
_PARAMETERS = {**signature(plan_bench).parameters, **signature(plan_run).parameters}
STATION_KEYS = {_OTHER_NAMES.get(name, name) for name in signature(plan_run).parameters}
QUESTION_KEYS = {_OTHER_NAMES.get(name, name) for name in signature(plan_bench).parameters}
_KEYS = (STATION_KEYS | QUESTION_KEYS) - {"save", "batch"}

_IDS = int | str | list[int | str]
_TYPES: dict[str, Any] = {
    **dict.fromkeys((*AXES, "data", "workup_prices", "out"), str),
    "max_turns": int,
    "case": _IDS,
    "turn": _IDS,
    "section": str | list[str],
    "tag": str | list[str],
    "examiner": str | list[str],
}
_PATHS = ("bank", "benchmark", "persona", "data", "prompts", "workup_prices")
_CODE = ("student", "strategy", "patient", "examiner")
_NAMED_BANKS = ("builtin", "medqa-cs", "medbullets", "mmlu-pro-health")


def key_named(spelling: str) -> str | None:
    """The key, whether it is written singular or plural, with dashes or underscores."""
    name = re.sub(r"[\s-]+", "_", spelling.strip().lower()).strip("_")
    for form in (name, name.removesuffix("s"), name.removesuffix("ies") + "y", name + "s"):
        if (key := _OTHER_NAMES.get(form, form)) in _KEYS:
            return key
    return None


def unknown_key(spelling: str) -> InputError:
    if spelling in ("workers", "scheduler"):
        return InputError(f"'{spelling}' is not part of a study. Give it as --{spelling}.")
    if spelling == "batch":
        return InputError("A study sends no batches. Use `osce bench` or `regrade` with --batch.")
    close = get_close_matches(spelling.lower(), [*_KEYS, *_OTHER_NAMES], n=1)
    hint = f"Did you mean '{close[0]}'?" if close else "Use options of `osce run` or `osce bench`."
    return InputError(f"Unknown key '{one_line(spelling, 60)}'. {hint}")


def value_of(key: str, given: object) -> Any:
    try:
        if isinstance(given, bool) and _PARAMETERS[keyword_for(key)].annotation is not bool:
            raise ValueError
        value = _adapter(key).validate_python(given.strip() if isinstance(given, str) else given)
    except ValueError as error:
        why = f" {error.errors()[0]['msg']}." if isinstance(error, ValidationError) else ""
        one = " It takes one value for the whole study." if isinstance(given, list) else ""
        shown = one_line(repr(given), 60)
        raise InputError(f"'{key}' cannot be {shown}.{one or why or ' Correct it.'}") from None
    if value in ("", []):
        raise InputError(f"'{key}' is empty. Give it a value, or leave it out.")
    return value


def located(key: str, value: Any, folder: Path) -> Any:
    """A path is looked for beside the study file first, and then in the working folder."""
    if isinstance(value, list):
        return [located(key, each, folder) for each in value]
    if key in _PATHS and value not in _NAMED_BANKS and _is_in(folder, value):
        return str(folder / value)
    if key in _CODE and ".py:" in value and _is_in(folder, value.rpartition(":")[0]):
        return str(folder / value)
    return value


def _is_in(folder: Path, name: str) -> bool:
    try:
        return (folder / name).exists()
    except OSError:
        return False


def keyword_for(key: str) -> str:
    return "cases" if key == "bank" else key


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(_TYPES.get(key) or _PARAMETERS[key].annotation)


MOST_BYTES = 200_000

_TAKE_TABLES = ("student", "bank", "benchmark")
_CASE_IDS = re.compile(r"all|\d[\d,\s-]*")


@dataclass(frozen=True)
class Study:
    path: Path
    axes: dict[str, list[Options]]
    """The entries of each axis. An entry sets the axis's key, and may set options of its own."""
    options: Options
    """What holds for every cell."""


def read_study(path: str | Path) -> Study:
    table = read_toml(path, limit=MOST_BYTES)
    try:
        given = _by_key(table)
        if not given:
            raise InputError('It is empty. Start with a line such as students = ["checklist"].')
        axes = {key: _entries(key, value) for key, value in given.items() if key in AXES}
        options = {key: value_of(key, value) for key, value in given.items() if key not in AXES}
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Study(Path(path), axes, options)


def _by_key(table: Options) -> Options:
    found: Options = {}
    spellings: dict[str, str] = {}
    for spelling, value in _flattened(table):
        key = key_named(spelling)
        if key is None:
            raise unknown_key(spelling)
        if spelling.lower() == "cases" and _are_case_ids(value):
            key = "case"
        if key in found:
            raise InputError(f"'{spellings[key]}' and '{spelling}' are the same key. Keep one.")
        found[key], spellings[key] = value, spelling
    return found


def _flattened(table: Options) -> Iterator[tuple[str, object]]:
    """A heading, such as [grid] or [limits], only groups keys for the reader."""
    for name, value in table.items():
        if name == "models" and isinstance(value, dict):
            raise InputError("Aliases are not part of a study. Move [models] to osce.toml.")
        if isinstance(value, dict) and key_named(name) is None:
            yield from value.items()
        else:
            yield name, value


def _are_case_ids(value: object) -> bool:
    """`cases` names a bank, as --cases does, but is also the plural of `case`."""
    values = value if isinstance(value, list) else [value]
    return all(_CASE_IDS.fullmatch(str(v)) and not Path(str(v)[:100]).exists() for v in values)


def _entries(axis: str, given: object) -> list[Options]:
    values = given if isinstance(given, list) else [given]
    if not values:
        raise InputError(f"The list of '{axis}' is empty. Add to it, or leave it out.")
    entries = [_entry(axis, value) for value in values]
    return list({repr(entry): entry for entry in entries}.values())


def _entry(axis: str, given: object) -> Options:
    if not (isinstance(given, dict) and axis in _TAKE_TABLES):
        return {axis: value_of(axis, given)}
    entry = _by_key({axis if name == "name" else name: value for name, value in given.items()})
    if axis not in entry:
        raise InputError(f"An entry of '{axis}' has no name. Add name = \"...\" to it.")
    if shared := entry.keys() & {*AXES, *LIMITS, "out"} - {axis, "strategy", *SETTINGS}:
        raise InputError(f"'{min(shared)}' cannot be set for one {axis}. Move it to the top.")
    return {key: value_of(key, value) for key, value in entry.items()}
