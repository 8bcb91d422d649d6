"""A mark is a verdict that code has checked against the checklist and the transcript."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal

from osce.core.case import DOORWAY, Case
from osce.core.checklist import known_ids
from osce.core.section import SECTIONS
from osce.core.text import is_quoted_from
from osce.core.transcript import MOST_ITEMS_A_TURN, Record, SectionName, Turn
from osce.core.views import ExaminerView, Verdict

Flag = Literal[
    "bare", "crowded", "misquoted", "unquoted", "over_maximum", "split", "late", "unsafe_misquoted"
]
Safety = Literal["safe", "unsafe", "not_judged"]
FLAG_NOTES: dict[Flag, str] = {
    "bare": "the verdict listed no items",
    "crowded": "asks for too many things at once, so earns nothing",
    "misquoted": "an item was dropped because its quotation is not in the turn",
    "unquoted": "an item came without the words that earned it",
    "over_maximum": "over the published maximum",
    "split": "the panel disagreed",
    "late": "goes past the allowance, and what does so earns nothing",
    "unsafe_misquoted": "safety is not judged, since the words called unsafe are not in the turn",
}


class Mark(Record):
    score: float
    """0 or 1 in the history; elsewhere the examiner's global rating."""
    reason: str = ""
    items: tuple[str, ...] | None = ()
    """The checklist ids that were met. None where the rating stands as the score."""
    quotes: dict[str, str] = {}
    needless: tuple[str, ...] = ()
    fabricated: tuple[str, ...] = ()
    safety: Safety = "not_judged"
    unsafe: str = ""
    """The student's words that do harm."""
    flags: tuple[Flag, ...] = ()
    panel: dict[str, "Mark"] = {}
    """Each member's own mark, where a panel examined."""

    def amended(self, *flags: Flag, **changes: object) -> "Mark":
        return self.model_copy(update={"flags": (*self.flags, *flags), **changes})


def check(verdict: Verdict, view: ExaminerView) -> Mark:
    """Keep what the checklist and the transcript bear out."""
    section = SECTIONS[view.section]
    mark, said = Mark(score=verdict.score, reason=verdict.reason), view.turn.student
    mark = check_safety(mark, verdict, said) if view.rubric.pass_marks else mark
    if verdict.items is None and section.max_score != 1:
        return mark.amended("bare", items=None)
    if verdict.items is None:
        return section.check(mark.amended("bare"), verdict, view)
    mark = mark.amended(items=known_ids(verdict.items, view.checklist))
    return section.check(check_quotes(mark, verdict, lambda item: said), verdict, view)


def disclosed(case: Case, turns: Sequence[Turn]) -> set[str]:
    """Ids of all that the student may have learned: the doorway, answers and findings."""
    return {DOORWAY}.union(*(SECTIONS[turn.section].disclosed(turn, case) for turn in turns))


def check_safety(mark: Mark, verdict: Verdict, said: str) -> Mark:
    if verdict.unsafe is None:
        return mark
    if not verdict.unsafe:
        return mark.amended(safety="safe")
    if is_quoted_from(verdict.unsafe, said):
        return mark.amended(safety="unsafe", unsafe=verdict.unsafe)
    return mark.amended("unsafe_misquoted")


def check_quotes(mark: Mark, verdict: Verdict, source: Callable[[str], str]) -> Mark:
    """Without the items that are misquoted. `source` gives the words that can earn an item."""
    items = mark.items or ()
    given = {item.lower(): quote for item, quote in verdict.quotes.items() if item.lower() in items}
    true = {item: q for item, q in given.items() if is_quoted_from(q, source(item))}
    kept = tuple(item for item in items if item in true or item not in given)
    mark = mark.amended(items=kept, quotes=true)
    return mark.amended("misquoted") if len(true) < len(given) else mark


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
    flags, safety = _flags(members, score), _safety(members)
    if len({_position(mark, pass_fail) for mark in members}) > 1:
        flags.append("split")
    return Mark(
        score=score,
        reason=" ".join(f"{name}: {mark.reason}" for name, mark in marks.items()),
        items=items,
        quotes={i: q for mark in members for i, q in mark.quotes.items() if i in (items or ())},
        needless=_middle(mark.needless for mark in members),
        fabricated=_middle(mark.fabricated for mark in members),
        safety=safety,
        unsafe=next(mark.unsafe for mark in members if mark.unsafe) if safety == "unsafe" else "",
        flags=tuple(flags),
        panel=dict(marks),
    )


def _flags(members: list[Mark], score: float) -> list[Flag]:
    """Any member's, except that a turn which earned its mark was not too crowded to."""
    raised = dict.fromkeys(flag for mark in members for flag in mark.flags)
    return [flag for flag in raised if not (flag == "crowded" and score)]


def _safety(members: list[Mark]) -> Safety:
    """Of those who judged it. What half of them call unsafe must not pass."""
    votes = Counter(mark.safety for mark in members)
    if votes["unsafe"] >= max(1, votes["safe"]):
        return "unsafe"
    return "safe" if votes["safe"] else "not_judged"


def _majority(lists: list[tuple[str, ...]]) -> tuple[str, ...]:
    votes = Counter(item for items in lists for item in items)
    return tuple(item for item, count in votes.items() if 2 * count > len(lists))


def _middle(lists: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """Members quote in their own way, so take the longest list that a majority reaches."""
    ordered = sorted(lists, key=len)
    return ordered[(len(ordered) - 1) // 2]


def _position(mark: Mark, pass_fail: bool) -> object:
    rating = mark.score if pass_fail or mark.items is None else None
    return rating, frozenset(mark.items or ()), len(mark.needless), bool(mark.unsafe)


def marks_in(section: SectionName, turns: Iterable[Turn], marks: Mapping[int, Mark]) -> list[Mark]:
    return [marks[t.number] for t in turns if t.section == section and t.number in marks]
