"""From what a user calls a model to a Target. Nothing here imports an SDK or uses the network."""

import os
import re
from dataclasses import replace
from difflib import get_close_matches
from importlib.util import find_spec
from urllib.parse import urlsplit

from pydantic import SecretStr

from osce.core.errors import InputError
from osce.core.text import one_line
from osce.models import catalog, redaction
from osce.models.config import CONFIG_FILE, Alias, Config, load_config
from osce.models.target import Api, Target
from osce.models.types import ModelSpec


def resolve(model: str | object) -> Target:
    """The target for an alias, an id, `provider:id`, `provider/id` or a LangChain runnable."""
    if isinstance(model, Target):
        return model
    config = load_config()
    redaction.hide_environment_keys()
    if not isinstance(model, str):
        return _from_object(model)
    name = model.strip()
    alias = config.models.get(name) or Alias.model_construct(model=name)
    provider, model_id = _split(alias, config)
    params = redaction.masked(alias.params)
    spec = ModelSpec(name=name, provider=provider, id=model_id, params=params)
    if alias.api and provider != "openai":
        raise InputError(
            f"The alias {name} sets 'api', which only OpenAI's protocol has. "
            f'Remove it, or write model = "openai:{model_id}".'
        )
    target = (_through_sdk if provider in catalog.PROVIDERS else _through_langchain)(spec, alias)
    secret = {name: value for name, value in alias.params.items() if value != params[name]}
    return replace(target, secret_params=secret)


def _split(alias: Alias, config: Config) -> tuple[str, str]:
    provider, model_id = _named_provider(alias) or (_implied_provider(alias), alias.model)
    if provider is None:
        raise InputError(_unknown(alias.model, config))
    if not model_id:
        raise InputError(f"'{alias.model}' names no model. Write {provider}:ID.")
    if not model_id.isprintable():
        raise InputError(_unknown(alias.model, config))
    if catalog.maker_of(model_id) == provider:
        model_id = catalog.ALIASES.get(model_id, model_id)
    return provider, model_id


def _named_provider(alias: Alias) -> tuple[str, str] | None:
    found = re.fullmatch(r"(\w+)([:/])(.*)", alias.model)
    if not found or not catalog.is_provider(found[1]):
        return None
    provider = found[1].lower()
    # At an address of one's own, nvidia/NAME is a model on the Hub rather than a provider.
    if alias.base_url and found[2] == "/" and provider not in catalog.PROVIDERS:
        return None
    return provider, found[3].strip()


def _implied_provider(alias: Alias) -> str | None:
    maker = catalog.maker_of(alias.model)
    if alias.base_url and (maker != "anthropic" or alias.api):
        return "openai"
    return maker


def _unknown(name: str, config: Config) -> str:
    shown = one_line(redaction.redact(name), 80)
    prefix = re.split("[:/]", shown)[0]
    providers = [*catalog.PROVIDERS, *catalog.LANGCHAIN_PROVIDERS]
    close = [
        provider + shown.removeprefix(prefix)
        for provider in get_close_matches(prefix, providers, n=1, cutoff=0.75)
        if prefix != shown
    ] or get_close_matches(shown.lower(), [*config.models, *catalog.listed_names()], n=1)
    hint = f"Did you mean '{close[0]}'? " if close else ""
    return (
        f"Unknown model '{shown}'. {hint}Use a name from `osce models`, or provider:id "
        "(openai:ID for a compatible server at OPENAI_BASE_URL)."
    )


def _through_sdk(spec: ModelSpec, alias: Alias) -> Target:
    provider = catalog.PROVIDERS[spec.provider]
    base_url = _own_address(spec, alias) or _checked(
        _variable(provider.url_variable), provider.url_variable
    )
    if base_url == provider.url:
        base_url = None
    # The provider's key goes to an alias's own address only if the alias asks for it.
    variable = alias.api_key_env or (None if alias.base_url and base_url else provider.key_variable)
    # Behind *_BASE_URL, the provider's own models mean a gateway; others mean a local server.
    is_hosted = base_url is None or catalog.maker_of(spec.id) == spec.provider
    return Target(
        spec,
        _api(spec, alias, base_url),
        base_url=base_url,
        key=_key(variable),
        key_variable=variable,
        needs_key=bool(alias.api_key_env or (variable and is_hosted)),
        prices=alias.prices,
    )


def _api(spec: ModelSpec, alias: Alias, base_url: str | None) -> Api:
    if spec.provider == "anthropic":
        return "messages"
    if alias.api:
        return alias.api
    return "responses" if base_url is None and catalog.needs_responses_api(spec.id) else "chat"


def _through_langchain(spec: ModelSpec, alias: Alias) -> Target:
    module, usual_variable = catalog.LANGCHAIN_PROVIDERS[spec.provider]
    if find_spec(module) is None:
        package = module.replace("_", "-")
        raise InputError(f"{spec.name} needs the package {package}. Run: pip install {package}")
    variable = alias.api_key_env or (None if alias.base_url else usual_variable)
    return Target(
        spec,
        "langchain",
        base_url=_own_address(spec, alias),
        key=_key(variable),
        key_variable=variable,
        needs_key=variable is not None,
        prices=alias.prices,
    )


def _from_object(model: object) -> Target:
    from langchain_core.runnables import Runnable

    if not isinstance(model, Runnable):
        raise InputError(
            f"A {type(model).__name__} is not a model. Pass a model's name, a LangChain runnable "
            "or a compiled graph; a plain function is a strategy."
        )
    inner = getattr(model, "bound", model)
    for value in getattr(inner, "__dict__", {}).values():
        if isinstance(value, SecretStr):
            redaction.hide(value.get_secret_value())
    names = (getattr(inner, field, None) for field in ("model_name", "model", "model_id"))
    name = next((name for name in names if isinstance(name, str)), None) or model.get_name()
    spec = ModelSpec(name=run_name(model) or name, provider="object", id=name)
    return Target(spec, "langchain", runnable=model)


def run_name(runnable: object) -> str | None:
    """The name that its user gave it by `with_config(run_name=...)`."""
    config = getattr(runnable, "config", None)
    return config.get("run_name") if isinstance(config, dict) else None


def _variable(name: str) -> str | None:
    return os.environ.get(name, "").strip() or None


def _key(variable: str | None) -> str | None:
    key = _variable(variable) if variable else None
    redaction.hide(key)
    return key


def _own_address(spec: ModelSpec, alias: Alias) -> str | None:
    return _checked(alias.base_url, f"The base_url of {spec.name} in {CONFIG_FILE}")


def _checked(url: str | None, source: str) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise InputError(f"{source} is not an address. Write it like http://localhost:8000/v1.")
    redaction.hide_credentials_in(url)
    return url.rstrip("/")
