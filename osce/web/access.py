"""Who may come in, and as what."""

import hashlib
import hmac
import ipaddress
import secrets
import socket
from dataclasses import dataclass, field
from typing import Literal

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
