"""Doing a study in the terminal: one progress view, and one leaderboard."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from importlib.util import find_spec
from typing import Any

from osce.analysis.sweep.sweep import Sweep, SweepResult, plan_sweep
from osce.analysis.sweep.work_items import WorkItem
from osce.cli.terminal import exit_status, print_json
from osce.cli.terminal.comparison import print_leaderboard
from osce.cli.terminal.console import new_console, print_warnings, text
from osce.cli.terminal.run import print_figures
from osce.cli.terminal.watchers import ProgressBar
from osce.core.errors import InputError
from osce.core.text import counted
from osce.models.spend import dollars


def forecast_study(chosen: dict[str, Any], as_json: bool) -> int:
    with redirect_stdout(sys.stderr):  # A strategy may print.
        sweep = _planned(chosen)
        found = sweep.forecast()
    paths = [str(cell.path) for cell in sweep.cells]
    if as_json:
        print_json(found.to_dict() | {"out": str(sweep.out), "cells": paths})
        return 0
    console = new_console()
    console.print(text(f"{counted(len(paths), 'cell')}. The forecast is of the work left in them."))
    console.print(text("\n".join(paths), "dim"), soft_wrap=True)
    print_figures(console, found)
    return 0


def perform_study(
    chosen: dict[str, Any], workers: int | None, scheduler: str | None, as_json: bool
) -> int:
    """Returns the exit status."""
    if (workers or scheduler) and find_spec("distributed") is None:
        raise InputError(
            "A cluster needs Dask. In the osce checkout, run: pip install '.[cluster]'"
        )
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        sweep = _planned(chosen)
        if not scheduler:  # The workers of an existing cluster have keys of their own.
            sweep.check_ready()
        with sweep.opened() as items:
            stopped = _watch(sweep, items, workers, scheduler) if items else ""
        result = sweep.result(stopped)
    if as_json:
        print_json(result.to_dict())
    else:
        _print_result(result)
    remedy = "To go on, run `osce sweep` again."
    return exit_status(result.is_complete, stopped, "The study is incomplete.", remedy)


def _planned(chosen: dict[str, Any]) -> Sweep:
    sweep = plan_sweep(**chosen)
    print_warnings(sweep.warnings)
    return sweep


def _watch(
    sweep: Sweep, items: Sequence[WorkItem], workers: int | None, scheduler: str | None
) -> str:
    progress = ProgressBar(len(items))
    work = f"{counted(len(sweep.cells), 'cell')}, {counted(len(items), 'attempt')} to go"
    progress.stderr.print(text(f"{sweep.out}: {work}", "dim"), soft_wrap=True)
    bill = sweep.bill()
    print_warnings(bill.warnings)
    try:
        if not (workers or scheduler):
            with progress.bar:
                return sweep.work_here(items, bill.dollars, progress)
        from osce.analysis.sweep.cluster import existing_cluster, local_cluster, work_on_cluster

        cluster = existing_cluster(scheduler) if scheduler else local_cluster(workers or 1)
        with cluster as client, progress.bar:
            return work_on_cluster(client, items, sweep.limits, bill.dollars, progress)
    except KeyboardInterrupt:
        return "Interrupted."


def _print_result(result: SweepResult) -> None:
    console = new_console()
    print_leaderboard(console, result.runs)
    spend = f"{counted(result.spend.calls, 'call')}, cost {dollars(result.spend.cost_usd)}"
    console.print(text(f"The study in all: {spend}. Its runs are in {result.out}"), soft_wrap=True)
