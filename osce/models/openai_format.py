"""The bodies of OpenAI's chat and Responses APIs."""

from collections.abc import Iterable

from osce.core.messages import Message
from osce.models.adapter import Json, count, ending_of, turns
from osce.models.failures import Failure
from osce.models.types import Reply, Usage


def chat_prompt(messages: Iterable[Message], cache: bool) -> Json:
    return {"messages": _joined(messages)}  # OpenAI caches prefixes unasked.


def responses_prompt(messages: Iterable[Message], cache: bool) -> Json:
    return {"input": _joined(messages), "store": False}


def _joined(messages: Iterable[Message]) -> list[Json]:
    return [{"role": turn.role, "content": turn.text} for turn in turns(messages)]


def read_chat(body: Json) -> Reply:
    choice = body["choices"][0]
    message, finish = choice["message"], choice.get("finish_reason")
    content, refusal = message.get("content"), message.get("refusal")
    reasoning = message.get("reasoning") or message.get("reasoning_content") or ""
    ending = "refused" if refusal else ending_of(finish)
    if finish == "error" or (content is None and ending == "complete" and not reasoning):
        raise Failure("malformed", "the response holds no text")
    if isinstance(content, list):
        content = _parts(content, "text")
    return Reply(
        text=content or refusal or "",
        reasoning=reasoning if isinstance(reasoning, str) else "",
        ending=ending,
        usage=_usage(body, "prompt_tokens", "completion_tokens"),
    )


def read_response(body: Json) -> Reply:
    parts = [
        part
        for item in body["output"]
        for part in (*(item.get("content") or ()), *(item.get("summary") or ()))
    ]
    refusal = _parts(parts, "refusal", "refusal")
    reason = (body.get("incomplete_details") or {}).get("reason")
    ending = "refused" if refusal else ending_of(reason)
    if not parts and ending == "complete":
        raise Failure("malformed", "the response holds no text")
    return Reply(
        text=_parts(parts, "output_text") or refusal,
        reasoning=_parts(parts, "reasoning_text") or _parts(parts, "summary_text"),
        ending=ending,
        usage=_usage(body, "input_tokens", "output_tokens"),
    )


def _parts(parts: list[Json], kind: str, field: str = "text") -> str:
    return "".join(part[field] for part in parts if part.get("type") == kind)


def _usage(body: Json, read: str, written: str) -> Usage:
    return Usage(
        input_tokens=count(body, "usage", read),
        output_tokens=count(body, "usage", written),
        cache_read_tokens=count(body, "usage", f"{read}_details", "cached_tokens"),
        cache_write_tokens=count(body, "usage", f"{read}_details", "cache_write_tokens"),
    )
