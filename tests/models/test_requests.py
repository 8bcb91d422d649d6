"""What is sent, and what is made of a good response."""

import asyncio
import json
from pathlib import Path
from typing import get_args

import pytest

from osce.core.errors import CallFailed, RunStopped
from osce.core.messages import Message
from osce.models.catalog import needs_responses_api
from osce.models.names import resolve
from osce.models.sdk_adapter import SdkAdapter
from osce.models.types import Usage
from tests.loopback import Answer, faults

DIALOGUE = (
    Message("system", "Rules"),
    Message("user", "Doorway"),
    Message("user", "Begin"),
    Message("assistant", "Hello"),
    Message("user", "Hi"),
)
MARKER = {"cache_control": {"type": "ephemeral"}}


def block(text):
    return {"type": "text", "text": text}


@pytest.mark.parametrize(
    ("name", "path", "sent_id", "agent", "cost"),
    [
        ("gpt-4", "/v1/chat/completions", "gpt-4", "AsyncOpenAI", 2 * 30 + 60),
        ("claude-3-opus", "/v1/messages", "claude-3-opus-20240229", "AsyncAnthropic", 2 * 15 + 75),
    ],
)
def test_a_call_through_each_sdk(server, call, name, path, sent_id, agent, cost):
    reply = call(name)
    (request,) = server.requests
    assert (request.path, request.model) == (path, sent_id)
    assert request.key == getattr(server, f"{request.protocol}_key")
    assert request.headers["user-agent"].startswith(agent)
    assert (reply.text, reply.ending, reply.served_by) == ("OK", "complete", sent_id)
    assert reply.usage == Usage(input_tokens=2, output_tokens=1)
    assert reply.cost_usd == pytest.approx(cost / 1e6)


def test_a_call_has_the_address_and_headers_that_the_sdk_would_give_it(server, call, any_api):
    call(any_api)

    async def through_the_sdk():
        adapter = SdkAdapter(resolve(any_api))
        await adapter.client.post(adapter.path, cast_to=bytes, body=server.requests[0].body)
        await adapter.close()

    asyncio.run(through_the_sdk())
    ours, theirs = server.requests
    differing = {name for name, _ in ours.headers.items() ^ theirs.headers.items()}
    assert ours.path == theirs.path
    assert differing <= {"x-stainless-retry-count", "x-stainless-timeout"}


def test_a_single_message_goes_unchanged(server, call, model):
    text = "  {x} \\boxed{X}\r\n胸痛 \n"
    call(model, Message("user", text))
    assert server.requests[0].body["messages"] == [{"role": "user", "content": text}]


def test_a_compatible_server_gets_neighbours_as_one_string(server, call):
    call("openai:llama3", *DIALOGUE, cache=True)
    contents = [message["content"] for message in server.requests[0].body["messages"]]
    assert contents == ["Rules", "Doorway\n\nBegin", "Hello", "Hi"]


def test_anthropic_gets_blocks_and_cache_markers(server, call):
    call("claude-3-opus", *DIALOGUE, cache=True)
    call("claude-3-opus", *DIALOGUE)
    cached, plain = (request.body for request in server.requests)
    assert cached["system"] == [block("Rules") | MARKER]
    assert [message["content"] for message in cached["messages"]] == [
        [block("Doorway"), block("Begin")],
        [block("Hello") | MARKER],
        [block("Hi") | MARKER],
    ]
    assert "cache_control" not in json.dumps(plain)


@pytest.mark.parametrize("cache", [False, True])
@pytest.mark.parametrize(
    "pairs",
    [
        [("user", "")],
        [("system", " "), ("user", "a"), ("assistant", "\n"), ("user", "b")],
        [("system", "a")],
        [("system", "a"), ("assistant", "b"), ("system", "c"), ("user", "")],
        [("user", "half a pair \ud83d")],
    ],
    ids=range(5),
)
def test_odd_messages_cause_no_400(server, call, model, pairs, cache):
    reply = call(model, *(Message(*pair) for pair in pairs), cache=cache)
    assert (reply.text, reply.tries) == ("OK", 1)


@pytest.mark.parametrize("ending", ["complete", "cut", "refused"])
@pytest.mark.parametrize("text", [" So\n", ""])
def test_endings_reasoning_and_cached_tokens(server, call, any_api, ending, text):
    server.script(Answer(text, ending, reasoning="Because", cached_tokens=60))
    reply = call(any_api, Message("user", "x" * 399))
    assert (reply.text, reply.ending, reply.reasoning) == (text, ending, "Because")
    assert (reply.usage.input_tokens, reply.usage.cache_read_tokens, reply.tries) == (100, 60, 1)


def test_a_filtered_prompt_is_a_refusal(server, call):
    server.script(faults.error(400, "The prompt was filtered", code="content_filter"))
    reply = call("gpt-4")
    assert (reply.ending, reply.cost_usd) == ("refused", 0)


def test_a_reply_is_well_formed(server, call, model):
    server.script("a\ud83db")
    assert call(model).text == "a\ufffdb"


