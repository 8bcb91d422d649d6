import pytest
from genai_prices import Usage as Tokens
from genai_prices import calc_price
from genai_prices.data_snapshot import get_snapshot

from osce.models.prices import list_price
from osce.models.types import Usage


@pytest.mark.parametrize("provider", ["openai", "anthropic", "google", "perplexity"])
@pytest.mark.parametrize("read", [5_000, 400_000])
def test_every_listed_price_equals_the_librarys_own(provider, read):
    usage = Usage(input_tokens=read, output_tokens=70, cache_read_tokens=900, cache_write_tokens=80)
    listed = next(each for each in get_snapshot().providers if each.id == provider)
    names = [model.id for model in listed.models if list_price(model.id, provider)]
    assert names
    for name in names:
        theirs = calc_price(Tokens(**usage.model_dump()), name, provider_id=provider).total_price
        assert list_price(name, provider)(usage) == pytest.approx(float(theirs)), name
