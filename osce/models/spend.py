"""Calls, tokens and money, added up."""

from collections.abc import Iterable
from dataclasses import dataclass

from osce.core.images import Image
from osce.core.messages import Message, Verbatim
from osce.models.types import Reply, Request

CHARACTERS_A_TOKEN = 4
"""For estimates, where no provider has counted."""
_TOKENS_AN_IMAGE = 1500


@dataclass(frozen=True)
class Spend:
    calls: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    """The part of `input_tokens` that was read from a prompt cache."""
    output_tokens: int = 0
    cost_usd: float | None = 0.0
    """None if the price of any call is unknown."""

    @classmethod
    def of(cls, reply: Reply) -> "Spend":
        usage = reply.usage
        return cls(
            1, usage.input_tokens, usage.cache_read_tokens, usage.output_tokens, reply.cost_usd
        )

    @classmethod
    def total(cls, parts: Iterable["Spend"]) -> "Spend":
        return sum(parts, cls())

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Spend") -> "Spend":
        ours, theirs = self.cost_usd, other.cost_usd
        return Spend(
            self.calls + other.calls,
            self.input_tokens + other.input_tokens,
            self.cached_tokens + other.cached_tokens,
            self.output_tokens + other.output_tokens,
            # Rounded, so that a total does not depend on the order in which replies arrived.
            None if ours is None or theirs is None else round(ours + theirs, 12),
        )


def by_role(parts: Iterable[tuple[str, Spend]]) -> dict[str, Spend]:
    """Each role's total."""
    totals: dict[str, Spend] = {}
    for role, spend in parts:
        totals[role] = totals.get(role, Spend()) + spend
    return totals


def prompt_tokens(request: Request) -> int:
    """An estimate."""
    return sum(map(characters, request.messages)) // CHARACTERS_A_TOKEN


def characters(message: Message) -> int:
    """Its length, or that of a text with as many tokens."""
    return sum(
        _TOKENS_AN_IMAGE * CHARACTERS_A_TOKEN if isinstance(part, Image) else len(str(part))
        for part in message.parts
        if not isinstance(part, Verbatim)
    )


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:,.4f}" if 0 < cost < 0.1 else f"${cost:,.2f}"
