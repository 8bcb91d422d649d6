"""Estimates, comparisons and agreement, as pure functions on numbers.

`osce.stats.agreement` needs NumPy, so it is imported only by those who use it.
"""

from osce.stats.comparison import Comparison, compare, holm
from osce.stats.estimates import Estimate, estimate

__all__ = ["Comparison", "Estimate", "compare", "estimate", "holm"]
