"""The work left in a run folder, and the doing of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from osce.agents.cast import Cast
from osce.core.errors import InputError, RunStopped
from osce.core.event_loops import outside_any_graph
from osce.engine.context import AttemptContext, Setup, TurnFailed
from osce.engine.exam import EXAMS
from osce.engine.gateway import Gateway, concurrency_of, open_gateway, unpriced
from osce.engine.journal.file import AttemptBusy, Journal, open_journal
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.manifest import Grading, Limits
from osce.engine.saved_run import Run
from osce.engine.scheduler import Step, drive, execute
from osce.engine.watcher import Watcher
from osce.models.failures import no_batch_api

if TYPE_CHECKING:
    from osce.engine.batches import Batches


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
        if self.attempts and (self.limits.batch or self.folder.batches()):
            with self.folder.holding_batches():
                return self.result(await self._in_rounds(watcher))
        steps = self.steps(watcher)
        stopped = await execute(steps, self.cast.targets, self.limits, watcher.notice, self.spent)
        return self.result(stopped)

    def steps(self, watcher: Watcher) -> Iterator[Step]:
        return (partial(self.take, attempt, watcher) for attempt in self.attempts)

    def result(self, stopped: str = "") -> Run:
        return Run(self.folder, self.grading.name, stopped)

    async def take(
        self,
        attempt: AttemptId,
        watcher: Watcher,
        gateway: Gateway,
        batches: "Batches | None" = None,
    ) -> None:
        provider_for = partial(batches.provider, attempt) if batches else gateway.provider
        setup = Setup(
            self.folder.manifest,
            self.grading,
            self.cast,
            provider_for,
            watcher.notice,
            gateway.stop,
            # Only where other attempts keep the model busy meanwhile.
            marks_in_order=not self.cast.student
            and len(self.attempts) >= concurrency_of(self.limits),
        )
        try:
            with open_journal(self.folder.journal_path(attempt)) as journal:
                journal.listeners.append(partial(watcher.recorded, attempt))
                await run_attempt(setup, attempt, self.cases[attempt.case], journal)
                if batches:
                    batches.write_off(attempt, journal)
        except AttemptBusy as busy:
            watcher.notice(str(busy))
        if not (batches and attempt in batches.waiting):
            watcher.attempt_over(attempt)

    async def _in_rounds(self, watcher: Watcher) -> str:
        """Returns why the work stopped early, if it did."""
        from osce.engine.batches import Batches

        attempts, targets, notify = self.attempts, self.cast.targets, watcher.notice
        async with open_gateway(self.limits, notify, self.spent, targets) as gateway:
            batches = Batches(self.folder, gateway, notify, sends=bool(self.limits.batch))
            batches.take_up((self.grading.name, *[""] * bool(self.cast.student)), targets)
            try:
                while attempts:
                    await batches.collect()
                    steps = (partial(self.take, a, watcher, batches=batches) for a in attempts)
                    await drive(steps, 2 * concurrency_of(self.limits), gateway, notify)
                    batches.end_round()
                    if gateway.reason:
                        break
                    attempts = list(batches.waiting)
                    await batches.send()
            except RunStopped as reason:
                gateway.stop(reason)
        return str(gateway.reason or "")


async def run_attempt(setup: Setup, attempt: AttemptId, case: Any, journal: Journal) -> None:
    """Take one attempt as far as it can go from where its journal stands."""
    exam = EXAMS[setup.manifest.protocol]
    context = AttemptContext(setup, attempt, case, journal)
    try:
        try:
            if setup.cast.student and not journal.state.finished:
                with outside_any_graph():
                    await exam.sit(case, context)
            else:
                exam.mark(case, context)
        except TurnFailed:
            pass  # The encounter cannot go on, but its earlier turns still get their marks.
        except RunStopped as reason:
            setup.stop(reason)
        await context.marks_in()
    finally:
        context.abandon()


def check_batch(cast: Cast, limits: Limits) -> None:
    if limits.batch:
        for target in cast.targets:
            if target.api == "langchain":
                raise InputError(no_batch_api(target))


def check_ready(cast: Cast, limits: Limits) -> None:
    """Find what is missing before any call is paid for."""
    for target in cast.targets:
        target.require_key()
        if limits.cap is not None and not target.can_be_capped:
            raise InputError(unpriced(target))
    check_batch(cast, limits)
    if cast.needs_matcher:
        from osce.language.embedding import ensure_ready

        ensure_ready()
