"""The diagnosis: the student leaves the room, and writes a differential with its evidence."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from osce.core.case import Case, Finding
from osce.core.checklist import FIRST, key_diagnoses, key_findings, other_diagnoses
from osce.core.marks import Mark, disclosed
from osce.core.rubric import Rubric, Scores
from osce.core.section import Point, Section
from osce.core.text import is_quoted_from
from osce.core.transcript import Turn
from osce.core.views import ExaminerView, StudentView, Verdict


class DiagnosisSection(Section):
    name, title, position = "diagnosis", "Diagnosis", 50
    form = "differential"
    hint = (
        "Give three diagnoses, the likeliest first, each with up to three findings of each kind:"
        "\n\n  Diagnosis 1: NAME\n  History: finding; finding\n  Exam: finding; finding\n"
    )

    def reference(self, case: Case, view: StudentView) -> str:
        return "\n\n".join(
            f"Diagnosis {rank}: {diagnosis.name}\n"
            f"History: {_listed(diagnosis.history)}\nExam: {_listed(diagnosis.exam)}"
            for rank, diagnosis in enumerate(case.diagnoses, 1)
        )

    def checklist(self, case: Case) -> dict[str, str]:
        if not case.diagnoses:
            return {}
        items = {FIRST: f"The first diagnosis given is {case.diagnoses[0].name}"}
        findings = list(key_findings(case))
        for key, diagnosis in key_diagnoses(case).items():
            items[key] = f"Names {' / '.join(diagnosis.names)}"
            for found in (found for found in findings if found.diagnosis_id == key):
                items[found.id] = f"Under it, cites from the {found.source}: {found.finding.text}"
        for key, other in other_diagnoses(case).items():
            items[key] = f"Names {' / '.join(other.names)}"
        return items

    def points(self, case: Case) -> list[Point]:
        return [Point(key, each.name, key == "dx1") for key, each in key_diagnoses(case).items()]

    def scale(self, rubric: Rubric) -> str:
        return (
            "0 to 100, for the first three diagnoses: the names and the right first one count "
            "most, and then the findings that the encounter supports."
        )

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        """A finding that the student was never told is fabricated, and earns nothing."""
        items, learned = mark.items or (), disclosed(view.case, view.turns)
        unsupported = {
            found.id: mark.quotes.get(found.id, found.finding.text)
            for found in key_findings(view.case)
            if found.id in items and learned.isdisjoint(found.finding.items)
        }
        invented = [q for q in verdict.fabricated if is_quoted_from(q, view.turn.student)]
        return mark.amended(
            items=tuple(item for item in items if item not in unsupported),
            fabricated=tuple(dict.fromkeys([*unsupported.values(), *invented])),
        )

    def score_items(self, case: Case, mark: Mark, rubric: Rubric) -> float:
        return 100 * _points(case, mark.items or (), rubric) / most_diagnosis_points(case, rubric)

    def measures(self, own: Sequence[Turn], marks: Mapping[int, Mark]) -> Scores:
        """Whether the first diagnosis is the key's. A bare rating does not say."""
        note = marks.get(own[0].number) if own else None
        if note is None or note.items is None:
            return {}
        return {"leading_diagnosis": 100 * (FIRST in note.items and "dx1" in note.items)}


def most_diagnosis_points(case: Case, rubric: Rubric) -> int:
    return _points(case, DiagnosisSection().checklist(case), rubric)


def _points(case: Case, items: Collection[str], rubric: Rubric) -> int:
    """MedQA-CS's points. An acceptable diagnosis can fill a missed name's place."""
    named = [key for key in key_diagnoses(case) if key in items]
    others = [key for key in other_diagnoses(case) if key in items]
    findings = Counter(
        (found.diagnosis_id, found.source)
        for found in key_findings(case)
        if found.id in items and found.diagnosis_id in named
    )
    return (
        rubric.name_points * len(named)
        + rubric.other_name_points * min(len(others), len(case.diagnoses) - len(named))
        + sum(min(count, rubric.most_findings) for count in findings.values())
        + rubric.first_points * (FIRST in items and "dx1" in named)
    )


def _listed(findings: Sequence[Finding]) -> str:
    return "; ".join(found.text for found in findings if found.items) or "none"
