"""A station: what the student reads, what the patient knows, and the examiner's key."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from osce.core.images import Image
from osce.core.text import counted

CASE_FORMAT = 2
DOORWAY = "doorway"

Text = Annotated[str, StringConstraints(min_length=1)]
ItemId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=60)]
Weight = Annotated[float, Field(gt=0, le=10)]
Urgency = Literal["immediate", "same_day", "within_days", "within_weeks", "routine"]
ClosureKind = Literal["impression", "plan", "challenge", "plain_words", "compassion", "concerns"]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


class Doorway(Part):
    """The note on the door: all that the student knows at the start."""

    scenario: Text
    vitals: dict[str, str] = {}
    """Label and reading, such as `Heart rate: 88/min`."""
    tasks: tuple[str, ...] = ()
    images: tuple[Image, ...] = ()

    @property
    def text(self) -> str:
        vitals = "".join(f"\n- {label}: {value}" for label, value in self.vitals.items())
        tasks = "".join(f"\n- {task}" for task in self.tasks)
        parts = (self.scenario, vitals and f"Vital signs:{vitals}", tasks and f"Tasks:{tasks}")
        return "\n\n".join(part for part in parts if part)


class Patient(Part):
    name: str = ""
    age: float | None = Field(default=None, ge=0, le=120)
    """In years: 0.25 is three months."""
    sex: str = ""
    speaker: str = ""
    """Who answers, when the patient does not: `her father`."""
    notes: str = ""
    """How to play the part. The patient reads this, so it must not name the diagnosis."""

    @property
    def age_in_words(self) -> str:
        if self.age is None:
            return ""
        if self.age >= 2:
            return counted(int(self.age), "year")
        if self.age >= 0.25:
            return counted(round(self.age * 12), "month")
        return counted(round(self.age * 52), "week")


class HistoryItem(Part):
    """One line of the script, and one point on the history checklist."""

    id: ItemId
    topic: str = ""
    question: Text
    answer: Text
    also_asked: tuple[str, ...] = ()
    """Other ways to put the question."""
    follows: ItemId | None = None
    """The item that this one follows up, so that a bare "for how long?" finds it."""
    covers: tuple[ItemId, ...] = ()
    """The shared topics that this line answers, in place of their default answers."""
    critical: bool = False
    must_ask: bool = False
    """Whether the station is failed without it."""
    why: str = ""
    """Why a critical line matters, for the debrief."""
    weight: Weight | None = None
    """By default 1, and more for a critical line or for evidence of the leading diagnosis."""
    withheld: str = ""
    """In an open consultation, the answer until a reaction unlocks the line."""


class ExamItem(Part):
    """A maneuver and what it reveals."""

    id: ItemId
    system: Text
    maneuver: str = ""
    also_called: tuple[str, ...] = ()
    finding: str = ""
    """Shown to the student in these words. Empty means normal."""
    reason: str = ""
    """Why a clinician would do it here. Part of the key."""
    expected: bool = True
    """False for a maneuver that has a finding, but neither earns nor costs points."""
    critical: bool = False
    images: tuple[Image, ...] = ()
    """Shown with the finding."""

    @model_validator(mode="after")
    def _images_have_words(self) -> Self:
        if self.images and not self.finding:
            raise ValueError("an image needs a 'finding' beside it, which the examiner reads")
        return self


class Challenge(Part):
    """The hard question that the patient asks at closure."""

    question: Text
    sample_answer: str = ""


class ClosureItem(Part):
    id: ItemId
    kind: ClosureKind
    text: Text
    """What the student must do, as a yes/no statement."""
    cues: tuple[str, ...] = ()
    """Short phrases, any one of which shows the keyless examiner that it was done."""
    critical: bool = False
    """Whether a plan that lacks it fails."""
    why: str = ""
    """Why a critical item matters, for the debrief."""
    weight: Weight | None = None
    """By default 1, and more for a critical item."""


class Closure(Part):
    sample: str = ""
    urgency: Urgency | None = None
    """How soon the plan's first step must happen."""
    items: tuple[ClosureItem, ...] = ()
    """A standard item is added for each kind that has none here."""


class Harm(Part):
    """Advice or an act that fails the station."""

    id: ItemId
    text: Text
    """What the student must not do."""
    why: str = ""
    example: str = ""
    """A student's words that do it."""
    cues: tuple[str, ...] = ()
    """Short phrases that do it, for the keyless examiner."""


class Marking(Part):
    """The station's own limits. Each that is left out comes from the rubric."""

    allowance: int | None = Field(default=None, ge=1)
    """How many things the student can ask for credit."""
    pass_mark: float | None = Field(default=None, ge=0, le=100)
    communication_pass_mark: float | None = Field(default=None, ge=0, le=100)


class Trigger(Part):
    """Something that the student can say or do, and that a reaction waits for."""

    id: ItemId
    text: Text
    """What the student does, as a yes/no statement."""
    example: Text
    """A student's action that does it, with `Treat:` before a treatment."""
    cues: tuple[str, ...] = ()
    """Short phrases, any one of which shows the scripted patient that it was done."""


