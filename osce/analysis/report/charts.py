"""The positions in the charts and the heat map. The templates draw them."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from osce.analysis.comparison.case_identity import case_keys
from osce.analysis.report.reported_run import ReportedRun
from osce.core.case import Case
from osce.core.rubric import Rubric, mean_of
from osce.core.section import SECTIONS
from osce.engine.presentation.transcript import Transcript, case_heading

HEIGHT, TOP, BOTTOM, LEFT = 320, 14, 270, 52
_LINE = 15
"""The room that one label needs."""
MOST_NAMES = (BOTTOM - TOP) // _LINE
"""With more lines than this, a chart has room only for their letters."""
_ZERO_SLOT = 64
"""A logarithmic axis has no zero, so those who spent nothing stand apart on its left."""


class Tick(NamedTuple):
    x: float
    label: str


class Curve(NamedTuple):
    entry: ReportedRun
    points: list[tuple[float, float]]
    label_y: float


class Dot(NamedTuple):
    entry: ReportedRun
    x: float
    label_y: float


@dataclass(frozen=True, kw_only=True)
class Chart:
    width: int
    right: int
    ticks: list[Tick]
    curves: Sequence[Curve] = ()
    dots: Sequence[Dot] = ()
    left_out: Sequence[ReportedRun] = ()


def height_of(score: float) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * min(score, 100) / 100, 1)


def coverage(entry: ReportedRun) -> list[float]:
    """The mean share of the history earned after 0, 1, 2... turns. It ends at the qa score."""
    by_case = defaultdict(list)
    for transcript in entry.transcripts.values():
        case = transcript.attempt.case
        has_history = any(each.turn.section == "qa" for each in transcript.turns)
        if transcript.station and has_history and transcript.attempt.scores.get("qa") is not None:
            by_case[case].append(_earned(transcript, transcript.station, entry.run.grading.rubric))
    return _mean_curve([_mean_curve(repeats) for repeats in by_case.values()])


def coverage_chart(entries: Sequence[ReportedRun]) -> Chart | None:
    shares = {e: curve for e in entries if e.run.manifest.patient and (curve := coverage(e))}
    turns = max(map(len, shares.values()), default=1) - 1
    if not turns:
        return None
    width, right = 960, 710
    step = next(step for step in (1, 2, 5, 10, 20, 50, 100) if turns <= 12 * step)
    xs = [round(LEFT + (right - LEFT) * turn / turns, 1) for turn in range(turns + 1)]
    labels = _spread([height_of(curve[-1]) for curve in shares.values()])
    curves = [
        Curve(entry, [(x, height_of(_after(curve, n))) for n, x in enumerate(xs)], label_y)
        for (entry, curve), label_y in zip(shares.items(), labels, strict=True)
    ]
    ticks = [Tick(xs[turn], str(turn)) for turn in range(0, turns + 1, step)]
    return Chart(width=width, right=right, ticks=ticks, curves=curves)


def spend_chart(
    entries: Sequence[ReportedRun], field: str, label: Callable[[float], str]
) -> Chart | None:
    """The headline score against one field of the student's effort."""
    scored = [entry for entry in entries if entry.standing.score.mean is not None]
    spent = {e: value for e in scored if (value := getattr(e.standing.effort, field)) is not None}
    if not any(spent.values()):
        return None
    width, right = 470, 440
    free = [entry for entry, value in spent.items() if not value]
    powers = {entry: math.log10(value) for entry, value in spent.items() if value}
    lowest, highest = math.floor(min(powers.values())), math.floor(max(powers.values())) + 1
    start = LEFT + 24 + (_ZERO_SLOT if free else 0)

    def place(power: float) -> float:
        return round(start + (right - start) * (power - lowest) / (highest - lowest), 1)

    xs = {e: round(LEFT + _ZERO_SLOT * n / (len(free) + 1), 1) for n, e in enumerate(free, 1)}
    xs |= {entry: place(power) for entry, power in powers.items()}
    ticks = [Tick(place(power), label(10.0**power)) for power in range(lowest, highest + 1)]
    return Chart(
        width=width,
        right=right,
        ticks=[Tick(LEFT + _ZERO_SLOT / 2, "none"), *ticks] if free else ticks,
        dots=_dots(xs),
        left_out=[entry for entry in entries if entry not in spent],
    )


def _earned(transcript: Transcript, case: Case, rubric: Rubric) -> list[float]:
    marks = [each.mark for each in transcript.turns if each.turn.section == "qa" and each.mark]
    return [SECTIONS["qa"].score(case, marks[:n], rubric) for n in range(len(marks) + 1)]


