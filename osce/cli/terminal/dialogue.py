"""An attempt in the terminal, with both marks under each turn."""

from collections.abc import Iterator

from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from osce.cli.terminal.console import labelled_rows, text
from osce.core.images import Image
from osce.core.section import SECTIONS
from osce.core.transcript import SectionName
from osce.engine.journal.folder import AttemptId
from osce.engine.presentation.result import Decision, Result
from osce.engine.presentation.transcript import MarkedTurn, Opening, Transcript, transcript_of
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run

STYLES: dict[Decision, str] = {
    "passed": "green",
    "failed": "red",
    "provisional": "yellow",
    "undecided": "yellow",
}


class Dialogue:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._section: SectionName | None = None

    def open(self, attempt: AttemptId, opening: Opening, unit: str = "case") -> None:
        name = str(attempt).replace("case", unit.capitalize(), 1)
        heading = f"{name}: {opening.title}" if opening.title else name
        self._console.print()
        self._console.print(Rule(text(heading, "bold"), characters="="))
        if opening.text:
            self._console.print(text(opening.text))
        for image in opening.images:
            self._console.print(_image(image), soft_wrap=True)

    def turn(self, marked: MarkedTurn, trace: bool = False) -> None:
        if marked.turn.section != self._section:
            self._section = marked.turn.section
            self._console.print()
            self._console.print(Rule(SECTIONS[self._section].title, align="left", style="dim"))
        _print_rows(self._console, _turn_rows(marked, trace))


def print_attempt(
    console: Console, run: Run, attempt: Attempt, wrong: bool = False, trace: bool = False
) -> None:
    """With `wrong`, of a dialogue only the turns that fell short."""
    transcript, dialogue = transcript_of(run, attempt), Dialogue(console)
    dialogue.open(attempt.id, transcript.opening, run.exam.unit)
    if transcript.opening.options:
        _print_rows(console, _option_rows(transcript, trace))
        return
    for marked in transcript.turns:
        if not wrong or transcript.fell_short(marked):
            dialogue.turn(marked, trace)
    for failure, traceback in transcript.failures.items():
        console.print(text(f"\n{failure}\n{traceback}".rstrip(), "yellow"))
    if len(run.attempts) > 1:  # A lone attempt's result heads the summary.
        print_result(console, transcript.result)


def print_result(console: Console, result: Result | None) -> None:
    if result:
        _print_rows(console, _result_rows(result))


def _result_rows(result: Result) -> Iterator[tuple[Text, Text]]:
    headline = text(f"{result.headline}.", f"bold {STYLES[result.decision]}")
    yield text("Result", "bold"), Text.assemble(headline, text(f" {result.why}".rstrip()))
    for label, words in result.facts:
        yield text(label, "bold red" if label == "Unsafe" else "dim"), text(words)


def _print_rows(console: Console, rows: Iterator[tuple[Text, Text]]) -> None:
    grid = labelled_rows()
    for row in rows:
        grid.add_row(*row)
    console.print()
    console.print(grid)


def _image(image: Image) -> Text:
    return text(f"{image} {image.path or image.stored_name}")


def _trace_rows(marked: MarkedTurn) -> Iterator[tuple[Text, Text]]:
    for line in marked.trace:
        yield text(f"  call {line.call}", "dim"), text(f"{line.kind}: {line.text}", "dim")


def _turn_rows(marked: MarkedTurn, trace: bool) -> Iterator[tuple[Text, Text]]:
    turn = marked.turn
    if turn.cue:
        yield text("Patient", "bold magenta"), text(turn.cue)
    yield from _trace_rows(marked) if trace else ()
    said = " ".join(filter(None, (turn.student, marked.ending and f"({marked.ending})")))
    yield text(f"Doctor {turn.number}", "bold cyan"), text(said)
    if turn.reply:
        yield text(turn.replier, "bold magenta"), text(turn.reply)
    yield from ((Text(), _image(image)) for image in turn.images)
    if turn.manner:
        yield text("  manner", "dim"), _verdict(turn.manner.score, turn.manner.reason)
    if marked.mark:
        yield text("  examiner", "dim"), _verdict(marked.mark.score, marked.mark.reason)
        yield from ((Text(), text(note, "dim")) for note in marked.notes)
    elif marked.is_unscored:
        yield text("  examiner", "dim"), text(" ".join(marked.notes), "yellow")


def _verdict(score: float, reason: str) -> Text:
    figure = text(f"Score: {score:.4g}", "green" if score else "red")
    return figure + text(f"  Reason: {reason}" if reason else "", "dim")


def _option_rows(transcript: Transcript, trace: bool) -> Iterator[tuple[Text, Text]]:
    """The options, the reply, and whether it chose the key."""
    key, result = transcript.opening.key, text("Result", "bold cyan")
    for letter, option in transcript.opening.options.items():
        yield text(letter, "bold"), text(option, "green" * (letter == key))
    yield Text(), Text()
    for marked in transcript.turns:
        yield from _trace_rows(marked) if trace else ()
        reply = (marked.verbatim or marked.turn.student).strip()
        yield text("Reply", "bold cyan"), text(reply or "(nothing)")
        if marked.chosen == key:
            verdict = text(f"Right: {key}.", "green")
        else:
            verdict = text(f"Wrong: {marked.chosen or 'no answer'}. The key is {key}.", "red")
        yield result, verdict + text(f" {marked.remark}".rstrip(), "dim")
    if not transcript.turns:
        causes = (f"{f.message}\n{f.traceback}".strip() for f in transcript.attempt.failures)
        yield result, text(f"Unscored. {' '.join(causes) or 'Not answered yet.'}", "yellow")
