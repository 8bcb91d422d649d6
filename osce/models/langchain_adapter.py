"""Calls through LangChain: its other providers, and any runnable or graph passed from Python."""

import json
import re
from collections.abc import Iterable
from typing import Any
from uuid import uuid4

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.outputs import LLMResult
from langchain_core.runnables import Runnable
from langchain_core.runnables.config import var_child_runnable_config

from osce.core.errors import InputError, OsceError
from osce.core.messages import Message
from osce.core.text import one_line
from osce.models import failures
from osce.models.adapter import Json, block_of, count, ending_of, output_tokens, turns
from osce.models.failures import Failure
from osce.models.prices import list_price
from osce.models.redaction import redact
from osce.models.runnable_shapes import answer_in, input_for
from osce.models.target import Target
from osce.models.types import Params, Reply, Usage

_PARSING_ERRORS = (ValueError, TypeError, LookupError, AttributeError)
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

    async def send(self, messages: Iterable[Message], params: Params, cache: bool) -> Reply:
        runnable, meter = self._runnable(params), _Meter()
        prompt = convert_to_messages([(turn.role, turn.text) for turn in turns(messages)])
        # The user's graph is not a part of the station's graph, and must not inherit its state.
        outer = var_child_runnable_config.set(None)
        try:
            # Each call holds the whole dialogue, so a graph with memory gets a new thread.
            output = await runnable.ainvoke(
                input_for(runnable, prompt),
                {"callbacks": [meter], "configurable": {"thread_id": str(uuid4())}},
            )
        except OsceError:
            raise
        except Exception as error:
            raise _failure(error, is_from_model=meter.blames_a_model(error)) from error
        finally:
            var_child_runnable_config.reset(outer)
        return self._reply(answer_in(output), meter, params)

    def adapt(self, failure: Failure, params: Params) -> bool:
        return False

    async def close(self) -> None:
        """LangChain's models own their connections."""

    def _runnable(self, params: Params) -> Runnable[Any, Any]:
        key = json.dumps(params, sort_keys=True)
        if key not in self._models:
            is_given = self._target.runnable is not None
            self._models[key] = (_bound if is_given else _chat_model)(self._target, params)
        return self._models[key]

    def _reply(self, message: BaseMessage, meter: "_Meter", params: Params) -> Reply:
        # A parser at the end of a chain hides why the model stopped; the meter saw it.
        last = meter.messages[-1] if meter.messages and not message.response_metadata else message
        facts, refusal = last.response_metadata, last.additional_kwargs.get("refusal")
        reason = next(filter(None, map(facts.get, _REASON_KEYS)), None)
        category = (facts.get("stop_details") or {}).get("category")
        if block := (facts.get("prompt_feedback") or {}).get("block_reason"):  # Gemini
            reason, category = "blocked", getattr(block, "name", block)
        usage = _usage(meter.messages)
        thoughts = (block for block in message.content_blocks if block["type"] == "reasoning")
        return Reply(
            text=str(message.text or refusal or ""),
            reasoning="".join(block.get("reasoning", "") for block in thoughts),
            ending="refused" if refusal else ending_of(reason, usage),
            blocked=block_of(reason, category),
            usage=usage,
            cost_usd=None if self._target.runnable is None else _cost(meter.messages),
            served_by=_served_by(last),
            sent=params,
        )


class _Meter(BaseCallbackHandler):
    """Collects the reply of every model that a runnable calls."""

    run_inline = True

    def __init__(self) -> None:
        self.messages: list[AIMessage] = []
        self._errors: list[BaseException] = []
        self._saw_no_choice = False

    def blames_a_model(self, error: Exception) -> bool:
        return self._saw_no_choice or error in self._errors

    def on_llm_error(self, error: BaseException, **_: Any) -> None:
        self._errors.append(error)

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        for choices in response.generations:
            self._saw_no_choice |= not choices
            message = getattr(choices[0], "message", None) if choices else None
            self.messages.append(message if isinstance(message, AIMessage) else AIMessage(""))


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


def _usage(messages: list[AIMessage]) -> Usage:
    def total(*path: str) -> int:
        return sum(count(message.usage_metadata, *path) for message in messages)

    read, reasoning = total("input_tokens"), total("output_token_details", "reasoning")
    return Usage(
        input_tokens=read,
        output_tokens=output_tokens(read, total("output_tokens"), reasoning, total("total_tokens")),
        cache_read_tokens=total("input_token_details", "cache_read"),
        cache_write_tokens=total("input_token_details", "cache_creation"),
    )


def _cost(messages: list[AIMessage]) -> float | None:
    """Each inner call at its own model's price. One unknown makes the sum unknown."""
    total = 0.0
    for message in messages:
        tariff = list_price(_served_by(message), None) if _usage([message]).input_tokens else None
        cost = tariff(_usage([message])) if tariff else None
        if cost is None:
            return None
        total += cost
    return total if messages else None
