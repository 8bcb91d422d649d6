"""YAML in which every scalar stays text, and every value knows its line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml

from osce.core.errors import InputError
from osce.core.files.json import DEPTH_LIMIT
from osce.core.files.text import MEGABYTE
from osce.core.text import one_line

SIZE_LIMIT = 5 * MEGABYTE
VALUE_LIMIT = 200_000

Location = tuple[str | int, ...]

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"nested more than {DEPTH_LIMIT} levels deep. Flatten it."
_QUOTE_IT = "Check the indent, and put quotes round text that holds ': ' or starts with a symbol"
_REMEDIES = {
    "```": "Delete the lines of ```",
    "\t": "Indent with spaces, not tabs",
    "\xa0": "Retype the no-break space on this line or the one before as a plain space",
}
_NULLS = {"", "~", "null", "Null", "NULL"}
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
# A value and the rest of its line, where the `#` reads as part of a sentence and not as a comment.
_HASH_IN_TEXT = re.compile(
    r"[^\0]*\0 #\d"  # My #1 worry
    r"|(?![a-z0-9_.-]*\0)[^\0]*[^.?!]\0 #(?:\w| \d| [a-z].*[.?!]$)"  # Room # 4
    r"|[^\0]*\b(?i:an?|the|my|his|her|your|of|and|with)(?<! A)\0 #"  # I had a # of the wrist
)


@dataclass(frozen=True)
class Document:
    value: Any
    """Dicts, lists and text. A key or item with an empty or null value is left out."""
    lines: dict[Location, int] = field(default_factory=dict)

    def line_of(self, location: Sequence[str | int]) -> int:
        """The line of a pydantic error's `loc`, or of the nearest thing that holds it."""
        holders = (tuple(location[:length]) for length in range(len(location), -1, -1))
        return next((self.lines[holder] for holder in holders if holder in self.lines), 1)


def parse_documents(text: str, name: str | Path) -> list[Document]:
    """The documents of a text that are not empty."""
    if found := _FORBIDDEN.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"{name}:{line}: holds the control character {found[0]!r}. Delete it.")
    try:
        return list(_Builder(text, name).documents())
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_error(error, text, name)) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str | Path) -> str:
    cause = one_line(f"{error.context or ''} {error.problem}")
    is_unclosed = "quoted scalar" in cause or "simple key" in cause
    mark = error.context_mark if is_unclosed else error.problem_mark
    line = mark.line + 1 if mark else 1
    if "nesting depth" in cause:
        return f"{name}:{line}: {_TOO_DEEP}"
    nearby = "\n".join(text.split("\n")[max(0, line - 2) : line])
    remedy = next((remedy for sign, remedy in _REMEDIES.items() if sign in nearby), _QUOTE_IT)
    return f"{name}:{line}: not valid YAML ({cause}). {remedy}."


class _Builder:
    """Builds from the parser's events, so that a limit stops the reading where it is passed."""

    def __init__(self, text: str, name: str | Path) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._typed = _LINE_BREAK.split(text)
        self._name = name
        self._lines: dict[Location, int] = {}
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._characters = 0

    def documents(self) -> Iterator[Document]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._lines = {}
                if (value := self._value(next(self._events), ())) is not None:
                    yield Document(value, self._lines)

    def _value(self, event: Any, location: Location) -> Any:
        if len(location) > DEPTH_LIMIT:
            self._refuse(event, _TOO_DEEP)
        self._lines.setdefault(location, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        values, characters = self._values, self._characters
        value = self._build(event, location)
        if event.anchor:
            size = (self._values - values, self._characters - characters)
            self._anchors[event.anchor] = (value, *size)
        return value

    def _build(self, event: Any, location: Location) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, 1, len(event.value))
            self._check_whole(event)
            return None if not event.style and event.value in _NULLS else event.value
        self._count(event, 1, 0)
        if isinstance(event, yaml.SequenceStartEvent):
            return self._sequence(location)
        return self._mapping(location, event.flow_style)

    def _check_whole(self, scalar: Any) -> None:
        """YAML drops what follows ` #`, and a first word that starts with `!`."""
        if scalar.tag and not scalar.tag.startswith("tag:"):
            self._refuse(scalar, "YAML drops a first word that starts with '!'. Quote the text.")
        if not scalar.style and self._after(scalar, 2) == " #":
            rest = self._after(scalar, 500).rstrip()
            if _HASH_IN_TEXT.match(f"{scalar.value[-100:]}\0{rest}"):
                raise InputError(
                    f"{self._name}:{scalar.end_mark.line + 1}: YAML would drop "
                    f"'{one_line(rest, 40)}' as a comment. Put quotes round the text, or two "
                    "spaces before the # if it is a comment."
                )

    def _after(self, event: Any, length: int) -> str:
        line, column = event.end_mark.line, event.end_mark.column
        return self._typed[line][column : column + length] if line < len(self._typed) else ""

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            self._refuse(event, f"*{event.anchor} has no anchor. Quote text that starts with *.")
        value, values, characters = self._anchors[event.anchor]
        self._count(event, values, characters)
        return value

    def _sequence(self, location: Location) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            place = (*location, len(items))
            self._lines[place] = _line(event)
            if (item := self._value(event, place)) is not None:
                items.append(item)
        return items

    def _mapping(self, location: Location, is_braced: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                self._refuse(event, "a key must be text. Quote text that starts with { or [.")
            if is_braced and not self._after(event, 80).lstrip().startswith(":"):
                self._refuse(event, "between { and }, a comma ends the text. Put quotes round it.")
            place = (*location, event.value)
            if event.value in mapping:
                key, first = one_line(event.value, 60), self._lines[place]
                self._refuse(event, f"'{key}' is also given on line {first}. Keep one.")
            self._count(event, 0, len(event.value))
            self._lines[place] = _line(event)
            mapping[event.value] = self._value(next(self._events), place)
        return {key: value for key, value in _merged(mapping).items() if value is not None}

    def _count(self, event: Any, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > VALUE_LIMIT or self._characters > SIZE_LIMIT:
            limits = f"{VALUE_LIMIT:,} values or {SIZE_LIMIT // MEGABYTE} MB"
            self._refuse(event, f"over the limit of {limits}, counting aliases. Split the file.")

    def _refuse(self, event: Any, why: str) -> NoReturn:
        raise InputError(f"{self._name}:{_line(event)}: {why}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _merged(mapping: dict[str, Any]) -> dict[str, Any]:
    """Apply YAML's `<<: *base`."""
    bases = mapping.get("<<")
    bases = bases if isinstance(bases, list) else [bases]
    if not all(isinstance(base, dict) for base in bases):
        return mapping
    del mapping["<<"]
    return {key: value for base in reversed(bases) for key, value in base.items()} | mapping
