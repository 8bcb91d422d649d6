"""A mean with its 95% interval. The unit is the case or the question, never the turn."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from osce.core.stats.distributions import ALPHA, Z, t_critical

ScoresByUnit = Mapping[str, Sequence[float | None]]
"""Each unit's scores, one for each repeat. None is unscored."""

_PRIOR_UNITS = 0.5
"""The weight of an imagined unit of the greatest spread: few cases often miss the rare zero."""
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Estimate:
    mean: float | None
    """None if nothing was scored."""
    low: float | None
    high: float | None
    """The ends are None with fewer than two units."""
    units: int
    """How many units have a score."""
    unscored: int
    """How many scores are missing."""


def estimate(values_by_unit: ScoresByUnit, bounds: tuple[float, float] = (0, 100)) -> Estimate:
    """The mean over units, each of which counts once however often it was repeated."""
    means = list(unit_means(values_by_unit).values())
    unscored = sum(not _is_scored(v) for values in values_by_unit.values() for v in values)
    if len(means) < 2:
        return Estimate(means[0] if means else None, None, None, len(means), unscored)
    # The paper's protocol can score over its own maximum.
    floor, ceiling = min(bounds[0], *means), max(bounds[1], *means)
    span, mean = ceiling - floor, fmean(means)
    low, high = _interval([(value - floor) / span for value in means])
    low, high = max(floor, floor + low * span), min(ceiling, floor + high * span)
    return Estimate(mean, min(low, mean), max(high, mean), len(means), unscored)


def unit_means(values_by_unit: ScoresByUnit) -> dict[str, float]:
    scored = {
        unit: [value for value in values if value is not None and _is_scored(value)]
        for unit, values in values_by_unit.items()
    }
    return {unit: fmean(values) for unit, values in scored.items() if values}


def _is_scored(value: float | None) -> bool:
    return value is not None and math.isfinite(value)


def _interval(shares: Sequence[float]) -> tuple[float, float]:
    """Wilson's interval, with the variance scaled down to that of scores between 0 and 1."""
    count, mean = len(shares), fmean(shares)
    if max(shares) - min(shares) < _ROUNDING:
        # No spread was seen, but this share of the cases could still lie at either bound.
        unseen = Z**2 / (count + Z**2)
        return mean * (1 - unseen), mean + (1 - mean) * unseen
    if all(share in (0, 1) for share in shares):
        return _wilson(mean, Z**2 / count)
    spread = sum((share - mean) ** 2 for share in shares) / (mean * (1 - mean))
    dispersion = (spread + _PRIOR_UNITS) / (count - 1 + _PRIOR_UNITS)
    return _wilson(mean, min(Z**2, t_critical(ALPHA, count - 1) ** 2 * dispersion) / count)


def _wilson(mean: float, k: float) -> tuple[float, float]:
    """The two values m for which (mean - m)² = k m (1 - m)."""
    center = mean + k / 2
    reach = math.sqrt(k * mean * (1 - mean) + k * k / 4)
    return (center - reach) / (1 + k), (center + reach) / (1 + k)
