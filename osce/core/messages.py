"""The unit of a prompt."""

from typing import Literal, NamedTuple


class Message(NamedTuple):
    """One chat message. Adapters join neighbours that have the same role."""

    role: Literal["system", "user", "assistant"]
    content: str
