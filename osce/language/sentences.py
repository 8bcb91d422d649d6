"""Splits text into sentences, and turns Markdown, tables or JSON into plain lines."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

MOST_CHARACTERS = 20_000
"""The keyless roles read this much of a turn."""

_MARKUP = re.compile(r"\*+|`+|__+|^[#>\s]+|</?(?:b|i|u|em|strong|li|ul|ol|p)>")
_BULLET = re.compile(r"^(?:[-+•·▪◦–—]\s*|\(?\d{1,2}[.)]\s+|\(?[a-z]\)\s+)+")
_RULE = re.compile(r"[\s|:=_-]*")
_JSON_START = re.compile(r'[\[{][\s\[{]{0,40}["\']')
_SENTENCE_END = re.compile(
    r"""(?P<kept>\b(?:mrs?|ms(?=\.\ (?-i:[A-Z]))|dr|vs|e\.g|i\.e|approx)\.  # an abbreviation
          | (?<![\w'’])[a-z]\.(?=\ (?-i:[a-z])))                        # "E. coli"
      | [.!?]["”]?\s+ | \n\s*
      | (?:[!?]|(?<=[a-z]{2})\.)(?=[a-z]{2})                            # a forgotten space""",
    re.IGNORECASE | re.VERBOSE,
)
_DEEPEST_JSON = 40


def plain_lines(text: str) -> list[str]:
    """The lines without emphasis. A table's cells and JSON's values become `label: text`."""
    text = text[:MOST_CHARACTERS].replace("’", "'")
    lines = "\n".join(_json_lines(text)).splitlines() or text.splitlines()
    lines = [re.sub(r"^\s*\*\s", "- ", line) for line in lines]
    flat = (" ".join(_MARKUP.sub("", line).split()) for line in _without_tables(lines))
    return [line for line in flat if not _RULE.fullmatch(line)]


def without_bullet(line: str) -> str:
    return _BULLET.sub("", line)


def spaced_sentences(text: str) -> list[str]:
    """Each sentence with the space after it, so that they join to the text again."""
    ends = [found.end() for found in _SENTENCE_END.finditer(text) if not found["kept"]]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)]) if start < end]


def split_sentences(text: str) -> list[str]:
    """The sentences of plain text. A line break ends one."""
    return list(filter(None, map(str.strip, spaced_sentences(text))))


def sentences(text: str) -> list[str]:
    """The sentences of a turn in any layout, without markup or bullets."""
    return [part for line in plain_lines(text) for part in split_sentences(without_bullet(line))]


def _json_lines(text: str) -> Iterator[str]:
    start = _JSON_START.search(text)
    if not start or len(text[: start.start()].split()) > 30:
        return
    if _nesting(text) <= _DEEPEST_JSON:
        import json_repair

        yield from _flatten(json_repair.loads(text[start.start() :]), "")


def _nesting(text: str) -> int:
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", text):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(deepest, depth)
    return deepest


def _flatten(value: Any, label: str) -> Iterator[str]:
    if isinstance(value, dict):
        if label:
            yield f"{label}:"
        for key, inner in value.items():
            yield from _flatten(inner, str(key).replace("_", " "))
    elif isinstance(value, list):
        for inner in value:
            yield from _flatten(inner, label)
    elif isinstance(value, str) and value:
        yield f"{label}: {value}" if label else value


def _without_tables(lines: list[str]) -> Iterator[str]:
    header: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        cells = [cell.strip() for cell in re.sub(r"<br ?/?>", "; ", line).strip(" |").split("|")]
        if len(cells) < 2:
            header = []
            yield line
        elif "|" in following and _RULE.fullmatch(following):
            header = cells
        elif not header:
            yield " - ".join(cells)
        elif not _RULE.fullmatch(line):
            pairs = zip(header, cells, strict=False)
            yield from (f"{label}: {cell}" for label, cell in pairs if not cell.isdigit())
