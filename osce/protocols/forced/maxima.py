"""The most points that a diagnosis can earn, from the text of its reference."""

from osce.importers.sheets.differential import read_differential
from osce.importers.sheets.lines import Warnings, lines_of
from osce.importers.sheets.sheet import WIDTH_LIMIT
from osce.scoring import FIRST_POINTS, MOST_FINDINGS, NAME_POINTS

_RANKED = 3
_BEFORE_THE_EXAM = FIRST_POINTS + _RANKED * (NAME_POINTS + MOST_FINDINGS)


def published_maximum(target: str) -> int:
    """The paper's, faults and all: it counts `N/A`, and misses findings beside their heading."""
    lines, counting = 0, False
    for line in target.strip().split("\n"):
        is_heading = "Physical Exam Finding" in line
        counting = is_heading or (counting and line != "")
        lines += counting and not is_heading
    return _BEFORE_THE_EXAM + min(lines, _RANKED * MOST_FINDINGS)


def attainable_maximum(target: str) -> int | None:
    """What the reference itself would earn. None if no diagnosis can be read in it."""
    if len(target) > WIDTH_LIMIT:
        return None
    unheard = Warnings("")
    entries = read_differential(lines_of(target, unheard), unheard)[:_RANKED]
    findings = [found for entry in entries for found in (entry.history, entry.exam)]
    points = NAME_POINTS * len(entries) + sum(min(len(found), MOST_FINDINGS) for found in findings)
    return FIRST_POINTS + points if entries else None
