"""Running a coroutine from ordinary code, in the background, or apart from a caller's graph."""

import asyncio
import contextvars
import os
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_starting = threading.RLock()


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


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


def in_background(work: Coroutine[Any, Any, T]) -> Future[T]:
    """On the process's one background loop, where work can go on between calls from any thread."""
    with _starting:
        loop = _loop_of(os.getpid())
    # An empty context, since the caller may be a node of somebody else's graph.
    return contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, loop)


def wait_in_background(work: Coroutine[Any, Any, T]) -> T:
    future = in_background(work)
    try:
        return future.result()
    finally:
        future.cancel()


async def await_in_background(work: Coroutine[Any, Any, T]) -> T:
    return await asyncio.wrap_future(in_background(work))


@contextmanager
def outside_any_graph() -> Iterator[None]:
    """A graph that runs inside another's node would inherit its limits, state and checkpoints."""
    from langchain_core.runnables.config import var_child_runnable_config

    outer = var_child_runnable_config.set(None)
    try:
        yield
    finally:
        var_child_runnable_config.reset(outer)


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    """By process, because a fork does not copy the thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="osce", daemon=True).start()
    return loop
