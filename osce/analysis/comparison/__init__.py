"""Several runs side by side: what to call them, how their conditions differ, and who won."""

from osce.analysis.comparison.paired import Comparison, compare

__all__ = ["Comparison", "compare"]
