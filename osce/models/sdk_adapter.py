"""Calls with the clients of the openai and anthropic SDKs.

The SDK gives the headers and the connection. A body goes straight over that connection as plain
JSON: the SDKs' request and typed layers cost more CPU than all the rest of a call, and let a
malformed 200 through. A client never retries, and sends credentials only where they belong.
"""

import json
import os
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from importlib import import_module
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlsplit

import httpx2
from pydantic_core import to_json

from osce.core.messages import Message
from osce.models import anthropic_format, failures, openai_format
from osce.models.adapter import Json
from osce.models.catalog import PROVIDERS
from osce.models.failures import Failure
from osce.models.redaction import basic_login, public_address
from osce.models.target import Target
from osce.models.types import InnerCalls, Params, Reply

T = TypeVar("T")

_CONNECT_TIMEOUT = 8.0
_NO_KEY = "none"  # The SDKs insist on a key, and would look for one in the environment.


def _new_connection(sdk: Any) -> httpx2.AsyncClient:
    # The pool's limiter is the only limit, and its deadline the only one after connecting.
    connection: httpx2.AsyncClient = sdk.DefaultAioHttpClient(
        limits=httpx2.Limits(
            max_connections=0, max_keepalive_connections=None, keepalive_expiry=30
        ),
        timeout=httpx2.Timeout(None, connect=_CONNECT_TIMEOUT),
        follow_redirects=False,  # A redirect could carry the key to another host.
    )
    return connection


def _new_client(sdk: Any, target: Target, connection: httpx2.AsyncClient) -> Any:
    url = target.base_url or PROVIDERS[target.spec.provider].url
    address = public_address(url).rstrip("/")
    is_anthropic = target.api == "messages"
    return (sdk.AsyncAnthropic if is_anthropic else sdk.AsyncOpenAI)(
        api_key=target.key or _NO_KEY,
        base_url=address.removesuffix("/v1") if is_anthropic else address,
        default_query=dict(parse_qsl(urlsplit(url).query)),
        default_headers=_headers(sdk, target),
        max_retries=0,
        timeout=connection.timeout,
        http_client=connection,
    )


def _headers_of(client: Any) -> dict[str, str]:
    """Those that the client would send. One that it is told to omit has no text."""
    given = (*client.auth_headers.items(), *client.default_headers.items())
    last = {name.lower(): value for name, value in given}
    return {name: value for name, value in last.items() if isinstance(value, str)}


def _headers(sdk: Any, target: Target) -> Json:
    ambient = _ambient_headers(target.spec.provider) if _has_own_address(target) else []
    login = basic_login(target.base_url or "")
    if not ambient and not login:
        return {}
    key = target.key or _NO_KEY
    own = {"X-Api-Key": key} if target.api == "messages" else {"Authorization": f"Bearer {key}"}
    if login:
        own["Authorization"] = f"Basic {login}"
    return {name: own.get(name.title(), sdk.omit) for name in ambient} | own


def _has_own_address(target: Target) -> bool:
    usual = os.environ.get(PROVIDERS[target.spec.provider].url_variable, "")
    return target.base_url not in (None, usual.strip().rstrip("/"))


def _ambient_headers(provider: str) -> list[str]:
    """Those that the SDK takes from the environment, which are meant for the usual address."""
    lines = os.environ.get(f"{provider.upper()}_CUSTOM_HEADERS", "").splitlines()
    custom = [line.partition(":")[0].strip() for line in lines if ":" in line]
    return [*custom, "OpenAI-Organization", "OpenAI-Project"] if provider == "openai" else custom


class _Format(NamedTuple):
    path: str
    prompt: Callable[[Iterable[Message], bool, str | None], Json]
    read: Callable[[Json], Reply]
    limit_name: str


_FORMATS = {
    "chat": _Format(
        "/chat/completions", openai_format.chat_prompt, openai_format.read_chat, "max_tokens"
    ),
    "responses": _Format(
        "/responses",
        openai_format.responses_prompt,
        openai_format.read_response,
        "max_output_tokens",
    ),
    "messages": _Format(
        "/v1/messages",
        lambda messages, cache, _: anthropic_format.messages_prompt(messages, cache),
        anthropic_format.read_message,
        "max_tokens",
    ),
}


