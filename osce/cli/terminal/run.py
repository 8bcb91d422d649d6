"""Doing a job in the terminal: heading, dialogue or progress, and summary; or its forecast."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import redirect_stdout

from rich.console import Console

from osce.cli.terminal import exit_status, print_json
from osce.cli.terminal.console import new_console, new_table, print_warnings, text
from osce.cli.terminal.summary import print_heading, print_summary
from osce.cli.terminal.watchers import watcher_for
from osce.core.text import counted
from osce.engine.forecast import Forecast, forecast
from osce.engine.plan import Plan
from osce.engine.remaining_work import Job
from osce.engine.saved_run import Run
from osce.models.spend import Spend, dollars


def perform_plan(plan: Callable[[], Plan], dry_run: bool, as_json: bool) -> int:
    if dry_run:
        _print_forecast(plan, as_json)
        return 0
    return perform(lambda: plan().start(), as_json)


def perform(prepare: Callable[[], Job], as_json: bool) -> int:
    """Returns the exit status."""
    # Under --json, whatever else is printed, by a user's strategy too, goes to stderr.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        run = _watch(prepare(), quiet=as_json)
    if as_json:
        print_json(run.to_dict())
    else:
        print_summary(new_console(), run)
    remedy = f"To go on: osce resume {run.path}"
    return exit_status(run.status == "complete", run.stopped, "The run is incomplete.", remedy)


def _watch(job: Job, quiet: bool) -> Run:
    console = new_console()
    print_heading(console, job.folder.manifest, job.grading)
    try:
        with watcher_for(job, console, quiet) as watcher:
            return asyncio.run(job.run(watcher))
    except KeyboardInterrupt:
        return job.result("Interrupted.")


def _print_forecast(plan: Callable[[], Plan], as_json: bool) -> None:
    with redirect_stdout(sys.stderr):  # A strategy may print.
        planned = plan()
        found = forecast(planned)
    print_warnings(planned.warnings)
    if as_json:
        print_json(found.to_dict())
        return
    console = new_console()
    print_heading(console, planned.manifest, planned.grading)
    print_figures(console, found)


def print_figures(console: Console, found: Forecast) -> None:
    table = new_table("Forecast", "Calls", "Tokens in", "Of them cached", "Tokens out", "Cost")
    for role, spend in found.spend.items():
        table.add_row(role, *_cells(spend))
    table.add_row("Expected", *_cells(Spend.total(found.spend.values())), style="bold")
    table.add_row("High", *_cells(Spend.total(found.high.values())))
    console.print(table)
    console.print(text(f"Dry run of {counted(found.attempts, 'attempt')}: no model was called."))
    for assumption in found.assumptions:
        console.print(text(assumption, "dim"))


def _cells(spend: Spend) -> list[str]:
    counts = (spend.calls, spend.input_tokens, spend.cached_tokens, spend.output_tokens)
    return [*(f"{count:,}" for count in counts), dollars(spend.cost_usd)]
