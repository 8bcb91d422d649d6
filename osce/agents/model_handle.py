"""The handle through which an agent calls models, so that each call is journalled."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterable, Mapping, Sequence
from contextvars import ContextVar, copy_context
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pydantic import JsonValue

from osce.core.errors import InputError
from osce.core.event_loops import running_loop
from osce.core.messages import Message, Part, ToolCall, Verbatim
from osce.models.names import resolve
from osce.models.target import Target
from osce.models.types import Params, Reply, Request

if TYPE_CHECKING:
    from langchain_core.messages import BaseMessage

    # To a type checker a result is both the value and awaitable, as either use can be right.
    class Text(str):
        tool_calls: tuple[ToolCall, ...]
        message: Message

        def __await__(self) -> Generator[Any, None, str]: ...

    class Texts(list[str]):
        def __await__(self) -> Generator[Any, None, list[str]]: ...


Prompt = str | Sequence["tuple[str, Any] | Mapping[str, Any] | BaseMessage"]
Send = Callable[[Target, Request], Awaitable[Reply]]
T = TypeVar("T")

current_model: ContextVar["Model | None"] = ContextVar("current_model", default=None)
"""The handle of the user's agent that is running, for `osce.ChatModel`."""

_ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai"), "assistant"),
}


class _TextWithCalls(str):
    """The reply of a model that was offered tools."""

    tool_calls: tuple[ToolCall, ...]
    message: Message
    """The reply as it goes into the next prompt."""


@dataclass
class _SharedState:
    """What a handle shares with those that are made from it."""

    send: Send
    base: Request
    loop: asyncio.AbstractEventLoop
    handed_out: list[Coroutine[Any, Any, Any]] = field(default_factory=list)
    in_flight: set[asyncio.Task[Reply]] = field(default_factory=set)


class Model:
    """A model, for one attempt. In an `async def` strategy, await what `ask` returns."""

    def __init__(self, target: Target | None, send: Send, base: Request) -> None:
        self._target = target
        self._shared = _SharedState(send, base, asyncio.get_running_loop())
        self._preferred: Params = {}

    def ask(self, prompt: Prompt, **params: JsonValue) -> "Text":
        """The reply to a text, or to (role, text) messages such as `view.messages`.

        Keywords, such as `temperature` and `max_tokens`, go to the provider. With `tools`, the
        text also has `tool_calls`, and a `message` to put into the next prompt.
        """
        return cast("Text", self._result(self._text(self._request(prompt, params))))

    def ask_all(self, prompts: Iterable[Prompt], **params: JsonValue) -> "Texts":
        """The replies to several prompts, asked at the same time."""
        if isinstance(prompts, str):
            raise TypeError("ask_all takes a list of prompts. For one prompt, use ask.")
        requests = [self._request(prompt, params) for prompt in prompts]
        return cast("Texts", self._result(self._texts(requests)))

    def using(self, model: object) -> "Model":
        """A handle on another model, within the same journal and budget."""
        other = copy(self)
        other._target = resolve(model)
        other._target.require_key()
        return other

    def preferring(self, **params: JsonValue) -> "Model":
        """A handle that sends these parameters, unless the run sets them or the model objects."""
        other = copy(self)
        other._preferred = self._preferred | params
        return other

    def _request(self, prompt: Prompt, params: Mapping[str, JsonValue]) -> Request:
        if "model" in params:
            raise TypeError("To call another model, write model.using(NAME).ask(...).")
        base = self._shared.base
        return replace(
            base,
            messages=_messages(prompt),
            params={**base.params, **params},
            defaults={**base.defaults, **self._preferred},
            # A prompt in one piece is rebuilt each turn, so caching it would only cost more.
            cache=base.cache and not isinstance(prompt, str),
        )

    async def _reply(self, request: Request) -> Reply:
        if self._target is None:
            raise InputError(
                "The code calls a model, but none is named. Give --student, "
                "or write model.using(NAME)."
            )
        messages = tuple(_fit_for(self._source, message) for message in request.messages)
        return await self._shared.send(self._target, replace(request, messages=messages))

    @property
    def _source(self) -> str:
        return f"{self._target.spec.provider}:{self._target.spec.id}" if self._target else ""

    async def _text(self, request: Request) -> str:
        reply, message = await self._answer(request)
        if "tools" not in request.params:
            return reply.text
        text = _TextWithCalls(reply.text)
        text.tool_calls, text.message = reply.tool_calls, message
        return text

    async def _answer(self, request: Request) -> tuple[Reply, Message]:
        # A runnable that stands for a model must not reach this handle, and so call itself.
        context = copy_context()
        context.run(current_model.set, None)
        call = asyncio.create_task(self._reply(request), context=context)
        self._shared.in_flight.add(call)
        call.add_done_callback(self._shared.in_flight.discard)
        # A strategy may stop waiting, as a TaskGroup or a timeout does. The call is still paid for.
        reply = await asyncio.shield(call)
        verbatim = [Verbatim(self._source, reply.verbatim)] if reply.verbatim else []
        return reply, Message.of("assistant", reply.text, *reply.tool_calls, *verbatim)

    async def _texts(self, requests: list[Request]) -> list[str]:
        return await asyncio.gather(*map(self._text, requests))

    def _result(self, work: Coroutine[Any, Any, T]) -> T | Awaitable[T]:
        here = running_loop()
        if here is None:
            return asyncio.run_coroutine_threadsafe(work, self._shared.loop).result()
        awaitable = work if here is self._shared.loop else _awaited(work, self._shared.loop)
        self._shared.handed_out.append(awaitable)
        return awaitable


