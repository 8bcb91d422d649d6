"""Marks the closure."""

from osce.core.checklist import closure_items
from osce.core.text import is_quoted_from, one_line
from osce.core.views import ExaminerView, Verdict
from osce.language.closure import LEAST_PARTICULARS, ClosureSpeech


def mark_closure(view: ExaminerView) -> Verdict:
    earlier = [turn.exchange for turn in view.turns[:-1]]
    speech = ClosureSpeech(view.turn.student, view.case, earlier)
    if speech.is_catalog:
        return Verdict(0, "Reels off conditions or tests, and commits to none.", ())
    items = closure_items(view.case)
    met = {item.id: quote for item in items if (quote := speech.quote_for(item))}
    has_impression = any(item.kind == "impression" and item.id in met for item in items)
    if not (has_impression or speech.particulars >= LEAST_PARTICULARS):
        return Verdict(0, "Says nothing particular to this patient, so earns nothing.", ())
    reason = f"Meets {len(met)} of {len(items)} items."
    if missed := [item.id for item in items if item.id not in met]:
        reason += f" Missed: {', '.join(missed)}."
    if speech.false_comfort:
        reason += f' False reassurance: "{one_line(speech.false_comfort, 80)}"'
    quotes = {item: q for item, q in met.items() if is_quoted_from(q, view.turn.student)}
    return Verdict(round(100 * len(met) / len(items)), reason, tuple(met), quotes)
