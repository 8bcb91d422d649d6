"""Runs in order of their headline score, with a table of its own for each exam."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from osce.analysis.comparison.case_identity import grouped, same_bank
from osce.analysis.comparison.conditions import named
from osce.analysis.comparison.paired import Comparison, compare_named
from osce.core.outcome import RATES
from osce.core.section import standard_sections, station_sections
from osce.core.stats import Estimate
from osce.engine.exam import EXAMS
from osce.engine.presentation.labels import title
from osce.engine.presentation.result import caveats_of, rates_of
from osce.engine.saved_run import Run
from osce.models.spend import Spend, dollars


class Effort(NamedTuple):
    """What the student spent on one attempt, on average. None is unknown."""

    calls: float | None = None
    tokens: float | None = None
    cost_usd: float | None = None


def effort_of(run: Run) -> Effort:
    """Over the attempts in which the student was called: one that never began cost nothing."""
    student = run.manifest.student
    spent = [attempt.spend["student"] for attempt in run.attempts if "student" in attempt.spend]
    if not spent:
        is_unknown = student.model or student.kind in ("client", "imported")
        return Effort() if is_unknown else Effort(0, 0, 0)
    total = Spend.total(spent)
    return Effort(
        total.calls / len(spent),
        total.tokens / len(spent) or None,  # a server need not report them
        None if total.cost_usd is None else total.cost_usd / len(spent),
    )


def price(cost: float | None) -> str:
    """One question can cost less than the last digit of a whole run's bill."""
    if cost and cost < 0.001:
        return f"${cost:.{1 - math.floor(math.log10(cost))}f}"
    return dollars(cost)


@dataclass(frozen=True, eq=False)
class Standing:
    name: str
    run: Run
    rank: int | None
    """One more than the number of runs that beat it, so ties share a rank. None if unscored."""
    score: Estimate
    effort: Effort


@dataclass(frozen=True, eq=False)
class Leaderboard:
    """Runs of one protocol, rubric, bank and set of sections, whose scores mean the same."""

    title: str
    standings: list[Standing]
    comparison: Comparison

    @property
    def runs(self) -> list[Run]:
        return [standing.run for standing in self.standings]

    @property
    def headline(self) -> str:
        return self.comparison.score

    @property
    def unit(self) -> str:
        return self.runs[0].exam.unit

    @property
    def rate_names(self) -> list[str]:
        """Those that any of the runs shows."""
        given = {rate.name for run in self.runs for rate in rates_of(run)}
        return [name for name in (*RATES, *self.runs[0].worst_of) if name in given]

    @property
    def caveats(self) -> dict[str, list[str]]:
        """About the rates, with the names of the runs that each is true of."""
        having = defaultdict(list)
        for standing in self.standings:
            for caveat in caveats_of(standing.run):
                having[caveat].append(standing.name)
        return dict(having)

    @property
    def score_names(self) -> list[str]:
        """The scores beside the headline that any of the runs has."""
        names = (name for name in self.runs[0].scores if name != self.headline)
        return [name for name in names if any(run.by_case(name) for run in self.runs)]


def leaderboards(runs: Sequence[Run]) -> list[Leaderboard]:
    ordered = sorted(runs, key=lambda run: list(EXAMS).index(run.exam))
    groups = grouped(ordered, _same_exam)
    titles = [_title(group[0]) + _rubric_note(group[0], runs) for group in groups]
    return [_exam(group, _numbered(titles, n)) for n, group in enumerate(groups)]


def leaderboard(runs: Sequence[Run]) -> list[dict[str, Any]]:
    """A JSON-ready row for each run: exam by exam, and best first."""
    return [_row(exam, standing) for exam in leaderboards(runs) for standing in exam.standings]


def _same_exam(first: Run, second: Run) -> bool:
    return (
        first.exam is second.exam
        and first.grading.rubric == second.grading.rubric
        and _sections(first) == _sections(second)
        and same_bank(first.manifest, second.manifest)
    )


def _sections(run: Run) -> list[str]:
    chosen = run.manifest.settings.sections
    return [each.name for each in station_sections() if each.is_marked and each.name in chosen]


def _title(run: Run) -> str:
    sections, standard = _sections(run), standard_sections()
    scope = ""
    if sections and not set(standard) <= set(sections):
        scope = f" ({', '.join(map(title, sections)).lower()} only)"
    elif added := [title(section) for section in sections if section not in standard]:
        scope = f" (with {', '.join(added).lower()})"
    return f"{run.exam.title}: {run.manifest.bank.name}{scope}"


def _rubric_note(run: Run, runs: Sequence[Run]) -> str:
    versions = {each.grading.rubric.version for each in runs if each.exam is run.exam}
    return f", rubric {run.grading.rubric.version}" if len(versions) > 1 else ""


def _numbered(titles: Sequence[str], position: int) -> str:
    """Two banks can have one name."""
    own = titles[position]
    return f"{own} (bank {titles[: position + 1].count(own)})" if titles.count(own) > 1 else own


def _exam(runs: Sequence[Run], heading: str) -> Leaderboard:
    headline = runs[0].exam.headline
    best_first = dict(sorted(named(runs).items(), key=lambda entry: _order(entry[1])))
    comparison = compare_named(best_first, headline)
    losses = Counter(
        pair.second if pair.winner == pair.first else pair.first
        for pair in comparison.pairs
        if pair.winner
    )
    standings = []
    for name, run in best_first.items():
        score = run.estimate(headline)
        rank = None if score.mean is None else 1 + losses[name]
        standings.append(Standing(name, run, rank, score, effort_of(run)))
    return Leaderboard(heading, standings, comparison)


def _order(run: Run) -> tuple[bool, float]:
    score = run.scores[run.exam.headline]
    return score is None, -(score or 0)


def _row(exam: Leaderboard, standing: Standing) -> dict[str, Any]:
    summary = standing.run.to_dict()
    del summary["attempts"]
    return {
        "exam": exam.title,
        "rank": standing.rank,
        "name": standing.name,
        "kind": standing.run.manifest.student.kind,
        "headline": exam.headline,
        "score": standing.score.mean,
        "low": standing.score.low,
        "high": standing.score.high,
        "cases": standing.score.units,
        "student_per_attempt": standing.effort._asdict(),
        **summary,
    }
