"""One run as the report shows it."""

import json
from collections import defaultdict
from string import ascii_uppercase

from osce.analysis.audit.keyless import audit_patient
from osce.analysis.comparison.leaderboard import Standing
from osce.core.images import Image
from osce.engine.presentation.transcript import Transcript, transcript_of
from osce.engine.saved_attempt import Attempt

# Okabe and Ito's palette, less its yellow. Colour is never the only sign: each run has a letter.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333")
_DASHES = {"baseline": "8 4", "control": "2 4"}


class ReportedRun:
    def __init__(self, position: int, standing: Standing) -> None:
        self.position = position
        """In the whole report, from 0."""
        self.standing = standing
        self.run = standing.run
        self.name = standing.name
        self.kind = self.run.manifest.student.kind
        self.transcripts: dict[str, Transcript] = {}
        """By anchor, with the repeats of a case together."""
        self.served: dict[str, set[str]] = defaultdict(set)
        """For each role, the versions that answered, and the parameters that were really sent."""
        self._numbers = {case: number for number, case in enumerate(self.run.cases)}
        for attempt in sorted(self.run.attempts, key=lambda each: self._numbers[each.case]):
            self._read(attempt)
        self.summary = self.run.exam.summary(self.run)
        self.audit = audit_patient(self.run)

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

    @property
    def images(self) -> list[Image]:
        return [image for transcript in self.transcripts.values() for image in transcript.images]

    def anchor(self, case: str, repeat: int = 0) -> str:
        """Made of numbers alone, since a case's id can be any text."""
        return f"t{self.position}-{self._numbers[case]}-{repeat}"

    def _read(self, attempt: Attempt) -> None:
        """All that needs its journal, in one go: only a few journals are kept in memory."""
        anchor = self.anchor(attempt.case, attempt.repeat)
        self.transcripts[anchor] = transcript_of(self.run, attempt)
        for call in attempt.state.calls:
            if call.scope.grading in ("", attempt.grading):
                sent = f" {json.dumps(call.reply.sent, sort_keys=True)}" if call.reply.sent else ""
                self.served[call.scope.role].add((call.reply.served_by or call.model) + sent)
