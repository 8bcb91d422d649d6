"""A console on which text is only ever text."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import cast

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from osce.core.text import printable

MOST_COLUMNS = 120


class TrimmedTable(Table):
    """Lines end with their text. Padding would wrap in a narrower window, and be copied along."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        segments = cast("Iterable[Segment]", super().__rich_console__(console, options))
        for line in Segment.split_lines(segments):
            while line and not line[-1].text.strip():
                line.pop()
            yield from line[:-1]
            yield from (last._replace(text=last.text.rstrip()) for last in line[-1:])
            yield Segment.line()


def new_console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    console = Console(file=stream, markup=False, highlight=False, emoji=False)
    console.width = min(console.width, MOST_COLUMNS) if console.is_terminal else MOST_COLUMNS
    return console


def text(words: object, style: str = "") -> Text:
    return Text(printable(str(words)), style=style)


def labelled_rows(label_width: int = 10) -> Table:
    """A grid of labels and wrapped text."""
    grid = TrimmedTable.grid(padding=(0, 1))
    grid.add_column(width=label_width, no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def new_table(first: str, *others: str) -> Table:
    """A name on the left, and figures on the right."""
    table = TrimmedTable(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def labelled(facts: Iterable[tuple[str, str]]) -> Table:
    grid = labelled_rows()
    for label, value in facts:
        grid.add_row(text(label, "dim"), text(value))
    return grid


def print_folder(console: Console, label: str, path: Path) -> None:
    """In line with labelled rows, but never wrapped, so that the path can be copied."""
    console.print(text(f"{label:<11}", "dim") + text(path, "bold"), soft_wrap=True)


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        new_console(stderr=True).print(text(warning, "yellow"), soft_wrap=True)
