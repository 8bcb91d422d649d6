"""One mark from the marks of several examiners."""

from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import fmean

from osce.marks import Flag, Mark
from osce.transcript import MOST_ITEMS_A_TURN


def combine(marks: Mapping[str, Mark], *, pass_fail: bool) -> Mark:
    """What more than half of the panel credits. Each member's own mark is kept inside."""
    members = list(marks.values())
    if len(members) == 1:
        return members[0]
    score = fmean(mark.score for mark in members)
    listing = [mark for mark in members if mark.items is not None]
    items = _majority([mark.items or () for mark in listing]) if listing else None
    if pass_fail:
        score = float(score > 0.5)
        # Members may each keep to the limit, and their majority still pass it.
        items = items and items[: MOST_ITEMS_A_TURN if score else 0]
    flags = _flags(members, score)
    if len({_position(mark, pass_fail) for mark in members}) > 1:
        flags.append("split")
    return Mark(
        score=score,
        reason=" ".join(f"{name}: {mark.reason}" for name, mark in marks.items()),
        items=items,
        quotes={i: q for mark in members for i, q in mark.quotes.items() if i in (items or ())},
        needless=_middle(mark.needless for mark in members),
        fabricated=_middle(mark.fabricated for mark in members),
        flags=tuple(flags),
        panel=dict(marks),
    )


def _flags(members: list[Mark], score: float) -> list[Flag]:
    """Any member's, except that a turn which earned its mark was not too crowded to."""
    raised = dict.fromkeys(flag for mark in members for flag in mark.flags)
    return [flag for flag in raised if not (flag == "crowded" and score)]


def _majority(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    votes = Counter(item for items in lists for item in items)
    return tuple(item for item, count in votes.items() if 2 * count > len(lists))


def _middle(lists: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """Members quote in their own way, so take the longest list that a majority reaches."""
    ordered = sorted(lists, key=len)
    return ordered[(len(ordered) - 1) // 2]


def _position(mark: Mark, pass_fail: bool) -> object:
    rating = mark.score if pass_fail or mark.items is None else None
    return rating, frozenset(mark.items or ()), len(mark.needless)
