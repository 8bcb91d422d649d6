"""An attempt made ready for reading, in a report or in Markdown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from osce.banks.questions.question import Question
from osce.core.case import Case
from osce.core.marks import FLAG_NOTES, Mark
from osce.core.text import one_line
from osce.core.transcript import Turn
from osce.engine.attempt import Attempt
from osce.engine.labels import shown, title
from osce.engine.run import Run
from osce.exams.medqa.case import MedqaCase
from osce.exams.station.missed import Missed, missed_items

_ENDINGS = {
    "empty": "says nothing",
    "cut": "cut off by a token limit",
    "refused": "the model refused",
    "over_budget": "the budget is spent",
}


class MarkedTurn(NamedTuple):
    turn: Turn
    mark: Mark | None
    notes: list[str]
    """What the mark credited and flagged, or why there is no mark."""

    @property
    def ending(self) -> str:
        return _ENDINGS.get(self.turn.ending, "")


@dataclass(frozen=True, kw_only=True)
class Transcript:
    attempt: Attempt
    heading: str
    scores: str
    opening: str
    """What the student read first."""
    turns: list[MarkedTurn]
    missed: list[Missed]
    failures: list[str]
    """Those that kept a turn from being played."""


def transcript_of(run: Run, attempt: Attempt) -> Transcript:
    case = run.cases[attempt.case]
    repeat = f", repeat {attempt.repeat}" if run.manifest.settings.repeats > 1 else ""
    return Transcript(
        attempt=attempt,
        heading=case_heading(run, attempt.case) + repeat,
        scores=_scores(run, attempt),
        opening=_opening(case),
        turns=[_marked(turn, case, attempt) for turn in attempt.turns],
        missed=missed_items(case, attempt) if run.manifest.protocol == "live" else [],
        failures=[
            f"The {f.scope.role} failed at turn {f.scope.turn}: {f.message}"
            for f in attempt.failures
            if f.scope.role != "examiner"
        ],
    )


def case_heading(run: Run, case_id: str) -> str:
    case = run.cases[case_id]
    if isinstance(case, Question):
        return f"Question {case_id}: {one_line(case.stem, 60)}"
    station = case.station if isinstance(case, MedqaCase) else case
    return f"Case {case_id}: {station.title}" if station else f"Case {case_id}"


def _opening(case: Case | MedqaCase | Question) -> str:
    if isinstance(case, Question):
        return "\n".join([case.stem, "", *map(". ".join, case.options.items())])
    if isinstance(case, Case):
        return case.doorway.text
    if case.station:
        return case.station.doorway.text
    prompts = (row.student for row in case.rows if row.student)
    return next((case.inputs(prompt).get("opening", "") for prompt in prompts), "")


def _scores(run: Run, attempt: Attempt) -> str:
    due = run.exam.due(run.cases[attempt.case], run.manifest.settings)
    return ", ".join(
        f"{title(name)} {'unscored' if score is None else shown(score)}"
        for name, score in attempt.scores.items()
        if score is not None or name in due
    )


def _marked(turn: Turn, case: object, attempt: Attempt) -> MarkedTurn:
    if isinstance(case, Question):
        return MarkedTurn(turn, _against_key(turn, case), [])
    if mark := attempt.marks.get(turn.number):
        return MarkedTurn(turn, mark, list(_notes(mark)))
    causes = (f.message for f in attempt.failures if f.scope.turn == turn.number)
    return MarkedTurn(turn, None, [" ".join(["Unscored.", *causes])] if turn.is_marked else [])


def _against_key(turn: Turn, question: Question) -> Mark:
    """No examiner marks a written question, so the journal holds only the letter that was read."""
    letter = turn.items[0] if turn.items else None
    chose = f"Chose {letter}" if letter else "No answer"
    is_right = int(letter == question.answer)
    return Mark(score=is_right, reason=f"{chose}; the key is {question.answer}.")


def _notes(mark: Mark) -> Iterator[str]:
    if mark.items:
        yield f"Items: {', '.join(mark.items)}"
    yield from (f"{item}: “{quote}”" for item, quote in mark.quotes.items())
    for label, quotes in (("Needless", mark.needless), ("Fabricated", mark.fabricated)):
        if quotes:
            yield f"{label}: {'; '.join(quotes)}"
    yield from (f"Note: {FLAG_NOTES[flag]}." for flag in mark.flags)
    yield from (f"{name} gave {own.score:.4g}: {own.reason}" for name, own in mark.panel.items())
