"""What tokens cost. An unknown price is None, never zero."""

from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache, partial

from osce.models.config import Prices
from osce.models.types import Usage

Tariff = Callable[[Usage], float | None]

BATCH_SHARE = 0.5
"""Of the usual price, at both providers that have a Batch API."""

# Where genai-prices and LangChain name a provider differently.
_LISTED_AS = {
    "anthropic_bedrock": "aws",
    "azure_openai": "azure",
    "bedrock": "aws",
    "bedrock_converse": "aws",
    "google_genai": "google",
    "google_vertexai": "google",
    "mistralai": "mistral",
    "xai": "x-ai",
}


def at_own_prices(prices: Prices, usage: Usage) -> float:
    fresh = max(0, usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens)
    read = prices.input if prices.cache_read is None else prices.cache_read
    write = prices.input if prices.cache_write is None else prices.cache_write
    return (
        fresh * prices.input
        + usage.cache_read_tokens * read
        + usage.cache_write_tokens * write
        + usage.output_tokens * prices.output
    ) / 1e6


@lru_cache(maxsize=256)
def list_price(model_id: str, provider: str | None, address: str | None = None) -> Tariff | None:
    """The published price: that of the host at the address if it has one, else the provider's."""
    from genai_prices import Usage as Tokens
    from genai_prices.data_snapshot import get_snapshot

    find = get_snapshot().find_provider_model
    found = None
    with suppress(LookupError):
        found = find(model_id, None, _LISTED_AS.get(provider or "", provider), None)
    if address:
        with suppress(LookupError):
            found = find(model_id, get_snapshot().find_provider(None, None, address), None, None)
    if found is None:
        return None
    host, model = found
    if flat := _flat_prices(model.prices):
        return partial(at_own_prices, flat)  # The general calculation is a tenth of a call's CPU.

    def tariff(usage: Usage) -> float | None:
        try:
            return float(model.calc_price(Tokens(**usage.model_dump()), host).total_price)
        except ValueError:  # Counts that contradict each other.
            return None

    return tariff


def _flat_prices(listed: object) -> Prices | None:
    """None if the price depends on the date or the prompt's size, or has a fee for each request."""
    rates = {name: getattr(listed, f"{name}_mtok", None) for name in Prices.model_fields}
    given = {name: rate for name, rate in rates.items() if rate is not None}
    is_flat = all(isinstance(rate, Decimal) for rate in given.values())
    if not is_flat or {"input", "output"} - set(given) or getattr(listed, "requests_kcount", None):
        return None
    return Prices.model_validate({name: float(rate) for name, rate in given.items()})
