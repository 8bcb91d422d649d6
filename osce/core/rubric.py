"""The numbers by which marks become scores. Each grading stores its own, so none is rescored."""

from collections.abc import Container, Iterable, Mapping
from statistics import fmean

from osce.core.case import Case
from osce.core.transcript import Record

Scores = dict[str, float | None]


class Weights(Record):
    """For the items to which a case gives none. Any other item weighs 1."""

    critical: float
    evidence: float
    """Of a history line that is evidence for the leading diagnosis."""
    critical_plan: float


class Allowance(Record):
    """What stands for the station's time. Whatever comes after it earns nothing."""

    questions: int | None
    """None where a clock bounds them."""
    open_turns: int
    """How many open questions can earn the story's lines."""
    maneuvers: int
    maneuver_words: int

    def questions_at(self, case: Case) -> int | None:
        """A script of more lines than the usual allowance, as an imported one may be, gets more."""
        return self.questions and (case.marking.allowance or max(self.questions, len(case.history)))


class Communication(Record):
    """The score is the share of the behaviours that were shown, less these points."""

    lapse_penalty: float
    """For each turn that the patient marked 0."""
    scorn_penalty: float
    """For each turn of scorn or blame, taken after the cap."""
    most_after_scorn: float


class PassMarks(Record):
    overall: float
    communication: float

    def at(self, case: Case) -> dict[str, float]:
        own = {
            "overall": case.marking.pass_mark,
            "communication": case.marking.communication_pass_mark,
        }
        return self.model_dump() | {name: mark for name, mark in own.items() if mark is not None}


class Rubric(Record):
    """The defaults are rubric 1, which a grading in run format 1 has."""

    version: int = 1
    maneuver_points: float = 60
    """For doing every expected maneuver."""
    reason_points: float = 40
    """For giving a sound reason for each."""
    needless_penalty: float = 10
    name_points: int = 10
    other_name_points: int = 5
    """For an acceptable diagnosis in a missed name's place."""
    first_points: int = 10
    most_findings: int = 3
    """From the history, and again from the exam, under each diagnosis."""
    weights: Weights | None = None
    """Without them, every item counts alike."""
    allowance: Allowance | None = None
    communication: Communication | None = None
    """Without it, the score is the share of turns that the patient marked 1."""
    pass_marks: PassMarks | None = None
    """Without them, neither safety nor a pass is judged."""


RUBRIC_1 = Rubric()
RUBRIC_2 = Rubric(
    version=2,
    weights=Weights(critical=4, evidence=3, critical_plan=3),
    allowance=Allowance(questions=45, open_turns=3, maneuvers=12, maneuver_words=600),
    communication=Communication(lapse_penalty=5, scorn_penalty=15, most_after_scorn=50),
    pass_marks=PassMarks(overall=60, communication=60),
)


def mean_of(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def with_overall(sections: Scores) -> Scores:
    """The sections' scores and their mean, which is None while any of them is."""
    overall = None if None in sections.values() else mean_of(sections.values())
    return sections | {"overall": overall}


def weighted_share(earned: Container[str], weights: Mapping[str, float]) -> float:
    """From 0 to 100."""
    return 100 * sum(w for item, w in weights.items() if item in earned) / sum(weights.values())
