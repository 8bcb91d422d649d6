import asyncio
import os
import ssl
import time
import traceback
from email.utils import formatdate

import pytest

from osce.core.errors import CallFailed, RunStopped
from osce.core.messages import Message
from osce.models.failures import from_network_error, retry_after
from osce.models.names import resolve
from osce.models.pool import DEFAULT_RETRIES
from osce.models.types import Request
from tests.loopback import faults


@pytest.mark.parametrize("fault", [*faults.QUICK, faults.ABORTED, faults.NO_TOKENS], ids=repr)
def test_a_passing_fault_costs_one_more_try(server, call, model, fault):
    server.script(fault, "Fine")
    reply = call(model)
    assert (reply.text, reply.tries, len(server.requests)) == ("Fine", 2, 2)


@pytest.mark.parametrize("fault", [faults.HANG, faults.TRICKLE], ids=repr)
def test_a_try_has_a_deadline(server, call, model, fault):
    server.script(fault)
    with pytest.raises(CallFailed, match=r"failed 2 times.*--timeout") as caught:
        call(model, pool={"timeout": 0.1, "retries": 1})
    assert caught.value.kind == "timeout"


@pytest.mark.parametrize(
    "body",
    [
        "",
        "null",
        "[]",
        '"text"',
        "[" * 50_000,
        '{"choices": [null], "content": [null]}',
        '{"choices": [{"message": {"content": 7}}], "content": [{"type": "text", "text": 7}]}',
        '{"choices": "x", "content": "x"}',
    ],
    ids=lambda body: body[:20],
)
def test_a_200_of_any_wrong_shape_is_malformed(server, call, model, body):
    server.script(faults.raw(body))
    with pytest.raises(CallFailed) as caught:
        call(model, pool={"retries": 0})
    assert caught.value.kind == "malformed"


def test_there_is_only_one_retry_layer(server, call, model):
    server.script(faults.SERVER_ERROR)
    with pytest.raises(CallFailed) as caught:
        call(model)
    assert (caught.value.kind, len(server.requests)) == ("server_error", DEFAULT_RETRIES + 1)


def test_a_fifth_of_tries_failing_loses_no_call(server, call, model):
    server.reply = lambda request: f"re {request.text}"
    server.fail_randomly(0.2, seed=1, kinds=faults.PASSING)
    replies = call.many(model, 200, pool={"timeout": 1, "concurrency": 32})
    assert [reply.text for reply in replies] == [f"re {n}" for n in range(200)]
    assert len(server.injected) > 30


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (faults.BAD_KEY, r"Check \w+_API_KEY"),
        (faults.NO_CREDIT, "Add credit"),
        (faults.PAYMENT_REQUIRED, "Add credit"),
        (faults.SPEND_LIMIT, "Add credit"),
        (faults.UNKNOWN_MODEL, r"shut down on 2026-(10-23|01-05).*(gpt-5\.5|claude-sonnet-4-6)"),
    ],
    ids=repr,
)
def test_a_lasting_fault_stops_the_run_at_once(server, call, model, fault, remedy):
    server.script(fault)
    with pytest.raises(RunStopped, match=remedy):
        call(model)
    assert len(server.requests) == 1


def test_queued_calls_are_not_sent_after_a_stop(server, call):
    server.script(faults.BAD_KEY)
    errors = call.many("gpt-4", 30, pool={"concurrency": 2})
    assert {type(error) for error in errors} == {RunStopped}
    assert len(server.requests) == 2


def test_a_misspelt_id_gets_a_suggestion(server, call):
    server.script(faults.UNKNOWN_MODEL)
    with pytest.raises(RunStopped, match="Did you mean 'claude-sonnet-4-6'"):
        call("claude-sonet-4-6")


def test_a_redirect_is_not_followed(server, call, model):
    server.script(faults.error(307, "Moved", headers={"Location": f"{server.url}/v1/messages"}))
    with pytest.raises(RunStopped, match="HTTP 307"):
        call(model)
    assert len(server.requests) == 1


def test_context_overflow_is_named_and_not_retried(server, call, model):
    server.script(faults.CONTEXT_OVERFLOW)
    with pytest.raises(CallFailed, match="longer context") as caught:
        call(model, defaults={"max_tokens": 100})
    assert (caught.value.kind, len(server.requests)) == ("context_overflow", 1)


