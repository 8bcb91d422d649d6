"""Why one try failed, in terms that hold for every provider, and the remedy that a user reads."""

import json
import re
import time
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from difflib import get_close_matches
from email.utils import parsedate_to_datetime
from typing import Any, Literal

from osce.core.errors import CallFailed, RunStopped
from osce.core.text import one_line
from osce.models import catalog
from osce.models.config import CONFIG_FILE
from osce.models.redaction import redact
from osce.models.target import Target
from osce.models.types import Usage

Kind = Literal[
    "rate_limit",
    "server_error",
    "timeout",
    "connection",
    "unreachable",
    "proxy",
    "certificate",
    "malformed",
    "bad_key",
    "no_credit",
    "not_found",
    "context_overflow",
    "refused",
    "cut",
    "no_system_role",
    "rejected",
    "error",
]
PASSING = frozenset[Kind](
    ("rate_limit", "server_error", "timeout", "connection", "unreachable", "proxy", "malformed")
)
LONGEST_RETRY_AFTER = 120.0

_NO_CREDIT = re.compile(
    r"insufficient[_ ](quota|balance|credit|funds)|spend_limit_reached|credit balance"
    r"|billing_(error|hard_limit|not_active)|specified (workspace )?api usage limits"
)
_OVERFLOW = re.compile(
    r"context[_ ](length|window|size|limit)|(prompt|input) is too long|request too large"
    r"|maximum (model length|number of tokens)|too many (input )?tokens"
)
_FILTERED = re.compile(
    r"\b(?:bio|cyber)_policy|content[_ ](?:filter|policy|management policy)|invalid_prompt"
    r"|moderation|prohibited_content|data_inspection_failed"
)
_NO_SYSTEM_ROLE = re.compile(
    r"\b(?:system|developer)\W{1,3}(?:role|message|prompt|instruction)s?\W{1,3}(?:is |are )?"
    r"(?:not (?:supported|allowed|enabled|permitted)|unsupported)"
    r"|(?:not|n't) (?:support|allow|accept)\W{1,3}(?:the |a )?\W{0,2}system\b"
    r"|(?:unsupported|invalid|unknown|unexpected) (?:message )?(?:role\W{1,4}system|system role)"
    r"|role\W{1,4}system\W{1,3}is not|only user and assistant roles|roles must alternate"
)
_BAD_KEY = re.compile(
    r"invalid_api_key|authentication_error|api key (not valid|expired)|incorrect api key"
    r"|api_key_invalid|security token included in the request is"
)
_NO_IMAGES = re.compile(r"image|multi-?modal|\bvision\b|content\W{1,3}must be a string")
_NO_MODEL = re.compile(r"model_not_found|(invalid|unknown) model|not a valid model")


class Failure(Exception):
    """Raised by adapters and handled by the pool. It never leaves this package."""

    def __init__(
        self,
        kind: Kind,
        detail: str,
        *,
        param: str = "",
        retry_after: float | None = None,
        usage: Usage | None = None,
        category: str = "",
    ) -> None:
        # Redacted before it is shortened, or half a key could remain.
        self.detail = one_line(redact(detail), 240).rstrip(".")
        super().__init__(self.detail)
        self.kind = kind
        self.param = param
        self.retry_after = retry_after
        self.usage = usage
        """What the failed response says that it used."""
        self.category = category
        """Of a safety classifier's block."""


def from_status(status: int, body: str, headers: Mapping[str, str]) -> Failure:
    error = _error_object(body)
    message = error.get("message") or error.get("detail") or body
    text = body[:10_000].lower()
    # Gemini says in the body how long to wait.
    delay = re.search(r"retrydelay\W{1,6}([\d.]+)s", text)
    blocked = _FILTERED.search(text)
    return Failure(
        _kind(status, text),
        f"HTTP {status}: {message}" if message else f"HTTP {status}",
        param=str(error.get("param") or ""),
        retry_after=retry_after({"retry-after": delay[1]} if delay else headers),
        category=blocked[0].replace(" ", "_") if blocked else "",
    )


