"""The handle through which an agent calls models, so that each call is journalled."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pydantic import JsonValue

from osce.errors import InputError
from osce.messages import Message
from osce.models import Target, resolve
from osce.models.types import Reply, Request

Prompt = str | Sequence[tuple[str, str]]
Send = Callable[[Target, Request], Awaitable[Reply]]
T = TypeVar("T")

if TYPE_CHECKING:
    # To a type checker a result is both the value and awaitable, as either use can be right.
    class Text(str):
        def __await__(self) -> Generator[Any, None, str]: ...

    class Texts(list[str]):
        def __await__(self) -> Generator[Any, None, list[str]]: ...


class Model:
    """A model, for one turn. In an `async def` strategy, await what its methods return."""

    def __init__(self, target: Target | None, send: Send, base: Request) -> None:
        self._target, self._send, self._base = target, send, base
        self._loop = asyncio.get_running_loop()
        self._handed_out: list[Coroutine[Any, Any, Any]] = []

    def ask(self, prompt: Prompt, **params: JsonValue) -> "Text":
        """The reply to a text, or to (role, text) messages such as `view.messages`.

        Keywords, such as `temperature` and `max_tokens`, go to the provider.
        """
        return cast("Text", self._result(self._text(prompt, params)))

    def ask_all(self, prompts: Iterable[Prompt], **params: JsonValue) -> "Texts":
        """The replies to several prompts, asked at the same time."""
        return cast("Texts", self._result(self._texts(list(prompts), params)))

    def using(self, model: object) -> "Model":
        """A handle on another model, within the same journal and budget."""
        target = resolve(model)
        target.require_key()
        other = object.__new__(Model)
        other.__dict__.update(self.__dict__, _target=target)
        return other

    async def _reply(self, prompt: Prompt, params: Mapping[str, JsonValue] | None = None) -> Reply:
        if self._target is None:
            raise InputError("The strategy calls a model, but none is named. Give --student.")
        request = replace(
            self._base,
            messages=_messages(prompt),
            params={**self._base.params, **(params or {})},
            # A prompt in one piece is rebuilt each turn, so caching it would only cost more.
            cache=self._base.cache and not isinstance(prompt, str),
        )
        return await self._send(self._target, request)

    async def _text(self, prompt: Prompt, params: Mapping[str, JsonValue]) -> str:
        return (await self._reply(prompt, params)).text

    async def _texts(self, prompts: list[Prompt], params: Mapping[str, JsonValue]) -> list[str]:
        return await asyncio.gather(*(self._text(prompt, params) for prompt in prompts))

    def _result(self, work: Coroutine[Any, Any, T]) -> T | Awaitable[T]:
        try:
            here = asyncio.get_running_loop()
        except RuntimeError:
            return asyncio.run_coroutine_threadsafe(work, self._loop).result()
        if here is not self._loop:
            return _awaited(work, self._loop)
        self._handed_out.append(work)
        return work


async def reply_to(model: Model, prompt: Prompt) -> Reply:
    """The whole reply, with its ending. For osce's own agents."""
    return await model._reply(prompt)


def check_awaited(model: Model) -> None:
    """A forgotten `await` would put a coroutine's repr into a prompt, and score it."""
    idle = [c for c in model._handed_out if inspect.getcoroutinestate(c) == inspect.CORO_CREATED]
    for work in idle:
        work.close()
    if idle:
        raise TypeError("In an `async def` strategy, write `await model.ask(...)`.")


async def _awaited(work: Coroutine[Any, Any, T], loop: asyncio.AbstractEventLoop) -> T:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


def _messages(prompt: Prompt) -> tuple[Message, ...]:
    if isinstance(prompt, str):
        return (Message("user", prompt),)
    messages = tuple(Message(*cast(Any, message)) for message in prompt)
    for role, text in messages:
        if role not in ("system", "user", "assistant") or not isinstance(text, str):
            raise TypeError("A prompt is a text, or (system|user|assistant, text) pairs.")
    return messages
