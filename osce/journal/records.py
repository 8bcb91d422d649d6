"""The lines of an attempt's journal."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from osce.marks import Mark
from osce.models.types import Reply
from osce.transcript import Ending, Record, Section, Turn

RoleName = Literal["student", "patient", "examiner"]


class Scope(NamedTuple):
    """Whose work it is, and for which turn."""

    role: RoleName
    section: Section
    turn: int
    grading: str = ""


class Called(Record):
    """A paid call. The request is kept as a hash, so that the journal grows linearly."""

    type: Literal["call"] = "call"
    scope: Scope
    model: str
    request: str
    nth: int = 0
    """How many equal requests came before it in the scope."""
    reply: Reply


class Said(Record):
    """The student's words, kept before anyone answers them."""

    type: Literal["said"] = "said"
    section: Section
    turn: int
    text: str
    ending: Ending = "complete"


class Played(Record):
    type: Literal["turn"] = "turn"
    turn: Turn


class Marked(Record):
    type: Literal["mark"] = "mark"
    grading: str
    turn: int
    mark: Mark


class Failed(Record):
    type: Literal["failure"] = "failure"
    scope: Scope
    kind: str
    message: str
    traceback: str = ""
    replies_unusable: bool = False
    """Whether the scope's replies so far are the fault, so that a resume must ask again."""


class Rewound(Record):
    """On resume the student spoke differently: this turn and all after it no longer stand."""

    type: Literal["rewind"] = "rewind"
    section: Section
    turn: int


class SectionEnded(Record):
    type: Literal["section_end"] = "section_end"
    section: Section


class Finished(Record):
    """The student has nothing more to do. Marks may still follow."""

    type: Literal["end"] = "end"


Entry = Annotated[
    Called | Said | Played | Marked | Failed | Rewound | SectionEnded | Finished,
    Field(discriminator="type"),
]
