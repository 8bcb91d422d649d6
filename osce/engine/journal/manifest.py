"""What a run was asked to do. Written once, when the run is created."""

import math
from datetime import UTC, datetime

from pydantic import Field, JsonValue

import osce
from osce.agents.cast import Role
from osce.banks.bank import BankInfo
from osce.core.hashing import digest
from osce.core.rubric import RUBRIC_1, Rubric
from osce.core.transcript import Record, SectionName

RUN_FORMAT = 2
"""Format 2 only adds fields, whose defaults are what format 1 did."""
DEFAULT_MAX_TURNS = 60


class Settings(Record):
    """What can change a score. A resume keeps all of it."""

    sections: tuple[SectionName, ...] = ()
    max_turns: int = Field(default=DEFAULT_MAX_TURNS, ge=1, le=1000)
    repeats: int = Field(default=1, ge=1, le=10_000)
    temperature: float | None = Field(default=None, ge=0, le=2)
    reply_tokens: int | None = Field(default=None, ge=1)
    max_calls: int | None = Field(default=None, ge=1)
    max_tokens: int | None = Field(default=None, ge=1)
    persona: str = ""
    marks_shown: bool = False
    """Whether the student saw marks or rewards during the station."""
    options: dict[str, JsonValue] = {}
    """Settings that belong to one protocol."""


class Limits(Record):
    """How hard to push the providers. A resume may change these."""

    concurrency: int | None = Field(default=None, ge=1, le=4096)
    max_cost: float | None = Field(default=None, ge=0)
    """Infinity lifts an earlier cap."""
    timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    retries: int | None = Field(default=None, ge=0)
    batch: bool | None = None
    """Whether calls go through the providers' Batch APIs."""

    @property
    def cap(self) -> float | None:
        return None if self.max_cost == math.inf else self.max_cost

    def overridden_by(self, other: "Limits") -> "Limits":
        return self.model_copy(update=other.model_dump(exclude_none=True))


class Stamped(Record):
    osce_version: str = Field(default_factory=lambda: osce.__version__)
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))


class Grading(Stamped):
    """One set of marks for a run. A regrade adds another."""

    name: str
    examiners: tuple[Role, ...] = ()
    """Several form a panel. With none, the turns stay unmarked."""
    prompts: dict[str, str] = {}
    prompts_folder: str | None = None
    limits: Limits = Limits()
    rubric: Rubric = RUBRIC_1

    @property
    def label(self) -> str:
        return ", ".join(examiner.label for examiner in self.examiners) or "none"

    @property
    def by_people(self) -> bool:
        return any(examiner.kind == "person" for examiner in self.examiners)


class Manifest(Stamped):
    format: int = RUN_FORMAT
    protocol: str
    bank: BankInfo
    student: Role
    patient: Role | None = None
    settings: Settings = Settings()
    rubric: Rubric = RUBRIC_1
    """The one that the student was told of. A regrade may mark by another."""
    prompts: dict[str, str] = {}
    """The text of the student's and the patient's prompts. A grading holds the examiner's."""
    prompts_folder: str | None = None
    cases: dict[str, str]
    """The hash of each case, in the order of the run."""
    hashes: dict[str, str] = {}
    """The hash of each setting, role and prompt, by which a later edit is named."""

    def current_hashes(self) -> dict[str, str]:
        parts = {
            **self.settings.model_dump(mode="json"),
            "student": self.student,
            "patient": self.patient,
            **{f"prompt {name}": text for name, text in self.prompts.items()},
        }
        return {name: digest(part) for name, part in parts.items()}
