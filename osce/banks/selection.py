"""Choices such as `12`, `1-5,9` and `all`, of cases or of turns; and choices by tag."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.text import one_line

RANGE_LIMIT = 10_000

Selection = str | int | Iterable[str | int] | None
Tags = str | Iterable[str] | None

_RANGE = re.compile(r"([0-9]{1,30})\s*(?:-|–|\.\.)\s*([0-9]{1,30})")


def parse_selection(selection: Selection, noun: str = "case") -> list[str] | None:
    """The ids that are named, in order and once each, or None for all."""
    parts = list(_parts(selection, ()))
    if _means_all(selection, parts, noun):
        return None
    return list(dict.fromkeys(id_ for part in parts for id_ in _expand(part, noun)))


def select_ids(selection: Selection, ids: Sequence[str]) -> list[str]:
    """The chosen ones of `ids`, in the order asked. A range may span gaps, but not be empty."""
    known = {plain_id(id_).casefold(): id_ for id_ in ids} | {id_: id_ for id_ in ids}
    parts = list(_parts(selection, ids))
    if not known.keys() & parts and _means_all(selection, parts, "case"):
        return list(ids)
    chosen = []
    for part in parts:
        named = [part] if {part, part.casefold()} & known.keys() else _expand(part, "case")
        found = [id_ for name in named if (id_ := known.get(name) or known.get(name.casefold()))]
        if part.casefold() == "all" and not found:
            return list(ids)
        if not found or _overshoots(named, ids):
            lacking = named[-1] if found else part
            raise InputError(
                f"There is no case '{one_line(lacking, 40)}'. Choose from: {summary(ids)}."
            )
        chosen += found
    return list(dict.fromkeys(chosen))


def select_tagged(tag: Tags, cases: Sequence[Case]) -> tuple[Case, ...]:
    """The cases that have any of the tags."""
    known = sorted({own.casefold() for case in cases for own in case.tags})
    wanted = {part.casefold() for part in _parts(tag, known)} or {""}
    if unknown := wanted.difference(known):
        remedy = f"Choose from: {one_line(', '.join(known), 1000)}" if known else "Leave --tag out"
        raise InputError(f"No chosen case has the tag '{one_line(min(unknown), 40)}'. {remedy}.")
    return tuple(case for case in cases if wanted.intersection(map(str.casefold, case.tags)))


def plain_id(text: str) -> str:
    """A number without its leading zeros; any other id as it is."""
    return (text.lstrip("0") or "0") if _is_number(text) else text


def natural_order(text: str) -> list[tuple[int, str]]:
    """A sort key that puts 2 before 10."""
    pieces = re.split(r"([0-9]+)", text.casefold())
    return [(len(plain_id(p)), plain_id(p)) if _is_number(p) else (0, p) for p in pieces]


def summary(ids: Iterable[str]) -> str:
    """Such as `1-4, 7, knee`."""
    ordered = sorted(ids, key=natural_order)
    runs = groupby(enumerate(ordered), lambda at: int(at[1]) - at[0] if _is_number(at[1]) else at)
    spans = [[id_ for _, id_ in run] for _, run in runs]
    return one_line(", ".join(f"{s[0]}-{s[-1]}" if s[1:] else s[0] for s in spans), 200)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 100


def _parts(selection: Selection, whole_ids: Sequence[str]) -> Iterator[str]:
    if selection is None:
        return
    items = selection if isinstance(selection, Iterable) else [selection]
    for count, item in enumerate([selection] if isinstance(selection, str) else items):
        if count == RANGE_LIMIT:
            raise InputError(f"More than {RANGE_LIMIT:,} ids are chosen. Choose fewer, or 'all'.")
        text = str(item).strip()
        yield from [text] if text in whole_ids else filter(None, map(str.strip, text.split(",")))


def _means_all(selection: Selection, parts: list[str], noun: str) -> bool:
    if selection is not None and not parts:
        raise InputError(f"No {noun} is chosen. Give an id, a list such as 1-5,9, or 'all'.")
    return selection is None or "all" in map(str.casefold, parts)


def _expand(part: str, noun: str) -> list[str]:
    if not (ends := _RANGE.fullmatch(part)):
        return [plain_id(part)]
    first, last = int(ends[1]), int(ends[2])
    if first > last:
        raise InputError(f"The {noun} range {part} runs backwards. Write {last}-{first}.")
    if last - first >= RANGE_LIMIT:
        raise InputError(f"The {noun} range {part} is over {RANGE_LIMIT:,} long. Use 'all'.")
    return [str(number) for number in range(first, last + 1)]


def _overshoots(named: list[str], ids: Sequence[str]) -> bool:
    """Whether a range goes past the last id, which is likelier a slip than a wish."""
    return len(named) > 1 and int(named[-1]) > max(int(id_) for id_ in ids if _is_number(id_))
