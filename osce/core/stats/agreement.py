"""How well two markers agree, with intervals from a bootstrap over cases.

A resample is a row of weights, one for each case, so each statistic is computed for all
resamples at once from sums within cases.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from osce.core.stats.distributions import ALPHA

Array = NDArray[np.float64]

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Statistic:
    value: float | None = None
    """None where it is undefined, as a correlation is when one marker never varies."""
    low: float | None = None
    high: float | None = None
    """The ends are None where resampling shows no spread, as with one case."""


@dataclass(frozen=True)
class Agreement:
    pairs: int
    units: int
    percent: Statistic = Statistic()
    """The share of identical marks, from 0 to 100."""
    kappa: Statistic = Statistic()
    """Cohen's, unweighted: each distinct mark is a category."""
    pearson: Statistic = Statistic()
    kendall: Statistic = Statistic()
    """Tau-b."""


def agreement(
    pairs_by_unit: Mapping[str, Sequence[tuple[float | None, float | None]]],
    resamples: int = 2000,
) -> Agreement:
    """The agreement within each case's pairs of marks. A pair that lacks one is left out."""
    cases = [_complete(pairs_by_unit[unit]) for unit in sorted(pairs_by_unit)]
    cases = [case for case in cases if len(case)]
    if not cases:
        return Agreement(0, 0)
    count = len(cases)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), resamples)
    weights = np.vstack([np.ones(count), draws])
    with np.errstate(divide="ignore", invalid="ignore"):
        return Agreement(
            pairs=sum(map(len, cases)),
            units=count,
            percent=_summary(100 * _observed(cases, weights)),
            kappa=_summary(_kappa(cases, weights)),
            pearson=_summary(_pearson(cases, weights)),
            kendall=_summary(_kendall(cases, weights)),
        )


def _complete(pairs: Sequence[tuple[float | None, float | None]]) -> Array:
    marks = np.array(pairs, dtype=np.float64).reshape(-1, 2)
    return np.round(marks[np.isfinite(marks).all(axis=1)], 9)


def _summary(values: Array) -> Statistic:
    """The first value is the sample's own, and the rest are its resamples'."""
    if not np.isfinite(values[0]):
        return Statistic()
    value, resampled = float(values[0]), values[np.isfinite(values)]
    low, high = map(float, np.quantile(resampled, [ALPHA / 2, 1 - ALPHA / 2]))
    if high - low < _ROUNDING:
        return Statistic(value)
    return Statistic(value, min(low, value), max(high, value))


def _means(columns: list[Array], weights: Array) -> Array:
    """For each resample, the mean of each column over all the rows of its cases."""
    sums = np.array([case.sum(axis=0) for case in columns])
    sizes = np.array([[len(case)] for case in columns])
    return np.asarray((weights @ sums) / (weights @ sizes))


def _observed(cases: list[Array], weights: Array) -> Array:
    return _means([(case[:, :1] == case[:, 1:]).astype(float) for case in cases], weights)[:, 0]


def _kappa(cases: list[Array], weights: Array) -> Array:
    shared = np.intersect1d(*np.vstack(cases).T)
    first, second = (
        _means([(case[:, [marker]] == shared).astype(float) for case in cases], weights)
        for marker in (0, 1)
    )
    by_chance = (first * second).sum(axis=1)
    return np.asarray((_observed(cases, weights) - by_chance) / (1 - by_chance))


def _pearson(cases: list[Array], weights: Array) -> Array:
    center = np.vstack(cases).mean(axis=0)
    centered = [(case - center).T for case in cases]
    moments = [np.column_stack([x, y, x * x, y * y, x * y]) for x, y in centered]
    x, y, xx, yy, xy = _means(moments, weights).T
    varies = (xx - x * x > _ROUNDING) & (yy - y * y > _ROUNDING)
    correlation = (xy - x * y) / np.sqrt((xx - x * x) * (yy - y * y))
    return np.where(varies, np.clip(correlation, -1, 1), np.nan)


def _kendall(cases: list[Array], weights: Array) -> Array:
    marks = np.vstack(cases)
    starts = np.cumsum([0, *map(len, cases[:-1])])
    # Between each two cases: concordant less discordant pairs, and each marker's untied pairs.
    between = np.zeros((3, len(cases), len(cases)))
    for index, case in enumerate(cases):
        for pair in case:
            x, y = np.sign(marks - pair).T
            between[:, index] += np.add.reduceat([x * y, x * x, y * y], starts, axis=1)
    net, first, second = (((weights @ counts) * weights).sum(axis=1) for counts in between)
    return np.asarray(net / np.sqrt(first * second))
