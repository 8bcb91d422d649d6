"""A run's figures, as every table of several runs gives them."""

import math
from dataclasses import replace
from statistics import stdev
from typing import NamedTuple

from osce.core.stats import Estimate
from osce.core.stats.distributions import ALPHA, t_critical
from osce.core.stats.estimates import unit_means
from osce.engine.run import Run
from osce.models.spend import Spend, dollars

AMOUNTS = frozenset(
    {"history_turns", "tests_ordered", "tests_unpriced", "test_cost_usd"}
    | {"diagnosis_points", "published_maximum", "attainable_maximum"}
)
"""The measures that have no ceiling. Every other figure runs from 0 to 100."""


class Effort(NamedTuple):
    """What the student spent on one attempt, on average. None is unknown."""

    calls: float | None = None
    tokens: float | None = None
    cost_usd: float | None = None


def estimate_of(run: Run, name: str) -> Estimate:
    """For an amount the interval is Student's t, since that of a score assumes a ceiling."""
    found = run.estimate(name)
    if name not in AMOUNTS or found.mean is None or found.units < 2:
        return found
    error = stdev(unit_means(run.by_case(name)).values()) / math.sqrt(found.units)
    reach = error * t_critical(ALPHA, found.units - 1)
    return replace(found, low=max(0.0, found.mean - reach), high=found.mean + reach)


def effort_of(run: Run) -> Effort:
    """Over the attempts in which the student was called: one that never began cost nothing."""
    student = run.manifest.student
    spent = [attempt.spend["student"] for attempt in run.attempts if "student" in attempt.spend]
    if not spent:
        is_unknown = student.model or student.kind in ("client", "imported")
        return Effort() if is_unknown else Effort(0, 0, 0)
    total = Spend.total(spent)
    return Effort(
        total.calls / len(spent),
        total.tokens / len(spent) or None,  # a server need not report them
        None if total.cost_usd is None else total.cost_usd / len(spent),
    )


def price(cost: float | None) -> str:
    """One question can cost less than the last digit of a whole run's bill."""
    if cost and cost < 0.001:
        return f"${cost:.{1 - math.floor(math.log10(cost))}f}"
    return dollars(cost)
