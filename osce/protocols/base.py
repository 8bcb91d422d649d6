"""What the runner and the reports need from a kind of exam."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from pydantic import BaseModel

from osce.journal.manifest import Manifest, Role, Settings
from osce.journal.state import AttemptState
from osce.marks import Mark
from osce.scoring import Scores

if TYPE_CHECKING:
    from osce.protocols.room import Room

C = TypeVar("C", bound=BaseModel)


class Scored(Protocol):
    """What a protocol is told of an attempt that has been read."""

    @property
    def case(self) -> str: ...
    @property
    def scores(self) -> Scores: ...
    @property
    def measures(self) -> Scores: ...
    @property
    def counts(self) -> Mapping[str, int]: ...


class ExamProtocol(ABC, Generic[C]):
    """`C` is what one attempt is at: a station, or a question. It has a text `id`."""

    case_type: type[C]
    score_names: tuple[str, ...]
    headline: str
    """The score by which runs are ranked."""
    examiner_prompts: str
    """How the names of the examiner's prompts start."""

    @abstractmethod
    async def sit(self, case: C, room: "Room") -> None:
        """Run the graph for one attempt, and end with `room.finish()`."""

    @abstractmethod
    def mark(self, case: C, room: "Room") -> None:
        """Have each recorded turn marked, with no call to the student or the patient."""

    @abstractmethod
    def score(
        self, case: C, settings: Settings, state: AttemptState, marks: Mapping[int, Mark]
    ) -> Scores:
        """A value or None for each of `score_names`."""

    def due(self, case: C, settings: Settings) -> Collection[str]:
        """The scores that a finished attempt at this case has. A missing one is unscored."""
        return self.score_names

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[C]) -> None:
        """Raise InputError if these examiners cannot mark this kind of exam."""

    def measure(self, case: C, state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
        """Figures that are reported beside the scores."""
        return {}

    def details(
        self, cases: Mapping[str, C], settings: Settings, attempts: Sequence[Scored]
    ) -> dict[str, Any]:
        """Further keys for a run's JSON, which only this kind of exam has."""
        return {}

    @abstractmethod
    def reload(self, manifest: Manifest) -> Iterable[C]:
        """The cases as their source holds them now, for a resume to compare."""
