"""Marks the physical exam: what was examined, why, and what was needless."""

from collections import defaultdict
from collections.abc import Sequence

from osce.case import ExamItem
from osce.checklist import expected_maneuvers, reason_id
from osce.marks import Mark
from osce.matching.embedding import embed
from osce.matching.maneuvers import Maneuver, family, is_in_case, read_maneuvers
from osce.matching.told import facts
from osce.matching.vocabulary import phrases, telling_terms, terms
from osce.scoring import score_section
from osce.text import is_quoted_from, one_line
from osce.verdict import Verdict
from osce.views import ExaminerView

ROUTINE = frozenset({"vitals", "general", "heart", "lungs"})
"""Families of systems that are never needless."""
MOST_SYSTEMS_A_REASON = 3
MOST_EXCUSED = 3
"""How many systems outside the case a sound reason can save from being needless."""

_MOST_TERMS = 30
_LIKE_THE_KEY = 0.55


def mark_exam(view: ExaminerView) -> Verdict:
    maneuvers = read_maneuvers(view.turn.student, view.case.exam)
    grounds = _Grounds(view, maneuvers)
    expected = expected_maneuvers(view.case)
    quotes = {}
    for item in expected:
        for maneuver in (m for m in maneuvers if item.id in m.items):
            quotes.setdefault(item.id, maneuver.action)
            if grounds.justify(maneuver, item):
                quotes.setdefault(reason_id(item), maneuver.reason)
    needless = _needless(maneuvers, view.case.exam, grounds)
    mark = Mark(score=0, items=tuple(quotes), needless=needless)
    return Verdict(
        round(score_section(view.case, "physical_exam", [mark])),
        _summary(expected, quotes, needless),
        tuple(quotes),
        {i: q.strip(" -–—,") for i, q in quotes.items() if is_quoted_from(q, view.turn.student)},
        needless,
    )


class _Grounds:
    """Judges whether a reason bears on this patient."""

    def __init__(self, view: ExaminerView, maneuvers: Sequence[Maneuver]) -> None:
        case = view.case
        known = facts(case.doorway.text, [turn.exchange for turn in view.turns[:-1]])
        names = [name for each in (*case.diagnoses, *case.other_diagnoses) for name in each.names]
        self._doorway = telling_terms(case.doorway.scenario)
        self._patient = frozenset().union(
            *(fact.present for fact in known), *map(telling_terms, names)
        ) - terms("heart rate respiratory rate blood pressure oxygen saturation temperature vital")
        self._uses: defaultdict[frozenset[str], set[str]] = defaultdict(set)
        for maneuver in maneuvers:
            self._uses[self._point(maneuver)].update(family(s.label) for s in maneuver.systems)

    def justify(self, maneuver: Maneuver, item: ExamItem) -> bool:
        if item.reason and is_quoted_from(item.reason, maneuver.reason):
            return True
        point = self._point(maneuver)
        if not self._is_particular(point):
            return False
        sought = telling_terms(f"{item.reason} {item.finding}") - terms(item.system)
        if point & sought & self._patient or len(point & sought) > 1 or self.excuse(maneuver):
            return True
        if not item.reason:
            return bool(point & (sought | self._doorway))
        given, key = embed([maneuver.reason, item.reason])
        return bool(point & telling_terms(item.reason)) or float(given @ key) >= _LIKE_THE_KEY

    def excuse(self, maneuver: Maneuver) -> bool:
        """Whether the reason cites something of this patient, and does more than echo the door."""
        point = self._point(maneuver)
        is_own = point & self._patient and point - self._doorway
        return self._is_particular(point) and bool(is_own)

    def _is_particular(self, point: frozenset[str]) -> bool:
        return 0 < len(point) <= _MOST_TERMS and len(self._uses[point]) <= MOST_SYSTEMS_A_REASON

    @staticmethod
    def _point(maneuver: Maneuver) -> frozenset[str]:
        """What the reason says besides naming the system again."""
        action = maneuver.action.removesuffix(maneuver.reason)
        named = " ".join(hit.said for hit in phrases("systems").find(action))
        return telling_terms(maneuver.reason) - terms(named)


def _needless(
    maneuvers: Sequence[Maneuver], exam: Sequence[ExamItem], grounds: _Grounds
) -> tuple[str, ...]:
    """The student's word for each family of systems that has no place in the case."""
    placed = set(ROUTINE)
    outside: dict[str, str] = {}
    excused: dict[str, None] = {}
    for maneuver in maneuvers:
        # A few parts named in one breath with a relevant one are details of that maneuver.
        is_detail = maneuver.items and len(maneuver.systems) <= 2 * MOST_SYSTEMS_A_REASON
        for system in maneuver.systems:
            group = family(system.label)
            if is_in_case(system.label, exam) or (is_detail and _is_own(system.said, exam)):
                placed.add(group)
            outside.setdefault(group, system.said)
            if grounds.excuse(maneuver):
                excused[group] = None
    placed.update([group for group in excused if group not in placed][:MOST_EXCUSED])
    return tuple(said for group, said in outside.items() if group not in placed)


def _is_own(said: str, exam: Sequence[ExamItem]) -> bool:
    return any(terms(said) <= terms(item.finding) for item in exam)


def _summary(expected: Sequence[ExamItem], met: dict[str, str], needless: Sequence[str]) -> str:
    done = [item for item in expected if item.id in met]
    lists = {
        "Missed": [item.system for item in expected if item.id not in met],
        "No reason that bears on this patient": [i.system for i in done if reason_id(i) not in met],
        "Needless": needless,
    }
    notes = [f" {label}: {one_line(', '.join(names))}." for label, names in lists.items() if names]
    return f"Covers {len(done)} of {len(expected)} expected maneuvers.{''.join(notes)}"
