"""`osce replay`"""

import click

from osce.cli import options


@click.command("replay")
@click.argument("run")
@click.option("--case", "-c", metavar="IDS", help="Show only these cases.")
@options.grading
@options.as_json
def command(run: str, case: str | None, grading: str | None, as_json: bool) -> None:
    """Show a saved run turn by turn, with its marks."""
    from osce.cli.display.console import new_console, print_json
    from osce.cli.display.dialogue import print_attempt
    from osce.cli.display.summary import print_heading, print_summary
    from osce.library.selection import select_ids
    from osce.results.run import load_run

    saved = load_run(run, grading)
    wanted = set(select_ids(case, list(saved.cases)))
    attempts = [attempt for attempt in saved.attempts if attempt.case in wanted]
    if as_json:
        print_json(saved.to_dict() | {"attempts": [a.to_dict(turns=True) for a in attempts]})
        return
    console = new_console()
    print_heading(console, saved.manifest, saved.grading)
    for attempt in attempts:
        print_attempt(console, saved, attempt)
    print_summary(console, saved)
