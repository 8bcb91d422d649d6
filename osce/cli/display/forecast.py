"""What `--dry-run` prints."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout

from rich.console import Console

from osce.cli.display.console import new_console, print_json, text
from osce.cli.display.summary import new_table, print_heading
from osce.core.text import counted
from osce.engine.forecast import Forecast, forecast
from osce.engine.plan import Plan
from osce.models.spend import Spend, dollars


def print_forecast(plan: Callable[[], Plan], as_json: bool) -> None:
    with redirect_stdout(sys.stderr):  # A strategy may print.
        planned = plan()
        found = forecast(planned)
    for warning in planned.warnings:
        new_console(stderr=True).print(text(warning, "yellow"), soft_wrap=True)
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
