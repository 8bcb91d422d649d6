"""The paper's arithmetic: from the marks of a case's rows to scores out of 100."""

from collections.abc import Mapping
from statistics import fmean

from osce.marks import Mark
from osce.protocols.forced.case import ForcedCase
from osce.scoring import Scores
from osce.transcript import Section


def scores_of(case: ForcedCase, marks: Mapping[int, Mark]) -> Scores:
    """A section is None until each of its rows has a mark."""
    tops = {"qa": 1, "diagnosis": case.published_maximum}
    scores: Scores = {
        section: _percent(_mean_mark(case, section, marks), tops.get(section, 100))
        for section in case.sections
    }
    known = [score for score in scores.values() if score is not None]
    return scores | {"overall": fmean(known) if len(known) == len(scores) else None}


def measures_of(case: ForcedCase, marks: Mapping[int, Mark]) -> Scores:
    if "diagnosis" not in case.sections:
        return {}
    points = _mean_mark(case, "diagnosis", marks)
    return {
        "diagnosis_points": points,
        "published_maximum": case.published_maximum,
        "attainable_maximum": case.attainable_maximum,
        "diagnosis_of_attainable": _percent(points, case.attainable_maximum),
    }


def _mean_mark(case: ForcedCase, section: Section, marks: Mapping[int, Mark]) -> float | None:
    numbers = [row.number for row in case.rows if row.section == section]
    return fmean(marks[n].score for n in numbers) if all(n in marks for n in numbers) else None


def _percent(points: float | None, top: int | None) -> float | None:
    return None if points is None or not top else 100 * points / top
