"""Fills the report's templates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

import osce
from osce.analysis.comparison.figures import estimate_of, price
from osce.analysis.comparison.leaderboard import exams_of
from osce.analysis.report import charts, faults
from osce.analysis.report.entry import Entry
from osce.analysis.report.part import Part
from osce.core.collector import collector_paused
from osce.core.text import counted, one_line, printable
from osce.engine.labels import shown, title
from osce.engine.run import Run


@collector_paused()
def render_report(runs: Sequence[Run]) -> str:
    """One page of HTML that has no script and loads nothing."""
    parts = list(_parts(runs))
    page = _environment().get_template("report.html")
    html = page.render(
        parts=parts,
        entries=[entry for part in parts for entry in part.entries],
        students=_by_student(parts),
        version=osce.__version__,
        today=datetime.now(UTC).date(),
    )
    return printable(html)


def _parts(runs: Sequence[Run]) -> Iterator[Part]:
    position = 0
    for exam in exams_of(runs):
        yield Part(exam, position)
        position += len(exam.standings)


def _by_student(parts: Sequence[Part]) -> dict[str, dict[Part, list[Entry]]]:
    """The students who sat several exams. A model is one student under any alias or strategy."""
    sat: dict[str, dict[Part, list[Entry]]] = defaultdict(dict)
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
    environment.globals.update(estimate_of=estimate_of, charts=charts, faults=faults)
    return environment
