"""Transcripts in Markdown, with both marks beside each turn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from osce.export.destination import file_at
from osce.files.atomic import write_atomically
from osce.results.run import Run
from osce.text import printable


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    path = file_at(out, "transcripts.md")
    write_atomically(path, "\n".join(line for run in runs for line in _run(run)) + "\n")
    return [path]


def _run(run: Run) -> Iterator[str]:
    for attempt in run.attempts:
        yield from ("", f"## {_inert(str(attempt.id))}", "", "| Doctor | Reply |", "|---|---|")
        yield from (_row((turn.student, turn.reply)) for turn in attempt.turns)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_inert, cells))} |"


def _inert(text: str) -> str:
    return re.sub(r"([^\w\s])", r"\\\1", " ".join(printable(text).split()))