def test_a_dead_address_stops_the_run_after_a_few_tries(call, dead_url):
    tries = []
    with pytest.raises(RunStopped, match=f"Cannot reach openai:local at {dead_url}/v1"):
        call("openai:local", gate=lambda: tries.append(1))
    assert len(tries) == 4


def test_an_echoed_key_reaches_nothing(server, call, model):
    key = resolve(model).key
    server.script(f"Your key is {key}.", faults.BAD_KEY)
    assert call(model).text == "Your key is [redacted]."
    with pytest.raises(RunStopped) as caught:
        call(model)
    assert key not in "".join(traceback.format_exception(caught.value))


def test_an_error_is_one_short_line_without_half_a_key(server, call):
    server.script(faults.error(400, "\x1b[2J\n" + "x" * 210 + "{key}" + "y" * 999))
    with pytest.raises(CallFailed) as caught:
        call("gpt-4")
    message = str(caught.value)
    assert message.isprintable() and len(message) < 350 and "sk-" not in message


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "3"}, 3),
        ({"retry-after": "3", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": "86400"}, 120),
        ({"retry-after": formatdate(time.time() + 86400, usegmt=True)}, 120),
        ({"retry-after": formatdate(0, usegmt=True)}, None),
        ({"retry-after": "nan"}, None),
        ({"retry-after": "-1"}, None),
        ({"retry-after": "soon"}, None),
        ({}, None),
    ],
    ids=range(9),
)
def test_retry_after(headers, seconds):
    assert retry_after(headers) == seconds


def test_a_call_waits_as_it_is_told_and_lets_others_by(server, call, model):
    server.script(faults.rate_limit(retry_after=100), "Fine")
    target, request = resolve(model), Request((Message("user", "Hello"),))

    async def work(pool):
        told_to_wait = asyncio.create_task(pool.complete(target, request))
        await asyncio.sleep(0)
        for _ in range(5):
            await pool.complete(target, request)
        return told_to_wait.done()

    assert call.within(work, concurrency=1) is False
    assert len(server.requests) == 6


def test_a_dead_proxy_is_named(server, call, dead_url):
    os.environ.update(HTTP_PROXY=dead_url, http_proxy=dead_url, NO_PROXY="", no_proxy="")
    with pytest.raises(RunStopped, match=r"The proxy .*HTTPS_PROXY"):
        call("gpt-4")
    assert not server.requests


def test_an_untrusted_certificate_is_named():
    error = ConnectionError("Connection error")
    error.__cause__ = ssl.SSLCertVerificationError("self-signed certificate")
    assert from_network_error(error).kind == "certificate"


@pytest.mark.parametrize(
    "fault", [faults.SERVER_ERROR, faults.HTML, faults.error(400, "Bad request")], ids=repr
)
def test_calls_stop_when_all_of_them_fail(server, call, fault):
    server.script(fault)
    errors = call.many("gpt-4", 100)
    assert "all failed" in str(errors[-1]) and isinstance(errors[-1], RunStopped)


def test_calls_go_on_while_some_get_through(server, call):
    server.reply = lambda request: faults.error(400, "Bad") if int(request.text) % 5 else "OK"
    results = call.many("gpt-4", 100, pool={"concurrency": 2})
    assert sum(isinstance(result, CallFailed) for result in results) == 80


@pytest.mark.parametrize(
    ("status", "complaint"),
    [
        (400, "System role not supported"),
        (500, "Conversation roles must alternate user/assistant/user/assistant/..."),
        (400, "Developer instruction is not enabled for models/gemma-3-27b-it"),
        (400, "Unsupported value: 'messages[0].role' does not support 'system' with this model."),
        (400, "This model doesn't support system messages."),
        (422, "Only user and assistant roles are supported!"),
    ],
)
def test_a_system_message_that_is_refused_goes_as_the_users(server, call, status, complaint):
    server.reply = faults.without_system_role("OK", complaint, status)
    reply = call(
        "openai:gemma", Message("system", "Rules"), Message("user", "Hi"), pool={"retries": 0}
    )
    assert server.requests[-1].messages == [("user", "Rules\n\nHi")]
    assert reply.dropped == ("system_role",) and "no system message" in call.notices[0]
