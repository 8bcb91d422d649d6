"""Calls through LangChain: its other providers, and any runnable or graph passed from Python."""

import asyncio
import json
import logging
import re
import threading
from collections.abc import Callable, Iterable
from functools import partial
from itertools import takewhile
from typing import Any, cast
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import LLMResult
from langchain_core.runnables import Runnable
from pydantic_core import to_jsonable_python

from osce.core.errors import InputError, OsceError
from osce.core.event_loops import outside_any_graph
from osce.core.messages import Message, ToolResult
from osce.core.text import one_line
from osce.models import failures
from osce.models.adapter import (
    Json,
    block_of,
    count,
    ending_of,
    function_in,
    output_tokens,
    with_calls,
)
from osce.models.failures import Failure
from osce.models.prices import list_price
from osce.models.redaction import redact
from osce.models.runnable_shapes import (
    answer_in,
    calls_in,
    input_for,
    invoke_afresh,
    result_in,
    to_langchain,
)
from osce.models.target import Target
from osce.models.types import InnerCalls, Params, Reply, Usage

_PARSING_ERRORS = (ValueError, TypeError, LookupError, AttributeError)
_OF_TOOLS = ("tools", "tool_choice", "parallel_tool_calls", "response_format")
_REASON_KEYS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
# For errors that carry no status: LangChain's own classes, and those of missing credentials.
_STATUS_BY_CLASS = {
    "ModelAuthenticationError|ModelPermissionDeniedError": 401,
    "NoCredentialsError|PartialCredentialsError|DefaultCredentialsError|TokenRetrievalError": 401,
    "ModelNotFoundError": 404,
    "ContextOverflowError": 413,
    "ModelRateLimitError": 429,
    "ModelInvalidRequestError": 400,
    "ModelAPIError|IncompleteStreamError": 500,
}


class LangChainAdapter:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._models: dict[str, Runnable[Any, Any]] = {}
        self._runnable(target.params)  # A wrong setting shows before any call.

    async def send(
        self, messages: Iterable[Message], params: Params, cache: bool, inner: InnerCalls | None
    ) -> Reply:
        meter = _Meter(inner)
        try:
            answer = await self._invoke(self._runnable(params), to_langchain(messages), meter)
            return self._reply(answer, meter, params)
        except BaseException:
            meter.report()
            raise

    async def _invoke(
        self, runnable: Runnable[Any, Any], prompt: list[BaseMessage], meter: "_Meter"
    ) -> BaseMessage:
        try:
            with outside_any_graph():
                output = await invoke_afresh(runnable, input_for(runnable, prompt), meter)
        except OsceError:
            raise
        except Exception as error:
            raise _failure(error, is_from_model=meter.blames_a_model(error)) from error
        return answer_in(output)

    def adapt(self, failure: Failure, params: Params) -> bool:
        return False

    async def close(self) -> None:
        """LangChain's models own their connections."""

    def _runnable(self, params: Params) -> Runnable[Any, Any]:
        key = json.dumps(params, sort_keys=True)
        if key not in self._models:
            is_given = self._target.runnable is not None
            settings = {name: value for name, value in params.items() if name not in _OF_TOOLS}
            model = (_bound if is_given else _chat_model)(self._target, settings)
            self._models[key] = _with_tools(model, params)
        return self._models[key]

    def _reply(self, message: BaseMessage, meter: "_Meter", params: Params) -> Reply:
        # A parser at the end of a chain hides why the model stopped; the meter saw it.
        last = meter.last if meter.last and not message.response_metadata else message
        facts, refusal = last.response_metadata, last.additional_kwargs.get("refusal")
        reason = next(filter(None, map(facts.get, _REASON_KEYS)), None)
        category = (facts.get("stop_details") or {}).get("category")
        if block := (facts.get("prompt_feedback") or {}).get("block_reason"):  # Gemini
            reason, category = "blocked", getattr(block, "name", block)
        meter.report(keep=1)
        metered = meter.unreported[0] if meter.unreported else Reply(text="")
        try:
            ending = "refused" if refusal else ending_of(reason, metered.usage)
        finally:
            meter.unreported.clear()  # The reply, or else the failure, accounts for it.
        reply = Reply(
            text=str(message.text or refusal or ""),
            reasoning=_reasoning(message) or metered.reasoning,
            tool_results=metered.tool_results,
            ending=ending,
            blocked=block_of(reason, category),
            usage=metered.usage,
            cost_usd=None if self._target.runnable is None else metered.cost_usd,
            served_by=_served_by(last),
            sent=params,
        )
        calls = calls_in(message)
        return with_calls(reply, calls, [_whole(message)] if calls else [])


