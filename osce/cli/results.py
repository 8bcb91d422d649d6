"""The commands for saved runs: replay, report, compare, export and import."""

from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

import click

from osce.cli import options
from osce.cli.terminal import print_json

if TYPE_CHECKING:
    from osce.engine.saved_attempt import Attempt
    from osce.engine.saved_run import Run

SAMPLE_RUN = Path(__file__).parent / "sample_run"

_trace = click.option(
    "--trace", is_flag=True, help="Show the student's calls, tool use and reasoning in each turn."
)


@click.command("replay")
@click.argument("run", default=str(SAMPLE_RUN), metavar="[RUN]")
@click.option("--case", "-c", metavar="IDS", help="Show only these cases or questions.")
@click.option(
    "--wrong",
    is_flag=True,
    help="Show only the misses: wrong answers, or a station's weak turns and missed items.",
)
@_trace
@options.grading
@options.as_json
def replay_command(
    run: str, case: str | None, wrong: bool, trace: bool, grading: str | None, as_json: bool
) -> None:
    """Show a saved run turn by turn, with its marks.

    With no RUN, it shows a station that one capable model recorded in all three roles.
    """
    from osce.banks.selection import select_ids
    from osce.cli.terminal.summary import print_replay
    from osce.engine.saved_run import load_run

    saved = load_run(run, grading)
    wanted = set(select_ids(case, list(saved.cases)))
    attempts = [
        a for a in saved.attempts if a.case in wanted and (not wrong or saved.exam.lost_marks(a))
    ]
    if as_json:
        print_json(saved.to_dict() | {"attempts": [_as_dict(saved, a, trace) for a in attempts]})
    else:
        print_replay(saved, attempts, wrong, trace)


def _as_dict(run: "Run", attempt: "Attempt", trace: bool) -> dict[str, Any]:
    details = run.exam.attempt_details(run.cases[attempt.case], attempt)
    return attempt.to_dict(turns=True) | details | ({"trace": attempt.trace} if trace else {})


REPORT_NAME = "report.html"


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option("--out", metavar="FILE", default=REPORT_NAME, help=f"Default: {REPORT_NAME}.")
@options.grading
@options.as_json
def report_command(runs: tuple[str, ...], out: str, grading: str | None, as_json: bool) -> None:
    """Write one HTML file about the runs, and print its main table.

    The file works offline. RUN@GRADING chooses the marks of a run that was regraded.
    """
    from osce.analysis.comparison.leaderboard import leaderboard
    from osce.analysis.export import destination, file_at
    from osce.analysis.report.page import render_report
    from osce.cli.terminal.comparison import print_leaderboard
    from osce.cli.terminal.console import new_console, text
    from osce.core.files.atomic import write_atomically
    from osce.engine.saved_run import load_runs

    loaded = load_runs(runs, grading)
    path = file_at(destination(out), REPORT_NAME)
    write_atomically(path, render_report(loaded))
    if as_json:
        print_json({"report": str(path), "runs": leaderboard(loaded)})
        return
    console = new_console()
    print_leaderboard(console, loaded)
    console.print(text(f"Wrote {path}"), soft_wrap=True)


@click.command("compare")
@click.argument("runs", metavar="RUN RUN...", nargs=-1, required=True)
@click.option(
    "--score",
    metavar="NAME",
    help="A score, or a measure such as harm_rate. Default: overall, or accuracy.",
)
@options.as_json
def compare_command(runs: tuple[str, ...], score: str | None, as_json: bool) -> None:
    """Test which runs differ by more than chance.

    Runs are paired case by case. RUN@GRADING chooses the marks of a run that was regraded.
    """
    from osce.analysis.comparison.paired import compare
    from osce.cli.terminal.comparison import print_comparison
    from osce.cli.terminal.console import new_console

    comparison = compare(*runs, score=score)
    if as_json:
        print_json(comparison.to_dict())
    else:
        print_comparison(new_console(), comparison)


FORMATS = {
    "csv": "osce.analysis.export.tables:export_csv",
    "jsonl": "osce.analysis.export.tables:export_jsonl",
    "markdown": "osce.analysis.export.markdown:export",
    "medqa-cs": "osce.exams.medqa.exporting:export",
    "chat": "osce.analysis.export.chat:export",
    "blind": "osce.analysis.calibration.blind_sheet:export",
}
"""Each names a function of the runs and a path, which returns the files that it wrote."""
SUFFIXES = {".csv": "csv", ".jsonl": "jsonl", ".md": "markdown", ".markdown": "markdown"}
TABLES = ("csv", "jsonl")


@click.command("export")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option(
    "--format",
    "form",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="Default: by the suffix of --out (.csv, .jsonl or .md).",
)
@click.option("--out", metavar="PATH", required=True, help="The file or folder to write.")
@click.option(
    "--rows",
    type=click.Choice(["attempt", "turn", "call"]),
    help="What a row of csv or jsonl is. Default: attempt.",
)
@_trace
@options.grading
@options.as_json
def export_command(
    runs: tuple[str, ...],
    form: str | None,
    out: str,
    rows: str | None,
    trace: bool,
    grading: str | None,
    as_json: bool,
) -> None:
    """Write runs as tables, transcripts or other formats.

    csv and jsonl are tidy tables, and markdown is transcripts with marks. medqa-cs is that
    benchmark's own two files, chat is messages for fine-tuning, and blind is a marking sheet.
    """
    from osce.analysis.export import destination
    from osce.cli.terminal.console import new_console, text
    from osce.engine.saved_run import load_runs

    form = form or _format_of(out)
    if rows and form not in TABLES:
        raise click.UsageError(f"--rows goes with csv or jsonl, not with {form}.")
    if trace and form != "markdown":
        raise click.UsageError("--trace goes with markdown. For csv or jsonl, use --rows call.")
    loaded = load_runs(runs, grading)
    written = resolve_name(FORMATS[form])(
        loaded, destination(out), **options.given({"rows": rows, "trace": trace or None})
    )
    if as_json:
        print_json({"format": form, "files": [str(path) for path in written]})
        return
    for path in written:
        new_console().print(text(f"Wrote {path}"), soft_wrap=True)


def _format_of(out: str) -> str:
    if form := SUFFIXES.get(Path(out).suffix.lower()):
        return form
    raise click.UsageError(f"The name '{out}' does not tell the format. Add --format.")


@click.command("import")
@click.argument("path")
@click.option("--revision", help="Another revision of the files that medqa-cs downloads.")
@click.option("--out", metavar="DIR", help="The folder to put the runs in. Default: runs/.")
@options.as_json
def import_command(path: str, revision: str | None, out: str | None, as_json: bool) -> None:
    """Turn the results in MedQA-CS's files into runs.

    PATH is the folder with med-student.json and med-exam.json, or medqa-cs to download them.
    It can also be what their script wrote, such as med-exam-12-25-08.json.
    Each stored student becomes a run, and each of its examiners a grading. No model is called.
    """
    from osce.cli.terminal.console import print_warnings
    from osce.cli.terminal.summary import print_imported
    from osce.exams.medqa.importing import import_runs

    runs, warnings = import_runs(path, out, revision)
    print_warnings(warnings)
    if as_json:
        print_json({"runs": [run.to_dict() for run in runs]})
    else:
        print_imported(runs)
