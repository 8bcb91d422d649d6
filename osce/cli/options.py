"""Options that several commands share. One left out is None, so the API's default holds."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def _together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def given(options: dict[str, Any]) -> dict[str, Any]:
    """An empty value, as an unset shell variable gives, must not pass for the default."""
    for name, value in options.items():
        if "" in (value if isinstance(value, tuple) else [value]):
            raise click.UsageError(f"{flag(name)} is empty. Give it a value, or leave it out.")
    return {name: value for name, value in options.items() if value is not None and value != ()}


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object on stdout.")

cases = click.option(
    "--cases",
    metavar="BANK",
    help="builtin (our own 44, the default), medqa-cs, or a file or folder.",
)

tag = click.option(
    "--tag",
    multiple=True,
    help="Only the cases with this tag, such as child. Repeat for any of several.",
)

grading = click.option(
    "--grading", metavar="NAME", help="Which marks to use, after a regrade. Default: the latest."
)

prompts = click.option(
    "--prompts", metavar="DIR", help="Prompt files that replace the bundled ones of the same name."
)

strategy = click.option(
    "--strategy",
    metavar="NAME",
    help="How the student works: a built-in name, module:name or file.py:name.",
)

examiner = click.option(
    "--examiner",
    metavar="MODEL",
    multiple=True,
    help="Default: the keyless checklist baseline. Repeat for a panel, or give none.",
)

judges = _together(
    click.option(
        "--patient", metavar="MODEL", help="Default: the examiner's model, else scripted."
    ),
    examiner,
    click.option("--persona", metavar="NAME", help="How a model patient speaks: a name or a file."),
)

out = click.option("--out", metavar="DIR", help="The run's folder. Default: a new one in runs/.")

dry_run = click.option(
    "--dry-run", is_flag=True, help="Forecast calls, tokens and cost, and call no model."
)

sampling = _together(
    click.option(
        "--repeats", "-r", type=int, help="Independent attempts at each case. Default: 1."
    ),
    click.option("--temperature", type=float, help="The student's sampling temperature."),
    click.option("--reply-tokens", type=int, help="The most tokens in one reply of the student."),
    click.option("--max-calls", type=int, help="The student's budget of calls in one attempt."),
    click.option("--max-tokens", type=int, help="The student's budget of tokens in one attempt."),
)

limits = _together(
    click.option("--concurrency", type=int, help="The most calls in flight to one model."),
    click.option("--max-cost", type=float, metavar="USD", help="Stop, resumable, at this cost."),
    click.option("--timeout", type=float, metavar="SECONDS", help="The deadline of one try."),
    click.option("--retries", type=int, help="Further tries of a call that fails."),
)

batch = click.option(
    "--batch/--no-batch",
    default=None,
    help="Use the providers' Batch APIs: half the price, and up to 24 hours. Not for live play.",
)

rubric = click.option(
    "--rubric",
    type=int,
    metavar="1|2",
    help="Default: 2 for a new station; a regrade keeps the run's.",
)
