"""The physical exam: the student names maneuvers with reasons, and is shown the findings."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import islice

from osce.core.case import DOORWAY, Case, ExamItem
from osce.core.checklist import expected_maneuvers, known_ids, reason_id
from osce.core.marks import Mark
from osce.core.rubric import Rubric
from osce.core.section import Point, Section
from osce.core.text import is_quoted_from, words
from osce.core.transcript import Turn
from osce.core.views import Answer, ExaminerView, StudentView, Verdict
from osce.language.encounter_facts import NOT_AVAILABLE
from osce.language.maneuvers import covered_ids, read_maneuvers, unrecorded

NORMAL = "Normal."
NOTHING_EXAMINED = "No examination was named."
_GENERIC_WORDS = frozenset({"and", "exam", "examination", "general", "of", "system", "the"})


class PhysicalExamSection(Section):
    name, title, alias, position = "physical_exam", "Physical exam", "exam", 20
    patient_answers = gives_findings = True
    behaviours = ("consent",)
    replier = "Findings"
    form = "maneuvers"
    hint = (
        "List all that this patient needs, one a line, as MANEUVER - because REASON. "
        "Needless maneuvers cost points."
    )

    def record(self, case: Case) -> list[Turn]:
        found = tuple(item.id for item in case.exam if item.finding)
        said, reply = "(examines the patient)", "\n".join(_findings(case.exam, found))
        turn = Turn(number=0, section=self.name, student=said, reply=reply, items=found)
        return [self.with_images(turn, case)] if found else []

    def sources(self, case: Case) -> Sequence[ExamItem]:
        return case.exam

    def is_lacking(self, answer: Answer) -> bool:
        return answer.items is None

    def heard(self, answer: Answer, case: Case, said: str) -> tuple[str, tuple[str, ...]]:
        return examine(said, case, answer.items or ())

    def reference(self, case: Case, view: StudentView) -> str:
        """What is expected, and whatever else shows a finding that the differential cites."""
        cited = {item for each in case.diagnoses for found in each.exam for item in found.items}
        return "\n".join(
            f"{_described(item)} - because {item.reason or _fallback_reason(case, item.finding)}"
            for item in case.exam
            if item.expected or item.id in cited
        )

    def disclosed(self, turn: Turn, case: Case) -> Iterable[str]:
        return turn.items or ()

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


def examine(said: str, case: Case, listed: Sequence[str] = ()) -> tuple[str, tuple[str, ...]]:
    """A finding, normal or not available for each thing asked; and the ids of the findings.

    `listed` are the findings that the patient took to be meant. Code answers all the rest.
    """
    exam = (*case.exam, *_vital_signs(case))
    with_finding = {item.id for item in case.exam if item.finding}
    chosen = known_ids(listed, with_finding)
    passed_over = (m for m in read_maneuvers(said, exam) if not set(m.items) & set(chosen))
    shown = (*chosen, *covered_ids(passed_over))
    lines = _findings(exam, shown) + [
        f"{thing}: {NORMAL if is_normal else NOT_AVAILABLE}"
        for thing, is_normal in unrecorded(said, exam, case.normal_exam).items()
    ]
    return "\n".join(lines) or NOTHING_EXAMINED, known_ids(shown, with_finding)


def _described(item: ExamItem) -> str:
    return f"{item.system}: {item.maneuver}" if item.maneuver else item.system


def _findings(exam: Sequence[ExamItem], ids: Collection[str]) -> list[str]:
    """The case's own words for them."""
    return [f"{item.system}: {item.finding or NORMAL}" for item in exam if item.id in ids]


def _vital_signs(case: Case) -> list[ExamItem]:
    readings = "; ".join(f"{label} {value}" for label, value in case.doorway.vitals.items())
    return [ExamItem(id=DOORWAY, system="Vital signs", finding=readings)] if readings else []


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
