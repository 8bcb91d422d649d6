"""The main table of several runs."""

from collections.abc import Sequence

from rich.console import Console

from osce.cli.display.console import text
from osce.cli.display.summary import new_table
from osce.comparison.leaderboard import leaderboard
from osce.results.run import Run
from osce.results.wording import shown

__all__ = ["leaderboard", "print_leaderboard"]


def print_leaderboard(console: Console, runs: Sequence[Run]) -> None:
    table = new_table("Student", "Score", "95% interval")
    for row in leaderboard(runs):
        interval = f"{shown(row['low'])} to {shown(row['high'])}"
        table.add_row(text(row["name"]), shown(row["score"]), interval)
    console.print(table)