class _Meter(BaseCallbackHandler):
    """Admits and accounts for every call that a runnable makes to a model."""

    raise_error = run_inline = True

    def __init__(self, inner: InnerCalls | None) -> None:
        self.last: BaseMessage | None = None
        self.unreported: list[Reply] = []
        self._inner = inner
        self._loop, self._thread = asyncio.get_running_loop(), threading.get_ident()
        self._running: dict[UUID, tuple[ToolResult, ...]] = {}
        self._errors: list[BaseException] = []
        self._saw_no_choice = False

    def blames_a_model(self, error: Exception) -> bool:
        return self._saw_no_choice or error in self._errors

    def report(self, keep: int = 0) -> None:
        while len(self.unreported) > keep:
            reply = self.unreported.pop(0)
            if self._inner:
                self._inner.record(reply)

    def on_chat_model_start(
        self, serialized: Any, messages: Any, *, run_id: UUID, **_: Any
    ) -> None:
        latest = takewhile(lambda message: message.type == "tool", reversed(messages[0]))
        self._on_loop(self._start, run_id, tuple(map(result_in, latest))[::-1])

    def on_llm_start(self, serialized: Any, prompts: Any, *, run_id: UUID, **_: Any) -> None:
        self._on_loop(self._start, run_id, ())

    def on_llm_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self._errors.append(error)
        self._running.pop(run_id, None)

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **_: Any) -> None:
        self._on_loop(self._end, run_id, response)

    def _start(self, run_id: UUID, results: tuple[ToolResult, ...]) -> None:
        self.report()
        if self._inner:
            self._inner.admit(len(self._running))
        self._running[run_id] = results

    def _end(self, run_id: UUID, response: LLMResult) -> None:
        results = self._running.pop(run_id, ())
        for choices in response.generations:
            self._saw_no_choice |= not choices
            message = getattr(choices[0], "message", None) if choices else None
            self.last = message if isinstance(message, AIMessage) else AIMessage("")
            self.unreported.append(_metered(self.last, results))

    def _on_loop(self, work: Callable[..., None], *arguments: Any) -> None:
        """A graph runs its plain functions in threads, and a journal belongs to the loop."""

        async def on_loop() -> None:
            work(*arguments)

        if threading.get_ident() == self._thread:
            work(*arguments)
        else:
            asyncio.run_coroutine_threadsafe(on_loop(), self._loop).result()


# LangChain logs whatever a callback raises, and the meter raises on purpose.
logging.getLogger("langchain_core.callbacks.manager").addFilter(
    lambda record: not (isinstance(record.args, tuple) and record.args[:1] == (_Meter.__name__,))
)


def _with_tools(model: Any, params: Json) -> Runnable[Any, Any]:
    options = {name: params[name] for name in _OF_TOOLS if name in params}
    if options.get("tool_choice") == "required":
        options["tool_choice"] = "any"
    elif function := function_in(options.get("tool_choice")):
        options["tool_choice"] = function["name"]
    if options and not isinstance(getattr(model, "bound", model), BaseChatModel):
        raise Failure("rejected", "set it on the model inside the runnable", param=min(options))
    if "tools" not in options:
        return cast("Runnable[Any, Any]", model.bind(**options) if options else model)
    try:
        bound: Runnable[Any, Any] = model.bind_tools(options.pop("tools"), **options)
    except NotImplementedError:
        raise Failure("rejected", "this chat model takes none", param="tools") from None
    return bound.bind(**model.kwargs) if hasattr(model, "bound") else bound


