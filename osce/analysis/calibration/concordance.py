"""Agreement between examiners, and whether the order of some runs depends on the examiner."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from osce.analysis.calibration.agreement import (
    Pairing,
    compare_markers,
    pairings,
    sheet_markers,
    stored_markers,
)
from osce.analysis.calibration.blind_sheet import entries_of, read_marks
from osce.analysis.comparison.conditions import named
from osce.analysis.comparison.identity import case_keys, grouped
from osce.core import stats
from osce.core.errors import InputError
from osce.core.stats.agreement import agreement
from osce.core.stats.estimates import unit_means
from osce.engine.run import Run

_ROUNDING = 1e-9

Table = dict[str, dict[str, float]]
"""By run, and then by case."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """Two runs whose order depends on the examiner."""

    runs: tuple[str, str]
    differences: tuple[float, float]
    """The first run's score less the second's, under each examiner."""
    beyond_chance: bool
    """Whether either examiner declares a winner, as `osce compare` does."""


@dataclass(frozen=True, kw_only=True)
class Ranking:
    examiners: tuple[str, str]
    cases: int
    """Those that both examiners scored in every run."""
    scores: dict[str, tuple[float, float]]
    """Each run's `overall` under each examiner, the first examiner's best run first."""
    kendall: float | None
    survives: bool
    changes: list[Change]


def rankings(runs: Sequence[Run]) -> list[Ranking]:
    """One for each two examiners that both marked two or more runs of a protocol and rubric."""
    found = []
    for alike in grouped(
        runs, lambda a, b: (a.exam, a.manifest.rubric) == (b.exam, b.manifest.rubric)
    ):
        tables = _tables(alike)
        found += [_ranking(pair, tables) for pair in combinations(tables, 2)]
    return list(filter(None, found))


def _tables(runs: Sequence[Run]) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    keys = case_keys([run.manifest for run in runs])
    for (name, run), key in zip(named(runs).items(), keys, strict=True):
        for grading in run.folder.gradings() if len(runs) > 1 else ():
            graded = run if grading.name == run.grading.name else Run(run.folder, grading.name)
            if means := unit_means(graded.by_case(run.exam.headline)):
                tables.setdefault(grading.name, {})[name] = {key[c]: means[c] for c in means}
    return tables


def _ranking(examiners: tuple[str, str], tables: Mapping[str, Table]) -> Ranking | None:
    first, second = (tables[examiner] for examiner in examiners)
    runs = [run for run in first if run in second]
    scored = [set(table[run]) for table in (first, second) for run in runs]
    if len(runs) < 2 or not (cases := sorted(set.intersection(*scored))):
        return None
    first, second = (
        {r: {c: table[r][c] for c in cases} for r in runs} for table in (first, second)
    )
    means = {run: (fmean(first[run].values()), fmean(second[run].values())) for run in runs}
    scores = dict(sorted(means.items(), key=lambda each: each[1], reverse=True))
    changes = list(_changes(scores, _decided(first) | _decided(second)))
    return Ranking(
        examiners=examiners,
        cases=len(cases),
        scores=scores,
        kendall=agreement({"runs": list(scores.values())}, resamples=1).kendall.value,
        survives=not changes,
        changes=changes,
    )


def _decided(table: Table) -> set[frozenset[str]]:
    systems = {run: {case: [score] for case, score in table[run].items()} for run in table}
    top = max(100, *(score for scores in table.values() for score in scores.values()))
    tests = stats.compare(systems, bounds=(0, top))
    return {frozenset((test.first, test.second)) for test in tests if test.winner}


def _changes(
    scores: Mapping[str, tuple[float, float]], decided: set[frozenset[str]]
) -> Iterator[Change]:
    for one, other in combinations(scores, 2):
        before, after = (scores[one][n] - scores[other][n] for n in (0, 1))
        if _sign(before) != _sign(after):
            is_decided = frozenset((one, other)) in decided
            yield Change(runs=(one, other), differences=(before, after), beyond_chance=is_decided)


def _sign(difference: float) -> int:
    return (difference > _ROUNDING) - (difference < -_ROUNDING)


@dataclass(frozen=True, kw_only=True)
class Concordance:
    runs: list[str]
    figure: Literal["score", "rating"]
    comparisons: list[Pairing]
    rankings: list[Ranking]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def concordance(
    runs: Sequence[Run], sheets: Sequence[str | Path] = (), rating: bool = False
) -> Concordance:
    """Sheets meet each run's chosen grading. Without one, all stored gradings meet each other."""
    distinct = list({run.attempts[0].journal_path.resolve(): run for run in runs}.values())
    entries = entries_of(distinct)
    if sheets:
        markers = stored_markers(((run, run.grading) for run in runs), entries)
        markers = [marker for marker in markers if marker.kind != "member"]
        markers += sheet_markers(read_marks(sheets, entries))
    else:
        stored = ((run, grading) for run in distinct for grading in run.folder.gradings())
        markers = stored_markers(stored, entries)
    compared = (compare_markers(*pair, entries, rating) for pair in pairings(markers))
    comparisons = list(filter(None, compared))
    if not comparisons:
        raise InputError(
            "No turn has two marks to compare. Add an examiner's with `osce regrade`, or people's "
            "with --marks, on a sheet from `osce export --format blind`."
        )
    return Concordance(
        runs=[str(run.path) for run in distinct],
        figure="rating" if rating else "score",
        comparisons=comparisons,
        rankings=rankings(distinct),
    )
