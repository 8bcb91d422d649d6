"""The two distributions that are needed. SciPy takes a second to import, after every run."""

import math
from functools import lru_cache
from statistics import NormalDist

ALPHA = 0.05
Z = NormalDist().inv_cdf(1 - ALPHA / 2)


def t_tails(t: float, df: int) -> float:
    """The chance that Student's t is at least this far from zero."""
    return _incomplete_beta(df / (df + t * t), df / 2, 0.5)


@lru_cache(maxsize=1024)
def t_critical(tails: float, df: int) -> float:
    """The t that leaves this much in its two tails together."""
    low, high = 0.0, 1.0
    while t_tails(high, df) > tails:
        low, high = high, 2 * high
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if t_tails(middle, df) > tails else (low, middle)
    return high


def sign_test(wins: int, losses: int) -> float:
    """The exact two-sided p-value of a fair coin. On right and wrong answers, McNemar's test."""
    if wins == losses:
        return 1.0
    return min(1.0, 2 * _incomplete_beta(0.5, max(wins, losses), min(wins, losses) + 1))


def _incomplete_beta(x: float, a: float, b: float) -> float:
    """The regularized incomplete beta function, from its hypergeometric series."""
    if x <= 0:
        return 0.0
    if x > (a + 1) / (a + b + 2):  # Where the mirror image converges faster.
        return 1 - _incomplete_beta(1 - x, b, a)
    total = term = 1.0
    step = 0
    while term > 1e-16 * total:
        term *= x * (a + b + step) / (a + 1 + step)
        total += term
        step += 1
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) * total / a
