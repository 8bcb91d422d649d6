"""The one line that a user reads when a call cannot succeed."""

from datetime import date
from difflib import get_close_matches

from osce.core.errors import CallFailed, RunStopped
from osce.models import catalog
from osce.models.config import CONFIG_FILE
from osce.models.failures import Failure
from osce.models.target import Target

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
        case "context_overflow":
            what = "overflowed its context"
        case _:
            what = f"failed {tries} times" if tries > 1 else "failed"
    advice = _ADVICE.get(failure.kind, "Resume the run to try again.")
    return CallFailed(f"{name} {what} ({detail}). {advice}", failure.kind)


def rejected_parameter(target: Target, parameter: str, failure: Failure) -> RunStopped:
    where = f" in {CONFIG_FILE}" if parameter in target.spec.params else ""
    return RunStopped(
        f"{target.spec.name} rejects the parameter '{parameter}' ({failure.detail}). "
        f"Change or remove it{where}."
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
