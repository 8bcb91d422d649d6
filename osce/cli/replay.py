"""`osce replay`"""

from typing import TYPE_CHECKING, Any

import click

from osce.cli import options

if TYPE_CHECKING:
    from osce.engine.attempt import Attempt
    from osce.engine.run import Run


@click.command("replay")
@click.argument("run")
@click.option("--case", "-c", metavar="IDS", help="Show only these cases or questions.")
@click.option(
    "--wrong",
    is_flag=True,
    help="Show only the misses: wrong answers, or a station's weak turns and missed items.",
)
@options.grading
@options.as_json
def command(run: str, case: str | None, wrong: bool, grading: str | None, as_json: bool) -> None:
    """Show a saved run turn by turn, with its marks."""
    from osce.banks.selection import select_ids
    from osce.cli.display.console import print_json
    from osce.engine.run import load_run

    saved = load_run(run, grading)
    wanted = set(select_ids(case, list(saved.cases)))
    attempts = [a for a in saved.attempts if a.case in wanted and (not wrong or _lost_marks(a))]
    if as_json:
        print_json(saved.to_dict() | {"attempts": [_as_dict(saved, a) for a in attempts]})
    else:
        _print(saved, attempts, wrong)


def _lost_marks(attempt: "Attempt") -> bool:
    """What is unscored is no miss, and neither is a right answer in another format."""
    names = attempt.scores.keys() - {"format"}
    return any((score := attempt.scores[name]) is not None and score < 100 for name in names)


def _as_dict(run: "Run", attempt: "Attempt") -> dict[str, Any]:
    from osce.exams.choice import chosen_letter

    whole = attempt.to_dict(turns=True)
    if run.manifest.protocol != "choice":
        return whole
    question = run.cases[attempt.case].model_dump()
    return whole | {"question": question, "chosen": chosen_letter(attempt.state)}


def _print(run: "Run", attempts: list["Attempt"], wrong: bool) -> None:
    from osce.cli.display.console import new_console, text
    from osce.cli.display.dialogue import print_attempt
    from osce.cli.display.summary import all_missed, print_heading, print_summary

    console = new_console()
    print_heading(console, run.manifest, run.grading)
    # For a lone station the summary lists what was missed.
    lists_misses = wrong and run.manifest.protocol == "live" and len(run.attempts) > 1
    for attempt in attempts:
        print_attempt(console, run, attempt, wrong)
        for line in all_missed(run, attempt) if lists_misses else ():
            console.print(text(f"\nMissed in {line}"))
    if not attempts:
        console.print("\nThere is no miss to show.")
    print_summary(console, run)
