"""Which parameters go with a call, and which of them a provider's 400 is about."""

import re
from collections.abc import Collection, Iterable

from osce.models.failures import Failure
from osce.models.target import Target
from osce.models.types import Params, Request

CACHE_MARKERS = "cache_control"
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens", "max_output_tokens")


def asked_for(target: Target, request: Request) -> Params:
    return {**target.spec.params, **request.params}


def wished_for(target: Target, request: Request) -> Params:
    """The defaults that the user left open. An object from Python is already set up."""
    if target.runnable is not None:
        return {}
    asked = asked_for(target, request)
    return {name: value for name, value in request.defaults.items() if name not in asked}


def blamed(failure: Failure, names: Collection[str]) -> str | None:
    """The parameter that the provider names as the fault, or else mentions."""
    return _first_in(failure.param, names) or _first_in(failure.detail, names)


def _first_in(text: str, names: Iterable[str]) -> str | None:
    for name in names:
        spellings = _LIMIT_NAMES if name == "max_tokens" else (name,)
        if re.search(rf"\b({'|'.join(map(re.escape, spellings))})\b", text, re.IGNORECASE):
            return name
    return None
