"""An examiner that marks by fixed rules."""

from osce.matching.history import match_history
from osce.verdict import Verdict
from osce.views import ExaminerView


def checklist_examiner(view: ExaminerView) -> Verdict:
    if view.section == "qa":
        items = history_items(view)
        return Verdict(int(bool(items)), f"Asks for {len(items)} checklist items.", items)
    said = view.turn.student.lower()
    items = tuple(i for i, text in view.checklist.items() if text.split(":")[0].lower() in said)
    return Verdict(100 * len(items) / max(1, len(view.checklist)), "Marked by name.", items)


def history_items(view: ExaminerView) -> tuple[str, ...]:
    match = match_history(view.case.history, view.turn.student)
    return () if match.crowded else match.items
