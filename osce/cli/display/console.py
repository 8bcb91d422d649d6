"""A console on which text is only ever text."""

import json
import sys

from rich.console import Console
from rich.table import Table
from rich.text import Text

from osce.text import printable

MOST_COLUMNS = 120


def new_console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    console = Console(file=stream, markup=False, highlight=False, emoji=False)
    console.width = min(console.width, MOST_COLUMNS) if console.is_terminal else MOST_COLUMNS
    return console


def text(words: object, style: str = "") -> Text:
    return Text(printable(str(words)), style=style)


def labelled_rows(label_width: int = 10) -> Table:
    """A grid of labels and wrapped text."""
    grid = Table.grid(padding=(0, 1))
    grid.add_column(width=label_width, no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def print_json(value: object) -> None:
    print(json.dumps(value, indent=1))
