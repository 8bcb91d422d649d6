"""Every model call goes through here: one limiter a model, and the only retry layer."""

import asyncio
import gc
import os
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self

from osce.errors import RunStopped
from osce.models import parameters, remedies
from osce.models.adapter import Adapter
from osce.models.defaults import DEFAULT_CONCURRENCY, DEFAULT_RETRIES, DEFAULT_TIMEOUT
from osce.models.failures import PASSING, Failure
from osce.models.limiter import Limiter
from osce.models.redaction import redact, without_keys
from osce.models.target import Target, price
from osce.models.types import Params, Reply, Request, Usage
from osce.text import one_line, well_formed

_FIRST_BACKOFF = 0.25
_MOST_DOUBLINGS = 5
# An address that has never answered is more likely wrong than busy.
_RETRIES_OF_A_DEAD_ADDRESS = 3


@dataclass
class _Model:
    """What the roles that use one model share."""

    limiter: Limiter
    dropped: set[str] = field(default_factory=set)
    has_answered: bool = False
    stop: tuple[float, str] | None = None
    """When a call last found that the run cannot go on, and why."""


@dataclass
class _Call:
    target: Target
    request: Request
    adapter: Adapter
    model: _Model
    since: float
    tries: int = 0
    setbacks: int = 0
    successes_seen: int = 0
    has_adapted: bool = False
    given_up: set[str] = field(default_factory=set)
    params: Params = field(default_factory=dict)
    """Those of the latest try."""


