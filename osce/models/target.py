"""A model that can be called: what a run records of it, and what stays private."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

from osce.core.errors import InputError
from osce.models.catalog import cache_rule, family_of
from osce.models.config import Prices
from osce.models.prices import Tariff, at_own_prices, list_price
from osce.models.redaction import public_address
from osce.models.types import ModelSpec, Params, Usage

Api = Literal["chat", "responses", "messages", "langchain"]
CACHE_MARKERS = "cache_control"
CACHE_KEY, CACHE_BREAKPOINT = OPENAI_CACHE_FIELDS = "prompt_cache_key", "prompt_cache_breakpoint"


@dataclass(frozen=True, eq=False)
class Target:
    spec: ModelSpec
    api: Api
    base_url: str | None = field(default=None, repr=False)
    """None for the provider's own address."""
    key: str | None = field(default=None, repr=False)
    key_variable: str | None = None
    needs_key: bool = False
    prices: Prices | None = None
    runnable: Any = field(default=None, repr=False)
    secret_params: Params = field(default_factory=dict, repr=False)
    """The true values of the parameters that the spec masks."""

    @property
    def params(self) -> Params:
        return self.spec.params | self.secret_params

    @property
    def address(self) -> str | None:
        """The custom address, without any credentials."""
        return self.base_url and public_address(self.base_url)

    @property
    def cache_field(self) -> str | None:
        """What a request holds to have its prompt cached, where osce can send it."""
        if self.api == "messages":
            return CACHE_MARKERS
        if self.api == "langchain":
            return None
        family = family_of(self.spec.id)
        if family == "anthropic" and self.api == "chat":
            return CACHE_MARKERS
        if family != "openai":
            return None
        return CACHE_BREAKPOINT if cache_rule(self.spec.id).charges_writes else CACHE_KEY

    @property
    def priced(self) -> bool:
        return _tariff(self) is not None

    @property
    def can_be_capped(self) -> bool:
        """A chain or a graph is priced by the models that turn out to answer within it."""
        inner = getattr(self.runnable, "bound", self.runnable)
        return self.priced or (inner is not None and not hasattr(inner, "generate_prompt"))

    def require_key(self) -> None:
        if self.needs_key and not self.key:
            raise InputError(
                f"{self.spec.name} needs a key, and {self.key_variable} is not set. "
                "Set it in the environment or in .env."
            )
        if self.key and not (self.key.isascii() and self.key.isprintable()):
            raise InputError(
                f"{self.key_variable} holds a character that no key has. Paste the key again."
            )


def price(target: Target, usage: Usage) -> float | None:
    """The cost in US dollars, or None when the model's price is unknown."""
    tariff = _tariff(target)
    return tariff(usage) if tariff else None


def _tariff(target: Target) -> Tariff | None:
    if target.prices:
        return partial(at_own_prices, target.prices)
    provider = None if target.spec.provider == "object" else target.spec.provider
    return list_price(target.spec.id, provider, target.address)
