"""What a student failed to earn at a live station."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from osce.core import checklist
from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.transcript import Section, Turn
from osce.engine.attempt import Attempt


class Missed(NamedTuple):
    section: Section
    id: str
    text: str
    critical: bool


def missed_items(case: Case, attempt: Attempt) -> list[Missed]:
    """Only from sections that were scored by their items: an unscored item is not a miss."""
    missed = []
    for item in _earnable(case):
        if attempt.scores.get(item.section) is not None:
            earned = _earned(item.section, attempt.turns, attempt.marks)
            if earned is not None and item.id not in earned:
                missed.append(item)
    return missed


def _earnable(case: Case) -> Iterator[Missed]:
    for asked in case.history:
        yield Missed("qa", asked.id, asked.topic or asked.question, asked.critical)
    for maneuver in checklist.expected_maneuvers(case):
        yield Missed("physical_exam", maneuver.id, maneuver.system, maneuver.critical)
    for point in checklist.closure_items(case):
        yield Missed("closure", point.id, point.text, critical=False)
    for key, diagnosis in checklist.key_diagnoses(case).items():
        yield Missed("diagnosis", key, diagnosis.name, critical=key == "dx1")


def _earned(section: Section, turns: Sequence[Turn], marks: Mapping[int, Mark]) -> set[str] | None:
    listed = [marks[turn.number].items for turn in turns if turn.section == section]
    return None if None in listed else {item for items in listed for item in items or ()}
