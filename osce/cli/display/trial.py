"""Trying an examiner in the terminal: the progress, and then where it errs."""

import asyncio
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from typing import Any

import click
from rich.console import Console
from rich.table import Table

from osce.analysis.calibration.scorecard import Example, Scorecard, Tally, scorecard
from osce.analysis.calibration.trial import Trial, plan_trial, start_trial
from osce.cli.display.console import labelled_rows, new_console, print_json, text
from osce.cli.display.forecast import print_figures
from osce.cli.display.summary import new_table
from osce.cli.display.watchers import ProgressBar
from osce.core.text import counted, one_line
from osce.engine.forecast import Forecast, forecast
from osce.engine.labels import shown, title
from osce.engine.plan import Plan
from osce.models.spend import dollars

_RESULTS = {True: ("met", "green"), False: ("MISSED", "bold red"), None: ("incomplete", "yellow")}


def perform_trial(
    as_json: bool, dry_run: bool = False, out: str | None = None, **options: Any
) -> int:
    """Returns the exit status, which says whether the trial is complete, not how it went."""
    with redirect_stdout(sys.stderr):  # A user's examiner may print.
        plans = plan_trial(**options)
    if dry_run:
        _print_forecast(plans, as_json)
        return 0
    trial = start_trial(plans, out)
    with redirect_stdout(sys.stderr):
        stopped = _watch(trial, plans["reference"].warnings)
    card = scorecard(trial.results())
    if as_json:
        print_json({"folder": str(trial.path), "stopped": stopped or None, **card.to_dict()})
    else:
        _print_scorecard(new_console(), card, trial)
    if card.status == "incomplete":
        cause = f"Error: {stopped}" if stopped else "The trial is incomplete."
        remedy = f"To go on, repeat the command with --out {trial.path}"
        click.echo(one_line(f"{cause} {remedy}", 2000), err=True)
    return 0 if card.status == "complete" else 1


def _watch(trial: Trial, warnings: tuple[str, ...]) -> str:
    progress = ProgressBar(sum(len(job.attempts) for job in trial.jobs.values()))
    for warning in warnings:
        progress.notice(warning)
    try:
        with progress.bar:
            return asyncio.run(trial.run(progress))
    except KeyboardInterrupt:
        return "Interrupted."


def _print_forecast(plans: Mapping[str, Plan], as_json: bool) -> None:
    found = Forecast.total([forecast(plan) for plan in plans.values()])
    if as_json:
        print_json(found.to_dict())
    else:
        print_figures(new_console(), found)


def _print_scorecard(console: Console, card: Scorecard, trial: Trial) -> None:
    console.print(_controls_table(card))
    console.print(_answers_table(card))
    if card.worst:
        console.print(text("The worst error on each kind of answer", "bold"))
    for example in card.worst:
        console.print(_example_rows(example))
        console.print()
    grid = labelled_rows()
    for label, value in _facts(card):
        grid.add_row(text(label, "dim"), text(value))
    console.print(grid)
    console.print(text(f"{'Runs':<11}", "dim") + text(trial.path, "bold"), soft_wrap=True)


def _controls_table(card: Scorecard) -> Table:
    table = new_table("Control", "Overall", "Target", "")
    for control in card.controls:
        result = text(*_RESULTS[control.met])
        table.add_row(control.student, shown(control.overall), control.target, result)
    return table


def _answers_table(card: Scorecard) -> Table:
    table = new_table("Answer", "Errors", "Items missed", "Wrongly credited", "Points off")
    for section, kinds in card.kinds.items():
        table.add_row(title(section), *_cells(card.sections[section]), style="bold")
        for kind, tally in kinds.items():
            table.add_row(f"  {kind}", *_cells(tally), style="" if tally.errors else "dim")
    table.add_row("All", *_cells(card.total), style="bold")
    return table


def _cells(tally: Tally) -> list[str]:
    if tally.points_off is None:
        return ["unscored"]
    unscored = f" ({tally.unscored} unscored)" if tally.unscored else ""
    return [
        f"{tally.errors} of {tally.answers}{unscored}",
        f"{tally.missed} of {tally.items_due}" if tally.items_due else "-",
        str(tally.wrongly_credited),
        f"{tally.points_off:+.1f}",
    ]


def _example_rows(example: Example) -> Table:
    right = " to ".join(dict.fromkeys(f"{score:.0f}" for score in example.right))
    heading = f"{title(example.section)}, {example.kind}: gave {example.given:.0f}, not {right}"
    if example.given is not None and example.right[0] <= example.given <= example.right[1]:
        heading = heading.partition(":")[0]
    grid = labelled_rows()
    grid.add_row(text(f"Case {example.case}", "bold"), text(heading, "bold"))
    rows = {"Student": example.student, "Error": "; ".join(example.faults), "Why": example.reason}
    for label, value in rows.items():
        grid.add_row(text(label, "dim"), text(one_line(value)))
    return grid


def _facts(card: Scorecard) -> Iterator[tuple[str, str]]:
    yield "Examiner", card.examiner
    yield "Cases", ", ".join(card.cases)
    yield "Verdicts", f"{card.unreadable} unreadable, {card.bare} without items"
    if card.unscored:
        yield "Unscored", counted(card.unscored, "turn")
    yield "Cost", f"{dollars(card.cost_usd)} for {counted(card.calls, 'call')}"
