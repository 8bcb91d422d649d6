"""Calling an agent, whether it is a function or a class, sync or async."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Any

from osce.agents.handle import Model, check_awaited

Strategy = Callable[..., Any]
Agent = Callable[[Any, Model], Awaitable[Any]]


def inline(function: Callable[[Any], Any]) -> Agent:
    """One of osce's own keyless roles. They are quick, so they need no thread."""

    async def agent(view: Any, model: Model) -> Any:
        return function(view)

    return agent


class UserAgent:
    """A user's strategy, for one attempt. A class gets a fresh instance at its first turn."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    async def __call__(self, view: Any, model: Model) -> Any:
        if inspect.isclass(self._strategy):
            self._strategy = await _in_thread(self._strategy)
        strategy = self._strategy
        arguments = (view, model) if _takes_model(strategy) else (view,)
        if _is_async(strategy):
            result = strategy(*arguments)
        else:
            result = await _in_thread(strategy, *arguments)
        while inspect.isawaitable(result):
            result = await result
        check_awaited(model)
        return result


def _takes_model(strategy: Strategy) -> bool:
    try:
        inspect.signature(strategy).bind(None, None)
    except TypeError:
        return False
    return True


def _is_async(strategy: Strategy) -> bool:
    return any(map(inspect.iscoroutinefunction, (strategy, type(strategy).__call__)))


async def _in_thread(function: Strategy, *arguments: Any) -> Any:
    """A thread of its own: in a pool, slow strategies would queue, and would delay Ctrl-C."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function(*arguments))
        except Exception as error:
            future.set_exception(_fit_for_asyncio(error))
        except BaseException as error:
            future.set_exception(RuntimeError(f"The strategy raised {error!r}."))

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    return await asyncio.wrap_future(future)


def _fit_for_asyncio(error: Exception) -> Exception:
    """An asyncio future cannot hold StopIteration, which `next(questions)` raises."""
    if not isinstance(error, StopIteration):
        return error
    wrapped = RuntimeError("The strategy raised StopIteration.")
    wrapped.__cause__ = error
    return wrapped
