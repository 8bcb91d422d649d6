"""A kind of exam, and the registry that finds one by name."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from pydantic import BaseModel

from osce.agents.role import Role
from osce.core.marks import Mark
from osce.core.scoring import Scores
from osce.engine.journal.manifest import Manifest, ProtocolName, Settings
from osce.engine.journal.records import AttemptState

if TYPE_CHECKING:
    from osce.engine.context import AttemptContext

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


class Exam(ABC, Generic[C]):
    """`C` is what one attempt is at: a station, or a question. It has a text `id`."""

    case_type: type[C]
    score_names: tuple[str, ...]
    headline: str
    """The score by which runs are ranked."""
    examiner_prompts: str
    """How the names of the examiner's prompts start."""

    @abstractmethod
    async def sit(self, case: C, context: "AttemptContext") -> None:
        """Run the graph for one attempt, and end with `context.finish()`."""

    @abstractmethod
    def mark(self, case: C, context: "AttemptContext") -> None:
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


_PACKAGES = {"live": "station", "medqa-cs": "medqa", "choice": "choice"}


def exam_named(name: ProtocolName) -> Exam[Any]:
    protocol: Exam[Any] = import_module(f"osce.exams.{_PACKAGES[name]}").PROTOCOL
    return protocol
