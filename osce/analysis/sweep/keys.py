"""The keys of a study file: the options of `osce run` and `osce bench`, and their values."""

import re
from difflib import get_close_matches
from functools import cache
from inspect import signature
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from osce.core.errors import InputError
from osce.core.text import one_line
from osce.engine.plan import plan_run
from osce.exams.choice.plan import plan_bench

Options = dict[str, Any]

AXES = ("student", "strategy", "bank", "benchmark", "protocol", "persona", "examiner")
LIMITS = ("concurrency", "max_cost", "timeout", "retries")

_OTHER_NAMES = {
    "model": "student",
    "cases": "bank",
    "bench": "benchmark",
    "num_examples": "n",
    "num_test_examples": "n",
    "rollouts_per_example": "repeats",
    "max_concurrent": "concurrency",
}
_PARAMETERS = {**signature(plan_bench).parameters, **signature(plan_run).parameters}
STATION_KEYS = {_OTHER_NAMES.get(name, name) for name in signature(plan_run).parameters}
QUESTION_KEYS = {_OTHER_NAMES.get(name, name) for name in signature(plan_bench).parameters}
_KEYS = (STATION_KEYS | QUESTION_KEYS) - {"save"}

_IDS = int | str | list[int | str]
_TYPES: dict[str, Any] = {
    **dict.fromkeys((*AXES, "patient", "data", "prompts", "workup_prices", "out"), str),
    "case": _IDS,
    "turn": _IDS,
    "section": str | list[str],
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
    close = get_close_matches(spelling.lower(), [*_KEYS, *_OTHER_NAMES], n=1)
    hint = f"Did you mean '{close[0]}'?" if close else "Use options of `osce run` or `osce bench`."
    return InputError(f"Unknown key '{one_line(spelling, 60)}'. {hint}")


def value_of(key: str, given: object) -> Any:
    try:
        if isinstance(given, bool) and _PARAMETERS[_parameter(key)].annotation is not bool:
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


def _parameter(key: str) -> str:
    return "cases" if key == "bank" else key


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    return TypeAdapter(_TYPES.get(key) or _PARAMETERS[key].annotation)
