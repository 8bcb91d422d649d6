"""The closure: the student gives an impression and a plan, and answers the hard question."""

from osce.core.case import Case
from osce.core.checklist import closure_items
from osce.core.marks import Mark
from osce.core.rubric import Rubric, weighted_share
from osce.core.section import Point, Section
from osce.core.views import ExaminerView, StudentView, Verdict
from osce.language.manner import behaviours_in

_SYMPATHY = "I am sorry that you are going through this."
_INVITATION = "Do you have any other questions?"


class ClosureSection(Section):
    """Skipped, it leaves no record: the sample closure would give the diagnosis away."""

    name, title, position = "closure", "Closure", 40
    patient_answers = holds_plan = True
    behaviours = ("empathy", "understanding")
    hint = "Tell the patient what you think is going on and what happens next."

    def cue(self, case: Case) -> str:
        return case.challenge_question

    def reference(self, case: Case, view: StudentView) -> str:
        """The sample answers, and the two courtesies that every closure checklist asks for."""
        sample = case.closure.sample if case.closure else ""
        invitation = "" if "understanding" in behaviours_in(sample) else _INVITATION
        return "\n".join(filter(None, (_SYMPATHY, case.challenge_answer, sample, invitation)))

    def checklist(self, case: Case) -> dict[str, str]:
        return {item.id: item.text for item in closure_items(case)}

    def points(self, case: Case) -> list[Point]:
        return [Point(i.id, i.text, i.critical, i.critical, i.why) for i in closure_items(case)]

    def score_items(self, case: Case, mark: Mark, rubric: Rubric) -> float:
        return weighted_share(mark.items or (), closure_weights(case, rubric))

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        return mark.amended("unquoted") if len(mark.quotes) < len(mark.items or ()) else mark


def closure_weights(case: Case, rubric: Rubric) -> dict[str, float]:
    items = closure_items(case)
    if rubric.weights is None:
        return {item.id: 1 for item in items}
    usual = {True: rubric.weights.critical_plan, False: 1}
    return {item.id: item.weight or usual[item.critical] for item in items}
