"""The replies of a patient that an audit reads, and what it finds in them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.transcript import Turn
from osce.engine.journal.folder import AttemptId
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run


@dataclass(frozen=True)
class PatientReply:
    attempt: AttemptId
    case: Case
    turn: Turn
    earlier: Sequence[Turn] = ()
    mark: Mark | None = None
    """The examiner's, which says what the student asked for."""


def replies_in(run: Run, attempt: Attempt) -> Iterator[PatientReply]:
    """Findings and results are left out: code gives those in the case's own words."""
    turns = attempt.turns if run.manifest.patient else ()
    for place, turn in enumerate(turns):
        if turn.section in ("qa", "closure") and turn.student and turn.reply and not turn.given:
            case, spoken = run.exam.as_spoken(run.cases[attempt.case], turns[:place], turn)
            yield PatientReply(
                attempt.id, case, spoken, turns[:place], attempt.marks.get(turn.number)
            )


CheckName = Literal["volunteered", "beyond_script", "named_diagnosis"]
TITLES: dict[CheckName, str] = {
    "volunteered": "Volunteers unasked items",
    "beyond_script": "Goes beyond the script",
    "named_diagnosis": "Names a diagnosis",
}

Faults = Mapping[CheckName, str | None]
"""What each check makes of one reply: its fault, "" if it has none, or None if not measured."""


@dataclass(frozen=True)
class FlaggedReply:
    case: str
    repeat: int
    turn: int
    student: str
    reply: str
    detail: str


@dataclass
class Check:
    name: CheckName
    note: str
    """How it was measured, and what that cannot see."""
    measured: int = 0
    unmeasured: int = 0
    findings: list[FlaggedReply] = field(default_factory=list)

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @property
    def share(self) -> float | None:
        """Of the replies that were measured, from 0 to 100."""
        return 100 * len(self.findings) / self.measured if self.measured else None

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "title": self.title, "share": self.share, **asdict(self)}


@dataclass
class Audit:
    checks: list[Check]
    replies: int = 0

    @classmethod
    def blank(cls, notes: Mapping[CheckName, str]) -> "Audit":
        return cls([Check(name, note) for name, note in notes.items()])

    def add(self, reply: PatientReply, faults: Faults) -> None:
        self.replies += 1
        for check in (check for check in self.checks if _applies(check.name, reply)):
            detail = faults[check.name]
            check.unmeasured += detail is None
            check.measured += detail is not None
            if detail:
                turn = reply.turn
                check.findings.append(
                    FlaggedReply(*reply.attempt, turn.number, turn.student, turn.reply, detail)
                )

    def to_dict(self) -> dict[str, Any]:
        return {"replies": self.replies, "checks": [check.to_dict() for check in self.checks]}


def _applies(check: CheckName, reply: PatientReply) -> bool:
    """Only in the history is it on record what a reply drew on and what was asked for."""
    return check != "volunteered" or reply.turn.section == "qa"
