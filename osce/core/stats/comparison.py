"""Compares systems on the units that both were scored on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean, stdev

from osce.core.stats.distributions import ALPHA, Z, sign_test, t_critical, t_tails
from osce.core.stats.estimates import ScoresByUnit, unit_means

POWER = 0.8
_DECIMALS = 9


@dataclass(frozen=True)
class PairedComparison:
    first: str
    second: str
    pairs: int
    difference: float | None = None
    """The mean of first less second. None if they share no unit."""
    low: float | None = None
    high: float | None = None
    """The 95% interval of this one difference, not corrected for the others."""
    p_value: float | None = None
    p_adjusted: float | None = None
    """By Holm's method, over all the comparisons that were made together."""
    detectable: float | None = None
    """The least true difference that would win four times in five. None if none could."""

    @property
    def winner(self) -> str | None:
        """None for a tie."""
        if not self.difference or self.p_adjusted is None or self.p_adjusted > ALPHA:
            return None
        return self.first if self.difference > 0 else self.second


def compare(
    systems: Mapping[str, ScoresByUnit], bounds: tuple[float, float] = (0, 100)
) -> list[PairedComparison]:
    """Every pair of the systems, in the order given."""
    means = {name: unit_means(scores) for name, scores in systems.items()}
    differences = {(a, b): _differences(means[a], means[b]) for a, b in combinations(means, 2)}
    tests = sum(len(values) > 1 for values in differences.values())
    span = bounds[1] - bounds[0]
    results = [_compare(a, b, values, span, tests) for (a, b), values in differences.items()]
    adjusted = iter(holm([result.p_value for result in results if result.p_value is not None]))
    return [r if r.p_value is None else replace(r, p_adjusted=next(adjusted)) for r in results]


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, raised so that the chance of any false win among them is kept."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[index])
        adjusted[index] = min(1.0, highest)
    return adjusted


def _differences(first: Mapping[str, float], second: Mapping[str, float]) -> list[float]:
    """Rounded, so that the same sum taken in another order is no difference."""
    return [round(first[unit] - second[unit], _DECIMALS) for unit in first if unit in second]


def _compare(
    first: str, second: str, values: list[float], span: float, tests: int
) -> PairedComparison:
    if len(values) < 2:
        return PairedComparison(first, second, len(values), values[0] if values else None)
    sizes = {abs(value) for value in values if value}
    step = max(sizes, default=span)
    mean = fmean(values)
    is_stepwise = len(sizes) < 2
    center, error, p_value = _sign_test(values, step) if is_stepwise else _t_test(values)
    reach = error * (Z if is_stepwise else t_critical(ALPHA, len(values) - 1))
    limit = max(span, step)
    detectable = _detectable(error, step if is_stepwise else 0, len(values), ALPHA / tests)
    return PairedComparison(
        first,
        second,
        len(values),
        mean,
        low=max(-limit, min(mean, center - reach)),
        high=min(limit, max(mean, center + reach)),
        p_value=p_value,
        detectable=detectable if detectable is not None and detectable <= limit else None,
    )


def _t_test(values: list[float]) -> tuple[float, float, float]:
    """The mean, its standard error and the p-value."""
    mean, error = fmean(values), stdev(values) / math.sqrt(len(values))
    # However alike they are, k differences all fall one way by chance once in 2^(k-1).
    least = sign_test(sum(value != 0 for value in values), 0)
    return mean, error, max(least, t_tails(mean / error, len(values) - 1))


def _sign_test(values: list[float], step: float) -> tuple[float, float, float]:
    """The same, for differences of one size. The error is Bonett and Price's, and never zero."""
    wins, losses = sum(value > 0 for value in values), sum(value < 0 for value in values)
    count = len(values) + 2
    up, down = (wins + 1) / count, (losses + 1) / count
    error = math.sqrt((up + down - (up - down) ** 2) / count)
    return step * (up - down), step * error, sign_test(wins, losses)


def _detectable(error: float, step: float, pairs: int, alpha: float) -> float | None:
    """At Holm's strictest level, and never less than the fewest differences that can win."""
    fewest = math.ceil(1 - math.log2(alpha))
    if pairs < fewest:
        return None
    by_spread = error * (t_critical(alpha, pairs - 1) + t_critical(2 * (1 - POWER), pairs - 1))
    # To see that many four times in five, about a standard deviation more must be expected.
    return max(by_spread, step * min(1, (fewest + math.sqrt(fewest)) / pairs))
