"""Marks a turn of the history."""

from osce.agents.keyless.patient import latest_items
from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.core.views import ExaminerView, Verdict
from osce.language.conduct import addresses_examiner
from osce.language.history import Match, match_history

_NO_CREDIT = {
    "question": "Asks for nothing on the checklist.",
    "greeting": "A courtesy, which asks for nothing.",
    "statement": "A statement, which asks for nothing.",
}


def mark_history(view: ExaminerView) -> Verdict:
    match = _match(view)
    if match.crowded:
        reason = f"Asks for more than {MOST_ITEMS_A_TURN} things at once, so earns nothing."
        return Verdict(0, reason, ())
    if not match.items:
        return Verdict(0, _NO_CREDIT[match.kind], ())
    topics = {item.id: item.topic or item.question for item in view.case.history}
    asked = "; ".join(dict.fromkeys(topics[item] for item in match.items))
    return Verdict(1, f"Asks about: {asked.rstrip('.?')}.", match.items)


def history_items(view: ExaminerView) -> tuple[str, ...]:
    """The checklist items that the turn asks for; none if it could earn nothing."""
    match = _match(view)
    return () if match.crowded or addresses_examiner(view.turn.student) else match.items


def _match(view: ExaminerView) -> Match:
    return match_history(view.case.history, view.turn.student, latest_items(view.turns[:-1]))
