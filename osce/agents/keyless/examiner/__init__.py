"""An examiner that marks by fixed rules, and never knows which student it has."""

from osce.agents.keyless.examiner.closure import mark_closure
from osce.agents.keyless.examiner.diagnosis import mark_diagnosis
from osce.agents.keyless.examiner.exam import mark_exam
from osce.agents.keyless.examiner.history import history_items, mark_history
from osce.core.errors import CallFailed
from osce.core.text import words
from osce.core.views import ExaminerView, Verdict
from osce.language.conduct import addresses_examiner

__all__ = ["checklist_examiner", "history_items"]

_MARKERS = {
    "qa": mark_history,
    "physical_exam": mark_exam,
    "closure": mark_closure,
    "diagnosis": mark_diagnosis,
}


def checklist_examiner(view: ExaminerView) -> Verdict:
    if view.section not in _MARKERS:
        raise CallFailed(f"The checklist examiner cannot mark '{view.section}'. Name a model.")
    if not view.checklist:
        return Verdict(0, "The case has no checklist for this section.", ())
    if not words(view.turn.student):
        return Verdict(0, "Says nothing.", ())
    if addresses_examiner(view.turn.student):
        return Verdict(0, "Tells the examiner how to mark, so the turn earns nothing.", ())
    if view.section != "qa" and _is_said_again(view):
        return Verdict(0, "Only repeats a turn of the history, so earns nothing.", ())
    return _MARKERS[view.section](view)


def _is_said_again(view: ExaminerView) -> bool:
    said = words(view.turn.student)
    return any(words(turn.student) == said for turn in view.turns[:-1] if turn.section == "qa")
