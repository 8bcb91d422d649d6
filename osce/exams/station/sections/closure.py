"""The closure: the student gives an impression and a plan, and answers the hard question."""

from osce.core.case import Case
from osce.core.checklist import closure_items
from osce.core.marks import Mark
from osce.core.section import Section
from osce.core.views import ExaminerView, StudentView, Verdict

_SYMPATHY = "I am sorry that you are going through this."
_INVITATION = "Do you have any other questions?"


class ClosureSection(Section):
    """Skipped, it leaves no record: the sample closure would give the diagnosis away."""

    name, title, position = "closure", "Closure", 40
    patient_answers = True
    hint = "Tell the patient what you think is going on and what happens next."

    def cue(self, case: Case) -> str:
        return case.challenge.question if case.challenge else ""

    def reference(self, case: Case, view: StudentView) -> str:
        """The sample answers, and the two courtesies that every closure checklist asks for."""
        answer = case.challenge.sample_answer if case.challenge else ""
        sample = case.closure.sample if case.closure else ""
        invitation = "" if "?" in sample else _INVITATION
        return "\n".join(filter(None, (_SYMPATHY, answer, sample, invitation)))

    def checklist(self, case: Case) -> dict[str, str]:
        return {item.id: item.text for item in closure_items(case)}

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        return mark.amended("unquoted") if len(mark.quotes) < len(mark.items or ()) else mark
