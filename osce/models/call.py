"""One call to a model across its tries: what it sends, what it drops, and when it gives up."""

import re
from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import dataclass, field, replace

from osce.core.errors import CallFailed, RunStopped
from osce.core.messages import Message
from osce.models import failures
from osce.models.adapter import Adapter
from osce.models.failures import PASSING, Failure
from osce.models.limiter import Limiter
from osce.models.redaction import storable
from osce.models.spend import prompt_tokens
from osce.models.target import CACHE_BREAKPOINT, OPENAI_CACHE_FIELDS, Target
from osce.models.types import InnerCalls, Params, Request, Usage

SYSTEM_ROLE = "system_role"
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_SPELLINGS = {"max_tokens": _LIMIT_NAMES, CACHE_BREAKPOINT: OPENAI_CACHE_FIELDS}
# An address that has never answered is more likely wrong than busy.
_RETRIES_OF_A_DEAD_ADDRESS = 3
_TOKENS_OF_A_LONG_REPLY = 4096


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
        self._asked: Params = {**target.params, **request.params}
        self._successes_seen = model.limiter.successes
        self._has_adapted = False

    @property
    def cache(self) -> bool:
        return self.request.cache and self.target.cache_field not in self.dropped

    @property
    def messages(self) -> tuple[Message, ...]:
        if SYSTEM_ROLE not in self.dropped:
            return self.request.messages
        return tuple(
            message._replace(role="user") if message.role == "system" else message
            for message in self.request.messages
        )

    @property
    def limit(self) -> int:
        """The most tokens in the reply, or a guess."""
        limits = (self.params.get(name) for name in _LIMIT_NAMES)
        return next((n for n in limits if isinstance(n, int)), _TOKENS_OF_A_LONG_REPLY)

    @property
    def inner(self) -> InnerCalls | None:
        if (inner := self.request.inner) is None:
            return None
        return replace(inner, record=lambda reply: inner.record(storable(reply)))

    def stop_if_pointless(self) -> None:
        """Calls that were under way at a stop share it. A later call may find things mended."""
        if self.model.last_stop and self.since <= self.model.last_stop[0]:
            raise copy(self.model.last_stop[1])

    def begin_try(self, dropped: Collection[str]) -> None:
        self.tries += 1
        self.dropped = tuple(name for name in (*self._optional(), SYSTEM_ROLE) if name in dropped)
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
            raise failures.rejected_parameter(self.target, name, failure) from None
        if name:
            self.model.dropped.add(name)
        return name

    def lost_usage(self, failure: Failure) -> Usage | None:
        """What a failed try may be billed for. One that never came back may have run on."""
        if failure.kind not in ("timeout", "cut"):
            return failure.usage
        return Usage(input_tokens=prompt_tokens(self.request), output_tokens=self.limit)

    def may_retry(self, failure: Failure, retries: int) -> bool:
        self.model.has_answered |= failure.kind not in ("unreachable", "proxy")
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
        defaults = self.request.defaults
        if self.target.runnable is not None:
            defaults = {name: value for name, value in defaults.items() if name == "tool_choice"}
        if not self.request.cache and self.target.cache_field == CACHE_BREAKPOINT:
            defaults = {**defaults, "prompt_cache_options": {"mode": "explicit"}}  # Keep nothing.
        return {name: value for name, value in defaults.items() if name not in self._asked}

    def _optional(self) -> list[str]:
        field = self.request.cache and self.target.cache_field
        return [*self._wishes(), *([field] if field and field not in self._asked else [])]


def _first_in(text: str, names: Iterable[str]) -> str | None:
    for name in names:
        spellings = _SPELLINGS.get(name, (name,))
        if re.search(rf"\b({'|'.join(map(re.escape, spellings))})\b", text, re.IGNORECASE):
            return name
    return None
