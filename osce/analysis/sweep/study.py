"""Reading a study file."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from osce.analysis.sweep.keys import AXES, LIMITS, Options, key_named, unknown_key, value_of
from osce.core.errors import InputError
from osce.core.files.text import read_text
from osce.core.text import one_line

MOST_BYTES = 200_000

_TAKE_TABLES = ("student", "bank", "benchmark")
# What copying from a web page or a chat brings along.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_AS_TYPED = str.maketrans("\xa0“”", ' ""')
_CASE_IDS = re.compile(r"all|\d[\d,\s-]*")


@dataclass(frozen=True)
class Study:
    path: Path
    axes: dict[str, list[Options]]
    """The entries of each axis. An entry sets the axis's key, and may set options of its own."""
    options: Options
    """What holds for every cell."""


def read_study(path: str | Path) -> Study:
    text = read_text(path, limit=MOST_BYTES)
    try:
        given = _by_key(_parsed(text))
        if not given:
            raise InputError('It is empty. Start with a line such as students = ["checklist"].')
        axes = {key: _entries(key, value) for key, value in given.items() if key in AXES}
        options = {key: value_of(key, value) for key, value in given.items() if key not in AXES}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {one_line(str(error))}. Fix it.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return Study(Path(path), axes, options)


def _parsed(text: str) -> Options:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_FENCE.sub("", text).translate(_AS_TYPED))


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
    if shared := entry.keys() & {*AXES, *LIMITS, "out"} - {axis, "strategy"}:
        raise InputError(f"'{min(shared)}' cannot be set for one {axis}. Move it to the top.")
    return {key: value_of(key, value) for key, value in entry.items()}
