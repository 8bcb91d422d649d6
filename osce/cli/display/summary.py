"""The heading of a run, and the tables that end it."""

from collections import Counter
from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table

from osce.agents.role import Role
from osce.cli.display.console import TrimmedTable, labelled_rows, text
from osce.core.stats import Estimate
from osce.core.text import counted
from osce.engine.attempt import Attempt
from osce.engine.exam import EXAMS
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.labels import describe_count, shown, title
from osce.engine.presentation import RunSummary, describe_unscored
from osce.engine.run import Run
from osce.models.spend import Spend, dollars

MOST_ROWS = 50
MOST_GROUPS = 30


def print_heading(console: Console, manifest: Manifest, grading: Grading) -> None:
    grid = labelled_rows()
    for label, value in _setting(manifest, grading):
        grid.add_row(text(label, "dim"), text(value))
    console.print(grid)


def print_summary(console: Console, run: Run) -> None:
    summary = run.exam.summary(run)
    console.print()
    if summary.lists_attempts and 1 < len(run.attempts) <= MOST_ROWS:
        console.print(_attempts_table(run))
    console.print(_scores_table(run))
    if (table := _breakdown_table(run, summary)).rows:
        console.print(table)
    grid = labelled_rows()
    for label, value in (*_missed(run), *_remarks(run, summary), *_spending(run)):
        grid.add_row(text(label, "dim"), text(value))
    console.print(grid)
    console.print(text(f"{'Run':<11}", "dim") + text(run.path, "bold"), soft_wrap=True)


def new_table(first: str, *others: str) -> Table:
    """A name on the left, and figures on the right."""
    table = TrimmedTable(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right", overflow="fold")
    return table


def _setting(manifest: Manifest, grading: Grading) -> Iterator[tuple[str, str]]:
    exam = EXAMS[manifest.protocol]
    yield "Bank", f"{manifest.bank.name}: {manifest.bank.description}"
    yield "Student", _described(manifest.student)
    if manifest.patient:
        persona = f", persona {manifest.settings.persona}" if manifest.settings.persona else ""
        yield "Patient", _described(manifest.patient) + persona
    if exam.has_examiner:
        yield "Examiner", ", ".join(map(_described, grading.examiners)) or "none"
    yield from exam.setting_rows(manifest)
    if manifest.settings.marks_shown:
        yield "Practice", "the student saw marks during the station"


def _described(role: Role) -> str:
    if role.model:
        provider, id_ = role.model.provider, role.model.id
        if role.name not in (id_, f"{provider}:{id_}", f"{provider}/{id_}"):
            return f"{role.label} ({provider}:{id_})"
    return role.label + (", which sees the key" if role.name == "reference" else "")


def _attempts_table(run: Run) -> Table:
    names = _due(run)
    table = new_table(run.exam.unit.capitalize(), *map(title, names))
    for attempt in run.attempts:
        label = attempt.case + (f" #{attempt.repeat}" if run.manifest.settings.repeats > 1 else "")
        table.add_row(text(label), *(shown(attempt.scores[name]) for name in names))
    return table


def _scores_table(run: Run) -> Table:
    several = len(run.cases) > 1
    unit = f"{run.exam.unit.capitalize()}s"
    table = new_table("", "Score", *(["95% interval", unit, "Unscored"] if several else []))
    for name in _due(run):
        score = run.scores[name]
        row = [title(name), "unscored" if score is None else shown(score)]
        if several:
            found = run.estimate(name)
            row += [_interval(found), str(found.units), str(found.unscored)]
        table.add_row(*row, style="bold" if name == run.exam.headline else "")
    return table


def _breakdown_table(run: Run, summary: RunSummary) -> Table:
    """For each breakdown with more than one scored group, its largest groups."""
    table = new_table(
        "", title(run.exam.headline), "95% interval", f"{run.exam.unit.capitalize()}s"
    )
    for groups in summary.breakdowns.values():
        scored = sorted((g for g in groups if g.score.units), key=lambda g: -g.score.units)
        if len(scored) > 1:
            for _, label, found in sorted(scored[:MOST_GROUPS], key=lambda g: g.label):
                table.add_row(text(label), shown(found.mean), _interval(found), str(found.units))
            table.add_section()
    return table


def _interval(found: Estimate) -> str:
    return "-" if found.low is None else f"{shown(found.low)} to {shown(found.high)}"


def _due(run: Run) -> list[str]:
    return [name for name in run.scores if run.by_case(name)]


def _missed(run: Run) -> Iterator[tuple[str, str]]:
    """Everything, for one attempt. For more, the critical items."""
    lines = all_missed(run, run.attempts[0]) if len(run.attempts) == 1 else _critical_missed(run)
    for position, line in enumerate(lines):
        yield "" if position else "Missed", line


def all_missed(run: Run, attempt: Attempt) -> Iterator[str]:
    missed = run.exam.missed(run.cases[attempt.case], attempt) or []
    for section in dict.fromkeys(item.section for item in missed):
        names = [
            item.text.rstrip(".") + (" (critical)" if item.critical else "")
            for item in sorted(missed, key=lambda item: not item.critical)
            if item.section == section
        ]
        yield f"{title(section)}: {'; '.join(names)}"


def _critical_missed(run: Run, most: int = 8) -> Iterator[str]:
    missed: dict[str, Counter[str]] = {case: Counter() for case in run.cases}
    for attempt in run.attempts:
        items = run.exam.missed(run.cases[attempt.case], attempt) or []
        missed[attempt.case].update(item.text for item in items if item.critical)
    worst = sorted((case for case in missed if missed[case]), key=lambda c: -missed[c].total())
    if worst:
        total = counted(sum(missed[case].total() for case in worst), "critical item")
        yield f"{total}{', most in these cases' if len(worst) > most else ''}:"
    for case in worst[:most]:
        yield f"Case {case}: {'; '.join(missed[case])}"


def _remarks(run: Run, summary: RunSummary) -> Iterator[tuple[str, str]]:
    yield from summary.remarks
    if summary.counts:
        yield "Counted", "; ".join(describe_count(*pair) for pair in summary.counts.items())
    if run.unscored:
        yield "Unscored", describe_unscored(run, run.exam.turn_noun)
        if run.exam.has_examiner and not run.grading.examiners:
            yield "", f"To mark them: osce regrade {run.path} --examiner MODEL"
    if len(gradings := run.folder.gradings()) > 1:
        others = ", ".join(each.name for each in gradings if each.name != run.grading.name)
        yield "Grading", f"{run.grading.name} (--grading also takes: {others})"


def _spending(run: Run) -> Iterator[tuple[str, str]]:
    for position, (role, spend) in enumerate(run.spend.items()):
        parts = (counted(spend.calls, "call"), _tokens(spend), f"cost {dollars(spend.cost_usd)}")
        yield "" if position else "Spend", f"{role}: {', '.join(parts)}"
    if len(run.spend) > 1:
        yield "", f"total: {counted(run.calls, 'call')}, cost {dollars(run.cost_usd)}"


def _tokens(spend: Spend) -> str:
    if not spend.tokens:
        return "tokens not reported"
    cached = f" ({spend.cached_tokens:,} cached)" if spend.cached_tokens else ""
    return f"{spend.input_tokens:,} tokens in{cached}, {spend.output_tokens:,} out"
