"""The bodies of Anthropic's Messages API."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile

from osce.core.messages import Message
from osce.models import catalog
from osce.models.adapter import NOTHING_SAID, Json, MessageGroup, block_of, count, ending_of, turns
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
    return {"anthropic-version": "2023-06-01", **({"X-Api-Key": key} if key else {})}


def messages_prompt(messages: Iterable[Message], cache: bool) -> Json:
    system, dialogue = _split(list(messages))
    prompt: Json = {
        "messages": [{"role": turn.role, "content": _content(turn, cache)} for turn in dialogue]
    }
    if system:
        prompt["system"] = _content(system, cache)
    if cache:
        _mark_for_cache(prompt)
    return prompt


def _split(messages: list[Message]) -> tuple[MessageGroup | None, list[MessageGroup]]:
    """Only the opening system text has a place of its own. Later notes stay where they were."""
    opening = [text for _, text in takewhile(_is_system, messages)]
    rest = [
        Message("user", message.content) if _is_system(message) else message
        for message in dropwhile(_is_system, messages)
    ]
    found = turns([*(Message("system", text) for text in opening), *rest])
    system = found.pop(0) if found[0].role == "system" else None
    if found[0].role != "user":
        found.insert(0, MessageGroup("user", [NOTHING_SAID]))
    if found[-1].role == "assistant":  # A reply to continue may not end in a space.
        found[-1].texts[-1] = found[-1].texts[-1].rstrip()
    return system, found


def _is_system(message: Message) -> bool:
    return message.role == "system"


def _content(turn: MessageGroup, cache: bool) -> str | list[Json]:
    if len(turn.texts) == 1 and not cache:
        return turn.text
    return [{"type": "text", "text": text} for text in turn.texts]


def _mark_for_cache(prompt: Json) -> None:
    """Mark the system text and the last two blocks: the very last may be a passing instruction."""
    blocks = [block for message in prompt["messages"][-2:] for block in message["content"]]
    for block in (*prompt.get("system", [])[-1:], *blocks[-2:]):
        block["cache_control"] = {"type": "ephemeral"}


def read_message(body: Json) -> Reply:
    blocks, reason, usage = body.get("content"), body.get("stop_reason"), _usage(body)
    ending = ending_of(reason, usage)
    # An empty list with a reason for stopping is a model that chose to say nothing.
    is_silent = blocks == [] and reason
    if not blocks and not is_silent and ending == "complete":
        raise Failure("malformed", "the response holds no text", usage=usage)
    return Reply(
        text=_joined(blocks or [], "text"),
        reasoning=_joined(blocks or [], "thinking"),
        ending=ending,
        blocked=block_of(reason, (body.get("stop_details") or {}).get("category")),
        usage=usage,
    )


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
