"""Calling an agent, whether it is a function or a class, sync or async."""

import asyncio
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any

from osce.agents.model_handle import Model, calls_in_flight, close_unawaited, current_model, move_on
from osce.core.errors import BudgetSpent
from osce.core.event_loops import outside_any_graph

Strategy = Callable[..., Any]
Agent = Callable[[Any, Model], Awaitable[Any]]

_FORGOT_TO_AWAIT = "In an `async def` strategy, write `await model.ask(...)`."


def inline(function: Callable[[Any], Any]) -> Agent:
    """One of osce's own keyless roles. They are quick, so they need no thread."""

    async def agent(view: Any, model: Model) -> Any:
        return function(view)

    return agent


class UserAgent:
    """A user's code, for one attempt. A class gets a fresh instance at its first turn."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._starting = asyncio.Lock()  # An examiner may be marking several turns at once.

    async def __call__(self, view: Any, model: Model) -> Any:
        try:
            with _in_scope(model):
                result = await self._call(view, model)
        except BaseException as error:
            if isinstance(error, asyncio.CancelledError) and _is_being_cancelled():
                for call in calls_in_flight(model):
                    call.cancel()
            if close_unawaited(model) and isinstance(error, AttributeError | TypeError):
                raise TypeError(_FORGOT_TO_AWAIT) from error
            if (plain := _as_failure(error)) is not error:
                raise plain from error
            raise
        if close_unawaited(model):
            raise TypeError(_FORGOT_TO_AWAIT)
        return _unwrapped(result)

    async def _call(self, view: Any, model: Model) -> Any:
        async with self._starting:
            if inspect.isclass(getattr(self._strategy, "func", self._strategy)):
                self._strategy = await _in_thread(self._strategy)
        call = _with_arguments(self._strategy, view, model)
        result = call() if _is_async(self._strategy) else await _in_thread(call)
        while inspect.isawaitable(result):
            result = await result
        return result


class UserStudent(UserAgent):
    """Its turns come one at a time, so it has one handle throughout, and may keep it."""

    _model: Model | None = None

    async def __call__(self, view: Any, model: Model) -> Any:
        self._model = self._model or model
        move_on(self._model, model)
        return await super().__call__(view, self._model)


@contextmanager
def _in_scope(model: Model) -> Iterator[None]:
    outer = current_model.set(model)
    try:
        with outside_any_graph():
            yield
    finally:
        current_model.reset(outer)


def _with_arguments(strategy: Strategy, view: Any, model: Model) -> Callable[[], Any]:
    """The handle goes to a second parameter, unless that is a setting with a default."""
    parameters = list(inspect.signature(strategy).parameters.values())
    if parameters and parameters[0].kind == inspect.Parameter.VAR_POSITIONAL:
        return partial(strategy, view, model)
    wanting = next(filter(_wants_handle, parameters[1:]), None)
    if wanting is None:
        return partial(strategy, view)
    if wanting.kind in (wanting.POSITIONAL_ONLY, wanting.VAR_POSITIONAL):
        return partial(strategy, view, model)
    return partial(strategy, view, **{wanting.name: model})


def _wants_handle(parameter: inspect.Parameter) -> bool:
    if parameter.default is None:
        return parameter.name in ("model", "llm") or "Model" in str(parameter.annotation)
    return parameter.default is parameter.empty and parameter.kind != parameter.VAR_KEYWORD


def _is_async(strategy: Strategy) -> bool:
    return any(map(inspect.iscoroutinefunction, (strategy, type(strategy).__call__)))


def _unwrapped(result: Any) -> Any:
    """The text of a LangChain model's message, and anything else as it is."""
    return str(result.text) if getattr(result, "type", None) == "ai" else result


def _as_failure(error: BaseException) -> BaseException:
    """What ends this attempt alone. Ctrl-C and the run's own cancelling stay what they are."""
    if isinstance(error, ExceptionGroup) and error.split(BudgetSpent)[1] is None:
        return _as_failure(error.exceptions[0])
    is_stray = isinstance(error, asyncio.CancelledError) and not _is_being_cancelled()
    return _wrapped(error) if is_stray or isinstance(error, SystemExit) else error


def _is_being_cancelled() -> bool:
    task = asyncio.current_task()
    return task is not None and task.cancelling() > 0


async def _in_thread(function: Callable[[], Any]) -> Any:
    """A thread of its own: in a pool, slow strategies would queue, and would delay Ctrl-C."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            # An asyncio future cannot hold StopIteration, which `next(questions)` raises.
            fits = isinstance(error, Exception) and not isinstance(error, StopIteration)
            future.set_exception(error if fits else _wrapped(error))

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    return await asyncio.wrap_future(future)


def _wrapped(error: BaseException) -> RuntimeError:
    wrapped = RuntimeError(f"The strategy raised {error!r}.")
    wrapped.__cause__ = error
    return wrapped
