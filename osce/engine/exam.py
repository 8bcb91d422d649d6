"""A kind of exam: all that the engine and the reports need from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from osce.agents.cast import Role
from osce.core.errors import InputError
from osce.core.marks import Mark, marks_in
from osce.core.outcome import Outcome
from osce.core.registry import Registry
from osce.core.rubric import RUBRIC_1, Rubric, Scores
from osce.core.section import SECTIONS, Section
from osce.core.transcript import SectionName, Turn
from osce.engine.journal.manifest import Grading, Manifest, Settings
from osce.engine.journal.records import AttemptState, Said
from osce.engine.presentation import Presentation

if TYPE_CHECKING:
    from osce.engine.context import AttemptContext
    from osce.engine.plan import Plan, RunOptions
    from osce.engine.saved_attempt import Attempt
    from osce.graphs import Graph

USUAL_HISTORY_TURNS = 30


class HasId(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=HasId)


@dataclass(frozen=True)
class Performance(Generic[C]):
    """An attempt as far as it has gone, with one grading's marks: all that a score comes from."""

    case: C
    settings: Settings
    state: AttemptState
    grading: Grading

    @property
    def rubric(self) -> Rubric:
        return self.grading.rubric

    @property
    def marks(self) -> Mapping[int, Mark]:
        return self.state.marks[self.grading.name]

    def turns_in(self, section: SectionName) -> list[Turn]:
        return [turn for turn in self.state.turns if turn.section == section]

    def marks_in(self, section: SectionName) -> list[Mark]:
        return marks_in(section, self.state.turns, self.marks)

    def is_marked(self, section: SectionName) -> bool:
        return all(turn.number in self.marks for turn in self.turns_in(section))


class Exam(Presentation[C], ABC):
    """Subclass it, and add an instance to `EXAMS`. `C` is a pydantic model: a case or question."""

    name: str
    """What `--protocol` and a run's manifest call it."""
    case_type: type[C]
    headline: str
    """The score by which runs are ranked."""
    examiner_prompts = "examiner"
    """How the names of the examiner's prompts start."""
    is_dialogue = False
    """Whether the student's turns follow one another, each with a reply."""
    rubrics: Sequence[Rubric] = (RUBRIC_1,)
    """Those that it can be marked by. The last is the default."""
    refuses: Mapping[str, str] = {}
    """The options of `osce run` that it does not take, each with the reason."""

    # Planning

    @abstractmethod
    def plan(self, options: RunOptions) -> Plan:
        """Check the options of `osce run`, and find the cases and the cast."""

    def rubric(self, version: object = None) -> Rubric:
        known = {str(rubric.version): rubric for rubric in self.rubrics}
        if version is not None and str(version) not in known:
            raise InputError(
                f"--protocol {self.name} has no rubric {version}. Use {' or '.join(known)}."
            )
        return known.get(str(version), self.rubrics[-1])

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[C]) -> None:
        """Raise InputError if these examiners cannot mark this kind of exam."""
        if not self.has_examiner:
            raise InputError(
                f"Code marks {self.title.lower()}, with no examiner, so there is nothing to "
                "regrade. `osce replay RUN --wrong` shows the misses."
            )

    def reload(self, manifest: Manifest) -> Iterable[C]:
        """The cases as the user's files hold them now, for a resume to compare."""
        return ()

    def usual_turns(self, case: C, settings: Settings) -> int:
        """Roughly how long an attempt is, by which a dry run weighs one case against another."""
        sections = (SECTIONS[name] for name in settings.sections)
        history = min(USUAL_HISTORY_TURNS, settings.max_turns)
        return sum(1 + history * (s.repeats and s.is_marked) for s in sections)

    # Playing

    def stages(self, case: C, settings: Settings) -> list[Section]:
        """The sections in which the student is asked, in order."""
        return [SECTIONS[name] for name in settings.sections]

    def unanswered(self, case: C, said: Said, earlier: Sequence[Turn]) -> Turn:
        """The turn that the words make when no reply can be had."""
        station = self.station(case)
        return said.as_turn(said.text, cue=SECTIONS[said.section].cue(station) if station else "")

    @abstractmethod
    def graph(self) -> Graph: ...

    @abstractmethod
    async def sit(self, case: C, context: AttemptContext) -> None:
        """Run the graph for one attempt, and end with `context.finish()`."""

    def mark(self, case: C, context: AttemptContext) -> None:
        """Have each recorded turn marked, with no call to the student or the patient."""

    # Scoring

    @abstractmethod
    def score_names(self, settings: Settings) -> tuple[str, ...]: ...

    @abstractmethod
    def score(self, sat: Performance[C]) -> Scores:
        """Scores by name. One that is left out is None."""

    def all_scores(self, sat: Performance[C]) -> Scores:
        scores = self.score(sat)
        return {name: scores.get(name) for name in self.score_names(sat.settings)}

    def due(self, case: C, settings: Settings) -> Collection[str]:
        """The scores that a finished attempt at this case has. A missing one is unscored."""
        return self.score_names(settings)

    def earned(self, sat: Performance[C]) -> float:
        """The headline score so far, with all that is still to come as 0."""
        return self.score(sat).get(self.headline) or 0.0

    def outcome(self, sat: Performance[C], scores: Scores) -> Outcome | None:
        """None if the exam or the rubric judges no pass."""
        return None

    def measure(self, sat: Performance[C]) -> Scores:
        """Figures that are reported beside the scores."""
        return {}

    def details(
        self, cases: Mapping[str, C], settings: Settings, attempts: Sequence[Attempt]
    ) -> dict[str, Any]:
        """Further keys for a run's JSON, which only this kind of exam has."""
        return {}


EXAMS = Registry[Exam[Any]]("protocol")


def require_dialogue(protocol: str) -> None:
    if not EXAMS[protocol].is_dialogue:
        dialogues = " or ".join(exam.name for exam in EXAMS if exam.is_dialogue)
        raise InputError(f"The protocol '{protocol}' has no steps to take. Use {dialogues}.")
