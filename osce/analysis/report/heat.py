"""The heat map: each run's headline score on each case."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from osce.analysis.comparison.identity import case_keys
from osce.analysis.export.transcript import case_heading
from osce.analysis.report.entry import Entry
from osce.core.rubric import mean_of

SHADES = 10


class Cell(NamedTuple):
    score: float | None
    anchor: str

    @property
    def shade(self) -> str:
        """A class of the style sheet."""
        return "hx" if self.score is None else f"h{min(SHADES - 1, int(self.score / 100 * SHADES))}"


class Row(NamedTuple):
    heading: str
    cells: list[Cell | None]
    """One for each run; None where it was not set the case."""


def heat_rows(entries: Sequence[Entry], score: str) -> list[Row]:
    """The hardest case first."""
    rows: dict[str, Row] = {}
    keys = case_keys([entry.run.manifest for entry in entries])
    for column, entry in enumerate(entries):
        for case, repeats in entry.run.by_case(score).items():
            blank = Row(case_heading(entry.run, case), [None] * len(entries))
            row = rows.setdefault(keys[column][case], blank)
            row.cells[column] = Cell(mean_of(repeats), entry.anchor(case))
    means = [entry.run.scores[score] or 0 for entry in entries]
    return sorted(rows.values(), key=lambda row: _ease(row, means))


def _ease(row: Row, means: Sequence[float]) -> float:
    """Against each run's own mean, so that a case is not easy for a weak run's absence."""
    cells = zip(row.cells, means, strict=True)
    ease = mean_of(cell.score - mean for cell, mean in cells if cell and cell.score is not None)
    return math.inf if ease is None else ease
