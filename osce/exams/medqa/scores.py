"""The paper's arithmetic: from an examiner's text to marks, and on to scores out of 100."""

import json
import re
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from osce.banks.importers.medqa_sheets.differential import read_differential
from osce.banks.importers.medqa_sheets.lines import Warnings, lines_of
from osce.banks.importers.medqa_sheets.sheet import WIDTH_LIMIT
from osce.core.marks import Mark
from osce.core.rubric import RUBRIC_1, Scores, with_overall
from osce.core.section import SECTIONS
from osce.core.transcript import SectionName
from osce.core.views import Verdict
from osce.exams.medqa.case import MedqaCase
from osce.language.parsing.cleaning import without_thinking
from osce.language.parsing.json_objects import find_objects
from osce.language.parsing.verdict import parse_total, parse_verdict

_TOTAL = "total score"
_OUT_OF = re.compile(r'"total score":\s{0,9}"[\d.]{1,9}/([1-4]\d|5[0-8])"')


def read_verdict(section: SectionName, text: str) -> Verdict | None:
    return (
        parse_total(text)
        if section == "diagnosis"
        else parse_verdict(text, SECTIONS[section].max_score)
    )


def mark_of(verdict: Verdict, section: SectionName, case: MedqaCase) -> Mark:
    is_over = section == "diagnosis" and verdict.score > (case.published_maximum or 0)
    return Mark(
        score=verdict.score,
        reason=verdict.reason,
        items=None,
        flags=("over_maximum",) if is_over else (),
    )


def stored_maximum(text: str) -> int | None:
    """What a stored total, such as `"42/56"`, says that it is out of."""
    found = _OUT_OF.search(text)
    return int(found[1]) if found else None


def as_stored(mark: Mark, section: SectionName, case: MedqaCase, reply: str | None) -> str:
    """The examiner's own reply where there is one. A total is written as `"42/56"`."""
    score = int(mark.score) if mark.score.is_integer() else round(mark.score, 6)
    if section != "diagnosis":
        name = "score" if section == "qa" else "overall score"
        return reply or json.dumps({name: score, "reason": mark.reason}, indent=2)
    assert case.published_maximum
    fields = _object_with_total(reply or "") or {_TOTAL: None, "reason": mark.reason}
    fields[_TOTAL] = f"{score}/{case.published_maximum}"
    fields["accuracy"] = f"{score / case.published_maximum:.2%}"
    return json.dumps(fields, indent=2)


def _object_with_total(reply: str) -> dict[str, Any] | None:
    text = without_thinking(reply)
    for found in reversed(list(find_objects(text))):
        try:
            fields: dict[str, Any] = json.loads(text[found.start : found.end], strict=False)
        except (ValueError, RecursionError):
            continue
        if _TOTAL in fields:
            return fields
    return None


def scores_of(case: MedqaCase, marks: Mapping[int, Mark]) -> Scores:
    """A section is None until each of its rows has a mark."""
    tops = {"qa": 1, "diagnosis": case.published_maximum}
    scores: Scores = {
        section: _percent(_mean_mark(case, section, marks), tops.get(section, 100))
        for section in case.sections
    }
    return with_overall(scores)


def measures_of(case: MedqaCase, marks: Mapping[int, Mark]) -> Scores:
    if "diagnosis" not in case.sections:
        return {}
    points = _mean_mark(case, "diagnosis", marks)
    return {
        "diagnosis_points": points,
        "published_maximum": case.published_maximum,
        "attainable_maximum": case.attainable_maximum,
        "diagnosis_of_attainable": _percent(points, case.attainable_maximum),
    }


def _mean_mark(case: MedqaCase, section: SectionName, marks: Mapping[int, Mark]) -> float | None:
    numbers = [row.number for row in case.rows if row.section == section]
    return fmean(marks[n].score for n in numbers) if all(n in marks for n in numbers) else None


def _percent(points: float | None, top: int | None) -> float | None:
    return None if points is None or not top else 100 * points / top


_RANKED = 3
_BEFORE_THE_EXAM = RUBRIC_1.first_points + _RANKED * (RUBRIC_1.name_points + RUBRIC_1.most_findings)


def published_maximum(target: str) -> int:
    """The paper's, faults and all: it counts `N/A`, and misses findings beside their heading."""
    lines, counting = 0, False
    for line in target.strip().split("\n"):
        is_heading = "Physical Exam Finding" in line
        counting = is_heading or (counting and line != "")
        lines += counting and not is_heading
    return _BEFORE_THE_EXAM + min(lines, _RANKED * RUBRIC_1.most_findings)


def attainable_maximum(target: str) -> int | None:
    """What the reference itself would earn. None if no diagnosis can be read in it."""
    if len(target) > WIDTH_LIMIT:
        return None
    unheard = Warnings("")
    entries = read_differential(lines_of(target, unheard), unheard)[:_RANKED]
    findings = [found for entry in entries for found in (entry.history, entry.exam)]
    points = RUBRIC_1.name_points * len(entries) + sum(
        min(len(found), RUBRIC_1.most_findings) for found in findings
    )
    return RUBRIC_1.first_points + points if entries else None
