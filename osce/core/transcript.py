"""What was said in an attempt, turn by turn."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict

from osce.core.images import Image
from osce.core.section import SECTIONS

SectionName = str

Ending = Literal["complete", "empty", "cut", "refused", "over_budget"]

END_OF_HISTORY = "END"
MOST_ITEMS_A_TURN = 3
ONE_AT_A_TIME = "That's a lot at once. Could you ask me one thing at a time?"


AnswerKind = Literal[
    "line", "identity", "perspective", "background", "social", "unsure", "unknown", "crowded"
]
BEHAVIOURS = {
    "introduction": "says who they are",
    "open_question": "invites you to tell things in your own words",
    "perspective": "asks what you think it is, what worries you or what you hope for",
    "empathy": "responds to how you feel",
    "summary": "tells your story back to you, to check it",
    "consent": "asks whether they may examine you",
    "understanding": "checks that you have understood, or invites your questions",
}
"""What a patient looks for in the student's manner."""
SCORN = "scorn"
"""The one behaviour that counts against the student: belittling, blaming or dismissing."""


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Exchange(Record):
    """The words of one turn, without marks: what the student may see of it."""

    section: SectionName
    student: str
    reply: str = ""
    """The patient's answer, the findings, or the test results."""
    cue: str = ""
    """What the patient asked first: the challenging question."""
    images: tuple[Image, ...] = ()
    """Shown with the reply."""

    @property
    def replier(self) -> str:
        return SECTIONS[self.section].replier


class Manner(Record):
    """The patient's mark for how the student spoke."""

    score: int
    reason: str = ""
    behaviours: tuple[str, ...] | None = None
    """Of `BEHAVIOURS` and `SCORN`. None in run format 1."""


class Order(Record):
    """A test that was ordered. It keeps its price, so that a run is read without the table."""

    test: str
    usd: float | None = None


class Turn(Exchange):
    number: int
    """From 1. It is 0 for a turn taken from the case's own record of a skipped section."""
    ending: Ending = "complete"
    items: tuple[str, ...] | None = ()
    """Ids of the history, exam or test items that the reply drew on; None if it did not say."""
    manner: Manner | None = None
    orders: tuple[Order, ...] = ()
    """In a work-up, each test that was ordered."""
    filled_in: bool = False
    """Whether the scripted patient supplied what a model patient's reply left out."""
    kind: AnswerKind | None = None
    """What sort of answer the patient gave, if that is known."""
    asked: int | None = None
    """How much of the allowance it took. None where the student was told of none."""
    minute: float | None = None
    """In an open consultation, the time on the clock when the turn was over."""
    triggers: tuple[str, ...] = ()
    """The ids of the case's triggers that the turn met."""
    reactions: tuple[str, ...] = ()
    """The ids of the case's reactions that followed it."""

    @property
    def given(self) -> bool:
        return self.number == 0

    @property
    def is_marked(self) -> bool:
        """Whether an examiner marks it."""
        return not self.given and SECTIONS[self.section].is_marked

    @property
    def exchange(self) -> Exchange:
        return Exchange(**{name: getattr(self, name) for name in Exchange.model_fields})


def as_dialogue(turns: Iterable[Exchange]) -> str:
    """The turns as plain lines, each under its speaker's name."""
    lines = []
    for turn in turns:
        if turn.cue:
            lines.append(f"Patient: {turn.cue}")
        lines.append(f"Doctor: {turn.student}")
        if turn.reply:
            lines.append(f"{turn.replier}: {turn.reply}")
    return "\n".join(lines)
