"""What osce knows of providers and their models without asking them."""

import re
from datetime import date
from functools import cache
from typing import NamedTuple


class ProviderInfo(NamedTuple):
    """A provider that osce calls through its own SDK."""

    key_variable: str
    url_variable: str
    url: str
    current_models: tuple[str, ...]


PROVIDERS = {
    "openai": ProviderInfo(
        "OPENAI_API_KEY",
        "OPENAI_BASE_URL",
        "https://api.openai.com/v1",
        ("gpt-5.5", "gpt-5.4-mini"),
    ),
    "anthropic": ProviderInfo(
        "ANTHROPIC_API_KEY",
        "ANTHROPIC_BASE_URL",
        "https://api.anthropic.com",
        ("claude-sonnet-4-6", "claude-haiku-4-5"),
    ),
}

# Provider -> the module of its LangChain integration, and the key that it cannot do without.
LANGCHAIN_PROVIDERS: dict[str, tuple[str, str | None]] = {
    "anthropic_bedrock": ("langchain_aws", None),
    "azure_ai": ("langchain_azure_ai", None),
    "azure_openai": ("langchain_openai", None),
    "baseten": ("langchain_baseten", None),
    "bedrock": ("langchain_aws", None),
    "bedrock_converse": ("langchain_aws", None),
    "bedrock_mantle_anthropic": ("langchain_aws", None),
    "bedrock_mantle_openai": ("langchain_aws", None),
    "cohere": ("langchain_cohere", None),
    "deepseek": ("langchain_deepseek", "DEEPSEEK_API_KEY"),
    "fireworks": ("langchain_fireworks", "FIREWORKS_API_KEY"),
    "google_anthropic_vertex": ("langchain_google_vertexai", None),
    "google_genai": ("langchain_google_genai", None),
    "google_vertexai": ("langchain_google_vertexai", None),
    "groq": ("langchain_groq", "GROQ_API_KEY"),
    "huggingface": ("langchain_huggingface", None),
    "ibm": ("langchain_ibm", None),
    "langsmith": ("langchain_openai", None),
    "litellm": ("langchain_litellm", None),
    "meta": ("langchain_meta", None),
    "mistralai": ("langchain_mistralai", "MISTRAL_API_KEY"),
    "nvidia": ("langchain_nvidia_ai_endpoints", None),
    "ollama": ("langchain_ollama", None),
    "openrouter": ("langchain_openrouter", "OPENROUTER_API_KEY"),
    "perplexity": ("langchain_perplexity", None),
    "together": ("langchain_together", "TOGETHER_API_KEY"),
    "upstage": ("langchain_upstage", None),
    "xai": ("langchain_xai", "XAI_API_KEY"),
}

ALIASES = {"claude-3-opus": "claude-3-opus-20240229", "gpt-4": "gpt-4"}

SHUTDOWNS = {
    "claude-3-opus-20240229": date(2026, 1, 5),
    "claude-opus-4-5": date(2027, 1, 22),
    "gpt-3.5-turbo": date(2026, 10, 23),
    "gpt-4": date(2026, 10, 23),
    "gpt-4-0613": date(2026, 10, 23),
    "gpt-4-1106-preview": date(2026, 10, 23),
    "gpt-4-turbo": date(2026, 10, 23),
    "gpt-4.1": date(2027, 1, 14),
    "gpt-4.1-mini": date(2027, 1, 14),
    "gpt-4.1-nano": date(2026, 10, 23),
    "gpt-4o": date(2027, 1, 14),
    "gpt-4o-2024-05-13": date(2026, 10, 23),
    "gpt-4o-mini": date(2027, 1, 14),
    "gpt-5": date(2026, 12, 11),
    "gpt-5-mini": date(2026, 12, 11),
    "gpt-5-nano": date(2026, 12, 11),
    "gpt-5.1": date(2027, 4, 1),
    "gpt-5.4-nano": date(2027, 4, 1),
    "o1": date(2026, 10, 23),
    "o3": date(2026, 12, 11),
    "o3-mini": date(2026, 10, 23),
    "o4-mini": date(2026, 10, 23),
}

_FAMILIES = {
    "openai": r"gpt-|chatgpt-|codex-|ft:|o\d+(-|$)",
    "anthropic": r"claude-",
    "google_genai": r"gemini-",
    "deepseek": r"deepseek-",
    "xai": r"grok-",
    "mistralai": r"mistral-",
}


def is_provider(prefix: str) -> bool:
    return prefix.lower() in PROVIDERS or prefix.lower() in LANGCHAIN_PROVIDERS


def maker_of(model_id: str) -> str | None:
    """The provider whose own models are named like this one."""
    return next((name for name, start in _FAMILIES.items() if re.match(start, model_id)), None)


def listed_names() -> list[str]:
    return [*ALIASES, *(name for known in PROVIDERS.values() for name in known.current_models)]


def shutdown_of(model_id: str) -> date | None:
    undated = re.sub(r"-\d{4}-?\d\d-?\d\d$", "", model_id)
    return SHUTDOWNS.get(model_id) or SHUTDOWNS.get(undated)


def needs_responses_api(model_id: str) -> bool:
    """Whether OpenAI itself serves this model only at /v1/responses."""
    kinds = r"-(pro|healthcare|cyber|law|deep-research|rosalind|daybreak)(-|$)"
    return bool(re.search(rf"{kinds}|codex|^computer-use|^gpt-5\.6-sol", model_id))


@cache
def family_of(model_id: str) -> str | None:
    """Whose hosted model it is, under a gateway's name for it too."""
    if "claude-" in model_id:
        return "anthropic"
    return None if "gpt-oss" in model_id else maker_of(model_id.rpartition("/")[2])


class CacheRule(NamedTuple):
    least: int = 1024
    """The tokens in the shortest prefix that is kept."""
    step: int = 1
    """What is read is a multiple of this."""
    charges_writes: bool = False
    """If so, osce lets it keep only what a later request will start with."""


@cache
def cache_rule(model_id: str) -> CacheRule:
    if re.search(r"claude-(haiku-4.5|opus-4.[56])", model_id):
        return CacheRule(4096, charges_writes=True)
    if re.search(r"claude-|gpt-(5\.([6-9]|\d\d)|[6-9])", model_id):
        return CacheRule(charges_writes=True)
    return CacheRule(step=2048 if "gpt-5.5" in model_id else 128)


def thinks_at_length(model_id: str) -> bool:
    """Whether it is Claude 5 or later, which thinks unasked."""
    return bool(re.search(r"claude-[a-z]+-([5-9]|[1-9]\d)(?!\d)", model_id))
