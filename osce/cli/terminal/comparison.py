"""Several runs in the terminal: paired comparisons and leaderboards."""

from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table

from osce.analysis.comparison.conditions import Mismatch
from osce.analysis.comparison.leaderboard import Leaderboard, Standing, leaderboards, price
from osce.analysis.comparison.paired import Comparison, Pair, estimate_of
from osce.cli.terminal.console import labelled_rows, new_table, text
from osce.core.outcome import FAULT_RATES
from osce.core.text import counted
from osce.engine.presentation.labels import shown, shown_interval, title
from osce.engine.presentation.result import rate_of
from osce.engine.saved_run import Run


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


def _runs_table(comparison: Comparison, unit: str) -> Table:
    headings = (title(comparison.score), "95% interval", f"{unit.capitalize()}s", "Unscored")
    beside = [name for name in FAULT_RATES if name != comparison.score]
    beside = beside if any(run.rate_names for run in comparison.runs.values()) else []
    table = new_table("Run", *headings, *map(title, beside))
    for name, run in comparison.runs.items():
        found = estimate_of(run, comparison.score)
        mean = "at least " * run.is_lower_bound(comparison.score) + shown(found.mean)
        figures = (mean, shown_interval(found.low, found.high), found.units, found.unscored)
        table.add_row(*map(text, (name, *figures, *(rate_of(run, each) for each in beside))))
    return table


def _verdict(pair: Pair) -> str:
    outcome = {"win": f"{pair.winner} wins", "tie": "tie", "unpaired": "not compared"}
    return f"{pair.first} vs {pair.second}: {outcome[pair.verdict]}"


def _evidence(pair: Pair, unit: str) -> Iterator[str]:
    if pair.reason:
        yield f"Unpaired: {pair.reason}."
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
    if comparison.score in FAULT_RATES:
        yield "The lower rate wins."
    if any(run.is_lower_bound(comparison.score) for run in comparison.runs.values()):
        yield "Safety was not judged in every attempt, so the test is of lower bounds."
    differing = {mismatch.setting for mismatch in comparison.mismatches}
    if "protocol" in differing:
        yield "Each protocol has its own rubric, which is part of any difference between them."
    if "case content" in differing:
        yield "Cases that differ under the same id are not paired, unless they are bundled ones."


_WIDE = 115
_SHORT_TITLES = {"physical_exam": "Exam", "communication": "Manner"}


def print_leaderboard(console: Console, runs: Sequence[Run]) -> None:
    exams = leaderboards(runs)
    for exam in exams:
        console.print(text(exam.title, "bold"))
        if exam.rate_names:
            console.print(_rates_table(exam))
        console.print(_table(exam, exam.score_names if console.width >= _WIDE else []))
        print_mismatches(console, exam.comparison.mismatches)
    for note in _leaderboard_notes(exams):
        console.print(text(note, "dim"))


def _rates_table(exam: Leaderboard) -> Table:
    table = new_table("Student", *map(title, exam.rate_names))
    for standing in exam.standings:
        rates = (rate_of(standing.run, name) for name in exam.rate_names)
        table.add_row(*map(text, (standing.name, *rates)))
    return table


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
    yield from (shown(score.mean), shown_interval(score.low, score.high))
    yield from (shown(run.scores[name]) for name in scores)
    yield from (score.units, score.unscored, price(standing.effort.cost_usd))


def _leaderboard_notes(exams: Sequence[Leaderboard]) -> Iterator[str]:
    if any(len(exam.standings) > 1 for exam in exams):
        yield "Rank is 1 plus the number of runs that are ahead by more than chance."
    for exam in exams:
        for caveat, names in exam.caveats.items():
            yield caveat if len(names) == len(exam.runs) else f"{', '.join(names)}: {caveat}"
    yield "Cost is the student's, for one attempt."
    if len(exams) > 1:
        yield "Scores in different tables are not comparable."
