"""The turns that a marker can be asked to mark, each under an id that tells nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.core.marks import Mark
from osce.core.section import SECTIONS
from osce.core.transcript import Turn
from osce.engine.journal.folder import AttemptId
from osce.engine.run import Run
from osce.exams.medqa.case import MedqaCase

# Consonants alone: a spreadsheet takes them for no number, date or word.
_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrtvx")


@dataclass(frozen=True)
class Entry:
    id: str
    run: Run
    attempt: AttemptId
    turn: Turn
    turns: Sequence[Turn]
    """All of the attempt's."""
    marks: Mapping[str, Mark]
    """By the name of the grading."""

    @property
    def case(self) -> Any:
        return self.run.cases[self.attempt.case]

    @property
    def checklist(self) -> dict[str, str]:
        """Empty in MedQA-CS's protocol, which marks by no items."""
        return (
            SECTIONS[self.turn.section].checklist(self.case) if isinstance(self.case, Case) else {}
        )

    @property
    def is_in_points(self) -> bool:
        return isinstance(self.case, MedqaCase) and self.turn.section == "diagnosis"

    @property
    def top(self) -> int:
        """The highest mark. A right answer can pass MedQA-CS's published maximum."""
        if self.is_in_points:
            return max(self.case.published_maximum or 0, self.case.attainable_maximum or 0)
        return SECTIONS[self.turn.section].max_score

    def figure(self, mark: Mark, rating: bool = False) -> float:
        """0 or 1 in the history. Elsewhere the section's score, or else the global rating."""
        if self.is_in_points:
            return float(100 * mark.score / (self.case.published_maximum or self.top or 1))
        if rating or self.turn.section == "qa" or isinstance(self.case, MedqaCase):
            return mark.score
        return SECTIONS[self.turn.section].score(self.case, [mark], self.run.grading.rubric)


def entries_of(runs: Sequence[Run]) -> dict[str, Entry]:
    """By id. Silence is left out: it scores 0 without being shown to any examiner."""
    for run in runs:
        if run.manifest.protocol == "choice":
            raise InputError(f"{run.path} holds written questions, which nobody marks. Omit it.")
    return {entry.id: entry for run in runs for entry in _entries(run)}


def _entries(run: Run) -> Iterator[Entry]:
    # No path is part of an id, so a run can be moved while its sheet is out.
    origin = [run.manifest.created.isoformat(), run.manifest.student.name]
    for attempt in run.attempts:
        turns, gradings = attempt.turns, attempt.state.marks
        for turn in (turn for turn in turns if turn.is_marked and turn.student.strip()):
            code = digest([origin, attempt.id, turn.number, turn.student]).translate(_LETTERS)
            marks = {name: by[turn.number] for name, by in gradings.items() if turn.number in by}
            yield Entry(f"{code[:6]}-{code[6:12]}", run, attempt.id, turn, turns, marks)
