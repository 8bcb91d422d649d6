"""What `osce calibrate` prints: the trial of an examiner, or how markers agree."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from typing import Any

from rich.console import Console
from rich.table import Table

from osce.analysis.calibration.agreement import (
    BAND_WIDTH,
    Concordance,
    Pairing,
    Ranking,
    TwiceMarkedTurn,
)
from osce.analysis.calibration.scorecard import ErrorCounts, Example, Scorecard, scorecard
from osce.analysis.calibration.trial import ExaminerTrial, plan_trial, start_trial
from osce.cli.terminal import exit_status, print_json
from osce.cli.terminal.console import (
    labelled,
    labelled_rows,
    new_console,
    new_table,
    print_folder,
    print_warnings,
    text,
)
from osce.cli.terminal.run import print_figures
from osce.cli.terminal.watchers import with_progress
from osce.core.stats.agreement import Statistic
from osce.core.text import counted, one_line
from osce.engine.forecast import Forecast, forecast
from osce.engine.presentation.labels import shown, title
from osce.models.spend import dollars

_RESULTS = {True: ("met", "green"), False: ("MISSED", "bold red"), None: ("incomplete", "yellow")}


def perform_trial(
    as_json: bool, dry_run: bool = False, out: str | None = None, **options: Any
) -> int:
    """Returns the exit status, which says whether the trial is complete, not how it went."""
    with redirect_stdout(sys.stderr):  # A user's examiner may print.
        plans = plan_trial(**options)
    if dry_run:
        found = Forecast.total([forecast(plan) for plan in plans.values()])
        if as_json:
            print_json(found.to_dict())
        else:
            print_figures(new_console(), found)
        return 0
    trial = start_trial(plans, out)
    print_warnings(plans["reference"].warnings)
    with redirect_stdout(sys.stderr):
        stopped = with_progress(sum(len(job.attempts) for job in trial.jobs.values()), trial.run)
    card = scorecard(trial.results())
    if as_json:
        print_json({"folder": str(trial.path), "stopped": stopped or None, **card.to_dict()})
    else:
        _print_scorecard(new_console(), card, trial)
    remedy = f"To go on, repeat the command with --out {trial.path}"
    return exit_status(card.status == "complete", stopped, "The trial is incomplete.", remedy)


def _print_scorecard(console: Console, card: Scorecard, trial: ExaminerTrial) -> None:
    console.print(_controls_table(card))
    console.print(_answers_table(card))
    if card.worst:
        console.print(text("The worst error on each kind of answer", "bold"))
    for example in card.worst:
        console.print(_example_rows(example))
        console.print()
    console.print(labelled(_facts(card)))
    print_folder(console, "Runs", trial.path)


def _controls_table(card: Scorecard) -> Table:
    table = new_table("Control", "Overall", "Target", "")
    for control in card.controls:
        result = text(*_RESULTS[control.met])
        table.add_row(control.student, shown(control.overall), control.target, result)
    return table


def _answers_table(card: Scorecard) -> Table:
    table = new_table("Answer", "Errors", "Items missed", "Wrongly credited", "Points off")
    for section, kinds in card.kinds.items():
        table.add_row(title(section), *_cells(card.sections[section]), style="bold")
        for kind, tally in kinds.items():
            table.add_row(f"  {kind}", *_cells(tally), style="" if tally.errors else "dim")
    table.add_row("All", *_cells(card.total), style="bold")
    return table


def _cells(tally: ErrorCounts) -> list[str]:
    if tally.points_off is None:
        return ["unscored"]
    unscored = f" ({tally.unscored} unscored)" if tally.unscored else ""
    return [
        f"{tally.errors} of {tally.answers}{unscored}",
        f"{tally.missed} of {tally.items_due}" if tally.items_due else "-",
        str(tally.wrongly_credited),
        f"{tally.points_off:+.1f}",
    ]


def _example_rows(example: Example) -> Table:
    right = " to ".join(dict.fromkeys(f"{score:.0f}" for score in example.right))
    heading = f"{title(example.section)}, {example.kind}: gave {example.given:.0f}, not {right}"
    if example.given is not None and example.right[0] <= example.given <= example.right[1]:
        heading = heading.partition(":")[0]
    grid = labelled_rows()
    grid.add_row(text(f"Case {example.case}", "bold"), text(heading, "bold"))
    rows = {"Student": example.student, "Error": "; ".join(example.faults), "Why": example.reason}
    for label, value in rows.items():
        grid.add_row(text(label, "dim"), text(one_line(value)))
    return grid


def _facts(card: Scorecard) -> Iterator[tuple[str, str]]:
    yield "Examiner", card.examiner
    yield "Cases", ", ".join(card.cases)
    yield "Verdicts", f"{card.unreadable} unreadable, {card.bare} without items"
    if card.unscored:
        yield "Unscored", counted(card.unscored, "turn")
    yield "Cost", f"{dollars(card.cost_usd)} for {counted(card.calls, 'call')}"


_MOST_DISPUTES = 5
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
    if pairing.sections:
        console.print(_sections_table(pairing))
    if safety := pairing.safety:
        judged = (
            f"Safety: {pairing.first} flags {safety.unsafe_flagged:,} of the "
            f"{counted(safety.unsafe, 'turn')} that {pairing.second} calls unsafe, and "
            f"{safety.safe_flagged:,} of the {safety.safe:,} called safe. "
            f"It leaves {safety.not_judged:,} not judged.\n"
        )
        console.print(text(judged))
    if pairing.unpaired:
        left_out = f"Left out: {counted(pairing.unpaired, 'turn')} not marked by {pairing.first}.\n"
        console.print(text(left_out, "yellow"))
    for marked in pairing.worst[:_MOST_DISPUTES]:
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


def _disagreement(marked: TwiceMarkedTurn, pairing: Pairing) -> Table:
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
    figure = _FIGURES[found.figure]
    yield f"A question, order or treatment is marked 0 or 1. Elsewhere, the {figure} is compared."
    yield f"Agreement and kappa read a score from 0 to 100 as one of five bands of {BAND_WIDTH}."
    yield "Difference is the first marker's mean less the second's, out of 100."
    yield "Intervals are 95%, by resampling cases. A dash means that the marks never varied."
