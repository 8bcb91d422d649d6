"""The bodies of OpenAI's chat and Responses APIs."""

from collections.abc import Iterable

from osce.core.messages import Message
from osce.models.adapter import Json, block_of, count, ending_of, output_tokens, turns
from osce.models.failures import Failure
from osce.models.types import Reply, Usage


def chat_prompt(messages: Iterable[Message], cache: bool) -> Json:
    return {"messages": _joined(messages)}  # OpenAI caches prefixes unasked.


def responses_prompt(messages: Iterable[Message], cache: bool) -> Json:
    return {"input": _joined(messages), "store": False}


def _joined(messages: Iterable[Message]) -> list[Json]:
    return [{"role": turn.role, "content": turn.text} for turn in turns(messages)]


def read_chat(body: Json) -> Reply:
    usage = _usage(body, "prompt_tokens", "completion_tokens")
    if category := (body.get("promptFeedback") or {}).get("blockReason"):  # Gemini
        return Reply(text="", ending="refused", blocked=str(category).lower(), usage=usage)
    choice = body["choices"][0]
    message, finish = choice.get("message") or {}, choice.get("finish_reason")
    content, refusal = message.get("content"), message.get("refusal")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or ""
    ending = "refused" if refusal else ending_of(finish, usage)
    if content is None and ending == "complete" and not reasoning:
        raise Failure("malformed", "the response holds no text", usage=usage)
    if isinstance(content, list):
        reasoning = reasoning or _thinking(content)
        content = _parts(content, "text")
    return Reply(
        text=content or refusal or "",
        reasoning=reasoning if isinstance(reasoning, str) else "",
        ending=ending,
        blocked=block_of(finish),
        usage=usage,
    )


def read_response(body: Json) -> Reply:
    usage, status = _usage(body, "input_tokens", "output_tokens"), body.get("status")
    parts = _parts_of(item for item in body["output"] if item.get("phase") != "commentary")
    asides = _parts_of(item for item in body["output"] if item.get("phase") == "commentary")
    refusal = _parts(parts, "refusal", "refusal")
    reason = (body.get("incomplete_details") or {}).get("reason") or status
    ending = "refused" if refusal else ending_of(reason, usage)
    if not parts and not asides and ending == "complete":
        raise Failure("malformed", "the response holds no text", usage=usage)
    reasoning = _parts(parts, "reasoning_text") or _parts(parts, "summary_text")
    return Reply(
        text=_parts(parts, "output_text") or refusal,
        reasoning="\n".join(filter(None, (reasoning, _parts(asides, "output_text")))),
        ending=ending,
        blocked=block_of(reason),
        usage=usage,
    )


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
