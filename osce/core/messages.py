"""The unit of a prompt, and the parts that it can hold."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Literal, NamedTuple, TypeVar

from osce.core.images import Image

Speaker = Literal["system", "user", "assistant"]
P = TypeVar("P")


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """JSON as the model wrote it, which may not parse."""

    @property
    def parsed(self) -> dict[str, Any] | None:
        """None unless the arguments are a JSON object."""
        try:
            found = json.loads(self.arguments or "{}")
        except (ValueError, RecursionError):
            return None
        return found if isinstance(found, dict) else None


@dataclass(frozen=True)
class ToolResult:
    """It goes in a user's message. Any images that the tool gave follow it there."""

    call_id: str
    text: str
    is_error: bool = False


@dataclass(frozen=True)
class Verbatim:
    """A reply as the provider wrote it, with its signed thinking.

    It goes back to the same model in place of the rest of its message.
    """

    source: str
    blocks: tuple[dict[str, Any], ...] = field(hash=False)


Part = str | Image | ToolCall | ToolResult | Verbatim


class Message(NamedTuple):
    """One chat message. Adapters join neighbours that have the same role."""

    role: Speaker
    content: str | tuple[Part, ...]
    """A text, unless the message holds more than text."""

    @classmethod
    def of(cls, role: Speaker, *parts: Part) -> "Message":
        texts = only(str, parts)
        if len(texts) == len(parts):
            return cls(role, "\n\n".join(texts))
        return cls(role, tuple(part for part in parts if part != ""))

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.content,) if isinstance(self.content, str) else self.content

    @property
    def text(self) -> str:
        """Its words, with a placeholder for each image."""
        if isinstance(self.content, str):
            return self.content
        return "\n\n".join(str(part) for part in self.content if isinstance(part, str | Image))


def only(kind: type[P], parts: Iterable[object]) -> list[P]:
    return [part for part in parts if isinstance(part, kind)]


def parts_in(kind: type[P], messages: Iterable[Message]) -> list[P]:
    """Those of one kind, other than text."""
    mixed = (content for _, content in messages if not isinstance(content, str))
    return [part for content in mixed for part in only(kind, content)]


def new_results(messages: Sequence[Message]) -> tuple[ToolResult, ...]:
    """Those that came after the assistant's last message."""
    latest = [*takewhile(lambda message: message.role != "assistant", reversed(messages))]
    return tuple(parts_in(ToolResult, reversed(latest)))


def showing(text: str, images: Iterable[Image]) -> Message:
    """A user's message. Images come first, as providers advise, each under its caption."""
    captioned = (part for image in images for part in (image.caption, image))
    return Message.of("user", *captioned, text)
