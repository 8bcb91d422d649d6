"""The heading of a run, and the tables that end it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from osce.agents.cast import Role
from osce.cli.terminal.console import labelled, new_console, new_table, print_folder, text
from osce.cli.terminal.dialogue import STYLES, print_attempt, print_result
from osce.core.outcome import Outcome
from osce.core.section import standard_sections
from osce.core.stats import Estimate
from osce.core.text import counted, one_line
from osce.engine.exam import EXAMS
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.presentation import RunSummary, describe_unscored
from osce.engine.presentation.labels import (
    describe_count,
    describe_item,
    shown,
    shown_interval,
    title,
)
from osce.engine.presentation.result import decision_of, result_of
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.models.spend import Spend, dollars

MOST_ROWS = 50
MOST_GROUPS = 30
MOST_NAMED = 8


def print_heading(console: Console, manifest: Manifest, grading: Grading) -> None:
    console.print(labelled(_setting(manifest, grading)))


def print_summary(console: Console, run: Run) -> None:
    summary = run.exam.summary(run)
    if len(run.attempts) == 1:
        print_result(console, result_of(run, run.attempts[0]))
    elif summary.rates:
        console.print(_rates_table(run, summary))
        console.print(labelled([*_under("Note", summary.caveats), *_under("Unsafe", _unsafe(run))]))
    console.print()
    if summary.lists_attempts and 1 < len(run.attempts) <= MOST_ROWS:
        console.print(_attempts_table(run))
    console.print(_scores_table(run))
    if (table := _breakdown_table(run, summary)).rows:
        console.print(table)
    console.print(labelled([*_missed(run), *_remarks(run, summary), *_spending(run)]))
    print_folder(console, "Run", run.path)


def print_replay(run: Run, attempts: list[Attempt], wrong: bool, trace: bool) -> None:

    console = new_console()
    print_heading(console, run.manifest, run.grading)
    # For a lone station the summary lists what was missed.
    lists_misses = wrong and len(run.attempts) > 1
    for attempt in attempts:
        print_attempt(console, run, attempt, wrong, trace)
        for line in _all_missed(run, attempt) if lists_misses else ():
            console.print(text(f"\nMissed in {line}"))
    if not attempts:
        console.print("\nThere is no miss to show.")
    print_summary(console, run)


def print_imported(runs: list[Run]) -> None:

    names = (*standard_sections(), "overall")
    table = new_table("Student", "Examiner", "Cases", *map(title, names), "Unscored rows")
    for run in runs:
        who = (run.manifest.student.name, run.grading.label, len(run.cases))
        scores = (shown(run.scores[name]) for name in names)
        table.add_row(*map(text, (*who, *scores, run.unscored)))
    console = new_console()
    console.print(table)
    for run in runs:
        console.print(text(f"Wrote {run.path} ({run.status})"), soft_wrap=True)


def _under(label: str, lines: Iterable[str]) -> Iterator[tuple[str, str]]:
    return (("" if position else label, line) for position, line in enumerate(lines))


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
    if len(exam.rubrics) > 1:
        yield "Rubric", str(grading.rubric.version)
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
    has_results = any(attempt.outcome for attempt in run.attempts)
    table = new_table(run.exam.unit.capitalize(), *["Result"] * has_results, *map(title, names))
    for attempt in run.attempts:
        label = attempt.case + (f" #{attempt.repeat}" if run.manifest.settings.repeats > 1 else "")
        result = [_decision(attempt.outcome)] if attempt.outcome else []
        table.add_row(text(label), *result, *(shown(attempt.scores[name]) for name in names))
    return table


def _decision(outcome: Outcome) -> Text:
    decision = decision_of(outcome)
    return text("unsafe" if outcome.unsafe_acts else decision, STYLES[decision])


def _rates_table(run: Run, summary: RunSummary) -> Table:
    table = new_table("", "Of 100", "95% interval", f"{run.exam.unit.capitalize()}s")
    for rate in summary.rates:
        table.add_row(rate.label, str(rate), _interval(rate.estimate), str(rate.estimate.units))
    return table


def _unsafe(run: Run) -> Iterator[str]:
    acts = [(a.case, act) for a in run.attempts if a.outcome for act in a.outcome.unsafe_acts]
    for case, act in acts[:MOST_NAMED]:
        yield f"Case {case}, turn {act.turn}: “{one_line(act.words, 200)}”"
    if rest := acts[MOST_NAMED:]:
        yield f"And {len(rest):,} more, which `osce replay` shows."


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
    return shown_interval(found.low, found.high)


def _due(run: Run) -> list[str]:
    return [name for name in run.scores if run.by_case(name)]


def _missed(run: Run) -> Iterator[tuple[str, str]]:
    """Everything, for one attempt. For more, the critical items."""
    lines = _all_missed(run, run.attempts[0]) if len(run.attempts) == 1 else _critical_missed(run)
    return _under("Missed", lines)


def _all_missed(run: Run, attempt: Attempt) -> Iterator[str]:
    missed = run.exam.missed(run.cases[attempt.case], attempt) or []
    for section in dict.fromkeys(item.section for item in missed):
        names = [
            str(item)
            for item in sorted(missed, key=lambda item: not item.critical)
            if item.section == section
        ]
        yield f"{title(section)}: {'; '.join(names)}"


def _critical_missed(run: Run) -> Iterator[str]:
    missed: dict[str, Counter[str]] = {case: Counter() for case in run.cases}
    for attempt in run.attempts:
        items = run.exam.missed(run.cases[attempt.case], attempt) or []
        missed[attempt.case].update(describe_item(item.text) for item in items if item.critical)
    worst = sorted((case for case in missed if missed[case]), key=lambda c: -missed[c].total())
    if worst:
        total = counted(sum(missed[case].total() for case in worst), "critical item")
        yield f"{total}{', most in these cases' if len(worst) > MOST_NAMED else ''}:"
    for case in worst[:MOST_NAMED]:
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
