"""The bodies of OpenAI's chat and Responses APIs."""

import zlib
from collections.abc import Callable, Iterable

from osce.core.images import Image
from osce.core.messages import Message, ToolCall, ToolResult, only
from osce.models.adapter import (
    Json,
    MessageGroup,
    block_of,
    count,
    ending_of,
    function_in,
    mark_for_cache,
    output_tokens,
    schema_in,
    tool_call,
    turns,
    with_calls,
)
from osce.models.failures import Failure
from osce.models.target import CACHE_BREAKPOINT, CACHE_KEY, CACHE_MARKERS, OPENAI_CACHE_FIELDS
from osce.models.types import Reply, Usage

# What a server adds to a message with tool calls, and wants back: DeepSeek and OpenRouter.
_SENT_BACK = ("content", "tool_calls", "reasoning_content", "reasoning_details")
_MOVED = {
    "reasoning_effort": ("reasoning", "effort"),
    "verbosity": ("text", "verbosity"),
    "response_format": ("text", "format"),
}


def chat_prompt(messages: Iterable[Message], cache: bool, field: str | None) -> Json:
    """`field` is the model's way to have a prompt cached."""
    found = turns(messages, apart=field in OPENAI_CACHE_FIELDS)
    if cache and field == CACHE_MARKERS:
        return {"messages": _marked(found)}
    listed = [each for turn in found for each in _chat_messages(turn)]
    key = _for_cache(listed, found[0].text, field, "text") if cache else {}
    return {"messages": listed, **key}


def responses_prompt(messages: Iterable[Message], cache: bool, field: str | None) -> Json:
    found = turns(messages, apart=field in OPENAI_CACHE_FIELDS)
    items = [item for turn in found for item in _items(turn)]
    key = _for_cache(items, found[0].text, field, "input_text") if cache else {}
    return {"input": items, "store": False, **key}


def _for_cache(listed: list[Json], opening: str, field: str | None, text_type: str) -> Json:
    """Marks the system text, and returns the key that sends like requests to the same machine."""
    if field == CACHE_BREAKPOINT and listed[0].get("role") == "system":
        # These models keep only a whole prompt, unless told where a shared part of it ends.
        listed[0]["content"] = [{"type": text_type, "text": opening, field: {"mode": "explicit"}}]
    is_keyed = field in OPENAI_CACHE_FIELDS
    return {CACHE_KEY: f"osce-{zlib.crc32(opening.encode()):08x}"} if is_keyed else {}


def _marked(found: list[MessageGroup]) -> list[Json]:
    """For Claude behind a gateway, with a block for each text so that a prefix stays one."""
    listed: list[Json] = []
    for turn in found:
        if len(only(str, turn.parts)) == len(turn.parts):
            blocks = [{"type": "text", "text": text} for text in turn.parts]
            listed.append({"role": turn.role, "content": blocks})
        else:
            listed += _chat_messages(turn)
    system = listed[0]["content"] if listed[0]["role"] == "system" else []
    mark_for_cache(system, [each for each in listed if isinstance(each["content"], list)])
    return listed


def _chat_messages(turn: MessageGroup) -> list[Json]:
    if len(turn.parts) == 1 and isinstance(turn.parts[0], str):  # Most are, in every prompt.
        return [{"role": turn.role, "content": turn.parts[0]}]
    if calls := only(ToolCall, turn.parts):
        made = [{"id": call.id, "type": "function", "function": _function(call)} for call in calls]
        message = {"role": turn.role, "content": turn.text or None, "tool_calls": made}
        return turn.verbatim if _is_from_chat(turn) else [message]
    results = [
        {"role": "tool", "tool_call_id": result.call_id, "content": result.text}
        for result in only(ToolResult, turn.parts)
    ]
    return results + _shown(
        turn, "text", lambda url: {"type": "image_url", "image_url": {"url": url}}
    )


def _items(turn: MessageGroup) -> list[Json]:
    results = [
        {"type": "function_call_output", "call_id": result.call_id, "output": result.text}
        for result in only(ToolResult, turn.parts)
    ]
    shown = _shown(
        turn, "input_text", lambda url: {"type": "input_image", "image_url": url, "detail": "auto"}
    )
    calls = [
        {"type": "function_call", "call_id": call.id, **_function(call)}
        for call in only(ToolCall, turn.parts)
    ]
    return ([] if _is_from_chat(turn) else turn.verbatim) or [*results, *shown, *calls]


def _is_from_chat(turn: MessageGroup) -> bool:
    """One model may be called through both APIs."""
    return any("tool_calls" in block for block in turn.verbatim)


def _function(call: ToolCall) -> Json:
    return {"name": call.name, "arguments": call.arguments}


def _shown(turn: MessageGroup, text_type: str, image: Callable[[str], Json]) -> list[Json]:
    """The message with the turn's words and images, if it has any."""
    if not only(Image, turn.parts):
        return [{"role": turn.role, "content": text}] if (text := turn.text) else []
    content = [
        image(part.url) if isinstance(part, Image) else {"type": text_type, "text": part}
        for part in turn.parts
        if isinstance(part, str | Image)
    ]
    return [{"role": turn.role, "content": content}]


