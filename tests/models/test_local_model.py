"""Against a server that we did not write."""

import os

import pytest

from osce.core.errors import CallFailed, RunStopped
from osce.core.messages import Message
from tests.loopback.llama import CONTEXT_TOKENS


@pytest.fixture(params=["openai", "anthropic"])
def local(request, local_model):
    os.environ["OPENAI_BASE_URL"] = f"{local_model.url}/v1"
    os.environ["ANTHROPIC_BASE_URL"] = local_model.url
    os.environ["OPENAI_API_KEY"] = os.environ["ANTHROPIC_API_KEY"] = local_model.key
    return f"{request.param}:smollm2"


def test_a_call(call, local):
    prompt = Message("system", "You are a patient."), Message("user", "Tell your whole story.")
    reply = call(local, *prompt, defaults={"temperature": 0, "max_tokens": 4}, cache=True)
    assert reply.text.strip() and reply.usage.input_tokens > 10
    assert (reply.ending, reply.usage.output_tokens, reply.cost_usd) == ("cut", 4, None)


def test_a_wrong_key(call, local):
    os.environ["OPENAI_API_KEY"] = os.environ["ANTHROPIC_API_KEY"] = "wrong-key-123"
    with pytest.raises(RunStopped, match=r"rejected \(HTTP 401"):
        call(local)


def test_context_overflow(call, local):
    with pytest.raises(CallFailed) as caught:
        call(local, Message("user", "pain " * 2 * CONTEXT_TOKENS))
    assert caught.value.kind == "context_overflow"