async def reply_to(model: Model, prompt: Prompt) -> Reply:
    """The whole reply, with its ending. For osce's own agents."""
    return await model._reply(model._request(prompt, {}))


def ask_in_full(model: Model, prompt: Prompt, params: Params) -> Any:
    """As `ask`, for the whole reply and the message that it makes."""
    return model._result(model._answer(model._request(prompt, params)))


def calls_in_flight(model: Model) -> list[asyncio.Task[Reply]]:
    return list(model._shared.in_flight)


def move_on(kept: Model, latest: Model) -> None:
    """Point a handle from an earlier turn, and all that were made from it, at the latest turn."""
    kept._shared.send, kept._shared.base = latest._shared.send, latest._shared.base


def close_unawaited(model: Model) -> bool:
    """Whether an `await` was forgotten, which would put a coroutine's repr into a prompt."""
    handed_out, model._shared.handed_out = model._shared.handed_out, []
    idle = [work for work in handed_out if inspect.getcoroutinestate(work) == inspect.CORO_CREATED]
    for work in idle:
        work.close()
    return bool(idle)


async def _awaited(work: Coroutine[Any, Any, T], loop: asyncio.AbstractEventLoop) -> T:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, loop))


def _messages(prompt: Prompt) -> tuple[Message, ...]:
    if isinstance(prompt, str):
        return (Message("user", prompt),)
    return tuple(map(_message, prompt if isinstance(prompt, Iterable) else [prompt]))


def _message(given: Any) -> Message:
    """From a pair, an OpenAI-style dict or a LangChain message."""
    if type(given) is Message:
        return given
    match given:
        case {"tool_calls": _}:
            pass
        case (str(role), str(text)) | {"role": str(role), "content": str(text)} if role in _ROLES:
            return Message(cast(Any, _ROLES[role]), str(text))
        case (str(role), [*parts]) if role in _ROLES and all(isinstance(p, Part) for p in parts):
            return Message.of(cast(Any, _ROLES[role]), *parts)
    from osce.models.runnable_shapes import from_langchain

    try:
        if not isinstance(given, str):
            return from_langchain(given)
    except (ValueError, KeyError, NotImplementedError):
        pass
    raise TypeError("A prompt is a text, or a list of (system|user|assistant, text) pairs.")


def _fit_for(source: str, message: Message) -> Message:
    """Signed thinking is good only for the model that wrote it."""
    if isinstance(message.content, str):
        return message
    kept = (p for p in message.content if not isinstance(p, Verbatim) or p.source == source)
    return Message(message.role, tuple(kept))
