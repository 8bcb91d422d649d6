"""What the pool asks of a way to call models, and the shape that all of them give a prompt."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Any, Literal, NamedTuple, Protocol

from osce.core.messages import Message
from osce.core.text import well_formed
from osce.models.failures import Failure
from osce.models.types import Params, Reply, Usage

Json = dict[str, Any]
Ending = Literal["complete", "cut", "refused"]

# Providers answer 400 to a turn with no text.
NOTHING_SAID = "(nothing)"


class Adapter(Protocol):
    async def send(self, messages: Iterable[Message], params: Params, cache: bool) -> Reply:
        """Make one try, and raise Failure if it gives no reply."""

    def adapt(self, failure: Failure, params: Params) -> bool:
        """Whether the same parameters may pass if they are sent again in another form."""

    async def close(self) -> None: ...


class MessageGroup(NamedTuple):
    """Neighbouring messages with the same role."""

    role: str
    texts: list[str]

    @property
    def text(self) -> str:
        return "\n\n".join(self.texts)


def turns(messages: Iterable[Message]) -> list[MessageGroup]:
    kept = (message for message in messages if message.role != "system" or message.content.strip())
    found = [
        MessageGroup(
            role, [well_formed(text) for _, text in group if text.strip()] or [NOTHING_SAID]
        )
        for role, group in groupby(kept, key=lambda message: message.role)
    ]
    if all(turn.role == "system" for turn in found):
        found.append(MessageGroup("user", [NOTHING_SAID]))
    return found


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


def ending_of(reason: object, usage: Usage | None = None) -> Ending:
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
