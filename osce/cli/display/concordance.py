"""What `osce calibrate RUN...` prints."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Table

from osce.analysis.calibration.agreement import BAND_WIDTH, Marked, Pairing
from osce.analysis.calibration.concordance import Concordance
from osce.analysis.calibration.ranking import Ranking
from osce.cli.display.console import labelled_rows, text
from osce.cli.display.summary import new_table
from osce.core.stats.agreement import Statistic
from osce.core.text import counted, one_line
from osce.engine.labels import shown, title

_MOST_SHOWN = 5
_FIGURES = {"score": "section score", "rating": "global rating"}


def print_concordance(console: Console, found: Concordance) -> None:
    for pairing in found.comparisons:
        _print_pairing(console, pairing)
    for ranking in found.rankings:
        _print_ranking(console, ranking)
    for note in _notes(found):
        console.print(text(note, "dim"))


def _print_pairing(console: Console, pairing: Pairing) -> None:
    panel = f", on the panel {pairing.panel}" if pairing.panel else ""
    console.print(text(f"{pairing.first} against {pairing.second}{panel}", "bold"))
    console.print(_sections_table(pairing))
    if pairing.unpaired:
        left_out = f"Left out: {counted(pairing.unpaired, 'turn')} not marked by {pairing.first}.\n"
        console.print(text(left_out, "yellow"))
    for marked in pairing.worst[:_MOST_SHOWN]:
        console.print(_disagreement(marked, pairing))
        console.print()


def _sections_table(pairing: Pairing) -> Table:
    headings = ("Turns", "Cases", "Difference", "Agreement (%)", "Kappa", "Pearson", "Kendall")
    table = new_table("Section", *headings)
    for section, found in pairing.sections.items():
        table.add_row(
            title(section),
            f"{found.turns:,}",
            f"{found.cases:,}",
            f"{found.difference:+.1f}",
            _statistic(found.agreement, 0),
            *(_statistic(each, 2) for each in (found.kappa, found.pearson, found.kendall)),
        )
    return table


def _statistic(found: Statistic, places: int) -> str:
    if found.value is None:
        return "-"
    ends = "" if found.low is None else f" ({found.low:.{places}f} to {found.high:.{places}f})"
    return f"{found.value:.{places}f}{ends}"


def _disagreement(marked: Marked, pairing: Pairing) -> Table:
    grid = labelled_rows()
    place = f"{title(marked.section)}, turn {marked.turn} of {marked.run} (row {marked.row})"
    grid.add_row(text(f"Case {marked.case}", "bold"), text(place))
    grid.add_row(text("Student", "dim"), text(one_line(marked.student)))
    names = (pairing.first, pairing.second)
    for name, score, reason in zip(names, marked.scores, marked.reasons, strict=True):
        said = ": ".join(filter(None, (name, reason)))
        grid.add_row(text(f"Gave {score:.0f}", "dim"), text(one_line(said)))
    return grid


def _print_ranking(console: Console, ranking: Ranking) -> None:
    first, second = ranking.examiners
    outcome = "survives" if ranking.survives else "does not survive"
    console.print(text(f"The ranking {outcome} the change from {first} to {second}", "bold"))
    table = new_table("Overall")
    for examiner in ranking.examiners:
        table.add_column(text(examiner), justify="right", overflow="fold")
    for run, scores in ranking.scores.items():
        table.add_row(text(run), *map(shown, scores))
    console.print(table)
    for change in ranking.changes:
        before, after = change.differences
        weight = "beyond chance under one or both" if change.beyond_chance else "a tie under both"
        runs = " less ".join(change.runs)
        console.print(text(f"{runs}: {before:+.1f} becomes {after:+.1f} ({weight})."))
    tau = "" if ranking.kendall is None else f"; Kendall's tau is {ranking.kendall:.2f}"
    console.print(text(f"On {counted(ranking.cases, 'case')} that all have in common{tau}.\n"))


def _notes(found: Concordance) -> Iterator[str]:
    yield f"A history turn is marked 0 or 1. Elsewhere, the {_FIGURES[found.figure]} is compared."
    yield f"Agreement and kappa read a score from 0 to 100 as one of five bands of {BAND_WIDTH}."
    yield "Difference is the first marker's mean less the second's, out of 100."
    yield "Intervals are 95%, by resampling cases. A dash means that the marks never varied."
