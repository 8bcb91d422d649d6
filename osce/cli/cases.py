"""The commands that show what an exam is made of: cases, prompts and graph."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from osce.cli import options
from osce.cli.terminal import print_json
from osce.core.errors import InputError
from osce.core.text import counted, printable

if TYPE_CHECKING:
    from osce.banks.bank import Bank
    from osce.core.case import Case


@click.group("cases")
def cases_command() -> None:
    """List, write, check and import stations."""


@cases_command.command("list")
@options.cases
@options.tag
@options.as_json
def list_cases(cases: str | None, tag: tuple[str, ...], as_json: bool) -> None:
    """List the stations of a bank."""
    from osce.cli.terminal.cases import print_cases

    bank = _bank(cases, tag=tag)
    if as_json:
        print_json({"bank": bank.name, "cases": [c.model_dump(mode="json") for c in bank.cases]})
    else:
        print_cases(bank)


@cases_command.command()
@click.argument("case_id", metavar="[ID]", required=False)
@options.cases
@options.as_json
def show(case_id: str | None, cases: str | None, as_json: bool) -> None:
    """Print a station whole, its key included."""
    from osce.banks.case_files import case_to_yaml

    case = _one_case(cases, case_id)
    if as_json:
        print_json(case.model_dump(mode="json"))
    else:
        _echo(case_to_yaml(case).rstrip())


@cases_command.command()
@click.argument("path", type=Path, required=False)
@click.option("--out", "--cases", "out", type=Path, help="The same as PATH.")
def new(path: Path | None, out: Path | None) -> None:
    """Write a commented station to edit (default: station.yaml)."""
    from osce.analysis.authoring.writing import SCHEMA_FILE, write_new_case

    written = write_new_case(out / path if out and path else path or out or Path("station.yaml"))
    _echo(f"Wrote {written}, and {SCHEMA_FILE} for your editor. Next: osce cases check {written}")


@cases_command.command()
def schema() -> None:
    """Print the JSON Schema of a case file."""
    from osce.analysis.authoring.writing import case_schema

    print_json(case_schema())


@cases_command.command()
@click.argument("path", required=False)
@options.cases
@options.as_json
def check(path: str | None, cases: str | None, as_json: bool) -> int:
    """Find faults in stations. The exit status is 1 if there is an error."""
    from osce.analysis.authoring.check import check_bank
    from osce.banks.bank import default_source

    count, problems = check_bank(path or cases or default_source())
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        print_json({"cases": count, "problems": [problem._asdict() for problem in problems]})
    else:
        for problem in problems:
            _echo(f"{problem.severity}: {problem.message}")
        found = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        _echo(f"Read {counted(count, 'case')}: {found}.")
    return 1 if errors else 0


@cases_command.command("import")
@click.argument("path", required=False)
@options.cases
@click.option("--case", "-c", metavar="IDS", help="Only these cases.")
@click.option(
    "--out", type=Path, default="imported", show_default=True, help="A folder, or FILE.yaml."
)
@options.as_json
def import_cases(
    path: str | None, cases: str | None, case: str | None, out: Path, as_json: bool
) -> None:
    """Write cases of any format as YAML."""
    from osce.analysis.authoring.writing import write_cases

    if not path and not cases:
        raise InputError("Name the file or folder to import.")
    bank = _bank(path or cases, case)
    written = write_cases(bank.cases, out, bank.description)
    if as_json:
        print_json({"files": [str(file) for file in written]})
    else:
        _echo(f"Wrote {counted(len(written), 'case')} to {out}.")


@cases_command.command()
@click.argument("case_id", metavar="[ID]", required=False)
@options.cases
@options.as_json
def ask(case_id: str | None, cases: str | None, as_json: bool) -> None:
    """Try questions on the scripted patient, one a line.

    Follow-ups work as in a station. Under --json each question stands on its own.
    """
    from osce.cli.terminal.cases import answer_each, converse
    from osce.core.views import Script

    script = Script.of(_one_case(cases, case_id))
    (answer_each if as_json else converse)(script, sys.stdin)


@cases_command.command()
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@options.as_json
def unmatched(runs: tuple[str, ...], as_json: bool) -> None:
    """List what students asked that found no line of the script."""
    from osce.analysis.authoring.script_gaps import unmatched_questions
    from osce.cli.terminal.cases import print_unmatched
    from osce.engine.saved_run import load_runs

    print_unmatched(unmatched_questions(load_runs(runs)), as_json)


def _bank(source: str | None, select: str | None = None, tag: tuple[str, ...] = ()) -> "Bank":
    from osce.banks.bank import choose_bank

    bank = choose_bank(source, select, tag=tag or None)
    for warning in bank.warnings:
        click.echo(printable(f"warning: {warning}"), err=True)
    return bank


def _one_case(source: str | None, case_id: str | None) -> "Case":
    first, *others = _bank(source, case_id).cases
    if others:
        raise InputError("Name one case by its id. `osce cases list` shows the ids.")
    return first


def _echo(line: str) -> None:
    click.echo(printable(line))


@click.command("prompts")
@click.argument("folder", type=Path)
def prompts_command(folder: Path) -> None:
    """Copy the prompts to a folder, to edit for --prompts."""
    from osce.agents.prompts import bundled_prompts

    paths = {folder / f"{name}.md": text for name, text in bundled_prompts().items()}
    if taken := [path for path in paths if path.exists()]:
        raise InputError(f"{taken[0]} exists, and is not overwritten. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in paths.items():
        path.write_text(text, "utf-8")
    click.echo(f"Wrote {len(paths)} prompts to {folder}. Delete those that you do not change.")


@click.command("graph")
@click.argument("protocol", default="live")
def graph_command(protocol: str) -> None:
    """Print an exam's compiled graph as Mermaid: live, open, medqa-cs or choice."""
    from osce.engine.exam import EXAMS

    click.echo(EXAMS[protocol].graph().get_graph().draw_mermaid(with_styles=False), nl=False)
