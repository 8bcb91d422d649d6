"""Auditing a patient in the terminal: the shares, and the replies behind them."""

from typing import Any

from rich.console import Console
from rich.table import Table

from osce.analysis.audit.findings import Audit, Check, FlaggedReply
from osce.analysis.audit.keyless import audit_patient
from osce.cli.terminal import exit_status, print_json
from osce.cli.terminal.console import labelled, new_console, new_table, text
from osce.core.text import counted, one_line
from osce.engine.journal.folder import AttemptId
from osce.engine.presentation.labels import shown
from osce.engine.saved_run import Run
from osce.models.spend import Spend, dollars

_MOST_SHOWN = 20


def perform_audit(run: Run, judge: str | None, as_json: bool, **options: Any) -> int:
    """Returns the exit status, which is 1 only if a judge left replies unjudged."""
    audit, spend, stopped = (
        _judged(run, judge, options) if judge else (audit_patient(run), Spend(), "")
    )
    is_complete = not judge or not any(check.unmeasured for check in audit.checks)
    patient = run.manifest.patient.label if run.manifest.patient else None
    if as_json:
        status = {"status": "complete" if is_complete else "incomplete", "stopped": stopped or None}
        who = {"run": str(run.path), "patient": patient, "judge": judge}
        print_json(
            who | status | {"calls": spend.calls, "cost_usd": spend.cost_usd} | audit.to_dict()
        )
    else:
        cost = f" The judge's {counted(spend.calls, 'call')} cost {dollars(spend.cost_usd)}."
        heading = f"The patient {patient} gave {audit.replies:,} replies.{cost if judge else ''}"
        _print_audit(new_console(), heading, audit)
    remedy = "To go on, repeat the command."
    return exit_status(is_complete, stopped, "Some replies were not judged.", remedy)


def _judged(run: Run, judge: str, options: dict[str, Any]) -> tuple[Audit, Spend, str]:
    from osce.analysis.audit.judge import JudgedAudit
    from osce.cli.terminal.watchers import with_progress

    judged = JudgedAudit(run, judge, **options)
    stopped = with_progress(len(run.attempts), judged.run)
    return judged.result(), judged.spend(), stopped


def _print_audit(console: Console, heading: str, audit: Audit) -> None:
    console.print(text(heading))
    table = new_table("Check", "Share (%)", "Flagged", "Measured", "Not measured")
    for check in audit.checks:
        counts = (len(check.findings), check.measured, check.unmeasured)
        table.add_row(check.title, shown(check.share), *(f"{count:,}" for count in counts))
    console.print(table)
    for check in audit.checks:
        _print_check(console, check)


def _print_check(console: Console, check: Check) -> None:
    console.print(text(check.title, "bold"))
    console.print(text(f"{check.note}\n", "dim"))
    for finding in check.findings[:_MOST_SHOWN]:
        console.print(_finding_rows(finding))
        console.print()
    if (more := len(check.findings) - _MOST_SHOWN) > 0:
        console.print(text(f"And {more:,} more, which --json lists.\n"))


def _finding_rows(finding: FlaggedReply) -> Table:
    place = f"{AttemptId(finding.case, finding.repeat)}, turn {finding.turn}"
    rows = {"In": place, "Student": finding.student, "Patient": finding.reply}
    grid = labelled((label, one_line(value, 600)) for label, value in rows.items())
    grid.add_row(text("Fault", "dim"), text(one_line(finding.detail), "yellow"))
    return grid
