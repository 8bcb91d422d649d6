"""How often one browser or address may do something."""

import time

_MOST_REMEMBERED = 10_000


class Rate:
    """Allows a burst, and after it one a second."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._rested_at: dict[str, float] = {}

    def is_spent(self, who: str) -> bool:
        return self._rested_at.get(who, 0) - time.monotonic() > self._burst - 1

    def allows(self, who: str) -> bool:
        """Count one more, if there is room for it."""
        if self.is_spent(who):
            return False
        self._rested_at[who] = max(self._rested_at.pop(who, 0), time.monotonic()) + 1
        if len(self._rested_at) > _MOST_REMEMBERED:
            del self._rested_at[next(iter(self._rested_at))]
        return True
