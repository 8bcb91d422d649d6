"""Splits a reply into labelled fields, and reads the lists of ids and quotations in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

from osce.language.parsing.cleaning import QUOTATION, hide_quotations, is_attributed, unquoted
from osce.language.parsing.json_objects import Leaf, find_objects
from osce.language.parsing.labels import ID, Kind, Label, find_labels, kind_of

_WRAPPER = re.compile(
    r"(?:final|overall|examiner)?[ _]?(?:evaluation|result|assessment|verdict|grading|output"
    r"|response|data|marks?|scores?|summary|overall|total|properties|arguments)",
    re.I,
)
_STUDENTS = re.compile(r"student[ _]?(?:said|wrote|text|turn|answer|reply)|transcript|input", re.I)
_MAXIMUM = re.compile(r"max(?:imum)?(?:[ _]?(?:score|points))?|out[ _]?of", re.I)
_QUALIFIER = re.compile(r"\b(?:miss\w+|unmet|other|remaining|no|the|these|two|for)\s\Z", re.I)
_SUPPOSED = re.compile(r"\b(?:If|Had|Otherwise)\b[^.!?\n]*,\s\Z")
_QUOTE_KEYS = frozenset({"quote", "quotation", "words", "evidence", "text"})
_ID_KEYS = frozenset({"id", "item", "item_id"})
_DENIALS = frozenset({"false", "no", "0", "not met", ""})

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


@dataclass(frozen=True)
class Field:
    kind: Kind | None
    """None for prose under no label."""
    name: str
    value: str
    depth: int = 0
    """How deep in JSON it stands."""


def read_fields(text: str) -> list[Field]:
    fields: list[Field] = []
    position = 0
    for found in find_objects(text, hide_quotations(text)):
        start = found.start
        fields += _line_fields(text[position:start])
        if text[start - 1 : start] in ('"', "'", "“") or is_attributed(text, start):
            fields.append(Field(None, "", f"“{text[start : found.end]}”"))
        else:
            fields += _json_fields(found.leaves)
        position = found.end
    return [*fields, *_line_fields(text[position:])]


def _line_fields(text: str) -> Iterator[Field]:
    labels = list(_own_labels(text))
    yield Field(None, "", text[: labels[0].start] if labels else text)
    for label, following in pairwise([*labels, None]):
        if label:
            yield Field(
                label.kind, label.name, text[label.end : following.start if following else None]
            )


def _own_labels(text: str) -> Iterator[Label]:
    """The labels that are the examiner's own, and not part of a sentence or a quotation."""
    previous: Label | None = None
    passed = 0
    for label in find_labels(hide_quotations(text)):
        if text.find("\n", passed, label.start + 1) >= 0:
            previous = None
        passed = label.start
        if label.kind != "answer" and _stands_alone(label, previous, text):
            previous = label
            yield label


def _stands_alone(label: Label, earlier_on_line: Label | None, text: str) -> bool:
    if label.place == "line":
        return True
    if is_attributed(text, label.start):
        return False
    if label.place == "sentence":
        return not _SUPPOSED.search(text[max(0, label.start - 120) : label.start])
    if not earlier_on_line or _QUALIFIER.search(text[max(0, label.start - 12) : label.start]):
        return False
    return earlier_on_line.kind != "reason" or (label.kind != "score" and label.name.istitle())


def _json_fields(leaves: list[Leaf]) -> Iterator[Field]:
    for _, group in groupby(leaves, key=lambda leaf: leaf.owner):
        siblings = [leaf for leaf in group if leaf.keys and not _STUDENTS.fullmatch(leaf.keys[0])]
        if siblings and (entry := _entry_fields(siblings)) is not None:
            yield from entry
            continue
        scale = next((s.value for s in siblings if _MAXIMUM.fullmatch(s.keys[-1])), "")
        for leaf in siblings:
            yield from _leaf_fields(leaf, f" (out of {scale[:8]})" if scale else "")


def _entry_fields(siblings: list[Leaf]) -> list[Field] | None:
    """An entry such as `{"id": "plan", "met": true, "quote": "..."}`."""
    outer = siblings[0].keys[:-1]
    values = {leaf.keys[-1].lower(): leaf.value for leaf in siblings}
    item = next((values[key] for key in values if key in _ID_KEYS), "")
    if not item and len(outer) > 1 and kind_of(outer[-2]) == "items":
        outer, item = outer[:-1], outer[-1]
    if not item or not outer or kind_of(outer[-1]) not in ("items", "quote"):
        return None
    if values.get("met", "true").lower() in _DENIALS:
        return [Field("items", "items", "")]
    quotes = [Field("quote", f"quote {item}", f"“{values[k]}”") for k in values if k in _QUOTE_KEYS]
    return [Field("items", "items", item), *quotes] if kind_of(outer[-1]) == "items" else quotes


def _leaf_fields(leaf: Leaf, scale: str) -> Iterator[Field]:
    *outer, key = leaf.keys
    kind, parent = kind_of(key), kind_of(outer[-1]) if outer else None
    if parent == "items":
        yield from _keyed_item(key, leaf.value)
    elif parent == "quote":
        yield Field("quote", f"quote {key}", f"“{leaf.value}”")
    elif parent in ("needless", "fabricated") and kind != "reason":
        yield Field(parent, key, _as_quotation(leaf.value))
    elif parent == "score" and key.lower() in ("score", "value", "points"):
        yield Field("score", outer[-1] + scale, leaf.value, len(outer) - 1)
    elif kind in ("needless", "fabricated"):
        yield Field(kind, key, _as_quotation(leaf.value))
    elif kind and kind != "answer" and _is_whole_verdicts(key, outer):
        yield Field(kind, key + scale if kind == "score" else key, leaf.value, len(outer))


def _keyed_item(item: str, value: str) -> Iterator[Field]:
    """An entry such as `"plan": true` or `"plan": "the words"`."""
    is_met = value.lower() not in _DENIALS
    yield Field("items", "items", item if is_met else "")
    if is_met and value.lower() not in ("true", "yes", "1", "met"):
        yield Field("quote", f"quote {item}", f"“{value}”")


def _as_quotation(value: str) -> str:
    return value if value.lower() in ("", "none", "n/a") or value[0] == '"' else f"“{value}”"


def _is_whole_verdicts(key: str, outer: list[str]) -> bool:
    """False for the score or comment of one criterion."""
    return "overall" in key.lower() or all(map(_WRAPPER.fullmatch, outer))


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
