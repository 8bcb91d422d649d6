"""Reads lists of checklist ids, and lists of the student's words."""

import re

from osce.language.parsing.labels import ID
from osce.language.parsing.plain import QUOTATION, unquoted

_BULLET = r"[ \t]{0,12}(?:[-*+•–]|\d{1,2}[.)])[ \t]"
_MORE = rf"(?<=[,;]) *+\n.*+|\s*?\n{_BULLET}.*+|\n[ \t]*+(?:[\"“].*+|{ID},?[ ]*+$)"
_LIST = re.compile(rf"\s*+(?:\[[^\[\]]*+\])?.*+(?:{_MORE})*+", re.M)
_BULLETS = re.compile(rf"^{_BULLET}(?:\[[xX]\] )?", re.M)
_ENTRY = re.compile(rf"(?:{QUOTATION.pattern}|\([^()\n]*+\)|[^,;\n])++")
_NONE = re.compile(r"\W*+(?:(?:none|nil|nothing|null|n/?a|empty)(?![\w-])|no(?:\s|\W*+$)|$)", re.I)
_ID = re.compile(ID)
_IDS = re.compile(rf"""[\s*_`\["'“]*+(?P<ids>{ID}(?:[*`"]{{0,3}}[ &]{{1,3}}[*`"]{{0,3}}{ID})*+)""")
_PROSE = frozenset(
    {"the", "a", "an", "is", "was", "were", "are", "not", "no", "but", "about", "of", "that", "if"}
)
_UNMET = re.compile(
    r"\W*+(?:not\b|unmet|miss(?:ed|ing)|omitted|absent|(?:no|false|0)\b\W*+$)|[^\w❌✗✘]*+[❌✗✘]",
    re.I,
)
_PLACEHOLDER = re.compile(r"\s*+<[^<>]*+>")


def split_list(value: str) -> tuple[str, str]:
    """The list that a label's value opens with, and the prose after it."""
    found = _LIST.match(value)
    end = found.end() if found else 0
    return value[:end], value[end:]


def read_items(value: str) -> dict[str, str] | None:
    """Each id with the words quoted after it. None if the value is no list of ids."""
    if _PLACEHOLDER.match(value):
        return None
    if _NONE.match(value):
        return {}
    items: dict[str, str] = {}
    for line in _BULLETS.sub("", value).splitlines():
        items.update(_line_items(line))
    return items or None


def read_phrases(value: str) -> list[str]:
    """The quotations in the value; failing those, its entries."""
    text = _BULLETS.sub("", value).strip()
    if _NONE.match(text) and (len(text.split()) < 2 or not text.lower().startswith("no ")):
        return []
    quoted = [found[0][1:-1] for found in QUOTATION.finditer(text)]
    phrases = quoted or [entry.strip(" *`[].") for entry in re.split(r"[;\n]", text)]
    return [phrase.replace('\\"', '"').strip() for phrase in phrases if phrase.strip()]


def read_quote(value: str) -> str:
    """One quotation. Several in a row are joined by an ellipsis."""
    if _NONE.match(value) and len(value.split()) < 2:
        return ""
    return " … ".join(read_phrases(value)) if QUOTATION.search(value) else value.strip(' *`"“”\n')


def _line_items(line: str) -> dict[str, str]:
    items: dict[str, str] = {}
    for entry in _ENTRY.findall(_without_outer_quotes(line)):
        found = _IDS.match(entry)
        if not found:
            continue
        ids, rest = _ID.findall(found["ids"]), entry[found.end() :].lstrip("\"'”")
        if _UNMET.match(rest) or (len(ids) > 1 and not _PROSE.isdisjoint(map(str.lower, ids))):
            continue
        quote = QUOTATION.search(rest)
        items.update((item, "") for item in ids if item != "and")
        items[ids[-1]] = quote[0][1:-1].strip() if quote else ""
        if not quote and rest.lstrip("*` ").startswith((":", "-", "–", "—")):
            break  # An explanation follows, and its commas part no ids.
    return items


def _without_outer_quotes(line: str) -> str:
    return unquoted(line) if line.count('"') == 2 else line
