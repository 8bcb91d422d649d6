"""A section: one part of an exam, with all that differs between it and the other parts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from osce.core.registry import Registry

if TYPE_CHECKING:
    from osce.core.case import Case, ExamItem, Investigation
    from osce.core.marks import Mark
    from osce.core.rubric import Rubric, Scores
    from osce.core.transcript import Turn
    from osce.core.views import Answer, ExaminerView, StudentView, Verdict


class Point(NamedTuple):
    """Something that a student can earn, as a debrief names it."""

    id: str
    text: str
    critical: bool = False
    required: bool = False
    """Whether the station is failed without it."""
    why: str = ""


class Section:
    """Subclass it, and add an instance to `SECTIONS`. The defaults are one marked, written turn."""

    name: str
    title: str
    alias = ""
    """Another name for `--section`."""
    position: int | None = None
    """Its place in a station, lowest first. None if it is no part of one."""
    is_optional = False
    """Whether it is played only when asked for."""
    is_marked = True
    max_score = 100
    """Of one turn's mark. With 1, the mark is a pass or a fail."""
    repeats = False
    """Whether it goes on until the student ends it."""
    patient_answers = False
    """If so, the student speaks or acts in the room, and each turn is judged for safety."""
    holds_plan = False
    """Whether safety cannot be judged while it is empty."""
    behaviours: tuple[str, ...] = ()
    """Those of `BEHAVIOURS` that it calls for."""
    replier = "Patient"
    """The label of the reply in a transcript."""
    gives_findings = False
    """Whether each line of the reply is a finding or a result, which a note may cite."""
    implied_verb = ""
    """What its turns leave unsaid, as `Treat: naproxen` does `Give `."""
    form: Literal["line", "text", "maneuvers", "differential"] = "text"
    """What a person fills in."""
    actions: Mapping[str, str] = {}
    """The kinds of line to choose among: each label, with an example. The first is not written."""
    hint = ""
    """What a person is told to do, if not the student's prompt."""
    prompts: Mapping[str, str] = {}
    """`student_NAME`, `patient_NAME` and `examiner_NAME`, if they are not files in prompts/."""

    # Playing

    def most_turns(self, max_turns: int) -> int:
        return 1

    def is_exhausted(self, own: Sequence[Turn]) -> bool:
        """Whether a repeating section should end although the student has not ended it."""
        return False

    def cue(self, case: Case) -> str:
        """What the patient says before the student's turn."""
        return ""

    def record(self, case: Case) -> list[Turn]:
        """The case's own turns, which the student is given if the section is skipped."""
        return []

    def respond(
        self, turn: Turn, earlier: Sequence[Turn], case: Case, texts: Mapping[str, str]
    ) -> Turn:
        """The turn with code's reply, where the patient gives none. `texts` are the run's."""
        return turn

    def is_lacking(self, answer: Answer) -> bool:
        """Whether the scripted patient must supply what this answer leaves out."""
        return False

    def heard(self, answer: Answer, case: Case, said: str) -> tuple[str, tuple[str, ...] | None]:
        """What the student hears of the patient's answer, and the items that it draws on."""
        return answer.text, ()

    def sources(self, case: Case) -> Sequence[ExamItem | Investigation]:
        """The items that its replies draw on, if those can have images."""
        return ()

    def with_images(self, turn: Turn, case: Case) -> Turn:
        drawn = (item for item in self.sources(case) if item.id in (turn.items or ()))
        images = tuple(image for item in drawn for image in item.images)
        return turn.model_copy(update={"images": images}) if images else turn

    def bounded(self, turn: Turn, case: Case, rubric: Rubric) -> Turn:
        """The answered turn, with what it takes of the allowance."""
        return turn

    def allowance_left(self, earlier: Sequence[Turn], case: Case, rubric: Rubric) -> int | None:
        return None

    def reference(self, case: Case, view: StudentView) -> str:
        """The next turn of a student who knows the key."""
        raise NotImplementedError(f"The section '{self.name}' has no reference answer.")

    def keyless_turn(self, student: Callable[[StudentView], str], view: StudentView) -> str:
        """The next turn of a keyless student, which knows only the station's sections."""
        return student(view)

    # Marking

    def disclosed(self, turn: Turn, case: Case) -> Iterable[str]:
        """The ids of the history and exam items that the student may have learned in the turn."""
        return ()

    def checklist(self, case: Case) -> dict[str, str]:
        """Each id that can be earned, with its description. Empty if the case cannot mark it."""
        return {}

    def points(self, case: Case) -> list[Point]:
        return [Point(*item) for item in self.checklist(case).items()]

    def scale(self, rubric: Rubric) -> str:
        """What a person who marks a turn is told."""
        return (
            "0 or 1" if self.max_score == 1 else "0 to 100: the share of the checklist that is met."
        )

    def missed(self, case: Case, marks: Sequence[Mark]) -> list[Point] | None:
        """None if a mark is a bare rating, which does not say."""
        if any(mark.items is None for mark in marks):
            return None
        earned = {item for mark in marks for item in mark.items or ()}
        return [point for point in self.points(case) if point.id not in earned]

    def counted(self, said: str, rubric: Rubric) -> str:
        """The start of a turn's words that can earn items."""
        return said

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        """The mark, less what this section's rules do not allow."""
        return mark

    def score(self, case: Case, marks: Sequence[Mark], rubric: Rubric) -> float:
        """From 0 to 100. A mark that lists no items is a rating, which stands as the score."""
        if not marks:
            return 0.0
        mark = marks[0]
        return mark.score if mark.items is None else self.score_items(case, mark, rubric)

    def score_items(self, case: Case, mark: Mark, rubric: Rubric) -> float:
        return 100 * len(mark.items or ()) / len(self.checklist(case))

    def measures(self, own: Sequence[Turn], marks: Mapping[int, Mark]) -> Scores:
        """Figures that are reported beside the scores, once the section has ended."""
        return {}


SECTIONS = Registry[Section]("section")


def station_sections() -> list[Section]:
    """All that a station can have, in order."""
    return sorted((s for s in SECTIONS if s.position is not None), key=lambda s: s.position or 0)


def standard_sections() -> tuple[str, ...]:
    """The names of those that a station has by default."""
    return tuple(section.name for section in station_sections() if not section.is_optional)
