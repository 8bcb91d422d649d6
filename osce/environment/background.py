"""The event loop on which every environment of a process runs.

It has a thread of its own, so a step can be taken from any thread, or from inside another loop.
"""

import asyncio
import contextvars
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

_starting = threading.RLock()


def start(work: Coroutine[Any, Any, T]) -> Future[T]:
    with _starting:
        loop = _loop_of(os.getpid())
    # An empty context, since the caller may be a node of somebody else's graph.
    return contextvars.Context().run(asyncio.run_coroutine_threadsafe, work, loop)


def wait(work: Coroutine[Any, Any, T]) -> T:
    future = start(work)
    try:
        return future.result()
    finally:
        future.cancel()


@cache
def _loop_of(process: int) -> asyncio.AbstractEventLoop:
    """By process, because a fork does not copy the thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="osce-environments", daemon=True).start()
    return loop