def responses_params(params: Json) -> Json:
    """The chat API's parameters in this API's form. What is in its form already is left alone."""
    sent = dict(params)
    if isinstance(tools := sent.get("tools"), list):
        # Unlike the chat API, this one takes a tool as strict unless it is told.
        sent["tools"] = [_flat(tool, strict=False) for tool in tools]
    if "tool_choice" in sent:
        sent["tool_choice"] = _flat(sent["tool_choice"])
    if schema := schema_in(sent):
        sent["response_format"] = {"type": "json_schema", **schema}
    for name, (group, key) in _MOVED.items():
        if name in sent:
            sent[group] = {**sent.get(group, {}), key: sent.pop(name)}
    return sent


def _flat(value: object, **defaults: object) -> object:
    function = function_in(value)
    return {"type": "function", **defaults, **function} if function else value


def read_chat(body: Json) -> Reply:
    usage = _usage(body, "prompt_tokens", "completion_tokens")
    if category := (body.get("promptFeedback") or {}).get("blockReason"):  # Gemini
        return Reply(text="", ending="refused", blocked=str(category).lower(), usage=usage)
    choice = body["choices"][0]
    message, finish = choice.get("message") or {}, choice.get("finish_reason")
    content, refusal = message.get("content"), message.get("refusal")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or ""
    ending = "refused" if refusal else ending_of(finish, usage)
    made = message.get("tool_calls") or []
    if content is None and ending == "complete" and not reasoning and not made:
        raise Failure("malformed", "the response holds no text", usage=usage)
    if isinstance(content, list):
        reasoning = reasoning or _thinking(content)
        content = _parts(content, "text")
    reply = Reply(
        text=content or refusal or "",
        reasoning=reasoning if isinstance(reasoning, str) else "",
        ending=ending,
        blocked=block_of(finish),
        usage=usage,
    )
    calls = [
        tool_call(each.get("id"), each["function"]["name"], each["function"].get("arguments"))
        for each in made
    ]
    kept = {key: message[key] for key in _SENT_BACK if message.get(key) is not None}
    kept["tool_calls"] = [  # Gemini's signature is a further key of each call.
        each | {"id": call.id, "type": "function", "function": _function(call)}
        for each, call in zip(made, calls, strict=True)
    ]
    return with_calls(reply, calls, [{"role": "assistant", "content": None, **kept}])


def read_response(body: Json) -> Reply:
    usage, status = _usage(body, "input_tokens", "output_tokens"), body.get("status")
    parts = _parts_of(item for item in body["output"] if item.get("phase") != "commentary")
    asides = _parts_of(item for item in body["output"] if item.get("phase") == "commentary")
    refusal = _parts(parts, "refusal", "refusal")
    reason = (body.get("incomplete_details") or {}).get("reason") or status
    ending = "refused" if refusal else ending_of(reason, usage)
    made = [item for item in body["output"] if item.get("type") == "function_call"]
    if not parts and not asides and not made and ending == "complete":
        raise Failure("malformed", "the response holds no text", usage=usage)
    reasoning = _parts(parts, "reasoning_text") or _parts(parts, "summary_text")
    reply = Reply(
        text=_parts(parts, "output_text") or refusal,
        reasoning="\n".join(filter(None, (reasoning, _parts(asides, "output_text")))),
        ending=ending,
        blocked=block_of(reason),
        usage=usage,
    )
    calls = (tool_call(item["call_id"], item["name"], item["arguments"]) for item in made)
    return with_calls(reply, calls, body["output"])


def _parts_of(items: Iterable[Json]) -> list[Json]:
    return [
        part for item in items for key in ("content", "summary") for part in item.get(key) or ()
    ]


def _parts(parts: list[Json], kind: str, field: str = "text") -> str:
    return "".join(part[field] for part in parts if part.get("type") == kind)


def _thinking(parts: list[Json]) -> str:
    """A thinking part holds a text or, at Mistral, a list of further parts."""
    held = (
        part.get(part["type"]) or part.get("text") or ""
        for part in parts
        if part.get("type") in ("thinking", "reasoning")
    )
    return "".join(each if isinstance(each, str) else _parts(each, "text") for each in held)


def _usage(body: Json, read: str, written: str) -> Usage:
    usage = body.get("usage")
    reasoning = count(usage, f"{written}_details", "reasoning_tokens")
    return Usage(
        input_tokens=count(usage, read),
        output_tokens=output_tokens(
            count(usage, read), count(usage, written), reasoning, count(usage, "total_tokens")
        ),
        cache_read_tokens=count(usage, f"{read}_details", "cached_tokens"),
        cache_write_tokens=count(usage, f"{read}_details", "cache_write_tokens"),
    )
