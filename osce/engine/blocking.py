"""Waiting for a coroutine from ordinary code, even where an event loop is running."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from osce.agents.handle import running_loop

T = TypeVar("T")


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    if running_loop() is None:
        return asyncio.run(work)
    # As in a notebook: this thread's loop is busy, so the work gets a thread and a loop of its own.
    started: Future[asyncio.Task[T]] = Future()

    async def main() -> T:
        task = asyncio.create_task(work)
        started.set_result(task)
        return await task

    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(asyncio.run, main())
        try:
            return result.result()
        except KeyboardInterrupt:
            task = started.result()
            task.get_loop().call_soon_threadsafe(task.cancel)
            raise
