import os
import subprocess
import sys
from pathlib import Path

import pytest

from osce.core.errors import InputError, RunStopped
from osce.models.catalog import is_provider
from osce.models.names import resolve
from osce.models.redaction import redact
from osce.models.target import price
from osce.models.types import Usage
from tests.loopback import faults


def alias(**keys):
    lines = "\n".join(f"{key} = '{value}'" for key, value in keys.items())
    Path("osce.toml").write_text(f"[models.mine]\n{lines}")
    return "mine"


@pytest.mark.parametrize(
    ("name", "provider", "model_id"),
    [
        ("claude-3-opus", "anthropic", "claude-3-opus-20240229"),
        ("anthropic/claude-3-opus", "anthropic", "claude-3-opus-20240229"),
        ("gpt-4", "openai", "gpt-4"),
        ("o4-mini", "openai", "o4-mini"),
        ("ft:gpt-4o:acme::x1", "openai", "ft:gpt-4o:acme::x1"),
        ("openai:meta-llama/Llama-3:8b", "openai", "meta-llama/Llama-3:8b"),
        ("openai/llama3:8b", "openai", "llama3:8b"),
        ("OpenAI:openai/gpt-oss-20b", "openai", "openai/gpt-oss-20b"),
        ("openai:claude-3-opus", "openai", "claude-3-opus"),
        ("azure_openai:exam", "azure_openai", "exam"),
    ],
)
def test_names(name, provider, model_id):
    spec = resolve(name).spec
    assert (spec.name, spec.provider, spec.id) == (name, provider, model_id)


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("gpt4", "Did you mean 'gpt-4'"),
        ("cluade-3-opus", "Did you mean 'claude-3-opus'"),
        ("opnai:gpt-4", "Did you mean 'openai:gpt-4'"),
        ("llama3", "openai:ID"),
        ("", "osce models"),
        ("openai:", "names no model"),
        ("gpt-4\x1b[2J", "Unknown model"),
        ("upstage:solar", "pip install langchain-upstage"),
        (len, "a plain function is a strategy"),
    ],
    ids=range(9),
)
def test_an_unknown_name_gets_a_remedy(name, remedy):
    with pytest.raises(InputError, match=remedy):
        resolve(name)


def test_is_provider():
    assert all(map(is_provider, ["openai", "anthropic", "ollama"]))
    assert not is_provider("my_module")


def test_resolving_imports_nothing_heavy():
    code = (
        "import sys, osce.models.pool; from osce.models.names import resolve;"
        "resolve('gpt-4'); resolve('claude-3-opus');"
        "print({'openai', 'anthropic', 'langchain_core', 'genai_prices'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_no_test_can_reach_a_provider(model, dead_url):
    target = resolve(model)
    assert target.address.startswith(dead_url) and target.key is None


@pytest.mark.parametrize("has_base_url", [False, True])
def test_a_missing_key_is_named(model, has_base_url):
    if not has_base_url:
        del os.environ["OPENAI_BASE_URL"], os.environ["ANTHROPIC_BASE_URL"]
    with pytest.raises(InputError, match=r"(OPENAI|ANTHROPIC)_API_KEY is not set"):
        resolve(model).require_key()


def test_a_key_with_a_stray_character_is_refused():
    os.environ["OPENAI_API_KEY"] = "“sk-0123456789”"
    with pytest.raises(InputError, match="Paste the key again"):
        resolve("gpt-4").require_key()


def test_only_openai_itself_is_sent_to_the_responses_api():
    assert resolve("gpt-5.2-pro").api == "chat"
    del os.environ["OPENAI_BASE_URL"]
    assert (resolve("gpt-5.2-pro").api, resolve("gpt-5.2").api) == ("responses", "chat")


def test_a_local_server_needs_no_key(server, call):
    del os.environ["OPENAI_API_KEY"]
    assert call("openai:llama3").text == "OK"


@pytest.mark.parametrize("name", ["nvidia/model", "anthropic:local"])
def test_an_own_address_gets_no_credential_unless_it_is_named(server, call, name):
    secret = "gateway-secret-123"
    os.environ["OPENAI_ORG_ID"] = os.environ["ANTHROPIC_AUTH_TOKEN"] = secret
    for provider in ("OPENAI", "ANTHROPIC"):
        os.environ[f"{provider}_CUSTOM_HEADERS"] = f"authorization: {secret}\nX-Pass: {secret}"
    url = f"{server.url}/own/v1/"
    call(alias(model=name, base_url=url))
    with pytest.raises(InputError, match="MY_KEY is not set"):
        call(alias(model=name, base_url=url, api_key_env="MY_KEY"))
    os.environ["MY_KEY"] = " my-key-123\n"
    call("mine")
    assert [request.key for request in server.requests] == ["none", "my-key-123"]
    assert secret not in str(server.requests)
    assert server.requests[0].path in ("/own/v1/chat/completions", "/own/v1/messages")


def test_credentials_in_an_address_are_hidden(server, call):
    url = server.url.replace("//", "//me:pa%24s-w0rd@") + "/v1?key=query-key-1"
    server.script(faults.error(404, "No {model} for pa$s-w0rd, {key}, query-key-1"))
    with pytest.raises(RunStopped, match=f"not found at {server.url}/v1 ") as caught:
        call(alias(model="llama3", base_url=url))
    assert "for [redacted], Basic [redacted], [redacted]" in str(caught.value)
    assert "w0rd" not in repr(resolve("mine"))
    assert redact("see https://a:b@host/x") == "see https://[redacted]@host/x"


def test_a_placeholder_key_does_not_change_replies(server, call):
    os.environ["OPENAI_API_KEY"] = "anything"
    server.script("Is there anything else?")
    assert call("gpt-4").text == "Is there anything else?"


@pytest.mark.parametrize(
    "url", ["localhost:8000", "http://", "http://h:port", "http://[", "ftp://h"]
)
def test_a_wrong_address_is_named(url):
    os.environ["OPENAI_BASE_URL"] = url
    with pytest.raises(InputError, match="OPENAI_BASE_URL is not an address"):
        resolve("gpt-4")


USAGE = Usage(input_tokens=1000, output_tokens=100, cache_read_tokens=600, cache_write_tokens=200)


@pytest.mark.filterwarnings("error")
def test_published_prices():
    expected = (200 * 1 + 600 * 0.1 + 200 * 1.25 + 100 * 5) / 1e6
    assert price(resolve("claude-haiku-4-5"), USAGE) == pytest.approx(expected)
    assert price(resolve("gpt-4"), USAGE) == pytest.approx((1000 * 30 + 100 * 60) / 1e6)


def test_an_unknown_price_is_not_zero():
    target = resolve("openai:llama3")
    assert (target.priced, price(target, USAGE)) == (False, None)


def test_an_alias_can_set_prices():
    prices = "prices = { input = 2, output = 10, cache_read = 1 }"
    Path("osce.toml").write_text(f'[models.mine]\nmodel = "gpt-4"\n{prices}')
    assert price(resolve("mine"), USAGE) == pytest.approx((400 * 2 + 600 + 100 * 10) / 1e6)
