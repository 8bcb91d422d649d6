"""The report: a part for each exam, filled into the templates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache, cached_property
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

import osce
from osce.analysis.audit.findings import FlaggedReply
from osce.analysis.comparison.leaderboard import Leaderboard, leaderboards, price
from osce.analysis.comparison.paired import AMOUNTS, Pair, estimate_of
from osce.analysis.report import charts, faults, methods
from osce.analysis.report.reported_run import ReportedRun
from osce.core.stats import Estimate
from osce.core.text import counted, one_line, printable
from osce.engine.presentation.labels import shown, title
from osce.engine.presentation.result import rate_of
from osce.engine.saved_run import Run


class Duel(NamedTuple):
    """A pair, as the first of two runs sees it."""

    difference: float
    outcome: str
    pair: Pair


class ExamReport:
    def __init__(self, exam: Leaderboard, first_position: int) -> None:
        self.exam = exam
        self.anchor = f"exam{first_position}"
        self.presentation = exam.runs[0].exam
        self.has_patient = any(run.manifest.patient for run in exam.runs)
        self.entries = [
            ReportedRun(n, each) for n, each in enumerate(exam.standings, first_position)
        ]
        self.named = {entry.name: entry for entry in self.entries}
        self.heat = charts.heat_rows(self.entries, exam.headline)
        self.coverage = charts.coverage_chart(self.entries)
        self.by_cost = charts.spend_chart(self.entries, "cost_usd", lambda usd: f"${_round(usd)}")
        self.by_tokens = charts.spend_chart(self.entries, "tokens", _round)
        self.misses = faults.critical_misses(self.entries)
        self.fabrications = faults.quoted(self.entries, lambda mark: mark.fabricated)
        self.harms = faults.quoted(self.entries, lambda mark: [mark.unsafe])
        self.caveats = {
            caveat: [self.named[name] for name in names] for caveat, names in exam.caveats.items()
        }
        self.facts = methods.facts(self.entries)
        self.prompts = methods.prompts(self.entries)
        self._pairs = {(pair.first, pair.second): pair for pair in exam.comparison.pairs}

    @cached_property
    def flagged_replies(self) -> list[tuple[ReportedRun, str, FlaggedReply]]:
        return [
            (entry, check.title, finding)
            for entry in self.entries
            for check in entry.audit.checks
            for finding in check.findings
        ]

    @property
    def has_items(self) -> bool:
        """Whether the exam has a checklist whose items can be missed."""
        return any(t.missed is not None for e in self.entries for t in e.transcripts.values())

    @cached_property
    def measure_names(self) -> list[str]:
        known = (
            name
            for run in self.exam.runs
            for name, mean in run.measures.items()
            if mean is not None and name not in run.rate_names
        )
        return list(dict.fromkeys(known))

    @cached_property
    def ceilings(self) -> dict[str, float]:
        """Where the bars of each figure end."""
        ends = dict.fromkeys([*self.exam.score_names, *self.measure_names], 100.0)
        for name in AMOUNTS & ends.keys():
            found = (estimate_of(run, name) for run in self.exam.runs)
            ends[name] = max(each.high or each.mean or 0 for each in found) or 1
        return ends

    @cached_property
    def breakdowns(self) -> dict[str, dict[str, dict[ReportedRun, Estimate]]]:
        """The headline score for each way to group the cases, each group, and each run."""
        table: dict[str, dict[str, dict[ReportedRun, Estimate]]] = defaultdict(dict)
        for entry in self.entries:
            for grouping, groups in entry.summary.breakdowns.items():
                for group in groups:
                    table[grouping].setdefault(group.name, {})[entry] = group.score
        return {grouping: groups for grouping, groups in table.items() if len(groups) > 1}

    def duel(self, ours: ReportedRun, theirs: ReportedRun) -> Duel | None:
        pair = self._pairs.get((ours.name, theirs.name), self._pairs.get((theirs.name, ours.name)))
        if pair is None or pair.difference is None:
            return None
        outcome = {None: "tie", ours.name: "win", theirs.name: "loss"}[pair.winner]
        return Duel(pair.difference if pair.first == ours.name else -pair.difference, outcome, pair)

    def summary(self) -> Iterator[str]:
        """What a reader may conclude. Controls test the exam, so they are not its leaders."""
        scored = [entry for entry in self.entries if entry.standing.rank]
        if not scored:
            yield "Nothing has been scored."
            return
        leader, *others = [entry for entry in scored if entry.kind != "control"] or scored
        yield self._lead(leader, alone=not others)
        duels = {other: duel for other in others if (duel := self.duel(leader, other))}
        if rivals := [other for other, duel in duels.items() if duel.outcome == "tie"]:
            yield f"It is tied with {_listed(rivals)}."
            yield self._power(rivals[0], duels[rivals[0]].pair)
        elif others and [duel.outcome for duel in duels.values()] == ["win"] * len(others):
            rest = others[0].name if len(others) == 1 else f"the other {len(others)}"
            yield f"It is ahead of {rest} by more than chance."

    def _lead(self, leader: ReportedRun, alone: bool) -> str:
        score = leader.standing.score
        interval = f" (95% interval {shown(score.low)} to {shown(score.high)})"
        figure = shown(score.mean) + ("" if score.low is None else interval)
        has_controls = leader.kind != "control" and any(e.kind == "control" for e in self.entries)
        verb = "scores" if alone else f"has the highest mean{', controls aside' * has_controls}:"
        return f"{leader.name} {verb} {figure} over {counted(score.units, self.exam.unit)}."

    def _power(self, rival: ReportedRun, pair: Pair) -> str:
        shared = f"Against {rival.name}, {counted(pair.cases, self.exam.unit)}"
        if pair.detectable is None:
            return f"{shared} could not have detected any difference."
        return f"{shared} could have detected a difference of {pair.detectable:.1f} points."


def _listed(entries: Sequence[ReportedRun], most: int = 4) -> str:
    names = [entry.name for entry in entries]
    *first, last = (
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    )
    return f"{', '.join(first)} and {last}" if first else last


def _round(power_of_ten: float) -> str:
    return f"{power_of_ten:,.10f}".rstrip("0").rstrip(".")


def render_report(runs: Sequence[Run]) -> str:
    """One page of HTML that has no script and loads nothing."""
    parts = list(_parts(runs))
    page = _environment().get_template("report.html")
    html = page.render(
        parts=parts,
        presentations=list(dict.fromkeys(part.presentation for part in parts)),
        entries=[entry for part in parts for entry in part.entries],
        students=_by_student(parts),
        version=osce.__version__,
        today=datetime.now(UTC).date(),
    )
    return printable(html)


def _parts(runs: Sequence[Run]) -> Iterator[ExamReport]:
    position = 0
    for exam in leaderboards(runs):
        yield ExamReport(exam, position)
        position += len(exam.standings)


def _by_student(parts: Sequence[ExamReport]) -> dict[str, dict[ExamReport, list[ReportedRun]]]:
    """The students who sat several exams. A model is one student under any alias or strategy."""
    sat: dict[str, dict[ExamReport, list[ReportedRun]]] = defaultdict(dict)
    for part in parts:
        for entry in part.entries:
            student = entry.run.manifest.student
            name = student.model.id if student.model else student.label
            sat[name].setdefault(part, []).append(entry)
    return {name: exams for name, exams in sat.items() if len(exams) > 1}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("osce.analysis.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        shown=shown, named=title, dollars=price, counted=counted, one_line=one_line
    )
    environment.globals.update(
        estimate_of=estimate_of, rate_of=rate_of, charts=charts, faults=faults, methods=methods
    )
    return environment