def from_error_in_success(error: Any) -> Failure:
    """Gateways report an upstream error inside a 200."""
    code = error.get("code") if isinstance(error, dict) else None
    status = code if isinstance(code, int) and code >= 400 else 200
    return from_status(status, json.dumps({"error": error}), {})


def _kind(status: int, text: str) -> Kind:
    """The first that fits."""
    is_limited = status == 429 or "throttlingexception" in text
    fits: dict[Kind, object] = {
        "no_credit": status == 402 or _NO_CREDIT.search(text),
        # One request over the limit for a whole minute can never pass.
        "rate_limit": is_limited and "request too large" not in text,
        "proxy": status == 407,
        "cut": "could not finish the message" in text,
        "no_system_role": _NO_SYSTEM_ROLE.search(text),  # A chat template's may come as a 500.
        "context_overflow": status == 413 or _OVERFLOW.search(text),
        "server_error": status >= 500 or status in (408, 409, 425, 499),
        "refused": _FILTERED.search(text),
        "not_found": status in (404, 405, 410) or 300 <= status < 400 or _NO_MODEL.search(text),
        "bad_key": status in (401, 403) or _BAD_KEY.search(text),
        "malformed": status < 300,
    }
    return next((kind for kind, found in fits.items() if found), "rejected")


def _error_object(body: str) -> dict[str, Any]:
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    if isinstance(parsed, list) and parsed:  # As Gemini wraps it.
        parsed = parsed[0]
    error = parsed.get("error", parsed) if isinstance(parsed, dict) else None
    return error if isinstance(error, dict) else {"message": error}


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that the server asks for, up to a cap."""
    readers: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readers:
        try:
            seconds = read()
        except (KeyError, ValueError, OverflowError):
            continue
        if seconds >= 0:
            return min(seconds, LONGEST_RETRY_AFTER)
    return None


def from_network_error(error: BaseException) -> Failure | None:
    """Judged by class names down the chain, since each HTTP client has exceptions of its own."""
    chain, names = list(causes(error)), class_names(error)
    detail = next((str(cause) for cause in reversed(chain) if str(cause)), type(error).__name__)
    if re.search("CertificateError|CertVerification|CERTIFICATE_VERIFY", f"{names} {detail}"):
        return Failure("certificate", detail)
    if re.search(r"Proxy\w*Error", names):
        return Failure("proxy", detail)
    if re.search("ClientConnectorError|ConnectionTimeout|ConnectionRefused|gaierror", names):
        return Failure("unreachable", detail)
    if re.search("Connection|Timeout|TransportError|ClientPayload|ClientResponse|Decoding", names):
        return Failure("connection", detail)
    return None


def class_names(error: BaseException) -> str:
    return " ".join(kind.__name__ for cause in causes(error) for kind in type(cause).__mro__)


def causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__


_ADVICE = {
    "context_overflow": "Use a model with a longer context, or fewer turns.",
    "timeout": "Raise --timeout if the model is slow.",
    "rate_limit": "Lower --concurrency, or resume later.",
    "rejected": "Check the model's parameters.",
    "error": "Fix the runnable.",
}


def final_error(target: Target, failure: Failure, tries: int) -> RunStopped | CallFailed:
    name, detail = target.spec.name, failure.detail
    match failure.kind:
        case "bad_key":
            return RunStopped(f"The key for {name} was rejected ({detail}). {_key_remedy(target)}")
        case "no_credit":
            return RunStopped(
                f"The account for {name} has no credit ({detail}). Add credit or raise its limit."
            )
        case "not_found":
            return RunStopped(_not_found(target, detail))
        case "unreachable":
            return RunStopped(
                f"Cannot reach {name} at {target.address or 'its provider'} ({detail}). "
                "Check the address, the network and that the server is running."
            )
        case "proxy":
            return RunStopped(
                f"The proxy on the way to {name} failed ({detail}). "
                "Check HTTPS_PROXY and HTTP_PROXY, or name the host in NO_PROXY."
            )
        case "certificate":
            return RunStopped(
                f"The certificate of {target.address or name} is not trusted ({detail}). "
                "Set SSL_CERT_FILE to the file of the authority that signed it."
            )
        case "context_overflow":
            what = "overflowed its context"
        case _:
            what = f"failed {tries} times" if tries > 1 else "failed"
    advice = _ADVICE.get(failure.kind, "Resume the run to try again.")
    return CallFailed(f"{name} {what} ({detail}). {advice}", failure.kind)


def every_call_fails(target: Target, failure: Failure, calls: int) -> RunStopped:
    advice = _ADVICE.get(failure.kind, "Check the server, or resume later.")
    return RunStopped(
        f"The last {calls} calls all failed, the latest to {target.spec.name} ({failure.detail}). "
        + advice
    )


def no_batch_api(target: Target, detail: str = "") -> str:
    where = f"at {target.address} ({detail})" if detail and target.address else "that osce can use"
    return (
        f"{target.spec.name} has no Batch API {where}. --batch needs OpenAI's or Anthropic's: "
        "leave it out, or resume with --no-batch."
    )


def batch_error(target: Target, failure: Failure, tries: int) -> RunStopped:
    """For a failure of the Batch API itself, and not of one row."""
    if failure.kind == "not_found":
        return RunStopped(no_batch_api(target, failure.detail))
    if isinstance(error := final_error(target, failure, tries), RunStopped):
        return error
    return RunStopped(
        f"The Batch API for {target.spec.name} failed ({failure.detail}). "
        "Resume later, or with --no-batch."
    )


def rejected_parameter(target: Target, parameter: str, failure: Failure) -> RunStopped:
    where = f" in {CONFIG_FILE}" if parameter in target.spec.params else ""
    return RunStopped(
        f"{target.spec.name} rejects the parameter '{parameter}' ({failure.detail}). "
        f"Change or remove it{where}."
    )


def is_about_images(failure: Failure) -> bool:
    """Servers refuse them with a 400, a 404 (OpenRouter) or a 500 (llama.cpp)."""
    is_refusal = failure.kind in ("rejected", "not_found", "server_error")
    return is_refusal and bool(_NO_IMAGES.search(f"{failure.param} {failure.detail}".lower()))


def takes_no_images(target: Target, failure: Failure) -> RunStopped:
    return RunStopped(
        f"{target.spec.name} does not take the images in its prompt ({failure.detail}). "
        "Choose a model that does, or cases without images."
    )


def _key_remedy(target: Target) -> str:
    if target.key_variable:
        return f"{'Check' if target.key else 'Set'} {target.key_variable}."
    if target.api == "langchain":
        return "Check the key that the model was given."
    return f"Name the key's variable with api_key_env in {CONFIG_FILE}."


def _not_found(target: Target, detail: str) -> str:
    spec = target.spec
    provider = catalog.PROVIDERS.get(spec.provider)
    current = f" Current models include {', '.join(provider.current_models)}." if provider else ""
    shutdown = catalog.shutdown_of(spec.id)
    if shutdown and shutdown <= date.today():
        return f"{spec.id} was shut down on {shutdown} ({detail}).{current} Choose another model."
    if target.address and not catalog.maker_of(spec.id):
        return (
            f"The model {spec.id} was not found at {target.address} ({detail}). "
            "Check its id and the address, which for OpenAI's protocol usually ends in /v1."
        )
    close = get_close_matches(spec.id, set(catalog.listed_names()) - {spec.id}, n=1, cutoff=0.85)
    hint = f"Did you mean '{close[0]}'?" if close else "Check its id."
    where = f" at {target.address}" if target.address else ""
    return f"The model {spec.id} was not found{where} ({detail}). {hint}{current}"
