"""AgentClinic's values, which are text, lists or nested groups as each case saw fit."""

from typing import Any

from osce.banks.importers.prose import says_nothing

_ONLY_LABELS = {"findings", "finding", "result", "results"}


def label(key: str) -> str:
    return " ".join(key.replace("_", " ").split())


def group(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_text(value: Any) -> str:
    """Any value as sentences, leaving out what only says that nothing was recorded."""
    if isinstance(value, dict):
        texts = ((label(key), as_text(item)) for key, item in value.items())
        return " ".join(
            closed(text if name.lower() in _ONLY_LABELS else f"{name}: {text}")
            for name, text in texts
            if text
        )
    if isinstance(value, list):
        return ", ".join(filter(None, (as_text(item).rstrip(".") for item in value)))
    if isinstance(value, bool):
        return "Yes" if value else "No"
    text = "" if value is None else " ".join(str(value).split())
    is_result = text.lower().startswith(("no", "nil")) and not text.lower().startswith("not ")
    return text if is_result or not says_nothing(text) else ""


def closed(sentence: str) -> str:
    return sentence if sentence.endswith((".", "?", "!")) else f"{sentence}."
