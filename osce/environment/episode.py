"""One attempt, taken a step at a time."""

import asyncio
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from osce.core.case import Case
from osce.core.errors import OsceError
from osce.core.views import StudentView
from osce.engine.context import Setup
from osce.engine.gateway import Gateway
from osce.engine.journal.file import Journal
from osce.engine.session import Sitting
from osce.environment.rewards import Rewards
from osce.exams.station import PROTOCOL

Info = dict[str, Any]
Step = tuple[str, float, bool, bool, Info]

THE_END = "The station is over."


class Episode:
    view: StudentView

    def __init__(
        self,
        case: Case,
        setup: Setup,
        journal: Journal,
        sitting: Sitting,
        gateway: Gateway,
        run: Path | None,
    ) -> None:
        self._case, self._sitting, self._gateway, self._run = case, sitting, gateway, run
        self._settings, self._state = setup.manifest.settings, journal.state
        self._marks = journal.state.marks[setup.grading.name]
        self._rewards = Rewards(case, self._settings.sections)
        self._news = asyncio.Event()
        journal.listeners.append(lambda entry: self._news.set())
        self._messages_seen = 0
        self.observation = ""

    @property
    def is_over(self) -> bool:
        return self._state.finished

    @property
    def info(self) -> Info:
        info: Info = {"case": self._case.id}
        if not self.is_over:
            return info | {"section": self.view.section, "turns_left": self.view.turns_left}
        return info | {
            "scores": PROTOCOL.score(self._case, self._settings, self._state, self._marks),
            "measures": PROTOCOL.measure(self._case, self._state, self._marks),
            **({"run": str(self._run)} if self._run else {}),
        }

    async def begin(self, attempt: Coroutine[Any, Any, None]) -> None:
        await self._observe(await self._sitting.start(attempt))

    async def step(self, action: str) -> Step:
        await self._observe(await self._sitting.say(action))
        reward = self._rewards.due(self._state.turns, self._marks, self.is_over)
        return self.observation, reward, self.is_over, False, self.info

    async def _observe(self, view: StudentView | None) -> None:
        """The observation is what the student's chat has gained since its last turn."""
        await self._marks_in()
        if view is None:
            self.observation = THE_END
            return
        fresh = view.messages[self._messages_seen :]
        self.observation = "\n\n".join(text for role, text in fresh if role != "assistant")
        self.view, self._messages_seen = view, len(view.messages)

    async def _marks_in(self) -> None:
        while True:
            self._raise_if_failed()
            if all(t.number in self._marks for t in self._state.played.values() if t.is_marked):
                return
            self._news.clear()
            await _either(self._news, self._gateway.stopped)

    def _raise_if_failed(self) -> None:
        advice = "The episode has no score. Call reset()."
        if self._gateway.reason:
            raise OsceError(f"{self._gateway.reason} {advice}")
        for scope, failure in self._state.failures.items():
            error = OsceError(f"The {scope.role} failed: {failure.message.rstrip('.')}. {advice}")
            if failure.traceback:
                error.add_note(failure.traceback)
            raise error


async def _either(*events: asyncio.Event) -> None:
    waiting = [asyncio.create_task(event.wait()) for event in events]
    try:
        await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in waiting:
            task.cancel()