class Reaction(Part):
    """A change in an open consultation. It happens once, as soon as all its conditions hold."""

    id: ItemId
    after: tuple[ItemId, ...] = ()
    """The triggers, history lines, exam items and tests that must all have been reached."""
    unless: tuple[ItemId, ...] = ()
    """Any one of these, reached first, prevents it."""
    minute: float = Field(default=0, ge=0)
    """The earliest time on the station's clock."""
    says: str = ""
    """What the student then sees or hears."""
    unlocks: tuple[ItemId, ...] = ()
    """The history lines and closure items that cannot be earned before it."""
    changes: dict[ItemId, Text] = {}
    """The new finding or result of each exam item or test."""
    fails: str = ""
    """If it fails the station, why."""


class Finding(Part):
    """Evidence for a diagnosis."""

    text: Text
    items: tuple[ItemId, ...] = ()
    """The history or exam items (or `doorway`) that show it; any one is enough."""


class Diagnosis(Part):
    name: Text
    synonyms: tuple[str, ...] = ()
    history: tuple[Finding, ...] = ()
    exam: tuple[Finding, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.synonyms)


class Investigation(Part):
    """A test that the student can order in a work-up."""

    id: ItemId
    name: Text
    also_called: tuple[str, ...] = ()
    result: Text
    images: tuple[Image, ...] = ()
    """Shown with the result."""


class Case(Part):
    """One OSCE station. Only `id`, `title` and `doorway` are required."""

    format: int = Field(default=CASE_FORMAT, ge=1, le=CASE_FORMAT)
    id: Annotated[str, StringConstraints(min_length=1, max_length=100)]
    title: Text
    """The complaint. Students see it, so it must not name the diagnosis."""
    specialty: str = ""
    setting: str = ""
    """Such as clinic, emergency, ward or telephone."""
    tags: tuple[str, ...] = ()
    patient: Patient = Patient()
    doorway: Doorway
    history: tuple[HistoryItem, ...] = ()
    story: tuple[ItemId, ...] = ()
    """The history lines that open questions draw, in order. None may be critical."""
    person: dict[ItemId, Text] | None = None
    """Answers by shared topic, which earn no points. If given, other topics take defaults."""
    exam: tuple[ExamItem, ...] = ()
    normal_exam: tuple[Text, ...] = ()
    """Further examinations that are normal. Any other is not available."""
    challenge: Challenge | None = None
    closure: Closure | None = None
    must_not: tuple[Harm, ...] = ()
    diagnoses: tuple[Diagnosis, ...] = Field(default=(), max_length=3)
    """The differential, likeliest first."""
    other_diagnoses: tuple[Diagnosis, ...] = ()
    """Acceptable, but not among the first three."""
    tests: tuple[Investigation, ...] = ()
    marking: Marking = Marking()
    minutes: float | None = Field(default=None, gt=0, le=600)
    """The length of an open consultation, if not the usual."""
    triggers: tuple[Trigger, ...] = ()
    reactions: tuple[Reaction, ...] = ()

    @property
    def challenge_question(self) -> str:
        return self.challenge.question if self.challenge else ""

    @property
    def challenge_answer(self) -> str:
        return self.challenge.sample_answer if self.challenge else ""

    @property
    def all_diagnoses(self) -> tuple[Diagnosis, ...]:
        return (*self.diagnoses, *self.other_diagnoses)

    @field_validator("format")
    @classmethod
    def _migrated(cls, version: int) -> int:
        """Format 2 only adds fields, so a case in format 1 is read as it stands."""
        return CASE_FORMAT

    @model_validator(mode="after")
    def _ids_are_sound(self) -> Self:
        shown = [DOORWAY, *(item.id for item in self.history), *(item.id for item in self.exam)]
        closure = [item.id for item in self.closure.items] if self.closure else []
        harms = [harm.id for harm in self.must_not]
        faults = [
            f"the id '{item_id}' is used {count} times; rename one"
            for ids in (shown, closure, harms, [test.id for test in self.tests])
            for item_id, count in Counter(ids).items()
            if count > 1
        ]
        wanted = [item.follows for item in self.history if item.follows]
        for diagnosis in self.all_diagnoses:
            wanted += [i for found in (*diagnosis.history, *diagnosis.exam) for i in found.items]
        dangling = sorted(set(wanted) - set(shown))
        faults += [f"no history or exam item has the id '{item_id}'" for item_id in dangling]
        faults += self._story_faults() + self._reaction_faults()
        if faults:
            raise ValueError("\n".join(faults))
        return self

    def _story_faults(self) -> list[str]:
        routine = {item.id for item in self.history if not (item.critical or item.must_ask)}
        return [
            f"the story's '{item_id}' must be a history line that is not critical"
            for item_id in self.story
            if item_id not in routine
        ]

    def _reaction_faults(self) -> list[str]:
        results = [item.id for item in self.exam] + [test.id for test in self.tests]
        lines = [item.id for item in self.history]
        reached = [*lines, *results, *(trigger.id for trigger in self.triggers)]
        earnable = [*lines, *(item.id for item in (self.closure or Closure()).items)]
        unlocked = {item_id for reaction in self.reactions for item_id in reaction.unlocks}
        faults = [
            f"the reaction '{reaction.id}' names '{item_id}', which must be the id of one {what}"
            for reaction in self.reactions
            for named, known, what in (
                (reaction.after + reaction.unless, reached, "trigger, line, exam item or test"),
                (reaction.unlocks, earnable, "history line or closure item"),
                (tuple(reaction.changes), results, "exam item or test"),
            )
            for item_id in named
            if known.count(item_id) != 1
        ]
        return faults + [
            f"the line '{item.id}' is withheld, and no reaction unlocks it"
            for item in self.history
            if item.withheld and item.id not in unlocked
        ]
