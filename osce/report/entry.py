"""One run as the report shows it."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from osce.comparison.leaderboard import Standing
from osce.export.transcript import Transcript, transcript_of
from osce.results.run import Run

# Okabe and Ito's palette, less its yellow. Colour is never the only sign: each run has a letter.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")
_DASHES = {"baseline": "8 4", "control": "2 4"}


@dataclass(frozen=True, eq=False)
class Entry:
    position: int
    """In the whole report, from 0."""
    standing: Standing

    @property
    def run(self) -> Run:
        return self.standing.run

    @property
    def name(self) -> str:
        return self.standing.name

    @property
    def kind(self) -> str:
        return self.run.manifest.student.kind

    @property
    def letter(self) -> str:
        rounds, letter = divmod(self.position, len(ascii_uppercase))
        return ascii_uppercase[letter] + (str(rounds + 1) if rounds else "")

    @property
    def colour(self) -> str:
        return COLOURS[self.position % len(COLOURS)]

    @property
    def dashes(self) -> str:
        return _DASHES.get(self.kind, "none")

    @cached_property
    def transcripts(self) -> dict[str, Transcript]:
        """By anchor, with the repeats of a case together."""
        attempts = sorted(self.run.attempts, key=lambda attempt: self._numbers[attempt.case])
        return {self.anchor(a.case, a.repeat): transcript_of(self.run, a) for a in attempts}

    def anchor(self, case: str, repeat: int = 0) -> str:
        """Made of numbers alone, since a case's id can be any text."""
        return f"t{self.position}-{self._numbers[case]}-{repeat}"

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {case: number for number, case in enumerate(self.run.cases)}
