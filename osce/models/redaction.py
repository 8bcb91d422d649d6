"""Keeps keys out of everything that is shown or stored."""

import base64
import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from osce.core.messages import ToolCall, ToolResult
from osce.core.text import one_line, well_formed
from osce.models.types import Reply

_MASK = "[redacted]"
_URL_LOGIN = re.compile(r"(?<=://)[^\s/@:]{0,200}:[^\s/@]{1,500}(?=@)")
_KEY_VARIABLE = re.compile(r"API_?KEY$|_TOKEN$|SECRET_ACCESS_KEY$")
_KEY_PARAMETER = re.compile(
    r"(?<!cache_)key$|key_id$|secret|passw|authorization|^auth$|credential|cookie"
    r"|(?<!eos_)(?<!bos_)(?<!pad_)(?<!stop_)token$",
    re.I,
)
_KEY_VALUE = re.compile(r"(?:Bearer |sk-)\S{8,}")

# Longest first, so that a secret that holds another goes whole. Replaced, never changed in
# place, because other threads may be reading it.
_secrets: tuple[str, ...] = ()


def redact(text: str) -> str:
    """The text without any key that osce has seen, and without the login of any URL."""
    text = without_keys(text)
    return _URL_LOGIN.sub(_MASK, text)


def without_keys(text: str) -> str:
    for secret in _secrets:
        text = text.replace(secret, _MASK)
    return text


def storable(reply: Reply) -> Reply:
    """The reply without keys or lone surrogates, as a journal may hold it."""
    return reply.model_copy(
        update={
            "text": _clean(reply.text),
            "reasoning": _clean(reply.reasoning),
            "tool_calls": tuple(ToolCall(**_clean(vars(each))) for each in reply.tool_calls),
            "verbatim": tuple(map(_clean, reply.verbatim)),
            "blocked": one_line(redact(reply.blocked), 40),
            "served_by": one_line(redact(reply.served_by)),
            "tool_results": tuple(ToolResult(**_clean(vars(each))) for each in reply.tool_results),
        }
    )


def _clean(value: Any) -> Any:
    """A text, or each text within JSON, as it may be stored."""
    if isinstance(value, dict):
        return {_clean(key): _clean(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_clean(each) for each in value]
    return without_keys(well_formed(value)) if isinstance(value, str) else value


def masked(params: Mapping[str, Any]) -> dict[str, Any]:
    """Parameters that are fit to be recorded. The keys among them are hidden from now on."""
    return {name: _masked(name, value) for name, value in params.items()}


def _masked(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return masked(value)
    if isinstance(value, list):
        return [_masked(name, each) for each in value]
    if not isinstance(value, str):
        return value
    if _KEY_PARAMETER.search(str(name)) or _KEY_VALUE.fullmatch(value):
        hide(value.rpartition(" ")[2])  # Less any scheme, such as Bearer.
        return _MASK
    return redact(value)


def hide(secret: str | None) -> None:
    global _secrets
    if secret and secret not in _secrets and not _is_placeholder(secret):
        _secrets = tuple(sorted((*_secrets, secret), key=len, reverse=True))


def hide_environment_keys() -> None:
    """LangChain's integrations find their own keys, so hide whatever is named like one."""
    for name, value in list(os.environ.items()):
        if _KEY_VARIABLE.search(name):
            hide(value.strip())


def hide_credentials_in(url: str) -> None:
    parts = urlsplit(url)
    secret = parts.password or parts.username or ""
    for form in (secret, unquote(secret), basic_login(url)):
        hide(form)
    for name, value in parse_qsl(parts.query):
        if "version" not in name:
            hide(value)


def basic_login(url: str) -> str | None:
    """The user and password in a URL, as HTTP's Basic scheme sends them."""
    parts = urlsplit(url)
    login = unquote(f"{parts.username or ''}:{parts.password or ''}")
    return None if login == ":" else base64.b64encode(login.encode()).decode()


def public_address(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _is_placeholder(key: str) -> bool:
    """Local servers take keys such as "none" or "anything". Masking those would change replies."""
    return len(key) < 6 or (len(key) < 12 and key.isalpha())