def _mean_curve(curves: Sequence[Sequence[float]]) -> list[float]:
    longest = max(map(len, curves), default=0)
    return [fmean(_after(curve, turn) for curve in curves) for turn in range(longest)]


def _after(curve: Sequence[float], turns: int) -> float:
    """A history that has ended keeps what it earned."""
    return curve[min(turns, len(curve) - 1)]


def _dots(xs: dict[ReportedRun, float]) -> list[Dot]:
    dots = []
    for column in _columns(sorted(xs.items(), key=lambda pair: pair[1])):
        labels = _spread([height_of(entry.standing.score.mean or 0) for entry, _ in column])
        dots += [Dot(entry, x, y) for (entry, x), y in zip(column, labels, strict=True)]
    return dots


def _columns(placed: Iterable[tuple[ReportedRun, float]]) -> list[list[tuple[ReportedRun, float]]]:
    """The dots that are so close from left to right that their labels could collide."""
    columns: list[list[tuple[ReportedRun, float]]] = []
    for entry, x in placed:
        if not columns or x - columns[-1][-1][1] > _LINE:
            columns.append([])
        columns[-1].append((entry, x))
    return columns


def _spread(wanted: Sequence[float]) -> list[float]:
    """Heights near those wanted, in the same order, a line apart and within the chart."""
    gap = min(_LINE, (BOTTOM - TOP) / len(wanted))
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    heights = list(wanted)
    previous = TOP - gap
    for place, index in enumerate(order):
        lowest = BOTTOM - gap * (len(order) - 1 - place)
        previous = heights[index] = round(min(lowest, max(heights[index], previous + gap)), 1)
    return heights


SHADES = 10
_FITTING_ROUNDS = 20
_MOST_RUNS_A_TABLE = 12


class HeatCell(NamedTuple):
    score: float | None
    anchor: str

    @property
    def shade(self) -> str:
        """A class of the style sheet."""
        return "hx" if self.score is None else f"h{min(SHADES - 1, int(self.score / 100 * SHADES))}"


class HeatRow(NamedTuple):
    heading: str
    cells: list[HeatCell | None]
    """One for each run; None where it was not set the case."""


def heat_rows(entries: Sequence[ReportedRun], score: str) -> list[HeatRow]:
    """The hardest case first."""
    rows: dict[str, HeatRow] = {}
    keys = case_keys([entry.run.manifest for entry in entries])
    for column, entry in enumerate(entries):
        for case, repeats in entry.run.by_case(score).items():
            blank = HeatRow(case_heading(entry.run, case), [None] * len(entries))
            row = rows.setdefault(keys[column][case], blank)
            row.cells[column] = HeatCell(mean_of(repeats), entry.anchor(case))
    ease = _ease(rows)
    return [rows[key] for key in sorted(rows, key=lambda key: ease.get(key, math.inf))]


def heat_tables(
    entries: Sequence[ReportedRun], rows: Sequence[HeatRow]
) -> Iterator[tuple[Sequence[ReportedRun], list[HeatRow]]]:
    """The map in tables of like width that each fit a page, with the cases that their runs sat."""
    width = math.ceil(len(entries) / math.ceil(len(entries) / _MOST_RUNS_A_TABLE))
    for start in range(0, len(entries), width):
        cut = (HeatRow(row.heading, row.cells[start : start + width]) for row in rows)
        yield entries[start : start + width], [row for row in cut if any(row.cells)]


def _ease(rows: Mapping[str, HeatRow]) -> dict[str, float]:
    """Each case's mean, less the strength of the runs that sat it: a weak run's absence is no ease.

    A run's strength is fitted from the cases that it shares. One that shares none has none.
    """
    by_case: dict[str, dict[int, float]] = defaultdict(dict)
    by_run: dict[int, dict[str, float]] = defaultdict(dict)
    for case, row in rows.items():
        for run, cell in enumerate(row.cells):
            if cell and cell.score is not None:
                by_case[case][run] = by_run[run][case] = cell.score
    strength = dict.fromkeys(by_run, 0.0)
    for _ in range(_FITTING_ROUNDS):
        ease = {c: fmean([s - strength[r] for r, s in own.items()]) for c, own in by_case.items()}
        strength = {r: fmean([s - ease[c] for c, s in own.items()]) for r, own in by_run.items()}
    return ease
