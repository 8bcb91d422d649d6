"""`osce export`"""

from importlib import import_module
from pathlib import Path

import click

from osce.cli import options

# Each format, and the module that writes it.
FORMATS = {
    "csv": "analysis.export.csv",
    "jsonl": "analysis.export.jsonl",
    "markdown": "analysis.export.markdown",
    "medqa-cs": "exams.medqa.export",
    "chat": "analysis.export.chat",
    "blind": "analysis.export.sheet",
}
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
    type=click.Choice(["attempt", "turn"]),
    help="What a row of csv or jsonl is. Default: attempt.",
)
@options.grading
@options.as_json
def command(
    runs: tuple[str, ...],
    form: str | None,
    out: str,
    rows: str | None,
    grading: str | None,
    as_json: bool,
) -> None:
    """Write runs as tables, transcripts or other formats.

    csv and jsonl are tidy tables, and markdown is transcripts with marks. medqa-cs is that
    benchmark's own two files, chat is messages for fine-tuning, and blind is a marking sheet.
    """
    from osce.analysis.export.destination import destination
    from osce.cli.display.console import new_console, print_json, text
    from osce.engine.run import load_runs

    form = form or _format_of(out)
    if rows and form not in TABLES:
        raise click.UsageError(f"--rows goes with csv or jsonl, not with {form}.")
    loaded = load_runs(runs, grading)
    exporter = import_module(f"osce.{FORMATS[form]}")
    written = exporter.export(loaded, destination(out), **options.given({"rows": rows}))
    if as_json:
        print_json({"format": form, "files": [str(path) for path in written]})
        return
    for path in written:
        new_console().print(text(f"Wrote {path}"), soft_wrap=True)


def _format_of(out: str) -> str:
    if form := SUFFIXES.get(Path(out).suffix.lower()):
        return form
    raise click.UsageError(f"The name '{out}' does not tell the format. Add --format.")
