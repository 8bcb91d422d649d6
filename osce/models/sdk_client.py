"""An SDK client that never retries, and sends credentials only where they belong."""

import os
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2

from osce.models.adapter import Json
from osce.models.catalog import PROVIDERS
from osce.models.redaction import basic_login, public_address
from osce.models.target import Target

_CONNECT_TIMEOUT = 8.0
_NO_KEY = "none"  # The SDKs insist on a key, and would look for one in the environment.


def new_client(sdk: Any, target: Target) -> Any:
    url = target.base_url or PROVIDERS[target.spec.provider].url
    address = public_address(url).rstrip("/")
    is_anthropic = target.api == "messages"
    # The pool's limiter is the only limit, and its deadline the only one after connecting.
    limits = httpx2.Limits(max_connections=0, max_keepalive_connections=None, keepalive_expiry=30)
    return (sdk.AsyncAnthropic if is_anthropic else sdk.AsyncOpenAI)(
        api_key=target.key or _NO_KEY,
        base_url=address.removesuffix("/v1") if is_anthropic else address,
        default_query=dict(parse_qsl(urlsplit(url).query)),
        default_headers=_headers(sdk, target),
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=_CONNECT_TIMEOUT),
        # A redirect could carry the key to another host.
        http_client=sdk.DefaultAioHttpClient(limits=limits, follow_redirects=False),
    )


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
