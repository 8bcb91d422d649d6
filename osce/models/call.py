"""One call across its tries: what it sends next, and whether a failure ends it."""

import re
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field

from osce.core.errors import CallFailed, RunStopped
from osce.models import remedies
from osce.models.adapter import Adapter
from osce.models.failures import PASSING, Failure
from osce.models.limiter import Limiter
from osce.models.target import Target
from osce.models.types import Params, Request

CACHE_MARKERS = "cache_control"
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens", "max_output_tokens")
# An address that has never answered is more likely wrong than busy.
_RETRIES_OF_A_DEAD_ADDRESS = 3


@dataclass
class ModelState:
    """What all calls to one model share."""

    limiter: Limiter
    dropped: set[str] = field(default_factory=set)
    has_answered: bool = False
    last_stop: tuple[float, RunStopped | CallFailed] | None = None
    """The time and the error of the latest failure that any other call would meet too."""


class Call:
    def __init__(
        self, target: Target, request: Request, adapter: Adapter, model: ModelState, since: float
    ) -> None:
        self.target = target
        self.request = request
        self.adapter = adapter
        self.model = model
        self.since = since
        self.tries = 0
        self.setbacks = 0
        """The failed tries that count against the retries."""
        self.params: Params = {}
        self.dropped: tuple[str, ...] = ()
        self._asked: Params = {**target.spec.params, **request.params}
        self._successes_seen = model.limiter.successes
        self._has_adapted = False

    @property
    def cache(self) -> bool:
        return self.request.cache and CACHE_MARKERS not in self.dropped

    def stop_if_pointless(self) -> None:
        """Calls that were under way at a stop share it. A later call may find things mended."""
        if self.model.last_stop and self.since <= self.model.last_stop[0]:
            raise copy(self.model.last_stop[1])

    def begin_try(self) -> None:
        self.tries += 1
        self.dropped = tuple(name for name in self._optional() if name in self.model.dropped)
        wishes = {name: value for name, value in self._wishes().items() if name not in self.dropped}
        self.params = wishes | self._asked

    def adapt(self, failure: Failure) -> bool:
        """Whether the adapter has another way to send the same parameters. It gets one go."""
        if self._has_adapted:
            return False
        self._has_adapted = self.adapter.adapt(failure, self.params)
        return self._has_adapted

    def drop_rejected(self, failure: Failure) -> str | None:
        """Drop the default that a 400 is about. The user's own parameters are never dropped."""
        names = [*(name for name in self._optional() if name not in self.dropped), *self._asked]
        name = _first_in(failure.param, names) or _first_in(failure.detail, names)
        if name in self._asked:
            raise remedies.rejected_parameter(self.target, name, failure) from None
        if name:
            self.model.dropped.add(name)
        return name

    def may_retry(self, failure: Failure, retries: int) -> bool:
        self.model.has_answered |= failure.kind != "unreachable"
        successes = self.model.limiter.successes
        # Under a rate limit, a call's turn will come as long as other calls get through.
        if failure.kind == "rate_limit" and successes > self._successes_seen:
            self.setbacks = 0
        else:
            self.setbacks += 1
        self._successes_seen = successes
        if not self.model.has_answered:
            retries = min(retries, _RETRIES_OF_A_DEAD_ADDRESS)
        return failure.kind in PASSING and self.setbacks <= retries

    def _wishes(self) -> Params:
        """The defaults that the user left open. An object from Python is already set up."""
        defaults = self.request.defaults if self.target.runnable is None else {}
        return {name: value for name, value in defaults.items() if name not in self._asked}

    def _optional(self) -> list[str]:
        has_markers = self.request.cache and self.target.api == "messages"
        return [*self._wishes(), *([CACHE_MARKERS] if has_markers else [])]


def _first_in(text: str, names: Iterable[str]) -> str | None:
    for name in names:
        spellings = _LIMIT_NAMES if name == "max_tokens" else (name,)
        if re.search(rf"\b({'|'.join(map(re.escape, spellings))})\b", text, re.IGNORECASE):
            return name
    return None
