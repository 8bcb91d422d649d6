"""An attempt made ready for reading, in a report or in Markdown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from osce.case import Case
from osce.marks import FLAG_NOTES, Mark
from osce.results.attempt import Attempt
from osce.results.missed import Missed, missed_items
from osce.results.run import Run
from osce.results.wording import shown, title
from osce.transcript import Turn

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
    failed = {f.scope.turn: f.message for f in attempt.failures if f.scope.role == "examiner"}
    repeat = f", repeat {attempt.repeat}" if run.manifest.settings.repeats > 1 else ""
    return Transcript(
        attempt=attempt,
        heading=case_heading(run, attempt.case) + repeat,
        scores=_scores(run, attempt),
        opening=_opening(case),
        turns=[_marked(turn, attempt, failed.get(turn.number, "")) for turn in attempt.turns],
        missed=missed_items(case, attempt) if run.manifest.protocol == "live" else [],
        failures=[
            f"The {f.scope.role} failed at turn {f.scope.turn}: {f.message}"
            for f in attempt.failures
            if f.scope.role != "examiner"
        ],
    )


def case_heading(run: Run, case_id: str) -> str:
    noun = "Question" if run.manifest.protocol == "choice" else "Case"
    complaint = getattr(run.cases[case_id], "title", "")
    return f"{noun} {case_id}: {complaint}" if complaint else f"{noun} {case_id}"


def _opening(case: Any) -> str:
    return case.doorway.text if isinstance(case, Case) else ""


def _scores(run: Run, attempt: Attempt) -> str:
    due = run.protocol.due(run.cases[attempt.case], run.manifest.settings)
    return ", ".join(
        f"{title(name)} {'unscored' if score is None else shown(score)}"
        for name, score in attempt.scores.items()
        if score is not None or name in due
    )


def _marked(turn: Turn, attempt: Attempt, failure: str) -> MarkedTurn:
    if mark := attempt.marks.get(turn.number):
        return MarkedTurn(turn, mark, list(_notes(mark)))
    return MarkedTurn(turn, None, [f"Unscored. {failure}".strip()] if turn.is_marked else [])


def _notes(mark: Mark) -> Iterator[str]:
    if mark.items:
        yield f"Items: {', '.join(mark.items)}"
    yield from (f"{item}: “{quote}”" for item, quote in mark.quotes.items())
    for label, quotes in (("Needless", mark.needless), ("Fabricated", mark.fabricated)):
        if quotes:
            yield f"{label}: {'; '.join(quotes)}"
    yield from (f"Note: {FLAG_NOTES[flag]}." for flag in mark.flags)
    yield from (f"{name} gave {own.score:.4g}: {own.reason}" for name, own in mark.panel.items())
