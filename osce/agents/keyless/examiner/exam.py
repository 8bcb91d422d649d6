"""Marks the physical exam: what was examined, why, and what was needless."""

from collections.abc import Sequence

from osce.core.case import ExamItem
from osce.core.checklist import expected_maneuvers, reason_id
from osce.core.marks import Mark
from osce.core.section import SECTIONS
from osce.core.text import is_quoted_from, one_line
from osce.core.views import ExaminerView, Verdict
from osce.language.maneuvers import Maneuver, Reasons, family, is_in_case, read_maneuvers
from osce.language.vocabulary import Hit

ROUTINE = frozenset({"vitals", "general", "heart", "lungs"})
"""Families of systems that are never needless."""
MOST_EXCUSED = 3
"""How many systems outside the case a sound reason can save from being needless."""


def mark_exam(view: ExaminerView) -> Verdict:
    maneuvers = read_maneuvers(view.turn.student, view.case.exam)
    reasons = Reasons(maneuvers, view.case, [turn.exchange for turn in view.turns[:-1]])
    expected = expected_maneuvers(view.case)
    quotes: dict[str, str] = {}
    for item in expected:
        for maneuver in (m for m in maneuvers if item.id in m.items):
            quotes.setdefault(item.id, maneuver.action)
            if reasons.justify(maneuver, item):
                quotes.setdefault(reason_id(item), maneuver.reason)
    needless = _needless(maneuvers, view.case.exam, reasons)
    mark = Mark(score=0, items=tuple(quotes), needless=needless)
    return Verdict(
        round(SECTIONS[view.section].score(view.case, [mark], view.rubric)),
        _summary(expected, quotes, needless),
        tuple(quotes),
        {i: q.strip(" -–—,") for i, q in quotes.items() if is_quoted_from(q, view.turn.student)},
        needless,
    )


def _needless(
    maneuvers: Sequence[Maneuver], exam: Sequence[ExamItem], reasons: Reasons
) -> tuple[str, ...]:
    """The student's word for each family of systems that has no place in the case."""
    placed = set(ROUTINE)
    named: dict[str, str] = {}
    excused: dict[str, None] = {}
    for maneuver in maneuvers:
        for system in maneuver.systems:
            group = family(system.label)
            named.setdefault(group, system.said)
            if is_in_case(system, exam):
                placed.add(group)
            elif reasons.is_particular(maneuver) or _is_detail(system, maneuver):
                excused[group] = None
    placed.update([group for group in excused if group not in placed][:MOST_EXCUSED])
    return tuple(said for group, said in named.items() if group not in placed)


def _is_detail(system: Hit, maneuver: Maneuver) -> bool:
    """As the pulses are in "Legs: swelling, warmth and pulses"."""
    families = {family(each.label) for each in maneuver.systems}
    return bool(maneuver.items) and system != maneuver.systems[0] and len(families) <= 3


def _summary(expected: Sequence[ExamItem], met: dict[str, str], needless: Sequence[str]) -> str:
    done = [item for item in expected if item.id in met]
    lists = {
        "Missed": [item.system for item in expected if item.id not in met],
        "No reason that bears on this patient": [i.system for i in done if reason_id(i) not in met],
        "Needless": needless,
    }
    notes = [f" {label}: {one_line(', '.join(names))}." for label, names in lists.items() if names]
    return f"Covers {len(done)} of {len(expected)} expected maneuvers.{''.join(notes)}"