class ModelPool:
    """Calls models for one event loop. `concurrency` is the most calls in flight to each."""

    def __init__(
        self,
        concurrency: int = DEFAULT_CONCURRENCY,
        notify: Callable[[str], None] = lambda notice: None,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = DEFAULT_RETRIES,
    ) -> None:
        self._concurrency = concurrency
        self._notify = notify
        self._timeout = timeout
        self._retries = retries
        self._first_backoff = float(os.environ.get("OSCE_BACKOFF") or _FIRST_BACKOFF)
        self._jitter = random.Random()  # Its own, to leave a user's seeded generator alone.
        self._models: dict[object, _Model] = {}
        self._adapters: dict[object, Adapter] = {}
        self._said: set[str] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._adapters:
            await self._adapters.popitem()[1].close()

    def prepare(self, targets: Iterable[Target]) -> None:
        """Import SDKs and build clients now, rather than stall calls in flight later."""
        for target in targets:
            self._adapter(target)

    async def complete(
        self, target: Target, request: Request, gate: Callable[[], None] | None = None
    ) -> Reply:
        """Call the model until it replies, or raise CallFailed or RunStopped.

        `gate` runs right before each try and may raise. Nothing yields to the loop between the
        response and the return, so the caller can record a call before the next gate runs.
        """
        call = _Call(target, request, self._adapter(target), self._model(target), _now())
        while True:
            await call.model.limiter.acquire(request.urgent, call.since)
            sent_at = _now()
            try:
                return self._finished(call, await self._try(call, gate))
            except Failure as failure:
                if failure.kind == "refused":
                    return self._finished(call, Reply(text="", ending="refused", sent=call.params))
                wait = self._recover(call, failure, sent_at)
            finally:
                call.model.limiter.release()
            await asyncio.sleep(wait)

    async def _try(self, call: _Call, gate: Callable[[], None] | None) -> Reply:
        target, request, model = call.target, call.request, call.model
        if model.stop and call.since <= model.stop[0]:
            raise RunStopped(model.stop[1])
        if gate:
            gate()
        wishes = parameters.wished_for(target, request)
        call.params = {name: wishes[name] for name in wishes if name not in model.dropped}
        call.params |= parameters.asked_for(target, request)
        call.tries += 1
        cache = request.cache and parameters.CACHE_MARKERS not in model.dropped
        try:
            async with asyncio.timeout(self._timeout):
                return await call.adapter.send(request.messages, call.params, cache)
        except TimeoutError:
            raise Failure("timeout", f"no reply within {self._timeout:g} s") from None

    def _finished(self, call: _Call, reply: Reply) -> Reply:
        call.model.has_answered = True
        call.model.limiter.succeeded()
        cost = reply.cost_usd
        if call.target.runnable is None and reply.usage != Usage():
            cost = price(call.target, reply.usage)
        elif cost is None and reply.ending != "refused" and call.target.priced:
            self._say(f"{call.target.spec.name} reports no usage, so its cost is unknown.")
        dropped = [name for name in _optional(call) if name in call.model.dropped]
        return reply.model_copy(
            update={
                "text": without_keys(well_formed(reply.text)),
                "reasoning": without_keys(well_formed(reply.reasoning)),
                "served_by": one_line(redact(reply.served_by)),
                "cost_usd": cost,
                "dropped": tuple(name for name in dropped if name not in call.params),
                "tries": call.tries,
            }
        )

    def _recover(self, call: _Call, failure: Failure, sent_at: float) -> float:
        """The seconds to wait before the next try. Raises if there is to be none."""
        if failure.kind == "rejected" and self._amend(call, failure):
            return 0
        model = call.model
        model.has_answered |= failure.kind != "unreachable"
        wait = self._backoff(call.setbacks) + (failure.retry_after or 0)
        if failure.kind == "rate_limit" and model.limiter.refused(sent_at, wait):
            self._say(f"{call.target.spec.name} is rate limited, so the run slows down.")
        # Waiting one's turn under a rate limit is no setback while other calls get through.
        if failure.kind != "rate_limit" or model.limiter.successes == call.successes_seen:
            call.setbacks += 1
        call.successes_seen = model.limiter.successes
        retries = self._retries if model.has_answered else _RETRIES_OF_A_DEAD_ADDRESS
        if failure.kind in PASSING and call.setbacks <= min(retries, self._retries):
            return wait
        error = remedies.final_error(call.target, failure, call.tries)
        if isinstance(error, RunStopped):
            model.stop = (_now(), str(error))
        # Only a fault in the user's own code keeps its traceback: a provider's may echo the key.
        raise error from (failure.__cause__ if failure.kind == "error" else None)

    def _amend(self, call: _Call, failure: Failure) -> bool:
        """Whether a rejected request can be sent again, less what the provider objects to."""
        if not call.has_adapted and call.adapter.adapt(failure, call.params):
            call.has_adapted = True
            return True
        asked = parameters.asked_for(call.target, call.request)
        optional = [name for name in _optional(call) if name not in call.given_up]
        name = parameters.blamed(failure, [*optional, *asked])
        if name is None:
            return False
        if name in asked:
            raise remedies.rejected_parameter(call.target, name, failure) from None
        call.given_up.add(name)
        call.model.dropped.add(name)
        self._say(f"{call.target.spec.id} rejects '{name}', so osce no longer sends it.")
        return True

    def _backoff(self, setbacks: int) -> float:
        longest = self._first_backoff * 2.0 ** min(setbacks, _MOST_DOUBLINGS)
        return self._jitter.uniform(longest / 2, longest)

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self._notify(notice)

    def _model(self, target: Target) -> _Model:
        key = _identity(target)
        if key not in self._models:
            self._models[key] = _Model(Limiter(self._concurrency))
        return self._models[key]

    def _adapter(self, target: Target) -> Adapter:
        key = (_identity(target), target.api, target.key)
        if key not in self._adapters:
            target.require_key()
            with _collector_paused():
                self._adapters[key] = _new_adapter(target)
        return self._adapters[key]


def _identity(target: Target) -> object:
    return target.spec.provider, target.base_url, target.spec.id, id(target.runnable)


def _optional(call: _Call) -> list[str]:
    """What osce adds to a call unasked, and may therefore drop."""
    has_markers = call.request.cache and call.target.api == "messages"
    markers = [parameters.CACHE_MARKERS] if has_markers else []
    return [*parameters.wished_for(call.target, call.request), *markers]


def _new_adapter(target: Target) -> Adapter:
    if target.api == "langchain":
        from osce.models.langchain_adapter import LangChainAdapter

        return LangChainAdapter(target)
    from osce.models.sdk_adapter import SdkAdapter

    return SdkAdapter(target)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """An SDK's import makes thousands of classes and no garbage: collecting only slows it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _now() -> float:
    return asyncio.get_running_loop().time()
