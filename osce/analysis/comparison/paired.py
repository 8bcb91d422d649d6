"""Which runs differ by more than chance, on the cases that both sat."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import stdev
from typing import Any, Literal

from osce.analysis.comparison.case_identity import case_keys, grouped
from osce.analysis.comparison.conditions import Mismatch, mismatches, named
from osce.core import stats
from osce.core.errors import InputError
from osce.core.outcome import FAULT_RATES
from osce.core.stats import Estimate
from osce.core.stats.distributions import ALPHA, t_critical
from osce.core.stats.estimates import ScoresByUnit, unit_means
from osce.engine.journal.episodes import EpisodeFolder
from osce.engine.presentation.labels import title
from osce.engine.saved_run import Run, RunLike, load_runs


@dataclass(frozen=True, kw_only=True)
class Pair:
    first: str
    second: str
    verdict: Literal["win", "tie", "unpaired"]
    winner: str | None
    difference: float | None
    """First less second, over the paired cases."""
    low: float | None
    high: float | None
    p_value: float | None
    p_adjusted: float | None
    detectable: float | None
    """The least true difference that would win four times in five."""
    cases: int
    """Those that both runs sat, and were scored on."""
    unscored: int
    """Cases that both were set, but that lack a score in one of them."""
    unpaired: int
    """Cases that only one was set, or that differ under the same id."""
    reason: str | None = None
    """Why the verdict is `unpaired`."""

    def __str__(self) -> str:
        if self.difference is None:
            return f"{self.first} vs {self.second}: {self.reason}"
        interval = "" if self.low is None else f" ({self.low:+.1f} to {self.high:+.1f})"
        verdict = f"{self.winner} wins" if self.winner else "tie"
        figures = f"{self.difference:+.1f}{interval}, n = {self.cases}"
        return f"{self.first} vs {self.second}: {figures}: {verdict}"


@dataclass(frozen=True, kw_only=True, repr=False)
class Comparison:
    score: str
    runs: dict[str, Run]
    """By the names that the pairs and mismatches use."""
    pairs: list[Pair]
    mismatches: list[Mismatch]

    def to_dict(self) -> dict[str, Any]:
        """What `osce compare --json` prints."""
        return {
            "score": self.score,
            "runs": [_summary(name, run, self.score) for name, run in self.runs.items()],
            "pairs": [asdict(pair) for pair in self.pairs],
            "mismatches": [asdict(mismatch) for mismatch in self.mismatches],
        }

    def __repr__(self) -> str:
        lines = [*map(str, self.pairs), *(f"mismatch of {each}" for each in self.mismatches)]
        return "\n  ".join([f"<Comparison of {self.score}", *lines]) + ">"


AMOUNTS = frozenset(
    {"history_turns", "tests_ordered", "tests_unpriced", "test_cost_usd"}
    | {"diagnosis_points", "published_maximum", "attainable_maximum"}
)
"""The measures that have no ceiling. Every other figure runs from 0 to 100."""


def estimate_of(run: Run, name: str) -> Estimate:
    """For an amount the interval is Student's t, since that of a score assumes a ceiling."""
    found = run.estimate(name)
    if name not in AMOUNTS or found.mean is None or found.units < 2:
        return found
    error = stdev(unit_means(run.by_case(name)).values()) / math.sqrt(found.units)
    reach = error * t_critical(ALPHA, found.units - 1)
    return replace(found, low=max(0.0, found.mean - reach), high=found.mean + reach)


def compare(*runs: RunLike, score: str | None = None) -> Comparison:
    """Test every pair of runs, case by case, with Holm's correction for the number of pairs.

    Each is a Run, its folder, `FOLDER@GRADING`, or a folder of runs. `score` defaults to
    `overall` or `accuracy`. Runs marked by different rubrics are left unpaired.
    """
    loaded = [] if any(isinstance(run, list | tuple) for run in runs) else load_runs(runs)
    if len(loaded) == 1 and isinstance(folder := loaded[0].folder, EpisodeFolder):
        loaded = [Run(episode, loaded[0].grading.name) for episode in folder.episodes]
    if len(loaded) < 2:
        raise InputError("A comparison needs two or more runs, each as an argument of its own.")
    return compare_named(named(loaded), _chosen(score, loaded))


