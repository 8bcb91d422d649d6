"""The replies of a patient, each with what is needed to audit it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.transcript import Turn
from osce.engine.attempt import Attempt
from osce.engine.journal.folder import AttemptId
from osce.engine.run import Run


@dataclass(frozen=True)
class Reply:
    attempt: AttemptId
    case: Case
    turn: Turn
    earlier: Sequence[Turn] = ()
    mark: Mark | None = None
    """The examiner's, which says what the student asked for."""


def replies_in(run: Run, attempt: Attempt) -> Iterator[Reply]:
    if run.manifest.patient:
        yield from _spoken(attempt.id, run.cases[attempt.case], attempt.turns, attempt.marks)


def _spoken(
    attempt: AttemptId, case: Case, turns: Sequence[Turn], marks: Mapping[int, Mark]
) -> Iterator[Reply]:
    """Findings and results are left out: code gives those in the case's own words."""
    for place, turn in enumerate(turns):
        if turn.section in ("qa", "closure") and turn.student and turn.reply and not turn.given:
            yield Reply(attempt, case, turn, turns[:place], marks.get(turn.number))
