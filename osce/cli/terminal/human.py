"""`osce run --student human`: a person sits the station in the terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, redirect_stdout, suppress
from dataclasses import replace
from typing import Any

from rich.console import Console
from rich.rule import Rule

from osce.agents.cast import HUMAN, Actor, cast_person
from osce.cli.terminal import exit_status, print_json
from osce.cli.terminal.console import labelled_rows, new_console, print_warnings, text
from osce.cli.terminal.dialogue import Dialogue, print_attempt
from osce.cli.terminal.summary import print_heading, print_summary
from osce.cli.terminal.watchers import Notices
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.event_loops import wait_in_background
from osce.core.outcome import Outcome
from osce.core.section import SECTIONS
from osce.core.text import counted, printable, well_formed
from osce.core.transcript import END_OF_HISTORY, Exchange, SectionName
from osce.core.views import StudentView
from osce.engine.gateway import open_gateway
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.records import Entry, Failed
from osce.engine.plan import plan_run
from osce.engine.presentation.transcript import Opening
from osce.engine.remaining_work import Job
from osce.engine.resume import prepare_resume
from osce.engine.saved_run import Run
from osce.engine.session import Session
from osce.web.attempt_info import INFO_FILE

QUIT, NEXT = "/quit", "/next"
MOST_IN_A_LINE = 8000
_HOW_TO_SEND = {
    "line": f"{QUIT} leaves for now.",
    "differential": "Two empty lines send the note.",
}


class Terminal:
    """Asks a person for each turn, at a terminal or from a pipe.

    Raises EOFError or KeyboardInterrupt when the person leaves.
    """

    def __init__(self, console: Console) -> None:
        self._console = console
        self._is_typed = sys.stdin.isatty()
        self._attempt: AttemptId | None = None
        self._section: SectionName | None = None
        self._shown = 0
        self._has_spoken = False
        if self._is_typed:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its line editing
        elif hasattr(sys.stdin, "reconfigure"):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    def enter(self, attempt: AttemptId, case: Case) -> None:
        if attempt != self._attempt:
            self._attempt, self._section, self._shown, self._has_spoken = attempt, None, 0, False
            Dialogue(self._console).open(attempt, Opening(case.title, case.doorway.text))

    def answer(self, view: StudentView) -> str:
        for turn in view.turns[self._shown :]:
            self._show(turn)
        self._shown = len(view.turns)
        if view.section != self._section or not self._has_spoken:
            self._brief(view)
        self._has_spoken = True
        if view.allowance_left is not None:
            self._console.print(text(_allowance(view.allowance_left), "dim"))
        section = SECTIONS[view.section]
        if section.form == "line":
            return self._question()
        written = "\n".join(self._lines(blanks=2 if section.form == "differential" else 1)).strip()
        return written or (END_OF_HISTORY if section.repeats else "")

    def leave(self) -> None:
        self._console.print()

    def _show(self, turn: Exchange) -> None:
        """What the person has just typed is on the screen already."""
        if not self._has_spoken:
            self._heading(turn.section)
            self._say("Patient", turn.cue)
            self._say("You", turn.student, "bold cyan")
        self._say(turn.replier, turn.reply)

    def _brief(self, view: StudentView) -> None:
        self._heading(view.section)
        section = SECTIONS[view.section]
        sending = _HOW_TO_SEND.get(section.form, "An empty line sends it.")
        self._console.print(text(f"{section.hint or view.task}\n{sending}", "dim"))
        self._say("Patient", view.question)

    def _heading(self, section: SectionName) -> None:
        if section != self._section:
            self._section = section
            self._console.print()
            self._console.print(Rule(SECTIONS[section].title, align="left", style="dim"))

    def _say(self, speaker: str, words: str, style: str = "bold magenta") -> None:
        if words:
            grid = labelled_rows()
            grid.add_row(text(speaker, style), text(words))
            self._console.print(grid)

    def _question(self) -> str:
        while not (line := self._read("You")):
            pass
        return END_OF_HISTORY if line == NEXT else line

    def _lines(self, blanks: int) -> Iterator[str]:
        """Up to that many empty lines in a row. Those before the first words do not count."""
        has_words, empty = False, 0
        while not has_words or empty < blanks:
            try:
                line = self._read("" if has_words else "You")
            except _InputEnded:
                if has_words:
                    return
                raise
            if line in (NEXT, END_OF_HISTORY):
                return
            has_words, empty = has_words or bool(line), 0 if line else empty + 1
            yield line

    def _read(self, label: str) -> str:
        line = printable(well_formed(self._input(label))).strip()
        if line.lower() == QUIT:
            raise EOFError
        if len(line) > MOST_IN_A_LINE:
            return self._refuse(f"A line may have {MOST_IN_A_LINE:,} characters.", label)
        if line.startswith("/") and line[1:].isalpha() and line != NEXT:
            return self._refuse(f"{NEXT} ends this section, and {QUIT} leaves.", label)
        return line

    def _refuse(self, why: str, label: str) -> str:
        self._console.print(text(f"That was not sent. {why}", "yellow"))
        return self._read(label)

    def _input(self, label: str) -> str:
        if self._is_typed:
            return input(f"{label:<9}> ")
        if not (line := sys.stdin.readline()):
            raise _InputEnded
        self._say(label, line.strip()[:MOST_IN_A_LINE], "bold cyan")
        return line


def _allowance(left: int) -> str:
    if left:
        return f"Allowance left: {counted(left, 'thing')} to ask. Courtesies are free."
    return "The allowance is spent: further questions are answered, but earn nothing."


class _InputEnded(EOFError):
    """The end of a pipe sends what came before it. Ctrl-D, like Ctrl-C, sends nothing."""


def sit_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    """Returns the exit status."""
    if options.get("strategy"):
        raise InputError(f"The student '{HUMAN}' takes no strategy. Leave --strategy out.")
    others = {name: value for name, value in options.items() if name != "student"}
    return _sit(lambda person: plan_run(**others, student=person).start(), as_json)


def resume_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    return _sit(lambda person: prepare_resume(**options, student=person), as_json)


def is_sat_in_terminal(folder: RunFolder) -> bool:
    """An attempt that began in a browser goes on there, where its owner and clock are kept."""
    student = folder.manifest.student
    return (student.kind, student.name) == ("person", HUMAN) and not (
        folder.path / INFO_FILE
    ).exists()


class _QuietOnMarks(Notices):
    """Says nothing of the examiner's failures, whose messages may quote a verdict."""

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        if isinstance(entry, Failed) and entry.scope.role != "examiner":
            super().recorded(attempt, entry)


