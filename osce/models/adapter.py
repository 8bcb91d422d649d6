"""What the pool asks of a way to call models, and the shape that all of them give a prompt."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, Literal, NamedTuple, Protocol

from osce.core.messages import Message
from osce.core.text import well_formed
from osce.models.failures import Failure
from osce.models.types import Params, Reply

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


def ending_of(reason: object) -> Ending:
    """The meaning of any provider's reason for stopping."""
    name = str(reason).lower()
    if name in ("refusal", "content_filter", "content_filtered", "safety", "prohibited_content"):
        return "refused"
    is_cut = name.endswith(("length", "_tokens", "context_window_exceeded"))
    return "cut" if is_cut else "complete"
