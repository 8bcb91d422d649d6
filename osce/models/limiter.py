"""How many calls may be in flight to one model, and who goes next."""

import asyncio
import heapq
import itertools

# One 429 among successes delays only its own call. This many in a row is a real limit.
_REFUSALS_TO_SLOW_DOWN = 2
_LEAST_GROWTH = 0.1


class Limiter:
    """A semaphore with priorities that halves under a rate limit and grows back with success."""

    def __init__(self, most: int) -> None:
        self.successes = 0
        self._most = most
        self._limit = float(most)
        self._in_flight = 0
        self._waiters: list[tuple[tuple[bool, float], int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._refusals = 0
        self._slowed_at = float("-inf")
        self._pause: asyncio.TimerHandle | None = None

    @property
    def is_throttled(self) -> bool:
        return self._refusals >= _REFUSALS_TO_SLOW_DOWN

    async def acquire(self, urgent: bool, since: float) -> None:
        """Urgent calls go first, then the oldest, so a retry keeps its place."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiters, ((not urgent, since), next(self._arrivals), turn))
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # The slot came together with the cancellation.
                self.release()
            raise

    def release(self) -> None:
        """The next waiter runs only when the caller next yields to the loop."""
        self._in_flight -= 1
        self._admit()

    def succeeded(self) -> None:
        self.successes += 1
        self._refusals = 0
        self._limit = min(self._most, self._limit + max(1 / self._limit, _LEAST_GROWTH))

    def refused(self, sent_at: float, wait: float) -> bool:
        """Take note of a 429, and say whether every call to the model now slows down."""
        self._refusals += 1
        if not self.is_throttled:
            return False
        loop = asyncio.get_running_loop()
        if sent_at >= self._slowed_at:  # A burst that was sent together counts once.
            self._slowed_at = loop.time()
            self._limit = max(1.0, self._limit / 2)
        if self._pause is None or self._pause.when() < loop.time() + wait:
            if self._pause:
                self._pause.cancel()
            self._pause = loop.call_later(wait, self._resume)
        return True

    def _resume(self) -> None:
        self._pause = None
        self._admit()

    def _admit(self) -> None:
        while self._waiters and self._pause is None and self._in_flight < int(self._limit):
            *_, turn = heapq.heappop(self._waiters)
            if not turn.cancelled():
                self._in_flight += 1
                turn.set_result(None)
