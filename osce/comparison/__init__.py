"""Several runs side by side: what to call them, how their conditions differ, and who won."""

from osce.comparison.paired import Comparison, compare

__all__ = ["Comparison", "compare"]
