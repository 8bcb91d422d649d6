"""Several runs in the terminal: paired comparisons and leaderboards."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table

from osce.analysis.comparison.conditions import Mismatch
from osce.analysis.comparison.figures import estimate_of, price
from osce.analysis.comparison.leaderboard import Leaderboard, Standing, leaderboards
from osce.analysis.comparison.paired import Comparison, Pair
from osce.cli.display.console import labelled_rows, text
from osce.cli.display.summary import new_table
from osce.core.text import counted
from osce.engine.labels import shown, title
from osce.engine.run import Run


def print_comparison(console: Console, comparison: Comparison) -> None:
    unit = next(iter(comparison.runs.values())).exam.unit
    console.print(_runs_table(comparison, unit))
    print_mismatches(console, comparison.mismatches)
    for pair in comparison.pairs:
        console.print(text(_verdict(pair), "bold" if pair.winner else ""))
        for line in _evidence(pair, unit):
            console.print(text(f"  {line}"))
    console.print()
    for note in _notes(comparison):
        console.print(text(note, "dim"))


def print_mismatches(console: Console, mismatches: Sequence[Mismatch]) -> None:
    if not mismatches:
        return
    console.print(text("Mismatch: these runs differ in more than the student.", "yellow"))
    grid = labelled_rows(2 + min(32, max(len(each.setting) for each in mismatches)))
    for mismatch in mismatches:
        for position, (value, names) in enumerate(mismatch.sides.items()):
            label = "" if position else f"  {mismatch.setting}"
            grid.add_row(text(label), text(value) + text(f" for {', '.join(names)}", "dim"))
    console.print(grid)
    console.print()


def interval(low: float | None, high: float | None) -> str:
    return "-" if low is None else f"{shown(low)} to {shown(high)}"


def _runs_table(comparison: Comparison, unit: str) -> Table:
    headings = (title(comparison.score), "95% interval", f"{unit.capitalize()}s", "Unscored")
    table = new_table("Run", *headings)
    for name, run in comparison.runs.items():
        found = estimate_of(run, comparison.score)
        figures = (shown(found.mean), interval(found.low, found.high), found.units, found.unscored)
        table.add_row(*map(text, (name, *figures)))
    return table


def _verdict(pair: Pair) -> str:
    outcome = {"win": f"{pair.winner} wins", "tie": "tie", "unpaired": "not compared"}
    return f"{pair.first} vs {pair.second}: {outcome[pair.verdict]}"


def _evidence(pair: Pair, unit: str) -> Iterator[str]:
    if pair.difference is not None:
        tested = ""
        if pair.p_adjusted is not None:
            chance = "p < 0.001" if pair.p_adjusted < 0.001 else f"p = {pair.p_adjusted:.3f}"
            tested = f" (95% interval {pair.low:+.1f} to {pair.high:+.1f}), {chance}"
        yield f"Difference {pair.difference:+.1f}{tested}."
    left_out = {"unscored": pair.unscored, "unpaired": pair.unpaired}
    counts = "".join(f", {count:,} {why}" for why, count in left_out.items() if count)
    yield f"{counted(pair.cases, unit)} paired{counts}{_power(pair)}."


def _power(pair: Pair) -> str:
    if pair.detectable is not None:
        return f": enough to detect a difference of {pair.detectable:.1f}"
    return ": too few to detect any difference" if pair.cases else ""


def _notes(comparison: Comparison) -> Iterator[str]:
    tests = sum(pair.p_value is not None for pair in comparison.pairs)
    if tests > 1:
        yield f"Each p is corrected for {tests} comparisons by Holm's method; intervals are not."
    if any(pair.verdict == "tie" for pair in comparison.pairs):
        yield "A tie means that chance could explain the difference, not that the runs are equal."
    if any(pair.detectable is not None for pair in comparison.pairs):
        yield "To detect a difference is to declare it four times in five, at p of 0.05 or less."
    differing = {mismatch.setting for mismatch in comparison.mismatches}
    if "protocol" in differing:
        yield "Each protocol has its own rubric, which is part of any difference between them."
    if "case content" in differing:
        yield "Cases that differ under the same id are never paired."


_WIDE = 115
_SHORT_TITLES = {"physical_exam": "Exam", "communication": "Manner"}


def print_leaderboard(console: Console, runs: Sequence[Run]) -> None:
    exams = leaderboards(runs)
    for exam in exams:
        console.print(text(exam.title, "bold"))
        console.print(_table(exam, exam.score_names if console.width >= _WIDE else []))
        print_mismatches(console, exam.comparison.mismatches)
    for note in _leaderboard_notes(exams):
        console.print(text(note, "dim"))


def _table(exam: Leaderboard, scores: Sequence[str]) -> Table:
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


def _leaderboard_notes(exams: Sequence[Leaderboard]) -> Iterator[str]:
    if any(len(exam.standings) > 1 for exam in exams):
        yield "Rank is 1 plus the number of runs that are ahead by more than chance."
    yield "Cost is the student's, for one attempt."
    if len(exams) > 1:
        yield "Scores in different tables are not comparable."
