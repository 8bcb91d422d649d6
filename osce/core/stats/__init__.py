"""Estimates, comparisons and agreement, as pure functions on numbers.

`osce.core.stats.agreement` needs NumPy, so it is imported only by those who use it.
"""

from osce.core.stats.comparison import PairedComparison, compare, holm
from osce.core.stats.estimates import Estimate, estimate

__all__ = ["Estimate", "PairedComparison", "compare", "estimate", "holm"]
