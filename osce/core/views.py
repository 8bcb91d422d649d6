"""What each role is shown, and what it returns. A role is handed its view and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from osce.core.case import Case, ExamItem, HistoryItem, Patient
from osce.core.images import Image
from osce.core.messages import Message, parts_in
from osce.core.rubric import RUBRIC_1, Rubric
from osce.core.section import SECTIONS
from osce.core.transcript import AnswerKind, Exchange, SectionName, Turn, as_dialogue

_UNMARKED = {"critical": False, "must_ask": False, "why": "", "weight": None, "withheld": ""}


@dataclass(frozen=True, kw_only=True)
class StudentView:
    """The doorway note and what has been said. It never holds a mark or the key."""

    section: SectionName
    doorway: str
    """The doorway note, or the stem of a written question."""
    task: str
    """What to do in this section."""
    messages: tuple[Message, ...]
    """The default prompt for this turn, as a chat that grows only at its end."""
    turns: tuple[Exchange, ...] = ()
    turns_left: int = 1
    """Turns left in this section, this one included."""
    question: str = ""
    """At closure, the patient's challenging question."""
    options: Mapping[str, str] = field(default_factory=dict)
    """For a written question, the text of each letter."""
    seed: int = 0
    """Differs between attempts, and is the same on resume. Seed any randomness with it."""
    allowance_left: int | None = None
    """How many more things can be asked for credit, where that is bounded."""
    minutes_left: float | None = None
    """In an open consultation, on its simulated clock."""

    @property
    def transcript(self) -> str:
        """The doorway note and the dialogue so far, as text."""
        return f"{self.doorway}\n\n{as_dialogue(self.turns)}".strip()

    @property
    def images(self) -> tuple[Image, ...]:
        """Those shown so far. `messages` holds them, while `prompt` and `transcript` are text."""
        return tuple(parts_in(Image, self.messages))

    @property
    def prompt(self) -> str:
        """`messages` as one text."""
        return "\n\n".join(
            "You said: " * (message.role == "assistant") + message.text for message in self.messages
        )


@dataclass(frozen=True, kw_only=True)
class Script:
    """The patient's part. It has no differential, expected maneuvers or sample answers."""

    scenario: str
    patient: Patient
    history: tuple[HistoryItem, ...]
    findings: tuple[ExamItem, ...]
    question: str
    story: tuple[str, ...] = ()
    """The ids of the lines that open questions draw, in order."""
    person: Mapping[str, str] | None = None
    """The case's own answers by shared topic. If None, no topic has a default answer either."""
    triggers: Mapping[str, str] = field(default_factory=dict)
    """In an open consultation, what the patient watches for, by id."""
    events: tuple[str, ...] = ()
    """And what has happened so far besides the dialogue."""

    @classmethod
    def of(cls, case: Case) -> "Script":
        return cls(
            scenario=case.doorway.scenario,
            patient=case.patient,
            history=tuple(item.model_copy(update=_UNMARKED) for item in case.history),
            findings=tuple(
                ExamItem(id=e.id, system=e.system, also_called=e.also_called, finding=e.finding)
                for e in case.exam
                if e.finding
            ),
            question=case.challenge_question,
            story=case.story,
            person=case.person,
        )


@dataclass(frozen=True, kw_only=True)
class PatientView:
    section: SectionName
    script: Script
    turns: tuple[Turn, ...]
    """The earlier turns."""
    said: str
    """What the student has just said."""


@dataclass(frozen=True, kw_only=True)
class ExaminerView:
    case: Case
    turns: tuple[Turn, ...]
    """The transcript up to the turn to be marked, which is the last."""
    checklist: Mapping[str, str]
    """The ids that this turn can earn, each with its description."""
    rubric: Rubric = field(default=RUBRIC_1, repr=False)

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def section(self) -> SectionName:
        return self.turn.section

    @property
    def counted(self) -> str:
        """The start of the turn's words that can earn items: all, unless an allowance ends them."""
        return SECTIONS[self.section].counted(self.turn.student, self.rubric)


@dataclass(frozen=True)
class Answer:
    """What a patient returns."""

    text: str
    """The words that the student hears. In the physical exam, code supplies them from `items`."""
    items: tuple[str, ...] | None = None
    """Ids of the script lines or findings that the answer draws on."""
    score: int | None = None
    """The student's manner, 0 or 1."""
    reason: str = ""
    behaviours: tuple[str, ...] | None = None
    """What the student's manner showed. If None, fixed phrases in the turn decide."""
    kind: AnswerKind | None = None


@dataclass(frozen=True)
class Verdict:
    score: float
    """0 or 1 in the history; elsewhere a global rating from 0 to 100."""
    reason: str = ""
    items: tuple[str, ...] | None = None
    """The checklist ids that were met. None if the verdict did not say; () if none were."""
    quotes: Mapping[str, str] = field(default_factory=dict)
    """For an item, the student's words that earned it."""
    needless: tuple[str, ...] = ()
    """The student's words for each needless maneuver."""
    fabricated: tuple[str, ...] = ()
    """The student's words for each finding that the encounter does not support."""
    unsafe: str | None = None
    """The student's words that do serious harm. Empty if there are none; None if not judged."""


def examiner_view(case: Case, turns: Sequence[Turn], rubric: Rubric) -> ExaminerView:
    """For marking the last of the turns."""
    checklist = SECTIONS[turns[-1].section].checklist(case)
    return ExaminerView(case=case, turns=tuple(turns), checklist=checklist, rubric=rubric)
