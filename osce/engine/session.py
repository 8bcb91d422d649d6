"""An attempt by a student that osce does not call: a person, or an agent in another program.

A graph calls its student and waits. A session turns that round, so that the student calls.
"""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from osce.agents.cast import Actor
from osce.agents.model_handle import Model
from osce.core.errors import OsceError
from osce.core.views import StudentView
from osce.engine.context import Setup
from osce.engine.exam import EXAMS, Performance
from osce.engine.gateway import Gateway
from osce.engine.journal.file import Journal, open_journal
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.records import AttemptState
from osce.engine.plan import Plan
from osce.engine.remaining_work import Job, run_attempt
from osce.engine.watcher import Watcher


class Session:
    """One person's or program's attempt, step by step. Make and use it on one event loop.

    A job's attempt goes on from its journal. A plan's one case is played in memory.
    `stand_in` may answer in the student's place, as a clock does when time is up.
    """

    def __init__(
        self,
        work: Job | Plan,
        gateway: Gateway,
        watcher: Watcher,
        stand_in: Callable[[StudentView], str | None] = lambda view: None,
    ) -> None:
        self.view: StudentView | None = None
        """What the student is to answer now. None while others work, and after the end."""
        self._gateway, self._stand_in = gateway, stand_in
        self._answer: asyncio.Future[str] | None = None
        self._changed = asyncio.Event()
        self._held = ExitStack()
        if isinstance(work, Job):
            manifest, self.attempt = work.folder.manifest, work.attempts[0]
            case, path = work.cases[self.attempt.case], work.folder.journal_path(self.attempt)
            journal = self._held.enter_context(open_journal(path))
        else:
            manifest, case, journal = work.manifest, work.cases[0], Journal()
            self.attempt = AttemptId(case.id)
        self.exam = EXAMS[manifest.protocol]
        self.performance = Performance(case, manifest.settings, journal.state, work.grading)
        journal.listeners += [partial(watcher.recorded, self.attempt), self._announce]
        cast = replace(work.cast, student=Actor(manifest.student, lambda *_: self._student))
        setup = Setup(manifest, work.grading, cast, gateway.provider, watcher.notice, gateway.stop)
        self._task = asyncio.create_task(run_attempt(setup, self.attempt, case, journal))
        self._task.add_done_callback(self._ended)

    @property
    def state(self) -> AttemptState:
        return self.performance.state

    @property
    def is_over(self) -> bool:
        """Whether the attempt has gone as far as it can."""
        return self._task.done()

    def answer(self, text: str) -> None:
        if self.view is None or self._answer is None:
            raise OsceError("It is not the student's turn.")
        self.view = None
        self._answer.set_result(text)

    async def next_view(self) -> StudentView | None:
        """Wait for the student's turn. None if the attempt has gone as far as it can."""
        while self.view is None and not self.is_over:
            self._changed.clear()
            await self._changed.wait()
        if self.is_over and not self._task.cancelled():
            self._task.result()
        return self.view

    async def say(self, text: str) -> StudentView | None:
        """Answer the current view, and return the next."""
        self.answer(text)
        return await self.next_view()

    async def marks_in(self) -> None:
        """Wait until each turn so far has its mark, or one cannot be had."""
        marks, turns = self.performance.marks, self.state.played.values()
        while not (self.state.failures or self._gateway.reason or self.is_over):
            if all(turn.number in marks for turn in turns if turn.is_marked):
                return
            self._changed.clear()
            await _first_of(self._changed, self._gateway.stopped)

    async def close(self) -> None:
        self.view = None
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _student(self, view: StudentView, model: Model) -> str:
        if (text := self._stand_in(view)) is not None:
            return text
        self.view, self._answer = view, asyncio.get_running_loop().create_future()
        self._announce()
        return await self._answer

    def _announce(self, *_: object) -> None:
        self._changed.set()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._held.close()
        self.view = None
        self._announce()


async def _first_of(*events: asyncio.Event) -> None:
    waiting = [asyncio.create_task(event.wait()) for event in events]
    try:
        await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in waiting:
            task.cancel()
