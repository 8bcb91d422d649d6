"""The heading of a run, and the tables that end it."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from rich import box
from rich.console import Console
from rich.table import Table

from osce.agents.role import Role
from osce.cli.display import choice
from osce.cli.display.console import TrimmedTable, labelled_rows, text
from osce.core.text import counted
from osce.core.transcript import Ending
from osce.engine.attempt import Attempt
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.labels import brief, describe_count, shown, title
from osce.engine.run import Run
from osce.exams.station.missed import missed_items
from osce.models.spend import Spend, dollars

MOST_ROWS = 50


def print_heading(console: Console, manifest: Manifest, grading: Grading) -> None:
    grid = labelled_rows()
    for label, value in _setting(manifest, grading):
        grid.add_row(text(label, "dim"), text(value))
    console.print(grid)


def print_summary(console: Console, run: Run) -> None:
    console.print()
    if run.manifest.protocol != "choice" and 1 < len(run.attempts) <= MOST_ROWS:
        console.print(_attempts_table(run))
    console.print(_scores_table(run))
    if run.manifest.protocol == "choice" and (table := _breakdown_table(run)).rows:
        console.print(table)
    grid = labelled_rows()
    for label, value in (*_missed(run), *_remarks(run), *_spending(run)):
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
    yield "Bank", f"{manifest.bank.name}: {manifest.bank.description}"
    if manifest.protocol == "medqa-cs":
        yield "Protocol", "medqa-cs: each row is answered from its fixed history"
    yield "Student", _described(manifest.student)
    if manifest.patient:
        persona = f", persona {manifest.settings.persona}" if manifest.settings.persona else ""
        yield "Patient", _described(manifest.patient) + persona
    if manifest.protocol == "choice":
        yield from choice.setting_rows(manifest)
    else:
        yield "Examiner", ", ".join(map(_described, grading.examiners)) or "none"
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
    table = new_table("Case", *map(title, names))
    for attempt in run.attempts:
        label = attempt.case + (f" #{attempt.repeat}" if run.manifest.settings.repeats > 1 else "")
        table.add_row(text(label), *(shown(attempt.scores[name]) for name in names))
    return table


def _scores_table(run: Run) -> Table:
    several = len(run.cases) > 1
    unit = "Questions" if run.manifest.protocol == "choice" else "Cases"
    table = new_table("", "Score", *(["95% interval", unit, "Unscored"] if several else []))
    for name in _due(run):
        score = run.scores[name]
        row = [title(name), "unscored" if score is None else shown(score)]
        if several:
            found = run.estimate(name)
            interval = "-" if found.low is None else f"{shown(found.low)} to {shown(found.high)}"
            row += [interval, str(found.units), str(found.unscored)]
        table.add_row(*row, style="bold" if name == run.exam.headline else "")
    return table


def _breakdown_table(run: Run) -> Table:
    table = new_table("", "Accuracy", "95% interval", "Questions")
    for rows in choice.breakdown_rows(run.details):
        for row in rows:
            table.add_row(*row, end_section=row is rows[-1])
    return table


def _due(run: Run) -> list[str]:
    return [name for name in run.scores if run.by_case(name)]


def _missed(run: Run) -> Iterator[tuple[str, str]]:
    """Everything, for one attempt. For more, the critical items."""
    if run.manifest.protocol != "live":
        return
    lines = all_missed(run, run.attempts[0]) if len(run.attempts) == 1 else _critical_missed(run)
    for position, line in enumerate(lines):
        yield "" if position else "Missed", line


def all_missed(run: Run, attempt: Attempt) -> Iterator[str]:
    missed = missed_items(run.cases[attempt.case], attempt)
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
        items = missed_items(run.cases[attempt.case], attempt)
        missed[attempt.case].update(item.text for item in items if item.critical)
    worst = sorted((case for case in missed if missed[case]), key=lambda c: -missed[c].total())
    if worst:
        total = counted(sum(missed[case].total() for case in worst), "critical item")
        yield f"{total}{', most in these cases' if len(worst) > most else ''}:"
    for case in worst[:most]:
        yield f"Case {case}: {'; '.join(missed[case])}"


def _remarks(run: Run) -> Iterator[tuple[str, str]]:
    known = {name: value for name, value in run.measures.items() if value is not None}
    counts = run.counts
    if run.manifest.protocol == "choice":
        yield from choice.remark_rows(run.details)
        counts = Counter({n: c for n, c in counts.items() if n not in get_args(Ending)})
    elif known:
        yield (
            "Measures",
            "; ".join(f"{title(name)}: {brief(value)}" for name, value in known.items()),
        )
    if counts:
        yield "Counted", "; ".join(describe_count(*pair) for pair in counts.items())
    if run.unscored:
        kinds = Counter(f"{f.scope.role} {f.kind}" for a in run.attempts for f in a.failures)
        causes = ", ".join(f"{kind.replace('_', ' ')}: {n}" for kind, n in kinds.items())
        unit = "answer" if run.manifest.protocol == "choice" else "turn"
        yield "Unscored", counted(run.unscored, unit) + (f" ({causes})" if causes else "")
        if run.manifest.protocol != "choice" and not run.grading.examiners:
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
