"""A student outside the process's control, such as a person in a browser or an RL agent.

The graph calls its student and waits. A sitting turns that round, so that the student calls.
"""

import asyncio
from collections.abc import Coroutine
from typing import Any

from osce.agents.handle import Model
from osce.core.views import StudentView


class Sitting:
    def __init__(self) -> None:
        self.view: StudentView | None = None
        """What the student is to answer now. None while others work, and after the end."""
        self._answer: asyncio.Future[str] | None = None
        self._waiting = asyncio.Event()
        self._work: asyncio.Task[Any] | None = None

    @property
    def is_over(self) -> bool:
        """Whether the attempt has gone as far as it can."""
        return self._work is not None and self._work.done()

    async def student(self, view: StudentView, model: Model) -> str:
        """The agent to cast as the student."""
        self._answer = asyncio.get_running_loop().create_future()
        self.view = view
        self._waiting.set()
        return await self._answer

    async def start(self, attempt: Coroutine[Any, Any, Any]) -> StudentView | None:
        self.begin(attempt)
        return await self.next_view()

    async def say(self, text: str) -> StudentView | None:
        """Answer the current view, and return the next."""
        self.answer(text)
        return await self.next_view()

    def begin(self, attempt: Coroutine[Any, Any, Any]) -> None:
        """`start`, without waiting for the first view."""
        self._work = asyncio.create_task(attempt)
        self._work.add_done_callback(self._ended)

    def answer(self, text: str) -> None:
        """`say`, without waiting for the next view."""
        if self.view is None or self._answer is None:
            raise RuntimeError("It is not the student's turn.")
        self.view = None
        if not self._answer.cancelled():  # It is when the run was stopped a moment ago.
            self._waiting.clear()
            self._answer.set_result(text)

    async def next_view(self) -> StudentView | None:
        """Wait for the student's turn. None if the attempt has gone as far as it can."""
        await self._waiting.wait()
        if self._work and self._work.done() and not self._work.cancelled():
            self._work.result()
        return self.view

    async def close(self) -> None:
        self.view = None
        if self._work:
            self._work.cancel()
            await asyncio.wait([self._work])

    def _ended(self, work: asyncio.Task[Any]) -> None:
        self.view = None
        self._waiting.set()
