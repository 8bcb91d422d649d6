"""What the pool asks of a way to call models, and the shape that all of them give a prompt."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple, Protocol
from uuid import uuid4

from osce.core.messages import Message, Part, ToolCall, ToolResult, Verbatim, only
from osce.core.text import well_formed
from osce.models.failures import Failure
from osce.models.types import InnerCalls, Params, Reply, ReplyEnding, Usage

Json = dict[str, Any]

# Providers answer 400 to a turn with no text.
NOTHING_SAID = "(nothing)"


class Adapter(Protocol):
    async def send(
        self, messages: Iterable[Message], params: Params, cache: bool, inner: InnerCalls | None
    ) -> Reply:
        """Make one try, and raise Failure if it gives no reply."""

    def adapt(self, failure: Failure, params: Params) -> bool:
        """Whether the same parameters may pass if they are sent again in another form."""

    async def close(self) -> None: ...


class MessageGroup(NamedTuple):
    """Neighbouring messages with the same role."""

    role: str
    parts: list[Part]
    """Tool results come first, as providers insist."""

    @property
    def text(self) -> str:
        return "\n\n".join(only(str, self.parts))

    @property
    def verbatim(self) -> list[Json]:
        return [dict(block) for part in only(Verbatim, self.parts) for block in part.blocks]


def turns(messages: Iterable[Message], apart: bool = False) -> list[MessageGroup]:
    """With `apart`, the user's messages are not joined, so that each ends where it did before."""
    kept = (message for message in messages if message.role != "system" or message.text.strip())
    found = [
        MessageGroup(role, _sendable(piece))
        for role, group in groupby(kept, key=lambda message: message.role)
        for piece in (_apart(list(group)) if apart and role == "user" else [list(group)])
    ]
    if all(turn.role == "system" for turn in found):
        found.append(MessageGroup("user", [NOTHING_SAID]))
    return found


def _apart(group: list[Message]) -> list[list[Message]]:
    """Tool results must come before any text, so a group that has some stays whole."""
    if any(not isinstance(m.content, str) and only(ToolResult, m.parts) for m in group):
        return [group]
    return [[m] for m in group if not isinstance(m.content, str) or m.content.strip()] or [group]


def mark_for_cache(system: list[Json], messages: list[Json]) -> None:
    """Mark Claude's system text and last two blocks: the very last may be a passing instruction."""
    blocks = [block for message in messages[-2:] for block in message["content"]]
    blocks = [block for block in blocks if "thinking" not in block["type"]]  # They take no marker.
    for block in (*system[-1:], *blocks[-2:]):
        block["cache_control"] = {"type": "ephemeral"}


def _sendable(group: list[Message]) -> list[Part]:
    parts: list[Part] = []
    for _, content in group:
        for part in (content,) if isinstance(content, str) else content:
            if isinstance(part, str):
                parts += [well_formed(part)] if part.strip() else []
            elif isinstance(part, ToolResult):
                place = len(only(ToolResult, parts))
                parts.insert(place, replace(part, text=well_formed(part.text)))
            # A verbatim reply stands for its own message alone, and so cannot be joined to another.
            elif len(group) == 1 or not isinstance(part, Verbatim):
                parts.append(part)
    return parts or [NOTHING_SAID]


def function_in(value: object) -> Json | None:
    """What a tool or a choice of tool says, if it is in the form of OpenAI's chat API."""
    found = value.get("function") if isinstance(value, dict) else None
    return found if isinstance(found, dict) else None


def schema_in(params: Json) -> Json | None:
    """The name and the schema that `response_format` asks for."""
    shape = params.get("response_format")
    found = shape.get("json_schema") if isinstance(shape, dict) else None
    return found if isinstance(found, dict) else None


def tool_call(call_id: object, name: str, arguments: object) -> ToolCall:
    """Some servers give no id, and some give the arguments as an object."""
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments or {}, ensure_ascii=False)
    return ToolCall(str(call_id or f"call_{uuid4().hex[:24]}"), name, arguments)


def with_calls(reply: Reply, calls: Iterable[ToolCall], blocks: Iterable[Json]) -> Reply:
    """The calls of a reply that was cut or refused may be partial, and must not be run."""
    if not (calls := tuple(calls)) or reply.ending != "complete":
        return reply
    return reply.model_copy(update={"tool_calls": calls, "verbatim": tuple(blocks)})


def count(value: Any, *path: str) -> int:
    """A token count, or 0. Odd bookkeeping is no reason to throw away a paid reply."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return int(value) if isinstance(value, int | float) and 0 <= value < 1e12 else 0


def output_tokens(read: int, written: int, reasoning: int, total: int) -> int:
    """Some providers leave reasoning out of the output's count, and bill it all the same."""
    if read and total > read + written:
        return total - read
    return written + reasoning if reasoning > written else written


_REFUSED = re.compile(
    r"refusal|content_filter|safety|prohibited|blocklist|recitation|spii|guardrail|sensitive|toxic"
    r"|_policy|blocked"
)
_CUT = re.compile(r"(length|_tokens?|limit|_exceeded|max_messages|repetition|truncated)$")
_COMPLETE = re.compile(
    r"(finish_?reason[._])?(none|null|stop(ped)?|eo[sgt]|end(ed)?|complete|completed|finish(ed)?"
    r"|done|normal|success|tool_use|tool_calls?|function_call)"
    r"(_(of_)?(turn|text|sequence|token|word|string|criteria))?"
)


def ending_of(reason: object, usage: Usage | None = None) -> ReplyEnding:
    """The meaning of any provider's reason for stopping. Any other reason is a failed try."""
    name = str(reason or None).lower()
    if _COMPLETE.fullmatch(name):
        return "complete"
    if _REFUSED.search(name):
        return "refused"
    if _CUT.search(name):
        return "cut"
    raise Failure("server_error", f"the reply broke off with the reason '{reason}'", usage=usage)


def block_of(reason: object, category: object = None) -> str:
    """The category of a safety classifier's block, or else the provider's word for it."""
    is_block = _REFUSED.search(str(reason).lower())
    return str(category or reason).lower() if is_block else ""
