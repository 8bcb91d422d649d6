"""`osce compare`"""

import click

from osce.cli import options


@click.command("compare")
@click.argument("runs", metavar="RUN RUN...", nargs=-1, required=True)
@click.option(
    "--score", metavar="NAME", help="A section, score or measure. Default: overall, or accuracy."
)
@options.as_json
def command(runs: tuple[str, ...], score: str | None, as_json: bool) -> None:
    """Test which runs differ by more than chance.

    Runs are paired case by case. RUN@GRADING chooses the marks of a run that was regraded.
    """
    from osce.analysis.comparison import compare
    from osce.cli.display.comparison import print_comparison
    from osce.cli.display.console import new_console, print_json

    comparison = compare(*runs, score=score)
    if as_json:
        print_json(comparison.to_dict())
    else:
        print_comparison(new_console(), comparison)
