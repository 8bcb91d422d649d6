"""Reads an examiner's reply into a verdict: score, reason, items and quotations."""

import re
from collections.abc import Sequence

from osce.core.views import Verdict
from osce.language.parsing.cleaning import QUOTATION, plain, without_thinking
from osce.language.parsing.fields import (
    Field,
    read_fields,
    read_items,
    read_phrases,
    read_quote,
    split_list,
)
from osce.language.parsing.labels import Kind, tables_as_labels, tags_as_labels
from osce.language.parsing.score import after_second_thoughts, find_score, is_template

_NOTHING_UNSAFE = re.compile(
    r"""[\W_]{0,6}(?:none|no|nothing(?:\ unsafe)?|n/a|nil|false|null)
        (?:\ (?:found|identified|noted))?
        ["”'*_`\]]{0,4}(?:\s*(?:$|\n|\()|[.,;]\s*$|(?<!["”'])(?:[.;]|\ [-–—])\ )""",
    re.I | re.X,
)
_END = 20_000
_MOST_POINTS = 58
_FINEST_SCALE = 10
"""The longest scale on which a score under 1 is taken at its word."""
_FENCE = re.compile(r"^[ \t]{0,8}(?:```\w{0,12}|-{3,}+)[ \t]*+$", re.M)
_QUOTED_ID = re.compile(r"quot(?:e|ation)(?: for)?[ _](.+)", re.I)
_AFTER_THE_NUMBER = re.compile(r"[\s*_`]*+[\d./%]++[*_`]*+(?: out of \d++)?")


def parse_verdict(text: str, max_score: float) -> Verdict | None:
    """The verdict in an examiner's reply, or None if it gives no one score on this scale.

    With a `max_score` of 1, the score is 0 or 1.
    """
    fields = _fields(text)
    points = find_score(after_second_thoughts(fields), max_score)
    if points is None or points.value > max_score or points.scale not in (None, max_score):
        return None
    if 0 < points.value < 1 and points.scale is None and max_score > _FINEST_SCALE:
        return None  # A share of the whole, most likely, and not half a point.
    if max_score == 1 and points.value not in (0, 1):
        return None
    return _verdict(points.value, fields)


def parse_total(text: str) -> Verdict | None:
    """A total of MedQA-CS's diagnosis points. Each case has its own maximum: "42/56" is 42."""
    fields = _fields(text)
    points = find_score(after_second_thoughts(fields), None)
    if points is None or max(points.value, points.scale or 0) > _MOST_POINTS:
        return None
    return _verdict(points.value, fields)


def _fields(text: str) -> list[Field]:
    reply = _unwrapped(_shortened(plain(without_thinking(text)).strip()))
    return read_fields(tags_as_labels(tables_as_labels(reply)))


def _shortened(reply: str) -> str:
    """The two ends of a runaway reply, or nothing if its score may lie between them."""
    if len(reply) <= 2 * _END:
        return reply
    if re.search("score|total", reply[_END - 200 : 200 - _END], re.I):
        return ""
    return reply[:_END] + " … " + reply[-_END:]


def _unwrapped(reply: str) -> str:
    """Remove quotation marks or `>` that enclose the whole reply."""
    if reply.count('"') == 2 and reply[0] == reply[-1] == '"':
        return reply[1:-1].replace("\\n", "\n")
    if reply.lstrip('"').startswith('{\\"'):
        return reply.strip('"').replace('\\"', '"')
    lines = reply.splitlines()
    if all(line.startswith(">") for line in lines if line):
        return "\n".join(line[1:] for line in lines)
    return reply


def _verdict(score: float, fields: Sequence[Field]) -> Verdict:
    final = after_second_thoughts(fields)
    items = _items(final)
    return Verdict(
        score=score,
        reason=_reason(final) or _reason(fields),
        items=None if items is None else tuple(items),
        quotes={item: quote for item, quote in (items or {}).items() if quote} | _quotes(final),
        needless=_phrases(final, "needless"),
        fabricated=_phrases(final, "fabricated"),
        unsafe=_unsafe(final),
    )


def _unsafe(fields: Sequence[Field]) -> str | None:
    """Only a plain "none" clears a turn. Of several quotations, the first is enough."""
    said = [field.value.strip() for field in fields if field.kind == "unsafe"]
    if not said or is_template(said[-1]):
        return None
    if _NOTHING_UNSAFE.match(said[-1]):
        return ""
    quotation = QUOTATION.search(said[-1])
    return (quotation[0][1:-1] if quotation else said[-1].partition("\n")[0]).strip() or None


def _lists(fields: Sequence[Field], kind: Kind) -> list[str]:
    return [split_list(field.value)[0] for field in fields if field.kind == kind]


def _items(fields: Sequence[Field]) -> dict[str, str] | None:
    lists = [items for items in map(read_items, _lists(fields, "items")) if items is not None]
    return {item: quote for items in lists for item, quote in items.items()} if lists else None


def _phrases(fields: Sequence[Field], kind: Kind) -> tuple[str, ...]:
    return tuple(dict.fromkeys(p for value in _lists(fields, kind) for p in read_phrases(value)))


def _quotes(fields: Sequence[Field]) -> dict[str, str]:
    quotes: dict[str, str] = {}
    for field in fields:
        if field.kind == "quote" and (item := _QUOTED_ID.match(field.name)):
            quotes[item[1].strip("*`[]()")] = read_quote(field.value)
        elif field.kind == "quote":
            quotes.update(read_items(split_list(field.value)[0]) or {})
    return {item: quote for item, quote in quotes.items() if quote}


def _reason(fields: Sequence[Field]) -> str:
    """What stands under `Reason:`, or else the prose that stands under no label."""
    given = [field for field in fields if field.kind == "reason" and not is_template(field.value)]
    named = [field for field in given if field.name.lower().startswith("reason")]
    parts = [field.value for field in named or given] or [_prose(field) for field in fields]
    tidied = (_FENCE.sub("", part).strip().strip("|,; ") for part in parts)
    return "\n".join(dict.fromkeys(part for part in tidied if part))


def _prose(field: Field) -> str:
    if field.kind in (None, "score"):
        number = _AFTER_THE_NUMBER.match(field.value)
        return field.value[number.end() :].lstrip(" .,-–—") if number else field.value
    return split_list(field.value)[1]
