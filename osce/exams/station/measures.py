"""Figures of a live station that are reported beside its scores."""

from collections.abc import Mapping

from osce.core.checklist import FIRST
from osce.core.marks import Mark
from osce.core.scoring import Scores, mean_of, new_items
from osce.engine.journal.records import AttemptState
from osce.exams.station.workup.laboratory import measure_orders


def measure_station(state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
    """Each is given once its section has ended."""
    history = _history(state, marks) if "qa" in state.ended else {}
    workup = measure_orders(state.turns) if "workup" in state.ended else {}
    return history | workup | _leading_diagnosis(state, marks)


def _history(state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
    asked = [turn.number for turn in state.turns if turn.section == "qa"]
    fresh = new_items(marks[n] for n in asked) if all(n in marks for n in asked) else []
    return {
        "history_turns": len(asked),
        "productive_turns": mean_of(100 * bool(items) for items in fresh),
    }


def _leading_diagnosis(state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
    """Whether the first diagnosis is the key's. A bare rating does not say."""
    note = next((marks.get(t.number) for t in state.turns if t.section == "diagnosis"), None)
    if note is None or note.items is None:
        return {}
    return {"leading_diagnosis": 100 * (FIRST in note.items and "dx1" in note.items)}
