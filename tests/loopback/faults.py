"""What goes wrong with real providers. Return any of these from `server.reply`."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import web

from tests.loopback.protocols import Answer, Received, success


@dataclass(frozen=True, repr=False)
class Fault:
    name: str
    respond: Callable[[Received, web.Request], Awaitable[web.StreamResponse]]

    def __repr__(self):
        return self.name


def error(status, message, kind="api_error", *, headers=None, **fields):
    """An error in the protocol's own envelope. `{key}` and `{model}` are the request's."""

    async def respond(request, _):
        text = message.replace("{key}", request.key).replace("{model}", str(request.model))
        body = {"error": {"type": kind, "message": text, **fields}}
        if request.protocol == "anthropic":
            body["type"] = "error"
        return web.json_response(body, status=status, headers=headers)

    return Fault(f"{status} {kind}", respond)


def raw(text, status=200, content_type="application/json"):
    async def respond(*_):
        return web.Response(text=text, status=status, content_type=content_type)

    return Fault(f"{status} {text[:20]}", respond)


def by_protocol(openai, anthropic):
    def respond(request, http):
        return (openai if request.protocol == "openai" else anthropic).respond(request, http)

    return Fault(openai.name, respond)


def answer(name, reply):
    async def respond(request, _):
        return web.json_response(success(request, reply))

    return Fault(name, respond)


def rate_limit(retry_after=None):
    headers = None if retry_after is None else {"Retry-After": str(retry_after)}
    return error(429, "Rate limit reached", "rate_limit_error", headers=headers)


def rejects(parameter):
    message = f"Unsupported parameter: '{parameter}' is not supported with this model."
    return by_protocol(
        error(400, message, "invalid_request_error", param=parameter),
        error(400, f"`{parameter}` is deprecated for this model.", "invalid_request_error"),
    )


def without_system_role(reply, complaint="System role not supported", status=400):
    """A `server.reply` for a model whose chat template takes no system message."""
    fault = error(status, complaint, "BadRequestError")
    return lambda request: fault if "system" in dict(request.messages) else reply


def cut(text):
    return answer("cut", Answer(text, "cut"))


async def _reset(_, http):
    http.transport.abort()
    return web.Response()


async def _hang(*_):
    await asyncio.Event().wait()


async def _started(http):
    response = web.StreamResponse(headers={"Content-Type": "application/json"})
    await response.prepare(http)
    return response


async def _trickle(_, http):
    response = await _started(http)
    while True:
        await response.write(b" ")
        await asyncio.sleep(0.02)


async def _reset_midway(request, http):
    response = await _started(http)
    await response.write(b'{"id": ')
    await asyncio.sleep(0.005)
    await _reset(request, http)
    return response


RATE_LIMIT = rate_limit()
SERVER_ERROR = error(500, "The server had an error")
BAD_GATEWAY = raw("<html><h1>502 Bad Gateway</h1></html>", 502, "text/html")
UNAVAILABLE = error(503, "Service unavailable")
OVERLOADED = error(529, "Overloaded", "overloaded_error")
RESET = Fault("reset", _reset)
RESET_MIDWAY = Fault("reset midway", _reset_midway)
HANG = Fault("hang", _hang)
TRICKLE = Fault("trickle", _trickle)
HTML = raw("<html>Please sign in</html>", content_type="text/html")
CUT_JSON = raw('{"id": "x", "choices": [{"mess')
ERROR_IN_200 = error(200, "Upstream error")
NO_CHOICES = by_protocol(raw('{"choices": []}'), raw('{"type": "message"}'))
NULL_CONTENT = by_protocol(
    raw(json.dumps({"choices": [{"message": {"content": None}, "finish_reason": "stop"}]})),
    raw(json.dumps({"type": "message", "content": None, "stop_reason": "end_turn"})),
)

BAD_KEY = error(401, "Incorrect API key provided: {key}", "authentication_error")
NO_CREDIT = by_protocol(
    error(429, "You exceeded your current quota", "insufficient_quota"),
    error(400, "Your credit balance is too low", "invalid_request_error"),
)
PAYMENT_REQUIRED = error(402, "Payment required", "billing_error")
SPEND_LIMIT = error(429, "Limit reached", "rate_limit_error", code="enforced_spend_limit_reached")
UNKNOWN_MODEL = by_protocol(
    error(404, "The model `{model}` does not exist", code="model_not_found"),
    error(404, "model: {model}", "not_found_error"),
)
CONTEXT_OVERFLOW = by_protocol(
    error(400, "The maximum context length is 8192 tokens", code="context_length_exceeded"),
    error(400, "prompt is too long: 200251 tokens > 200000 maximum", "invalid_request_error"),
)
REFUSAL = answer("refusal", Answer("", "refused"))
BLOCKED = by_protocol(
    error(400, "This content was flagged for possible biological risk", code="bio_policy"),
    answer("blocked", Answer("", "refused", category="bio")),
)
COULD_NOT_FINISH = error(
    400, "Could not finish the message because max_tokens or model output limit was reached."
)
ABORTED = answer("aborted", Answer("Let me weigh the", "abort"))
NO_TOKENS = answer("no tokens", Answer("", usage={}))

MALFORMED = (HTML, CUT_JSON, ERROR_IN_200, NO_CHOICES, NULL_CONTENT)
QUICK = (
    *(RATE_LIMIT, SERVER_ERROR, BAD_GATEWAY, UNAVAILABLE, OVERLOADED, RESET, RESET_MIDWAY),
    *MALFORMED,
)
"""Faults that a retry cures, and that need no short timeout."""
PASSING = (*QUICK, HANG, TRICKLE)
"""Every fault that a retry cures."""
