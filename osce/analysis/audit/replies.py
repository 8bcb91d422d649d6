"""The replies of a patient, each with what is needed to audit it."""

from collections.abc import Iterator, Sequence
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
    """Findings and results are left out: code gives those in the case's own words."""
    turns = attempt.turns if run.manifest.patient else ()
    for place, turn in enumerate(turns):
        if turn.section in ("qa", "closure") and turn.student and turn.reply and not turn.given:
            case, spoken = run.exam.as_spoken(run.cases[attempt.case], turns[:place], turn)
            yield Reply(attempt.id, case, spoken, turns[:place], attempt.marks.get(turn.number))
