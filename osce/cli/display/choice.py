"""Written questions in the terminal: their settings, one attempt, and what lies behind a score."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.console import Console
from rich.rule import Rule
from rich.text import Text

from osce.banks.questions.question import ChoiceOptions, Question, in_format
from osce.cli.display.console import labelled_rows, text
from osce.core.text import counted
from osce.engine.attempt import Attempt
from osce.engine.journal.manifest import Manifest
from osce.engine.labels import shown

MOST_GROUPS = 30

_REPLIES = {"no_answer": "no answer", "cut": "cut off", "refused": "refused"}
_ENDINGS = {
    "cut": "The reply was cut off by a token limit.",
    "refused": "The model refused.",
    "over_budget": "The budget was spent.",
}
_GROUPS = {
    "source": "Source: {}",
    "key_position": "Key at {}",
    "figure": "Figure: {}",
}


def setting_rows(manifest: Manifest) -> Iterator[tuple[str, str]]:
    options = ChoiceOptions.model_validate(manifest.settings.options)
    repeats = manifest.settings.repeats
    parts = {
        counted(len(manifest.cases), "question"): True,
        f"{repeats} times each": repeats > 1,
        f"options shuffled (seed {options.shuffle_seed})": options.shuffle_answers,
        f"ages jittered (seed {options.shuffle_seed})": options.jitter_age,
        "thinking first": options.use_think,
        f"answer as {in_format('X', options.answer_format)}": True,
    }
    yield "Asked", ", ".join(part for part, applies in parts.items() if applies)


def remark_rows(details: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    replies = details["replies"]
    counts = [f"{label}: {replies[name]}" for name, label in _REPLIES.items()]
    spent = [f"over budget: {replies['over_budget']}"] if replies["over_budget"] else []
    yield "Replies", "; ".join([*counts, *spent])
    if wanted := details["options"]["num_few_shot"]:
        used = details["examples_used"]
        short = f" ({wanted} were asked for, and no more exist)" if used < wanted else ""
        yield "Examples", f"{counted(used, 'example')} used{short}"
    for warning in details["warnings"]:
        yield "Warning", warning


def breakdown_rows(details: Mapping[str, Any]) -> Iterator[list[tuple[Text, str, str, str]]]:
    """For each breakdown with more than one scored group, the rows of its largest groups."""
    for name, every in details["breakdowns"].items():
        groups = {group: found for group, found in every.items() if found["questions"]}
        largest = sorted(groups, key=lambda group: -groups[group]["questions"])[:MOST_GROUPS]
        if len(groups) > 1:
            yield [_group_row(name, group, groups[group]) for group in sorted(largest)]


def print_question(console: Console, question: Question, attempt: Attempt) -> None:
    repeat = f", repeat {attempt.repeat}" if attempt.repeat else ""
    console.print()
    console.print(Rule(text(f"Question {question.id}{repeat}", "bold"), characters="="))
    console.print(text(question.stem + "\n"))
    grid = labelled_rows()
    for letter, option in question.options.items():
        grid.add_row(text(letter, "bold"), text(option, "green" * (letter == question.answer)))
    grid.add_row()
    for label, words in _outcome(question, attempt):
        grid.add_row(text(label, "bold cyan"), words)
    console.print(grid)


def _group_row(name: str, group: str, found: Mapping[str, Any]) -> tuple[Text, str, str, str]:
    interval = "-" if found["low"] is None else f"{shown(found['low'])} to {shown(found['high'])}"
    label = text(_GROUPS[name].format(group))
    return label, shown(found["accuracy"]), interval, str(found["questions"])


def _outcome(question: Question, attempt: Attempt) -> Iterator[tuple[str, Text]]:
    if not attempt.turns:
        causes = [f"{each.message}\n{each.traceback}".strip() for each in attempt.failures]
        yield "Result", text(f"Unscored. {' '.join(causes) or 'Not answered yet.'}", "yellow")
        return
    said, letter = attempt.state.said["choice", 1], "".join(attempt.turns[0].items or ())
    yield "Reply", text(said.text.strip() or "(nothing)")
    if letter == question.answer:
        verdict = text(f"Right: {letter}.", "green")
    else:
        verdict = text(f"Wrong: {letter or 'no answer'}. The key is {question.answer}.", "red")
    astray = "" if attempt.scores["format"] else "Not in the format asked for."
    yield "Result", verdict + text(f" {_ENDINGS.get(said.ending, astray)}".rstrip(), "dim")
