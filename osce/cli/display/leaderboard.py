"""The main table of several runs."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table

from osce.analysis.comparison.figures import price
from osce.analysis.comparison.leaderboard import Exam, Standing, exams_of, leaderboard
from osce.cli.display.comparison import interval, print_mismatches
from osce.cli.display.console import text
from osce.cli.display.summary import new_table
from osce.engine.labels import shown, title
from osce.engine.run import Run

__all__ = ["leaderboard", "print_leaderboard"]

_WIDE = 115
_SHORT_TITLES = {"physical_exam": "Exam", "communication": "Manner"}


def print_leaderboard(console: Console, runs: Sequence[Run]) -> None:
    exams = exams_of(runs)
    for exam in exams:
        console.print(text(exam.title, "bold"))
        console.print(_table(exam, exam.score_names if console.width >= _WIDE else []))
        print_mismatches(console, exam.comparison.mismatches)
    for note in _notes(exams):
        console.print(text(note, "dim"))


def _table(exam: Exam, scores: Sequence[str]) -> Table:
    sections = (_SHORT_TITLES.get(name) or title(name) for name in scores)
    counts = (f"{exam.unit.capitalize()}s", "Unscored")
    table = new_table(
        "Student", "Rank", title(exam.headline), "95% interval", *sections, *counts, "Cost"
    )
    for column in table.columns[1:]:
        column.no_wrap = True
    for standing in exam.standings:
        table.add_row(*map(text, _cells(standing, scores)))
    return table


def _cells(standing: Standing, scores: Sequence[str]) -> Iterator[object]:
    run, score = standing.run, standing.score
    yield standing.name + (" (incomplete)" if run.status == "incomplete" else "")
    yield standing.rank or "-"
    yield from (shown(score.mean), interval(score.low, score.high))
    yield from (shown(run.scores[name]) for name in scores)
    yield from (score.units, score.unscored, price(standing.effort.cost_usd))


def _notes(exams: Sequence[Exam]) -> Iterator[str]:
    if any(len(exam.standings) > 1 for exam in exams):
        yield "Rank is 1 plus the number of runs that are ahead by more than chance."
    yield "Cost is the student's, for one attempt."
    if len(exams) > 1:
        yield "Scores in different tables are not comparable."
