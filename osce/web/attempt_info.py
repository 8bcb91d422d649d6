"""Whose attempt it is, and its clock: what a browser's attempt needs besides its journal."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field, ValidationError

from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.transcript import Record

INFO_FILE = "sitting.json"
MOST_MINUTES = 24 * 60
GRACE_SECONDS = 2
"""For an answer that was sent as the clock ran out."""
LATE_SECONDS = 10
"""For the last words of a draft, from a browser that has lost its connection."""

Mode = Literal["exam", "practice"]


def now() -> datetime:
    return datetime.now(UTC)


class Review(Record):
    """A teacher's judgement. What it leaves out stands as the examiner had it."""

    by: str
    at: AwareDatetime = Field(default_factory=now)
    safety: Literal["safe", "unsafe"] | None = None
    unsafe: str = Field(default="", max_length=2000)
    """The words that do harm, if not the whole plan."""
    overall: float | None = Field(default=None, ge=0, le=100)
    passed: bool | None = None
    reason: str = Field(default="", max_length=2000)

    def __str__(self) -> str:
        score = "" if self.overall is None else f"overall {self.overall:g}"
        result = {True: "pass", False: "fail", None: ""}[self.passed]
        given = (
            ", ".join(filter(None, (self.safety, score, result))) or "the examiner's marks stand"
        )
        return f"{self.by}, {self.at.astimezone():%Y-%m-%d %H:%M}: {given}. {self.reason}".strip()


class AttemptInfo(Record):
    format: Literal[1] = 1
    id: str
    owner: str
    """The hash of the browser's secret."""
    mode: Mode
    minutes: float
    note_minutes: float
    started: AwareDatetime = Field(default_factory=now)
    note_started: AwareDatetime | None = None
    timed_out: bool = False
    """Whether the clock ended a section."""
    given_up: bool = False
    closed_by_teacher: bool = False
    reviews: tuple[Review, ...] = ()
    """All stay on record, and the last counts."""

    @property
    def seconds_left(self) -> float | None:
        """On the encounter's clock, or on the note's once that has begun. None in practice."""
        if self.mode == "practice":
            return None
        allowed = timedelta(minutes=self.note_minutes if self.note_started else self.minutes)
        return ((self.note_started or self.started) + allowed - now()).total_seconds()

    def is_overdue(self, by: float = GRACE_SECONDS) -> bool:
        left = self.seconds_left
        return left is not None and left < -by

    def save(self, run: Path) -> None:
        write_atomically(run / INFO_FILE, self.model_dump_json(indent=1))


def read_attempt_info(run: Path) -> AttemptInfo | None:
    """None if the run was not sat in a browser."""
    path = run / INFO_FILE
    try:
        return AttemptInfo.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValidationError) as error:
        raise InputError(
            f"{path} is damaged, or was written by a newer osce. Restore it, or upgrade."
        ) from error
