"""Who may come in and as what, the checks on every request, and the headers of every response."""

import hashlib
import hmac
import ipaddress
import re
import secrets
import socket
import time
from dataclasses import dataclass, field
from typing import Literal

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from osce.core.errors import InputError

Rank = Literal["stranger", "student", "teacher"]


@dataclass(frozen=True)
class Visitor:
    secret: str = field(repr=False)
    """Random, and kept only in the browser's cookie."""
    rank: Rank
    address: str

    @property
    def id(self) -> str:
        return id_of(self.secret)


@dataclass(frozen=True, kw_only=True)
class Access:
    host: str = "127.0.0.1"
    other_hosts: tuple[str, ...] = ()
    token: str = field(default="", repr=False)
    teacher_token: str = field(default="", repr=False)
    has_codes: bool = False
    """Whether each student has a personal code, which makes a token for the class needless."""

    def __post_init__(self) -> None:
        if not (self.token or self.has_codes or self.is_private):
            reached = self.other_hosts[0] if self.other_hosts else self.host
            raise InputError(
                f"Other machines can reach {reached}, so it needs a token. Add --token."
            )
        if self.token and self.token == self.teacher_token:
            raise InputError("Students have --token, so --teacher-token must differ. Change one.")

    @property
    def is_private(self) -> bool:
        return _is_loopback(self.host) and not self.other_hosts

    def answers_to(self, name: str) -> bool:
        """An unknown name may be another site's, pointed at this machine to read its pages."""
        if _is_loopback(name) or name in map(str.lower, (self.host, *self.other_hosts)):
            return True
        machine = socket.gethostname().lower()
        is_ours = _address(name) is not None or name in (machine, f"{machine}.local")
        return is_ours and not _is_loopback(self.host)

    def rank_of(self, secret: str, shown: str) -> Rank:
        """`shown` is what `pass_for` gave this browser, if anything."""
        if self.teacher_token and _same(shown, pass_for(secret, self.teacher_token)):
            return "teacher"
        if self.token:
            return "student" if _same(shown, pass_for(secret, self.token)) else "stranger"
        return "student" if self.teacher_token else "teacher"

    def accepts(self, token: str) -> bool:
        return any(_same(token, known) for known in (self.token, self.teacher_token) if known)


def id_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(32)


def pass_for(secret: str, token: str) -> str:
    """Shows that this browser knew the token, and lapses when the token is changed."""
    return hmac.new(token.encode(errors="replace"), secret.encode(), "sha256").hexdigest()


def _same(given: str, known: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), known.encode(errors="replace"))


def _is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


SECRET_COOKIE = "osce_browser"
PASS_COOKIE = "osce_pass"
MOST_BODY_BYTES = 200_000
MOST_WRONG_TOKENS = 20

_SECRET = re.compile(r"[0-9a-f]{64}")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    # Else the Back button could show a debrief during a later attempt.
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)
        if refusal := self._foreign(request) or _oversized(request.headers):
            return await refusal(scope, receive, send)
        request.state.visitor = self._visitor(request)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                secret = request.state.visitor.secret  # which signing in or out has changed
                if request.cookies.get(SECRET_COOKIE) != secret:
                    headers.append("Set-Cookie", cookie(request, SECRET_COOKIE, secret))
            await send(message)

        return await self._app(scope, receive, send_with_headers)

    def _foreign(self, request: Request) -> Response | None:
        host = request.headers.get("host", "").lower()
        named = _HOST.fullmatch(host)
        if not named or not self._access.answers_to(named[1] or named[2]):
            return _refusal(400, "This server does not answer to that name. See --allow-host.")
        origin = request.headers.get("origin")
        site = request.headers.get("sec-fetch-site", "none") if request.method == "POST" else "none"
        is_ours = origin is None or origin.lower() in (f"http://{host}", f"https://{host}")
        if not is_ours or site not in ("same-origin", "none"):
            return _refusal(403, "Requests from other sites are refused.")
        return None

    def _visitor(self, request: Request) -> Visitor:
        secret = request.cookies.get(SECRET_COOKIE, "")
        if not _SECRET.fullmatch(secret):
            secret = new_secret()
        rank = self._access.rank_of(secret, request.cookies.get(PASS_COOKIE, ""))
        return Visitor(secret, rank, request.client.host if request.client else "")


class BearerToken:
    """For a program, which sends the token with each request and keeps no cookie."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access, self._wrong_tokens = app, access, RateLimit(MOST_WRONG_TOKENS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_checked = scope["type"] == "http" and self._access.token
        refusal = self._refusal_of(Request(scope)) if is_checked else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal_of(self, request: Request) -> Response | None:
        address = request.state.visitor.address
        if self._wrong_tokens.is_spent(address):
            return _refusal(429, "Too many wrong tokens. Wait a minute, and try again.")
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and self._access.accepts(token.strip()):
            return None
        self._wrong_tokens.allows(address)
        return _refusal(401, "Send the server's token in the header `Authorization: Bearer TOKEN`.")


def cookie(request: Request, name: str, value: str, days: int | None = None) -> str:
    """Without `days`, it ends when the browser is closed."""
    age = "" if days is None else f"; Max-Age={days * 24 * 3600}"
    secure = "; Secure" if request.url.scheme == "https" else ""
    return f"{name}={value}{age}; Path=/; HttpOnly; SameSite=Lax{secure}"


def _oversized(headers: Headers) -> Response | None:
    if "transfer-encoding" in headers:
        return _refusal(411, "Send the form with a Content-Length.")
    if int(headers.get("content-length", 0)) > MOST_BODY_BYTES:
        return _refusal(413, f"That is over {MOST_BODY_BYTES:,} bytes. Go back and shorten it.")
    return None


def _refusal(status: int, words: str) -> Response:
    return PlainTextResponse(words, status, _HEADERS)


_MOST_REMEMBERED = 10_000


class RateLimit:
    """Allows a burst, and after it one a second."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._rested_at: dict[str, float] = {}

    def is_spent(self, who: str) -> bool:
        return self._rested_at.get(who, 0) - time.monotonic() > self._burst - 1

    def allows(self, who: str) -> bool:
        """Count one more, if there is room for it."""
        if self.is_spent(who):
            return False
        self._rested_at[who] = max(self._rested_at.pop(who, 0), time.monotonic()) + 1
        if len(self._rested_at) > _MOST_REMEMBERED:
            del self._rested_at[next(iter(self._rested_at))]
        return True
