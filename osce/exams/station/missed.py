"""What a student failed to earn at a live station."""

from collections.abc import Mapping, Sequence

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.section import station_sections
from osce.core.transcript import SectionName, Turn
from osce.engine.attempt import Attempt
from osce.engine.presentation import Missed


def missed_items(case: Case, attempt: Attempt) -> list[Missed]:
    """Only from sections that were scored by their items: an unscored item is not a miss."""
    return [
        Missed(section.name, *point)
        for section in station_sections()
        if attempt.scores.get(section.name) is not None
        and (earned := _earned(section.name, attempt.turns, attempt.marks)) is not None
        for point in section.points(case)
        if point.id not in earned
    ]


def _earned(
    section: SectionName, turns: Sequence[Turn], marks: Mapping[int, Mark]
) -> set[str] | None:
    listed = [marks[turn.number].items for turn in turns if turn.section == section]
    return None if None in listed else {item for items in listed for item in items or ()}
