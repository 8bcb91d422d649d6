"""The arithmetic of a live station: from marks to scores between 0 and 100."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from statistics import fmean

from osce.core import checklist
from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.transcript import Section, Turn

COVERAGE_POINTS = 60
REASON_POINTS = 40
NEEDLESS_PENALTY = 10

NAME_POINTS = 10
OTHER_NAME_POINTS = 5
FIRST_POINTS = 10
MOST_FINDINGS = 3

Scores = dict[str, float | None]


def score_station(
    case: Case,
    sections: Sequence[Section],
    turns: Sequence[Turn],
    marks: Mapping[int, Mark],
    finished: Collection[Section],
) -> Scores:
    """A section is None until it has finished and each of its turns has a mark."""
    scores: Scores = {}
    for section in sections:
        numbers = [turn.number for turn in turns if turn.section == section]
        scored = section in finished and all(number in marks for number in numbers)
        scores[section] = (
            score_section(case, section, [marks[n] for n in numbers]) if scored else None
        )
    known = [score for score in scores.values() if score is not None]
    scores["overall"] = fmean(known) if known and len(known) == len(scores) else None
    scores["communication"] = mean_of(100 * turn.manner.score for turn in turns if turn.manner)
    return scores


def score_section(case: Case, section: Section, marks: Sequence[Mark]) -> float:
    if section == "qa":
        return 100 * sum(map(len, new_items(marks))) / len(case.history)
    if not marks:
        return 0.0
    mark = marks[0]
    if mark.items is None:
        return mark.score
    if section == "physical_exam":
        return _exam_score(case, mark.items, len(mark.needless))
    if section == "closure":
        return 100 * len(mark.items) / len(checklist.closure_items(case))
    everything = checklist.checklist(case, "diagnosis")
    return 100 * diagnosis_points(case, mark.items) / diagnosis_points(case, everything)


def new_items(marks: Iterable[Mark]) -> list[tuple[str, ...]]:
    """For each history mark in turn order, the items that no earlier turn had earned."""
    seen: set[str] = set()
    fresh = []
    for mark in marks:
        fresh.append(tuple(item for item in mark.items or () if item not in seen))
        seen.update(fresh[-1])
    return fresh


def diagnosis_points(case: Case, items: Collection[str]) -> int:
    """MedQA-CS's points. An acceptable diagnosis can fill a missed name's place, for half."""
    named = [key for key in checklist.key_diagnoses(case) if key in items]
    others = [key for key in checklist.other_diagnoses(case) if key in items]
    findings = Counter(
        (found.diagnosis_id, found.source)
        for found in checklist.key_findings(case)
        if found.id in items and found.diagnosis_id in named
    )
    return (
        NAME_POINTS * len(named)
        + OTHER_NAME_POINTS * min(len(others), len(case.diagnoses) - len(named))
        + sum(min(count, MOST_FINDINGS) for count in findings.values())
        + FIRST_POINTS * (checklist.FIRST in items and "dx1" in named)
    )


def mean_of(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _exam_score(case: Case, items: Collection[str], needless: int) -> float:
    expected = checklist.expected_maneuvers(case)
    done = [item for item in expected if item.id in items]
    justified = [item for item in done if checklist.reason_id(item) in items]
    earned = (COVERAGE_POINTS * len(done) + REASON_POINTS * len(justified)) / len(expected)
    return max(0.0, earned - NEEDLESS_PENALTY * needless)
