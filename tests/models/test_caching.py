"""Prompts reach each provider in the form that its cache can reuse."""

from itertools import combinations
from pathlib import Path

import pytest

import osce
from osce.core.messages import Message
from tests.actors import WRIST
from tests.loopback import faults

STUDENT, PATIENT, EXAMINER = "gpt-5.5", "gpt-4o", "gpt-5.6"
LONG = (Message("system", "Mark it. " * 2000), Message("user", "One."), Message("user", "Two."))
GATEWAY = '[models.gate]\nmodel = "openai:{}"\nbase_url = "{}/v1"'
VERDICT = "Score: 1\nReason: Fine.\nItems: none\nUnsafe: none"


def play(server, protocol="live", **options):
    replies = {PATIENT: "Yesterday.\nItems: none\nScore: 1\nReason: Kind.", EXAMINER: VERDICT}
    server.reply = lambda request: replies.get(request.model, "When did it start?")
    roles = {"student": STUDENT, "patient": PATIENT, "examiner": EXAMINER, "cases": WRIST}
    return osce.run(protocol=protocol, max_turns=4, **roles | options)


@pytest.mark.parametrize("protocol", ["live", "open"])
def test_each_request_to_openai_extends_the_one_before_by_whole_messages(server, protocol):
    assert play(server, protocol).status == "complete"
    for model in (STUDENT, PATIENT, EXAMINER):
        bodies = [request.body for request in server.requests if request.model == model]
        prompts = sorted((body["messages"] for body in bodies), key=len)
        assert len(prompts) > 3
        # An open consultation's note is marked twice, and both requests extend the same one.
        pairs = [(a, b) for a, b in combinations(prompts, 2) if len(a) < len(b)]
        assert all(later[: len(earlier)] == earlier for earlier, later in pairs)
        assert len({body["prompt_cache_key"] for body in bodies}) == 1


def test_a_regrade_of_many_attempts_writes_each_turn_once(server):
    run = play(server, examiner="none", cases="builtin", case="1-2")
    server.has_cache, server.delay = True, lambda request: 0.01
    server.forget()
    osce.regrade(run, EXAMINER, concurrency=2)
    assert sum(not answer.cached_tokens for _, answer in server.answered) == 2


@pytest.mark.parametrize("name", ["anthropic/claude-sonnet-4.6", "openai/gpt-5.6"])
def test_a_model_behind_a_gateway_reads_its_cache(server, call, name):
    Path("osce.toml").write_text(GATEWAY.format(name, server.url))
    server.has_cache = True
    first = call("gate", *LONG, cache=True).usage
    second = call("gate", *LONG, Message("user", "Three."), cache=True).usage
    assert second.cache_read_tokens == first.cache_write_tokens > 4500


@pytest.mark.parametrize("name", ["llama3", "openai/gpt-oss-120b"])
def test_other_models_get_alternating_turns_and_no_cache_field(server, call, name):
    Path("osce.toml").write_text(GATEWAY.format(name, server.url))
    call("gate", *LONG, cache=True)
    assert server.requests[0].body.keys() == {"model", "messages"}
    assert server.requests[0].body["messages"][1:] == [{"role": "user", "content": "One.\n\nTwo."}]


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("gpt-4", "prompt_cache_key"),
        (EXAMINER, "prompt_cache_breakpoint"),
        ("claude-opus-5", "cache_control"),
    ],
)
def test_a_gateway_may_reject_the_cache_field(server, call, name, field):
    Path("osce.toml").write_text(GATEWAY.format(name, server.url))
    server.reply = lambda request: faults.rejects(field) if field in str(request.body) else "OK"
    assert call("gate", *LONG, cache=True).dropped == (field,)


@pytest.mark.parametrize("api", ["chat", "responses"])
def test_questions_share_their_examples(server, call, api):
    Path("osce.toml").write_text(f'[models.it]\nmodel = "{EXAMINER}"\napi = "{api}"')
    server.has_cache = True
    call("it", LONG[0], LONG[1], cache=True)
    assert call("it", LONG[0], LONG[2], cache=True).usage.cache_read_tokens == 4500


def test_a_prompt_that_nothing_will_extend_pays_for_no_write(server, call):
    server.has_cache = True
    assert call(EXAMINER, *LONG).usage.cache_write_tokens == 0