def compare_named(runs: Mapping[str, Run], score: str) -> Comparison:
    keys = case_keys([run.manifest for run in runs.values()])
    scales = grouped(runs.values(), lambda first, second: not _clash(first, second, score))
    scale_of = {run: position for position, scale in enumerate(scales) for run in scale}
    systems = {
        name: {f"{scale_of[run]}/{key[case]}": each for case, each in run.by_case(score).items()}
        for (name, run), key in zip(runs.items(), keys, strict=True)
    }
    values = (v for system in systems.values() for each in system.values() for v in each if v)
    tests = stats.compare(systems, bounds=(0, max([100, *values])))
    pairs = [_pair(test, systems, runs, score) for test in tests]
    return Comparison(score=score, runs=dict(runs), pairs=pairs, mismatches=mismatches(runs))


def _chosen(score: str | None, runs: Sequence[Run]) -> str:
    if score is None:
        return Counter(run.exam.headline for run in runs).most_common(1)[0][0]
    names = dict.fromkeys(
        name
        for run in runs
        for name in (*run.scores, *run.measures)
        if name in run.rate_names or run.by_case(name)
    )
    for name in names:
        if _spelling(score) in map(_spelling, (name, name.removesuffix("_rate"), title(name))):
            return name
    raise InputError(f"These runs have no score '{score}'. They have: {', '.join(names)}.")


def _spelling(name: str) -> list[str]:
    return name.lower().replace("-", " ").replace("_", " ").split()


def _clash(first: Run, second: Run, score: str) -> str:
    """Why the score does not mean the same in both runs. Empty if it does."""
    ours, theirs = first.grading.rubric, second.grading.rubric
    if ours != theirs:
        return (
            f"they are marked by different rubrics ({ours.version} and {theirs.version}); "
            "`osce regrade --rubric` marks one by the other's"
        )
    repeats = [run.manifest.settings.repeats for run in (first, second)]
    if score in first.worst_of and repeats[0] != repeats[1]:
        return f"they have different numbers of repeats ({repeats[0]} and {repeats[1]})"
    return ""


def _why_unpaired(first: Run, second: Run, score: str) -> str:
    if first.exam.unit == second.exam.unit and (clash := _clash(first, second, score)):
        return clash
    if any(score in run.rate_names and not run.by_case(score) for run in (first, second)):
        return f"a pass needs safety to be judged; try --score provisional_{score}"
    return "no scored case in common"


def _pair(
    test: stats.PairedComparison,
    systems: Mapping[str, ScoresByUnit],
    runs: Mapping[str, Run],
    score: str,
) -> Pair:
    first, second = systems[test.first], systems[test.second]
    loser = test.winner and (test.second if test.winner == test.first else test.first)
    shared = first.keys() & second.keys()
    alone = {key.partition(":")[2] for key in first.keys() ^ second.keys()}
    return Pair(
        first=test.first,
        second=test.second,
        verdict="win" if test.winner else "tie" if test.pairs else "unpaired",
        winner=loser if score in FAULT_RATES else test.winner,
        difference=test.difference,
        low=test.low,
        high=test.high,
        p_value=test.p_value,
        p_adjusted=test.p_adjusted,
        detectable=test.detectable,
        cases=test.pairs,
        unscored=len(shared) - test.pairs,
        unpaired=len(alone),
        reason=None if test.pairs else _why_unpaired(runs[test.first], runs[test.second], score),
    )


def _summary(name: str, run: Run, score: str) -> dict[str, Any]:
    found = estimate_of(run, score)
    return {
        "name": name,
        "run": str(run.path),
        "grading": run.grading.name,
        "status": run.status,
        "score": found.mean,
        "low": found.low,
        "high": found.high,
        "cases": found.units,
        "unscored": found.unscored,
        "rubric": run.grading.rubric.version,
        "lower_bound": run.is_lower_bound(score),
        "rates": {rate: run.measures[rate] for rate in run.rate_names},
    }
