"""Doing a job in the terminal: heading, dialogue or progress, and summary."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import redirect_stdout

import click

from osce.cli.display.console import new_console, print_json
from osce.cli.display.summary import print_heading, print_summary
from osce.cli.display.watchers import watcher_for
from osce.core.text import one_line
from osce.engine.job import Job
from osce.engine.plan import Plan
from osce.engine.run import Run


def perform_plan(plan: Callable[[], Plan], dry_run: bool, as_json: bool) -> int:
    if dry_run:
        from osce.cli.display.forecast import print_forecast

        print_forecast(plan, as_json)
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
    if run.status == "incomplete":
        cause = f"Error: {run.stopped}" if run.stopped else "The run is incomplete."
        click.echo(one_line(f"{cause} To go on: osce resume {run.path}", 2000), err=True)
    return 0 if run.status == "complete" else 1


def _watch(job: Job, quiet: bool) -> Run:
    console = new_console()
    print_heading(console, job.folder.manifest, job.grading)
    try:
        with watcher_for(job, console, quiet) as watcher:
            return asyncio.run(job.run(watcher))
    except KeyboardInterrupt:
        return job.result("Interrupted.")