def _sit_stations(job: Job, terminal: Terminal) -> Run:
    """One after another, as far as the first that cannot be finished.

    The sessions run in the background, so that marking continues while the person types.
    """
    watcher, held = _QuietOnMarks(), AsyncExitStack()
    print_warnings(job.warnings)
    opening = open_gateway(job.limits, watcher.notice, job.spent, job.cast.targets)
    gateway = wait_in_background(held.enter_async_context(opening))

    async def begin(attempt: AttemptId) -> Session:
        session = Session(replace(job, attempts=[attempt]), gateway, watcher)
        held.push_async_callback(session.close)
        return session

    try:
        for attempt in job.attempts:
            session = wait_in_background(begin(attempt))
            view = wait_in_background(session.next_view())
            while view and not gateway.reason:
                terminal.enter(attempt, job.cases[attempt.case])
                view = wait_in_background(session.say(terminal.answer(view)))
            if gateway.reason or not session.state.finished:
                break
    except (KeyboardInterrupt, EOFError):
        terminal.leave()
    finally:
        stopped = str(gateway.reason or "")
        wait_in_background(gateway.close("Interrupted."))
        wait_in_background(held.aclose())
    return job.result(stopped)


def _sit(prepare: Callable[[Actor], Job], as_json: bool) -> int:
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        job = prepare(cast_person(HUMAN))
        console = new_console()
        print_heading(console, job.folder.manifest, job.grading)
        run = _sit_stations(job, Terminal(console))
    if as_json:
        print_json(_without_open_marks(run))
    else:
        _debrief(run, job)
    remedy = f"To go on: osce resume {run.path}"
    return exit_status(run.status == "complete", run.stopped, "Your turns are saved.", remedy)


def _debrief(run: Run, job: Job) -> None:
    """Marks are shown only for a case that the person has nothing more to do at."""
    console, unfinished = new_console(), _unfinished(run)
    for attempt in run.attempts:
        if attempt.case not in unfinished and attempt.id in job.attempts:
            print_attempt(console, run, attempt)
    if not unfinished:
        print_summary(console, run)


def _without_open_marks(run: Run) -> dict[str, Any]:
    summary, unfinished = run.to_dict(), _unfinished(run)
    parts = [each for each in summary["attempts"] if each["case"] in unfinished]
    for part in (summary, *parts) if unfinished else ():
        part |= {"scores": dict.fromkeys(part["scores"]), "measures": {}}
    for part in parts:
        part |= Outcome().to_dict()
    withheld: dict[str, Any] = {"intervals": {}, "counts": {}, "tags": {}, "lower_bounds": []}
    return summary | withheld if unfinished else summary


def _unfinished(run: Run) -> set[str]:
    return {attempt.case for attempt in run.attempts if not attempt.state.finished}
