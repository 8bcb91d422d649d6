"""The lines of an attempt's journal, and the state that they add up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from osce.agents.cast import RoleName
from osce.core.marks import Mark
from osce.core.transcript import Ending, Record, SectionName, Turn
from osce.models.types import Reply


class Scope(NamedTuple):
    """Whose work it is, and for which turn."""

    role: RoleName
    section: SectionName
    turn: int
    grading: str = ""


class Opened(Record):
    """The first line, by which a file that was copied over another is found. Format 1 has none."""

    type: Literal["open"] = "open"
    file: str


class Called(Record):
    """A paid call. The request is kept as a hash, so that the journal grows linearly."""

    type: Literal["call"] = "call"
    scope: Scope
    model: str
    request: str
    nth: int = 0
    """How many equal requests came before it in the scope."""
    reply: Reply
    inner: bool = False
    """Whether an agent made it to a model of its own, on the way to its reply to the request."""


class Lost(Record):
    """A try that gave no reply, yet may be billed. The cost cap counts it."""

    type: Literal["lost"] = "lost"
    scope: Scope
    cost_usd: float
    """An estimate, unless the failed response gave its usage."""


class Said(Record):
    """The student's words, kept before anyone answers them."""

    type: Literal["said"] = "said"
    section: SectionName
    turn: int
    text: str
    ending: Ending = "complete"
    unmetered: bool = False
    """Whether the user's code spoke with no call through osce, at a cost that osce cannot know."""

    def as_turn(self, words: str, **more: Any) -> Turn:
        """The turn in which the student says `words`, which are what was read of the text."""
        ending = "empty" if self.ending == "complete" and not words.strip() else self.ending
        return Turn(number=self.turn, section=self.section, student=words, ending=ending, **more)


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
    section: SectionName
    turn: int


class SectionEnded(Record):
    type: Literal["section_end"] = "section_end"
    section: SectionName


class Finished(Record):
    """The student has nothing more to do. Marks may still follow."""

    type: Literal["end"] = "end"


Entry = Annotated[
    Opened | Called | Lost | Said | Played | Marked | Failed | Rewound | SectionEnded | Finished,
    Field(discriminator="type"),
]


@dataclass
class AttemptState:
    calls: list[Called] = field(default_factory=list)
    """Every call that was paid for."""
    lost: list[Lost] = field(default_factory=list)
    replies: dict[Scope, dict[tuple[str, int], Reply]] = field(
        default_factory=lambda: defaultdict(dict)
    )
    """The replies that can be used again, by request."""
    said: dict[tuple[SectionName, int], Said] = field(default_factory=dict)
    played: dict[int, Turn] = field(default_factory=dict)
    marks: dict[str, dict[int, Mark]] = field(default_factory=lambda: defaultdict(dict))
    """By grading, then by turn."""
    failures: dict[Scope, Failed] = field(default_factory=dict)
    """Those not yet made good."""
    ended: set[SectionName] = field(default_factory=set)
    finished: bool = False
    rewinds: int = 0

    @property
    def turns(self) -> list[Turn]:
        return [self.played[number] for number in sorted(self.played)]

    def was_played(self, said: Said) -> bool:
        turn = self.played.get(said.turn)
        return turn is not None and turn.section == said.section

    def apply(self, entry: Entry) -> None:
        match entry:
            case Called():
                self._call(entry)
            case Lost():
                self.lost.append(entry)
            case Said():
                self.said[entry.section, entry.turn] = entry
                self.failures.pop(Scope("student", entry.section, entry.turn), None)
            case Played(turn=turn):
                self.played[turn.number] = turn
                self.failures.pop(Scope("patient", turn.section, turn.number), None)
            case Marked():
                self._mark(entry)
            case Failed():
                self._fail(entry)
            case Rewound():
                self._rewind(entry)
            case SectionEnded():
                self.ended.add(entry.section)
            case Finished():
                self.finished = True

    def _call(self, entry: Called) -> None:
        self.calls.append(entry)
        if not entry.inner:
            self.replies[entry.scope][entry.request, entry.nth] = entry.reply

    def _mark(self, entry: Marked) -> None:
        self.marks[entry.grading][entry.turn] = entry.mark
        if turn := self.played.get(entry.turn):
            self.failures.pop(Scope("examiner", turn.section, turn.number, entry.grading), None)

    def _fail(self, entry: Failed) -> None:
        self.failures[entry.scope] = entry
        if entry.replies_unusable:
            self.replies.pop(entry.scope, None)

    def _rewind(self, entry: Rewound) -> None:
        self.rewinds += 1
        for key in list(dropwhile(lambda key: key != (entry.section, entry.turn), self.said)):
            self.ended.discard(self.said.pop(key).section)
        self.played = {n: turn for n, turn in self.played.items() if n < entry.turn}
        self.failures = {s: failed for s, failed in self.failures.items() if s.turn < entry.turn}
        for grading, marks in self.marks.items():
            self.marks[grading] = {n: mark for n, mark in marks.items() if n < entry.turn}
