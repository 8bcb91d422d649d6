"""The numbers by which marks become scores. Each grading stores its own, so none is rescored."""

from collections.abc import Iterable
from statistics import fmean

from osce.core.transcript import Record

Scores = dict[str, float | None]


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


RUBRIC_1 = Rubric()


def mean_of(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def with_overall(sections: Scores) -> Scores:
    """The sections' scores and their mean, which is None while any of them is."""
    overall = None if None in sections.values() else mean_of(sections.values())
    return sections | {"overall": overall}
