"""Providers, retries and cost. Names load on first use, so that `osce --help` stays quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from osce.models.defaults import DEFAULT_CONCURRENCY, DEFAULT_RETRIES, DEFAULT_TIMEOUT

if TYPE_CHECKING:
    from osce.models.catalog import is_provider
    from osce.models.names import resolve
    from osce.models.pool import ModelPool
    from osce.models.redaction import redact
    from osce.models.target import Target, price

__all__ = [
    "DEFAULT_CONCURRENCY",
    "DEFAULT_RETRIES",
    "DEFAULT_TIMEOUT",
    "ModelPool",
    "Target",
    "is_provider",
    "price",
    "redact",
    "resolve",
]

_HOMES = {
    "ModelPool": "pool",
    "Target": "target",
    "is_provider": "catalog",
    "price": "target",
    "redact": "redaction",
    "resolve": "names",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
