"""The work left in a run folder, and the doing of it."""

import asyncio
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from osce.agents.cast import Cast
from osce.errors import InputError, RunStopped
from osce.journal.file import AttemptBusy, Journal, open_journal
from osce.journal.folder import AttemptId, RunFolder
from osce.journal.manifest import Grading, Limits
from osce.protocols import protocol_named
from osce.protocols.failures import TurnFailed
from osce.protocols.room import Room, Setup
from osce.results.run import Run
from osce.runner.gateway import Gateway, concurrency_of, open_gateway, unpriced
from osce.runner.watcher import Watcher

SECONDS_TO_LAND = 3
"""After Ctrl-C, how long calls in flight get to arrive and be recorded."""


@dataclass(frozen=True, kw_only=True)
class Job:
    folder: RunFolder
    cases: Mapping[str, Any]
    attempts: Sequence[AttemptId]
    grading: Grading
    cast: Cast
    """Without a student, only marks are added."""
    limits: Limits
    spent: float = 0
    warnings: tuple[str, ...] = ()

    async def run(self, watcher: Watcher) -> Run:
        for warning in self.warnings:
            watcher.notice(warning)
        async with open_gateway(self.limits, watcher.notice, self.spent) as gateway:
            await self.work(gateway, watcher)
        return self.result(str(gateway.reason or ""))

    def result(self, stopped: str = "") -> Run:
        return Run(self.folder, self.grading.name, stopped)

    async def work(self, gateway: Gateway, watcher: Watcher) -> None:
        """Work until all is done or the gateway stops. Calls in flight are not thrown away."""
        gateway.pool.prepare(self.cast.targets)
        setup = self.setup(gateway, watcher)
        queue = iter(self.attempts)
        # Twice the calls to one model, since an attempt also waits on the other models.
        width = min(len(self.attempts), 2 * concurrency_of(self.limits))
        _allow_open_files(4 * width)
        work = asyncio.gather(
            *(self._work_on(queue, setup, gateway, watcher) for _ in range(width))
        )
        try:
            await _until(gateway.stopped, work)
            await _until(gateway.idle, work)
        except asyncio.CancelledError:
            gateway.stop(RunStopped("Interrupted."))
            await _until(gateway.idle, work, SECONDS_TO_LAND)
            raise
        finally:
            work.cancel()
            with suppress(asyncio.CancelledError):
                await work

    def setup(self, gateway: Gateway, watcher: Watcher) -> Setup:
        manifest = self.folder.manifest
        return Setup(manifest, self.grading, self.cast, gateway, watcher.notice, gateway.stop)

    async def _work_on(
        self, queue: Iterator[AttemptId], setup: Setup, gateway: Gateway, watcher: Watcher
    ) -> None:
        while not gateway.reason and (attempt := next(queue, None)):
            try:
                with open_journal(self.folder.journal_path(attempt)) as journal:
                    journal.listeners.append(partial(watcher.recorded, attempt))
                    await run_attempt(setup, attempt, self.cases[attempt.case], journal)
            except AttemptBusy as busy:
                watcher.notice(str(busy))
            except RunStopped as reason:
                gateway.stop(reason)
            watcher.attempt_over(attempt)


async def run_attempt(setup: Setup, attempt: AttemptId, case: Any, journal: Journal) -> None:
    """Take one attempt as far as it can go from where its journal stands."""
    protocol = protocol_named(setup.manifest.protocol)
    room = Room(setup, attempt, case, journal)
    try:
        try:
            if setup.cast.student and not journal.state.finished:
                await protocol.sit(case, room)
            else:
                protocol.mark(case, room)
        except TurnFailed:
            pass  # The encounter cannot go on, but its earlier turns still get their marks.
        except RunStopped as reason:
            setup.stop(reason)
        await room.marks_in()
    finally:
        room.abandon()


def check_ready(cast: Cast, limits: Limits) -> None:
    """Find what is missing before any call is paid for."""
    for target in cast.targets:
        target.require_key()
        if limits.max_cost is not None and not target.priced:
            raise InputError(unpriced(target))
    if cast.needs_matcher:
        from osce.matching.embedding import ensure_ready

        ensure_ready()


async def _until(
    event: asyncio.Event, work: asyncio.Future[Any], seconds: float | None = None
) -> None:
    """Wait for the event, or for the work to end."""
    waiting = asyncio.ensure_future(event.wait())
    try:
        await asyncio.wait([waiting, work], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()


def _allow_open_files(count: int) -> None:
    """Each attempt holds a journal and sockets, and some systems start with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + 256 if hard == resource.RLIM_INFINITY else min(count + 256, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
