"""The bodies of Anthropic's Messages API."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile
from typing import Any

from osce.core.images import Image
from osce.core.messages import Message, Part, ToolCall, ToolResult
from osce.models import catalog
from osce.models.adapter import (
    NOTHING_SAID,
    Json,
    MessageGroup,
    block_of,
    count,
    ending_of,
    function_in,
    mark_for_cache,
    schema_in,
    tool_call,
    turns,
    with_calls,
)
from osce.models.failures import Failure
from osce.models.types import Params, Reply, Usage

_LIMIT = 4096  # The highest that every model takes.
_LIMIT_WITH_THINKING = 16_000  # The most that Anthropic advises without streaming.
_SAMPLING = frozenset(("temperature", "top_p", "top_k"))


def default_limit(model_id: str, params: Params) -> int:
    """The API insists on `max_tokens`, and thinking counts against it."""
    thinks = catalog.thinks_at_length(model_id) or "thinking" in params
    return _LIMIT_WITH_THINKING if thinks else _LIMIT


def version_headers(params: Params, key: str | None) -> dict[str, str]:
    """At the SDK's own version of the API, every model rejects the sampling parameters."""
    if _SAMPLING.isdisjoint(params):
        return {}
    return {"anthropic-version": "2023-06-01", **({"x-api-key": key} if key else {})}


def messages_prompt(messages: Iterable[Message], cache: bool) -> Json:
    system, dialogue = _split(list(messages))
    prompt: Json = {
        "messages": [{"role": turn.role, "content": _content(turn, cache)} for turn in dialogue]
    }
    if system:
        prompt["system"] = _content(system, cache)
    if cache:
        mark_for_cache(prompt.get("system", []), prompt["messages"])
    return prompt


def _split(messages: list[Message]) -> tuple[MessageGroup | None, list[MessageGroup]]:
    """Only the opening system text has a place of its own. Later notes stay where they were."""
    rest = [
        Message("user", message.content) if _is_system(message) else message
        for message in dropwhile(_is_system, messages)
    ]
    found = turns([*takewhile(_is_system, messages), *rest])
    system = found.pop(0) if found[0].role == "system" else None
    if found[0].role != "user":
        found.insert(0, MessageGroup("user", [NOTHING_SAID]))
    if found[-1].role == "assistant" and isinstance(last := found[-1].parts[-1], str):
        found[-1].parts[-1] = last.rstrip()  # A reply to continue may not end in a space.
    return system, found


def _is_system(message: Message) -> bool:
    return message.role == "system"


def _content(turn: MessageGroup, cache: bool) -> str | list[Json]:
    if len(turn.parts) == 1 and isinstance(turn.parts[0], str) and not cache:
        return turn.text
    return turn.verbatim or [_block(part) for part in turn.parts]


def _block(part: Part) -> Json:
    match part:
        case Image():
            source = {"type": "base64", "media_type": part.media_type, "data": part.base64}
            return {"type": "image", "source": source}
        case ToolCall():
            arguments = part.parsed or {}
            return {"type": "tool_use", "id": part.id, "name": part.name, "input": arguments}
        case ToolResult():
            result = {"content": part.text, "is_error": part.is_error}
            return {"type": "tool_result", "tool_use_id": part.call_id, **result}
    return {"type": "text", "text": part}


def messages_params(params: Json) -> Json:
    """Tools and a schema in this API's form. What is in its form already is left alone."""
    sent = dict(params)
    if isinstance(tools := sent.get("tools"), list):
        sent["tools"] = [_tool(f) if (f := function_in(tool)) else tool for tool in tools]
    if isinstance(choice := sent.get("tool_choice"), str):
        sent["tool_choice"] = {"type": "any" if choice == "required" else choice}
    elif function := function_in(choice):
        sent["tool_choice"] = {"type": "tool", "name": function.get("name")}
    if sent.pop("parallel_tool_calls", True) is False and choice != "none":
        chosen = sent.get("tool_choice", {"type": "auto"})
        sent["tool_choice"] = {**chosen, "disable_parallel_tool_use": True}
    if schema := schema_in(sent):
        del sent["response_format"]
        shape = {"type": "json_schema", "schema": _closed(schema.get("schema"))}
        sent["output_config"] = {**sent.get("output_config", {}), "format": shape}
    return sent


def _tool(function: Json) -> Json:
    schema = function.get("parameters") or {"type": "object", "properties": {}}
    kept = {key: function[key] for key in ("name", "description", "strict") if function.get(key)}
    return {**kept, "input_schema": _closed(schema) if "strict" in kept else schema}


def _closed(schema: Any) -> Json:
    """Within the part of JSON Schema that the API enforces. The rest moves to descriptions."""
    from anthropic import transform_schema

    try:
        return transform_schema(schema)
    except (ValueError, TypeError, AssertionError) as error:
        raise Failure("rejected", f"the schema is unusable: {error}") from None


def read_message(body: Json) -> Reply:
    blocks, reason, usage = body.get("content"), body.get("stop_reason"), _usage(body)
    ending = ending_of(reason, usage)
    # An empty list with a reason for stopping is a model that chose to say nothing.
    is_silent = blocks == [] and reason
    if not blocks and not is_silent and ending == "complete":
        raise Failure("malformed", "the response holds no text", usage=usage)
    reply = Reply(
        text=_joined(blocks or [], "text"),
        reasoning=_joined(blocks or [], "thinking"),
        ending=ending,
        blocked=block_of(reason, (body.get("stop_details") or {}).get("category")),
        usage=usage,
    )
    uses = (block for block in blocks or () if block["type"] == "tool_use")
    calls = (tool_call(use["id"], use["name"], use["input"]) for use in uses)
    return with_calls(reply, calls, blocks or ())


def _joined(blocks: list[Json], kind: str) -> str:
    return "".join(block[kind] for block in blocks if block["type"] == kind)


def _usage(body: Json) -> Usage:
    read = count(body, "usage", "cache_read_input_tokens")
    written = count(body, "usage", "cache_creation_input_tokens")
    return Usage(
        input_tokens=count(body, "usage", "input_tokens") + read + written,
        output_tokens=count(body, "usage", "output_tokens"),
        cache_read_tokens=read,
        cache_write_tokens=written,
    )
