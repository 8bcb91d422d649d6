"""Reads the JSON in a reply, as loosely as models write it.

A repairing library would finish a number that was cut off, and keep one of two duplicate
keys. Both give a wrong score, so this reader reports each value just as it stands.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from osce.core.text import well_formed
from osce.language.parsing.cleaning import HIDDEN

_DEEPEST = 12
_START = re.compile(
    r"""\{\s*+(?://.{0,200}+\s*+)?(?:["'“][^"'“”\n{}]{1,80}+["'”]|\w{1,40}+)\s*+:"""
)
# A quotation mark ends a string only where JSON could go on, since inner ones go unescaped.
_GOES_ON = (
    r"""[ \t]*+(?:[:}\]\n]|//|\Z|"\w[^"\n]{0,40}+":"""
    r"""|,\s*+(?:["'“{}\[\]\d]|//|\w{1,40}+ ?:|\Z))"""
)
_STRING = "|".join(
    rf"{opening}(?:\\.?|[^{closing}\\]|{closing}(?!{_GOES_ON}))*+{closing}?"
    for opening, closing in ('""', "''", "“”")
)
_TOKEN = re.compile(
    rf"//[^\n]*+|(?P<string>{_STRING})|(?P<mark>[{{}}\[\]:,])|(?P<bare>[^\s{{}}\[\]:,][^\n{{}}\[\]:,]*+)",
    re.S,
)
_COLON = re.compile(r"\s*+:")
_VALUE_ENDS = re.compile(r"[:,}\]\n]")


@dataclass(frozen=True)
class Leaf:
    keys: tuple[str, ...]
    """The keys that lead to the value, outermost first."""
    value: str
    """Empty for an empty list, and for a number that was cut off."""
    owner: int
    """The same for all values of one innermost object."""


@dataclass(frozen=True)
class Object:
    start: int
    end: int
    leaves: list[Leaf]


def find_objects(text: str, hidden: str = "") -> Iterator[Object]:
    """The objects in the text, but for those that start within a quotation of `hidden`."""
    position = 0
    while start := _START.search(text, position):
        position = start.start() + 1
        if hidden.startswith(HIDDEN, start.start()):
            continue
        found = _read_object(text, start.start())
        position = found.end
        yield found


def _read_object(text: str, start: int) -> Object:
    leaves: list[Leaf] = []
    opened: list[tuple[tuple[str, ...], int]] = []
    keys: tuple[str, ...] = ()
    previous = ""
    for token in _TOKEN.finditer(text, start):
        mark = token["mark"]
        if mark in ("{", "["):
            opened.append((keys, token.start()))
        elif mark in ("}", "]"):
            keys, owner = opened.pop()
            if previous == "[":
                leaves.append(Leaf(keys, "", owner))
            if not opened:
                return Object(start, token.end(), leaves)
        elif token["string"] or token["bare"]:
            outer, owner = opened[-1]
            if _COLON.match(text, token.end()):
                keys = (*outer[:_DEEPEST], _value(token)[:80])
            else:
                leaves.append(Leaf(keys, _value(token), owner))
        previous = mark
    return Object(start, len(text), leaves)


def _value(token: re.Match[str]) -> str:
    if token["bare"]:
        is_whole = _VALUE_ENDS.match(token.string, token.end())
        bare = token["bare"].partition("//")[0].strip()
        return bare if is_whole and bare != "null" else ""
    string = token["string"]
    if len(string) < 2 or string[-1] not in "\"'”":
        return string[1:] if " " in string else ""
    return _unescaped(string[1:-1])


def _unescaped(string: str) -> str:
    if "\\" not in string:
        return string
    try:
        return well_formed(json.loads(f'"{string}"', strict=False))
    except ValueError:
        return string.replace("\\n", "\n").replace("\\'", "'").replace('\\"', '"')