class SdkAdapter:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._format = _FORMATS[target.api]
        self.path = self._format.path
        self._sdk = import_module(target.spec.provider)
        self._connection = _new_connection(self._sdk)
        self.client = _new_client(self._sdk, target, self._connection)
        self._headers = _headers_of(self.client)
        address = f"{str(self.client.base_url).rstrip('/')}{self.path}"
        self._url = httpx2.URL(address, params=self.client.default_query or None)
        self._for_tools: SdkAdapter | None = None
        # OpenAI's reasoning models refuse max_tokens, and Ollama reads nothing else.
        is_openai_itself = target.api == "chat" and target.base_url is None
        self._limit_name = "max_completion_tokens" if is_openai_itself else self._format.limit_name

    async def send(
        self, messages: Iterable[Message], params: Params, cache: bool, inner: InnerCalls | None
    ) -> Reply:
        if self._for_tools and "tools" in params:
            return await self._for_tools.send(messages, params, cache, inner)
        body = self.body(messages, params, cache)
        headers = self._headers | self.headers(body)
        response = await self.answer_to(
            self._connection.post(self._url, content=to_json(body), headers=headers)
        )
        if not response.is_success:
            raise _refusal(response)
        return self.read(response.content, params)

    def body(self, messages: Iterable[Message], params: Params, cache: bool) -> Json:
        prompt = self._format.prompt(messages, cache, self._target.cache_field)
        return {"model": self._target.spec.id, **prompt, **self._translated(params)}

    def headers(self, body: Json) -> dict[str, str]:
        is_anthropic = self._target.api == "messages"
        return anthropic_format.version_headers(body, self._target.key) if is_anthropic else {}

    async def answer_to(self, asking: Awaitable[T]) -> T:
        """What a call of the client returns. Its errors are raised as a Failure."""
        try:
            return await asking
        except self._sdk.APIStatusError as error:
            raise _refusal(error.response) from None
        except Exception as error:  # The aiohttp transport lets some of its own through.
            raise failures.from_network_error(error) or Failure("connection", str(error)) from None

    def adapt(self, failure: Failure, params: Params) -> bool:
        # From gpt-5.4, the chat API refuses tools together with reasoning.
        if self._target.api == "chat" and "tools" in params and "/responses" in failure.detail:
            self._for_tools = self._for_tools or SdkAdapter(replace(self._target, api="responses"))
            return True
        asks_for_new_name = (
            self._target.api == "chat"
            and "max_tokens" in params
            and "'max_tokens'" in failure.detail
            and "max_completion_tokens" in failure.detail
        )
        if asks_for_new_name:
            self._limit_name = "max_completion_tokens"
        return asks_for_new_name

    async def close(self) -> None:
        await self.client.close()
        if self._for_tools:
            await self._for_tools.close()

    def _translated(self, params: Params) -> Params:
        if self._target.api == "messages":
            limit = anthropic_format.default_limit(self._target.spec.id, params)
            return {"max_tokens": limit, **anthropic_format.messages_params(params)}
        is_chat = self._target.api == "chat"
        sent = dict(params) if is_chat else openai_format.responses_params(params)
        if "max_tokens" in sent:
            asked = sent.pop("max_tokens")
            if not sent.keys() & {"max_completion_tokens", "max_output_tokens"}:
                sent[self._limit_name] = asked
        return sent

    def read(self, raw: bytes, params: Params) -> Reply:
        text = raw.decode("utf-8-sig", "replace")
        try:
            body = json.loads(text, strict=False)
            if body.get("error"):
                raise failures.from_error_in_success(body["error"])
            reply = self._format.read(body)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Failure("malformed", f"unreadable response: {text or 'empty'}") from None
        sent, served_by = self._translated(params), str(body.get("model") or "")
        return reply.model_copy(update={"sent": sent, "served_by": served_by})


def _refusal(response: httpx2.Response) -> Failure:
    return failures.from_status(response.status_code, response.text, response.headers)
