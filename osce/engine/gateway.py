"""The one way out to the models. It keeps the cost cap, and closes when the run must stop."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from osce.core.errors import RunStopped
from osce.core.text import counted
from osce.engine.call_recorder import Deferred, Provider
from osce.engine.journal.file import read_journal
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Scope
from osce.models.pool import DEFAULT_CONCURRENCY, DEFAULT_RETRIES, ModelPool
from osce.models.spend import dollars
from osce.models.target import Target
from osce.models.types import InnerCalls, Reply, Request

SECONDS_TO_LAND = 3
"""After Ctrl-C, how long calls in flight get to arrive and be recorded."""


class CapReached(RunStopped):
    def __init__(self, cap: float, spent: float) -> None:
        super().__init__(cap, spent)

    def __str__(self) -> str:
        cap, spent = map(dollars, self.args)
        return f"The cost cap of {cap} is reached ({spent} spent). Raise it with --max-cost."


class Gateway:
    def __init__(self, pool: ModelPool, max_cost: float | None, spent: float = 0) -> None:
        self.pool, self.max_cost, self.spent = pool, max_cost, spent
        self.reason: RunStopped | None = None
        self.stopped = asyncio.Event()
        self.idle = pool.idle

    def provider(self, scope: Scope) -> Provider:
        return self

    async def complete(self, target: Target, request: Request) -> Reply:
        try:
            self._admit()
            if self.max_cost is not None and not target.can_be_capped:
                raise RunStopped(unpriced(target))
            metered = replace(
                request,
                on_loss=partial(self.lost, request),
                inner=self._capped(target, request.inner),
            )
            reply = await self.pool.complete(target, metered, self._admit)
        except RunStopped as reason:
            self.stop(reason)
            raise
        return self.count(target, reply)

    def count(self, target: Target, reply: Reply) -> Reply:
        self.spent += reply.cost_usd or 0
        if self.max_cost is not None and reply.cost_usd is None:
            self.stop(RunStopped(unpriced(target)))
        return reply

    def stop(self, reason: RunStopped) -> None:
        if not isinstance(reason, Deferred):
            self.reason = self.reason or reason
            self.stopped.set()

    def reopen(self) -> None:
        """What stopped the calls, such as a lack of credit, may have been put right since."""
        self.reason = None
        self.stopped.clear()

    async def close(self, why: str) -> None:
        """Stop, and give the calls in flight a moment to arrive and be recorded."""
        self.stop(RunStopped(why))
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle.wait(), SECONDS_TO_LAND)

    def _capped(self, target: Target, inner: InnerCalls | None) -> InnerCalls | None:
        if inner is None:
            return None

        def admit(running: int) -> None:
            self._admit()
            inner.admit(running)

        def record(reply: Reply) -> None:
            inner.record(reply)
            self.count(target, reply)

        return InnerCalls(admit, record)

    def lost(self, request: Request, dollars: float) -> None:
        self.spent += dollars
        if request.on_loss:
            request.on_loss(dollars)

    def _admit(self) -> None:
        if self.reason:
            raise RunStopped(str(self.reason))
        if self.max_cost is not None and self.spent >= self.max_cost:
            raise CapReached(self.max_cost, self.spent)


@asynccontextmanager
async def open_gateway(
    limits: Limits, notify: Callable[[str], None], spent: float = 0, targets: Iterable[Target] = ()
) -> AsyncIterator[Gateway]:
    async with ModelPool(
        concurrency_of(limits),
        notify,
        timeout=limits.timeout,
        retries=DEFAULT_RETRIES if limits.retries is None else limits.retries,
    ) as pool:
        pool.prepare(targets)
        yield Gateway(pool, limits.cap, spent)


def concurrency_of(limits: Limits) -> int:
    return limits.concurrency or DEFAULT_CONCURRENCY


def unpriced(target: Target) -> str:
    return (
        f"The cost of calls to {target.spec.name} is unknown, so --max-cost cannot hold. "
        "Give the model's prices in osce.toml, or lift the cap with --max-cost inf."
    )


class Bill(NamedTuple):
    dollars: float = 0
    unpriced_calls: int = 0

    @property
    def warnings(self) -> tuple[str, ...]:
        calls = counted(self.unpriced_calls, "earlier call")
        warning = f"The cost of {calls} is unknown, so the cap counts only the rest."
        return (warning,) if self.unpriced_calls else ()


def bill_of(journals: Iterable[Path], gradings: Collection[str] | None = None) -> Bill:
    """Of all calls, or of those for some gradings. An encounter's calls have the grading ""."""
    dollars, unpriced = 0.0, 0
    for path in journals:
        state = read_journal(path)
        for lost in state.lost:
            if gradings is None or lost.scope.grading in gradings:
                dollars += lost.cost_usd
        for call in state.calls:
            if gradings is None or call.scope.grading in gradings:
                dollars += call.reply.cost_usd or 0
                unpriced += call.reply.cost_usd is None
    return Bill(dollars, unpriced)