@pytest.mark.parametrize("usage", [None, "lots", {"prompt_tokens": -5, "completion_tokens": "?"}])
def test_a_reply_without_counts_is_kept_at_an_unknown_cost(server, call, usage):
    body = {"choices": [{"message": {"content": [block("Hi")]}}], "usage": usage}
    server.script(faults.raw(json.dumps(body)))
    reply = call("gpt-4")
    assert (reply.text, reply.cost_usd) == ("Hi", None)
    assert call.notices == ["gpt-4 reports no token counts, so its cost is unknown."]


def test_the_request_outranks_the_alias_which_outranks_defaults(server, call):
    Path("osce.toml").write_text('[models.m]\nmodel = "gpt-4"\nparams = { seed = 2, top_p = 0.2 }')
    reply = call("m", params={"top_p": 0.3}, defaults={"temperature": 0, "seed": 1, "top_p": 0.1})
    assert reply.sent == {"temperature": 0, "seed": 2, "top_p": 0.3}
    assert reply.sent.items() <= server.requests[0].body.items()


def test_the_token_limit_is_translated(server, call, any_api):
    name = "max_output_tokens" if any_api == "responses" else "max_tokens"
    assert call(any_api, params={"max_tokens": 9}).sent == {name: 9}


def test_the_token_limit_is_renamed_for_a_server_that_asks(server, call):
    complaint = faults.error(400, "'max_tokens' is not supported. Use 'max_completion_tokens'.")
    server.reply = lambda request: complaint if "max_tokens" in request.body else "OK"
    replies = call.many("gpt-5.5", 6, pool={"concurrency": 2}, params={"max_tokens": 9})
    assert [reply.sent for reply in replies] == [{"max_completion_tokens": 9}] * 6
    assert len(server.requests) <= 8


def rejecting(parameter):
    fault = faults.rejects(parameter)
    return lambda request: fault if parameter in json.dumps(request.body) else "OK"


def test_a_rejected_default_is_dropped_said_once_and_recorded(server, call, model):
    server.reply = rejecting("temperature")
    defaults = {"temperature": 0, "max_tokens": 9}
    replies = call.many(model, 6, pool={"concurrency": 2, "retries": 0}, defaults=defaults)
    assert [(r.sent, r.dropped) for r in replies] == [({"max_tokens": 9}, ("temperature",))] * 6
    assert len(server.requests) <= 8
    assert len(call.notices) == 1 and "rejects 'temperature'" in call.notices[0]


def test_rejected_cache_markers_are_dropped(server, call):
    server.reply = rejecting("cache_control")
    assert call("claude-3-opus", cache=True).dropped == ("cache_control",)


def test_a_rejected_parameter_of_the_user_stops_the_run(server, call, model):
    server.reply = rejecting("temperature")
    with pytest.raises(RunStopped, match=r"rejects the parameter 'temperature'.*remove it"):
        call(model, params={"temperature": 0.5}, defaults={"temperature": 0})
    assert len(server.requests) == 1


def test_dropping_a_default_is_tried_only_once(server, call, model):
    server.script(faults.rejects("temperature"))
    with pytest.raises(CallFailed) as caught:
        call(model, defaults={"temperature": 0})
    assert (caught.value.kind, len(server.requests)) == ("rejected", 2)


@pytest.mark.parametrize("asked", ["params", "defaults"])
def test_claude_gets_a_temperature_at_the_version_that_takes_it(server, call, asked):
    reply = call("claude-sonnet-4-6", **{asked: {"temperature": 0}})
    assert (reply.sent["temperature"], reply.tries) == (0, 1)


@pytest.mark.parametrize(
    ("name", "limit"),
    [("claude-3-opus", 4096), ("claude-haiku-4-5-20251001", 4096), ("claude-opus-5-5", 16_000)],
)
def test_a_claude_that_thinks_has_room_to_answer(server, call, name, limit):
    assert call(name, defaults={"temperature": 0}).sent["max_tokens"] == limit


def test_models_that_only_responses_serves_are_sent_there():
    from openai.types.shared import ResponsesModel

    only_there = get_args(get_args(ResponsesModel)[-1])
    assert "gpt-6-luna-healthcare" in only_there
    assert [name for name in only_there if not needs_responses_api(name)] == []


def test_a_key_among_the_parameters_is_sent_and_never_recorded(server, call):
    params = '{ api_key = "k3y-0123", extra = { Authorization = "Bearer t0ken-42" }, user = "me" }'
    Path("osce.toml").write_text(f'[models.m]\nmodel = "gpt-4"\nparams = {params}')
    server.script("k3y-0123 t0ken-42")
    reply = call("m")
    shown = {"api_key": "[redacted]", "extra": {"Authorization": "[redacted]"}, "user": "me"}
    assert reply.sent == resolve("m").spec.params == shown
    assert reply.text == "[redacted] [redacted]"
    assert server.requests[0].body["api_key"] == "k3y-0123"
