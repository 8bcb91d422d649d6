"""Seeded simulations of the estimators. Run as a module, it prints the tables."""

import numpy as np

from osce.core.stats import compare, estimate
from osce.core.stats.agreement import agreement

# Each kind of score: how to draw n of them, and their true mean.
SCORES = {
    "bell-shaped": (lambda rng, n: 100 * rng.beta(6, 4, n), 60),
    "uniform": (lambda rng, n: rng.uniform(0, 100, n), 50),
    "skewed to the top": (lambda rng, n: 100 * rng.beta(4.5, 0.5, n), 90),
    "sixths": (lambda rng, n: 100 * rng.binomial(6, 0.8, n) / 6, 80),
    "one in ten is 0": (lambda rng, n: 100 * rng.beta(16, 4, n) * (rng.random(n) > 0.1), 72),
    "0 or 100, mean 60": (lambda rng, n: 100.0 * (rng.random(n) < 0.6), 60),
    "0 or 100, mean 90": (lambda rng, n: 100.0 * (rng.random(n) < 0.9), 90),
}


def by_unit(values):
    return {str(unit): [float(value)] for unit, value in enumerate(values)}


def coverage(kind, n, trials):
    (draw, mean), rng = SCORES[kind], np.random.default_rng(0)
    estimates = [estimate(by_unit(draw(rng, n))) for _ in range(trials)]
    return np.mean([e.low <= mean <= e.high for e in estimates])


def equal_systems(kind, n, trials, systems=2):
    """The share of trials with any winner, and of intervals that hold the true difference."""
    draw, rng = SCORES[kind][0], np.random.default_rng(0)
    results = [
        compare({str(name): by_unit(draw(rng, n)) for name in range(systems)})
        for _ in range(trials)
    ]
    false_wins = np.mean([any(pair.winner for pair in result) for result in results])
    return false_wins, np.mean([pair.low <= 0 <= pair.high for r in results for pair in r])


def power(n, trials):
    """How often a true difference of the size that is called detectable wins."""
    rng = np.random.default_rng(0)

    def compared(gap):
        scores = {"a": by_unit(rng.normal(40 + gap, 10, n)), "b": by_unit(rng.normal(40, 10, n))}
        return compare(scores)[0]

    gap = np.mean([compared(0).detectable for _ in range(200)])
    return np.mean([compared(gap).winner == "a" for _ in range(trials)])


def pearson_coverage(cases, trials):
    """Five pairs a case, which share the case's level and errors. The true r is 0.5."""
    rng = np.random.default_rng(0)

    def marks():
        level = rng.normal(size=(5, 1)) + rng.normal()
        return (level + rng.normal(size=(5, 2)) + rng.normal(size=2)).tolist()

    found = [agreement({str(c): marks() for c in range(cases)}, 500).pearson for _ in range(trials)]
    return np.mean([r.low <= 0.5 <= r.high for r in found])


if __name__ == "__main__":
    for kind in SCORES:
        covered = [coverage(kind, n, 4000) for n in (5, 10, 44, 200)]
        pairs = [
            equal_systems(kind, *setting) for setting in ((10, 4000), (44, 4000), (44, 2000, 4))
        ]
        figures = [*covered, *(false_wins for false_wins, _ in pairs), pairs[1][1]]
        print(f"| {kind} |", " | ".join(f"{100 * figure:.1f}" for figure in figures), "|")
    print(f"power at the detectable difference, 44 pairs: {power(44, 4000):.1%}")
    print(f"coverage of Pearson's r, 44 cases: {pearson_coverage(44, 500):.1%}")
