"""Asking a person for each turn, at a terminal or from a pipe."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from rich.console import Console
from rich.rule import Rule

from osce.cli.display.console import labelled_rows, text
from osce.cli.display.dialogue import Dialogue
from osce.core.case import Case
from osce.core.section import SECTIONS
from osce.core.text import counted, printable, well_formed
from osce.core.transcript import (
    END_OF_HISTORY,
    Exchange,
    SectionName,
)
from osce.core.views import StudentView
from osce.engine.journal.folder import AttemptId
from osce.engine.presentation import Opening

QUIT, NEXT = "/quit", "/next"
MOST_IN_A_LINE = 8000

_HOW_TO_SEND = {
    "line": f"{QUIT} leaves for now.",
    "differential": "Two empty lines send the note.",
}


class Terminal:
    """Raises EOFError or KeyboardInterrupt when the person leaves."""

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
