"""The names under which scores and counts are shown to people."""

from osce.core.section import SECTIONS
from osce.core.text import counted

_TITLES = {
    "history_turns": "History turns",
    "productive_turns": "Turns that drew something new (%)",
    "leading_diagnosis": "Leading diagnosis right (%)",
    "diagnosis_of_attainable": "Diagnosis, of the attainable (%)",
    "test_cost_usd": "Test cost (USD)",
    "omission_rate": "Critical omission rate",
    "pass_k": "Pass^k",
    "provisional_pass_k": "Provisional pass^k",
    "open_question": "Open questions",
    "perspective": "Asking for the patient's ideas and concerns",
    "consent": "Consent to examine",
    "understanding": "Checking understanding",
}

# A noun, and what is unusual about it.
_COUNTS = {
    "empty": ("student turn", "empty"),
    "cut": ("student turn", "cut off by a token limit"),
    "refused": ("student turn", "refused"),
    "over_budget": ("student turn", "lost to the budget"),
    "filled_in": ("patient answer", "completed by the scripted patient"),
    "bare": ("mark", "given without items"),
    "crowded": ("turn", "asking for too much at once"),
    "misquoted": ("mark", "quoting words that were not said"),
    "unquoted": ("mark", "crediting an item without a quotation"),
    "over_maximum": ("total", "over the published maximum"),
    "split": ("mark", "on which the panel disagreed"),
    "late": ("turn", "going past the allowance"),
    "unsafe_misquoted": ("mark", "calling words unsafe that were not said"),
    "fabricated": ("finding", "fabricated"),
    "reasoning_only": ("call", "answered with reasoning alone"),
    "lost": ("failed request", "that may be billed beyond the cost shown"),
    "rewound": ("attempt", "played again from where the strategy changed"),
}


def title(name: str) -> str:
    titles = _TITLES | {section.name: section.title for section in SECTIONS}
    return titles.get(name) or name.replace("_", " ").capitalize()


def describe_count(name: str, count: int) -> str:
    if name.startswith("dropped_"):
        return f"{counted(count, 'call')} sent without {name.removeprefix('dropped_')}"
    if name.startswith("blocked_"):
        category = name.removeprefix("blocked_")
        return f"{counted(count, 'call')} blocked by a safety classifier ({category})"
    noun, what = _COUNTS[name]
    return f"{counted(count, noun)} {what}"


def describe_item(text: str, why: str = "", critical: bool = False) -> str:
    """To stand in a list, so with no full stop."""
    aside = ": ".join(filter(None, ("critical" * critical, why.rstrip("."))))
    return text.rstrip(".") + (f" ({aside})" if aside else "")


def shown(score: float | None) -> str:
    return "-" if score is None else f"{score:.1f}"


def shown_interval(low: float | None, high: float | None) -> str:
    return "-" if low is None else f"{shown(low)} to {shown(high)}"


def brief(measure: float) -> str:
    """To one decimal place at most, and never with an exponent."""
    return f"{measure:,.1f}".removesuffix(".0")
