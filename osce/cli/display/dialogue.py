"""An attempt as a dialogue, with both marks under each turn."""

from collections.abc import Iterator
from typing import Any

from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from osce.cli.display.choice import print_question
from osce.cli.display.console import labelled_rows, text
from osce.core.case import Case
from osce.core.marks import FLAG_NOTES, Mark
from osce.core.section import SECTIONS
from osce.core.transcript import SectionName, Turn
from osce.engine.attempt import Attempt
from osce.engine.journal.folder import AttemptId
from osce.engine.run import Run

_ENDINGS = {
    "empty": "(says nothing)",
    "cut": "(cut off by a token limit)",
    "refused": "(the model refused)",
    "over_budget": "(the budget is spent)",
}


class Dialogue:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._section: SectionName | None = None

    def open(self, attempt: AttemptId, case: Any) -> None:
        named = str(attempt).replace("case", "Case", 1)
        self._console.print()
        if isinstance(case, Case):
            self._console.print(Rule(text(f"{named}: {case.title}", "bold"), characters="="))
            self._console.print(text(case.doorway.text))
        else:
            self._console.print(Rule(text(named, "bold"), characters="="))

    def turn(self, turn: Turn, mark: Mark | None, why_unmarked: str = "") -> None:
        if turn.section != self._section:
            self._section = turn.section
            self._console.print()
            self._console.print(Rule(SECTIONS[turn.section].title, align="left", style="dim"))
        grid = labelled_rows()
        for label, words in (*_words(turn), *_marks(turn, mark, why_unmarked)):
            grid.add_row(label, words)
        self._console.print()
        self._console.print(grid)


def print_attempt(console: Console, run: Run, attempt: Attempt, wrong: bool = False) -> None:
    """With `wrong`, of a station only the turns that fell short."""
    if run.manifest.protocol == "choice":
        print_question(console, run.cases[attempt.case], attempt)
        return
    dialogue = Dialogue(console)
    dialogue.open(attempt.id, run.cases[attempt.case])
    reasons = {failure.scope.turn: failure.message for failure in attempt.failures}
    for turn in attempt.turns:
        if not wrong or _fell_short(turn, attempt):
            dialogue.turn(turn, attempt.marks.get(turn.number), reasons.get(turn.number, ""))
    for failure in attempt.failures:
        role, _, number, _ = failure.scope
        if role != "examiner":
            said = f"\nThe {role} failed at turn {number}: {failure.message}\n{failure.traceback}"
            console.print(text(said.rstrip(), "yellow"))


def _fell_short(turn: Turn, attempt: Attempt) -> bool:
    mark = attempt.marks.get(turn.number)
    if turn.section == "qa":
        return any(verdict and not verdict.score for verdict in (mark, turn.manner))
    score = attempt.scores.get(turn.section)
    return score is not None and score < 100


def _words(turn: Turn) -> Iterator[tuple[Text, Text]]:
    if turn.cue:
        yield text("Patient", "bold magenta"), text(turn.cue)
    said = " ".join(filter(None, (turn.student, _ENDINGS.get(turn.ending))))
    yield text(f"Doctor {turn.number}", "bold cyan"), text(said)
    if turn.reply:
        yield text(turn.replier, "bold magenta"), text(turn.reply)


def _marks(turn: Turn, mark: Mark | None, why_unmarked: str) -> Iterator[tuple[Text, Text]]:
    if turn.manner:
        yield text("  manner", "dim"), _verdict(turn.manner.score, turn.manner.reason)
    if mark:
        yield text("  examiner", "dim"), _verdict(mark.score, mark.reason)
        for detail in _details(mark):
            yield Text(), text(detail, "dim")
    elif turn.is_marked:
        yield text("  examiner", "dim"), text(f"Unscored. {why_unmarked}".strip(), "yellow")


def _verdict(score: float, reason: str) -> Text:
    return text(f"Score: {score:.4g}", "green" if score else "red") + text(
        f"  Reason: {reason}" if reason else "", "dim"
    )


def _details(mark: Mark) -> Iterator[str]:
    if mark.items:
        yield "Items: " + ", ".join(mark.items)
    for item, quote in mark.quotes.items():
        yield f'  {item}: "{quote}"'
    for label, quotes in (("Needless", mark.needless), ("Fabricated", mark.fabricated)):
        if quotes:
            yield f"{label}: " + "; ".join(quotes)
    for flag in mark.flags:
        yield f"Note: {FLAG_NOTES[flag]}."
