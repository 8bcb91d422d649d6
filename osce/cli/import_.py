"""`osce import`"""

from typing import TYPE_CHECKING

import click

from osce.cli import options
from osce.core.section import standard_sections

if TYPE_CHECKING:
    from osce.engine.run import Run


@click.command("import")
@click.argument("path")
@click.option("--revision", help="Another revision of the files that medqa-cs downloads.")
@click.option("--out", metavar="DIR", help="The folder to put the runs in. Default: runs/.")
@options.as_json
def command(path: str, revision: str | None, out: str | None, as_json: bool) -> None:
    """Turn the results in MedQA-CS's files into runs.

    PATH is the folder with med-student.json and med-exam.json, or medqa-cs to download them.
    Each stored student becomes a run, and each of its examiners a grading. No model is called.
    """
    from osce.cli.display.console import new_console, print_json, text
    from osce.exams.medqa.importing import import_runs

    runs, warnings = import_runs(path, out, revision)
    for warning in warnings:
        new_console(stderr=True).print(text(warning, "yellow"), soft_wrap=True)
    if as_json:
        print_json({"runs": [run.to_dict() for run in runs]})
    else:
        _print_runs(runs)


def _print_runs(runs: "list[Run]") -> None:
    from osce.cli.display.console import new_console, text
    from osce.cli.display.summary import new_table
    from osce.engine.labels import shown, title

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