def _chat_model(target: Target, params: Params) -> Runnable[Any, Any]:
    from langchain.chat_models import init_chat_model

    spec = target.spec
    options: Json = {"max_retries": 0, **params}
    if spec.provider == "ollama" and "max_tokens" in options:
        options["num_predict"] = options.pop("max_tokens")
    if target.base_url:
        options["azure_endpoint" if spec.provider == "azure_openai" else "base_url"] = (
            target.base_url
        )
    if target.key or target.base_url:  # Left to itself, it would send the provider's own key.
        options["api_key"] = target.key or "none"
    try:
        model: BaseChatModel = init_chat_model(spec.id, model_provider=spec.provider, **options)
    except Exception as error:
        raise InputError(
            f"LangChain cannot set up {spec.name} ({one_line(redact(str(error)))}). "
            "Check the provider's variables and the model's parameters."
        ) from None
    return model


def _bound(target: Target, params: Params) -> Runnable[Any, Any]:
    runnable: Runnable[Any, Any] = target.runnable
    if not params:
        return runnable
    if not isinstance(getattr(runnable, "bound", runnable), BaseChatModel):
        name = next(iter(params))
        raise Failure("rejected", f"set {name} on the model inside the runnable", param=name)
    return runnable.bind(**params)


def _failure(error: Exception, is_from_model: bool) -> Failure:
    if found := next(filter(None, map(_from_response, failures.causes(error))), None):
        return found
    if found := failures.from_network_error(error):
        return found
    names, detail = failures.class_names(error), f"{type(error).__name__}: {error}"
    for pattern, status in _STATUS_BY_CLASS.items():
        if re.search(pattern, names):
            return failures.from_status(status, detail, {})
    # A chat model keeps connections from an earlier run. Each fails once, and is then replaced.
    if is_from_model and str(error) == "Event loop is closed":
        return Failure("connection", detail)
    if "ModelRefusalError" in names:
        return Failure("refused", detail)
    # A chat model trips over a malformed 200 with whichever of these comes first.
    is_malformed = is_from_model and isinstance(error, _PARSING_ERRORS)
    return Failure("malformed" if is_malformed else "error", detail)


def _from_response(error: BaseException) -> Failure | None:
    """Each client keeps the HTTP status in a place of its own."""
    response = getattr(error, "response", None)
    botocore = response.get("ResponseMetadata", {}) if isinstance(response, dict) else {}
    places = (
        getattr(error, "status_code", None),
        getattr(response, "status_code", None),
        botocore.get("HTTPStatusCode"),
        getattr(error, "code", None),  # Google
    )
    status = next((n for n in places if isinstance(n, int) and 200 <= n < 600), None)
    if status is None:
        return None
    body = getattr(error, "body", None)
    text = json.dumps(body, default=str) if isinstance(body, dict) else str(error)
    headers = getattr(response, "headers", None) or botocore.get("HTTPHeaders") or {}
    return failures.from_status(status, text, headers)


def _served_by(message: BaseMessage) -> str:
    facts = message.response_metadata
    return str(facts.get("model_name") or facts.get("model") or "")


def _reasoning(message: BaseMessage) -> str:
    thoughts = (block for block in message.content_blocks if block["type"] == "reasoning")
    return "".join(block.get("reasoning", "") for block in thoughts)


def _whole(message: BaseMessage) -> Json:
    """Each integration keeps a provider's signed thinking in one of these."""
    fields = message.model_dump(include={"content", "additional_kwargs", "response_metadata"})
    return dict(to_jsonable_python(fields, bytes_mode="base64", fallback=str))


def _metered(message: AIMessage, results: tuple[ToolResult, ...]) -> Reply:
    """One call, at the price of the model that answered it."""
    tokens = partial(count, message.usage_metadata)
    read, reasoning = tokens("input_tokens"), tokens("output_token_details", "reasoning")
    usage = Usage(
        input_tokens=read,
        output_tokens=output_tokens(
            read, tokens("output_tokens"), reasoning, tokens("total_tokens")
        ),
        cache_read_tokens=tokens("input_token_details", "cache_read"),
        cache_write_tokens=tokens("input_token_details", "cache_creation"),
    )
    tariff = list_price(_served_by(message), None) if read else None
    return Reply(
        text=str(message.text),
        reasoning=_reasoning(message),
        tool_calls=tuple(calls_in(message)),
        tool_results=results,
        usage=usage,
        cost_usd=tariff(usage) if tariff else None,
        served_by=_served_by(message),
    )
