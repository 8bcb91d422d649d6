"""The physical exam: the student names maneuvers with reasons, and is shown the findings."""

import re
from collections.abc import Collection
from itertools import islice

from osce.core.case import Case, ExamItem
from osce.core.checklist import expected_maneuvers, known_ids, reason_id
from osce.core.marks import Mark
from osce.core.rubric import Rubric
from osce.core.section import Point, Section
from osce.core.text import is_quoted_from, words
from osce.core.transcript import Turn
from osce.core.views import Answer, ExaminerView, StudentView, Verdict

NOTHING_ABNORMAL = "Nothing abnormal is found."
_GENERIC_WORDS = frozenset({"and", "exam", "examination", "general", "of", "system", "the"})


class PhysicalExamSection(Section):
    name, title, alias, position = "physical_exam", "Physical exam", "exam", 20
    patient_answers = True
    behaviours = ("consent",)
    replier = "Findings"
    form = "maneuvers"
    hint = (
        "List all that this patient needs, one a line, as MANEUVER - because REASON. "
        "Needless maneuvers cost points."
    )

    def record(self, case: Case) -> list[Turn]:
        found = tuple(item.id for item in case.exam if item.finding)
        said, reply = "(examines the patient)", _findings(case, found)
        turn = Turn(number=0, section=self.name, student=said, reply=reply, items=found)
        return [turn] if found else []

    def is_lacking(self, answer: Answer) -> bool:
        return answer.items is None

    def heard(self, answer: Answer, case: Case) -> tuple[str, tuple[str, ...]]:
        found = known_ids(answer.items or (), {item.id for item in case.exam if item.finding})
        return _findings(case, found), found

    def reference(self, case: Case, view: StudentView) -> str:
        """What is expected, and whatever else shows a finding that the differential cites."""
        cited = {item for each in case.diagnoses for found in each.exam for item in found.items}
        return "\n".join(
            f"{_described(item)} - because {item.reason or _fallback_reason(case, item.finding)}"
            for item in case.exam
            if item.expected or item.id in cited
        )

    def checklist(self, case: Case) -> dict[str, str]:
        items = {}
        for item in expected_maneuvers(case):
            items[item.id] = _described(item)
            example = f", such as: {item.reason}" if item.reason else ""
            items[reason_id(item)] = f"A sound reason for it in this patient{example}"
        return items

    def points(self, case: Case) -> list[Point]:
        return [Point(item.id, item.system, item.critical) for item in expected_maneuvers(case)]

    def scale(self, rubric: Rubric) -> str:
        return (
            f"0 to 100: {rubric.maneuver_points:g} for the maneuvers and {rubric.reason_points:g} "
            f"for their reasons, less {rubric.needless_penalty:g} for each needless one."
        )

    def counted(self, said: str, rubric: Rubric) -> str:
        if rubric.allowance is None:
            return said
        # An entry starts on a line that is neither indented nor a reason.
        entries = re.finditer(r"^(?!\W*(?:reason|because|why)\b|.*:\W*$)\S", said, re.I | re.M)
        late = (
            *islice(entries, rubric.allowance.maneuvers, None),
            *islice(re.finditer(r"\S+", said), rubric.allowance.maneuver_words, None),
        )
        return said[: min((found.start() for found in late), default=None)]

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        mark = mark.amended(needless=needless_in(verdict, view.case, view.turn.student))
        return mark if view.counted == view.turn.student else mark.amended("late")

    def score_items(self, case: Case, mark: Mark, rubric: Rubric) -> float:
        expected, met = expected_maneuvers(case), mark.items or ()
        done = [item for item in expected if item.id in met]
        justified = [item for item in done if reason_id(item) in met]
        earned = rubric.maneuver_points * len(done) + rubric.reason_points * len(justified)
        return max(0.0, earned / len(expected) - rubric.needless_penalty * len(mark.needless))


def _described(item: ExamItem) -> str:
    return f"{item.system}: {item.maneuver}" if item.maneuver else item.system


def _findings(case: Case, ids: Collection[str]) -> str:
    """The case's own words for them."""
    lines = [f"{item.system}: {item.finding}" for item in case.exam if item.id in ids]
    return "\n".join([*lines, "Nothing else abnormal is found."]) if lines else NOTHING_ABNORMAL


def needless_in(verdict: Verdict, case: Case, said: str) -> tuple[str, ...]:
    """A system that is expected, or has a recorded finding, is never needless."""
    systems = [set(words(item.system)) - _GENERIC_WORDS for item in case.exam]
    return tuple(
        maneuver
        for maneuver in dict.fromkeys(verdict.needless)
        if is_quoted_from(maneuver, said)
        and not any(system and system <= set(words(maneuver)) for system in systems)
    )


def _fallback_reason(case: Case, finding: str) -> str:
    """For a case that records no reasons: the start of the finding, and what it bears on."""
    suspected = case.diagnoses[0].name if case.diagnoses else "the diagnosis"
    return f"{suspected} is in question: {' '.join(finding.split()[:12])}".rstrip(": ")
