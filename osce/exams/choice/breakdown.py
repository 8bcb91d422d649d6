"""What lies behind an accuracy: the replies that gave no answer, and the kinds of question."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from osce.banks.questions.question import ChoiceOptions, Question
from osce.core.stats import estimate
from osce.core.text import counted
from osce.engine.attempt import Attempt
from osce.engine.journal.manifest import Settings

_ENDINGS = ("cut", "refused", "over_budget")
_GROUPINGS: dict[str, Callable[[Question], str]] = {
    "source": lambda question: question.source or "unknown",
    "key_position": lambda question: question.answer,
    "figure": lambda question: (
        "sent" if question.images else "missing" if question.cites_figure else "none"
    ),
}


def analyse(
    questions: Mapping[str, Question], settings: Settings, attempts: Sequence[Attempt]
) -> dict[str, Any]:
    options = ChoiceOptions.model_validate(settings.options)
    scored = [attempt for attempt in attempts if attempt.scores["accuracy"] is not None]
    endings = Counter(map(_ending, scored))
    unanswered = Counter(_ending(each) for each in scored if not each.measures["answered"])
    return {
        "options": {k: v for k, v in options.as_stored().items() if k != "examples_used"},
        "examples_used": options.examples_used,
        "replies": {"no_answer": unanswered["complete"], **{e: endings[e] for e in _ENDINGS}},
        "warnings": list(_warnings(unanswered, len(scored), settings)),
        "breakdowns": {
            name: _breakdown(group_of, questions, attempts) for name, group_of in _GROUPINGS.items()
        },
    }


def _ending(attempt: Attempt) -> str:
    return next((ending for ending in _ENDINGS if attempt.counts.get(ending)), "complete")


def _warnings(unanswered: Counter[str], scored: int, settings: Settings) -> Iterator[str]:
    only_capped = settings.reply_tokens is not None and settings.reply_tokens == settings.max_tokens
    flag = "--max-tokens" if only_capped else "--reply-tokens"
    causes = {
        "cut": ("A token limit", "cut off", f"Raise {flag}."),
        "over_budget": ("The budget", "stopped", "Raise --max-calls or --max-tokens."),
    }
    for ending, (cause, fate, remedy) in causes.items():
        if lost := unanswered[ending]:
            yield (
                f"{cause} is costing accuracy, by up to {100 * lost / scored:.1f} points: "
                f"{counted(lost, 'attempt')} {fate} before an answer. {remedy}"
            )


def _breakdown(
    group_of: Callable[[Question], str],
    questions: Mapping[str, Question],
    attempts: Sequence[Attempt],
) -> dict[str, dict[str, float | None]]:
    groups: dict[str, dict[str, list[float | None]]] = defaultdict(lambda: defaultdict(list))
    for attempt in attempts:
        groups[group_of(questions[attempt.case])][attempt.case].append(attempt.scores["accuracy"])
    estimates = {group: estimate(groups[group]) for group in sorted(groups)}
    return {
        group: {"accuracy": e.mean, "low": e.low, "high": e.high, "questions": e.units}
        for group, e in estimates.items()
    }
