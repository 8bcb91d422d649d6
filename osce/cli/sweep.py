"""`osce sweep`"""

from typing import Any

import click

from osce.cli import options


@click.command("sweep")
@click.argument("study")
@click.option("--out", metavar="DIR", help="The folder for its runs. Default: runs/ and its name.")
@click.option(
    "--workers", type=click.IntRange(1, 256), metavar="N", help="Work on a local Dask cluster."
)
@click.option("--scheduler", metavar="ADDRESS", help="Work on an existing Dask cluster.")
@options.limits
@options.dry_run
@options.as_json
def command(
    workers: int | None, scheduler: str | None, dry_run: bool, as_json: bool, **chosen: Any
) -> int:
    """Run a study's grid, or what is left of it.

    STUDY is a TOML file. Its lists of students, strategies, examiners, banks, benchmarks,
    protocols and personas make the grid, and its other keys are options of `run` or `bench`:

    \b
        students = ["claude-haiku-4-5", "gpt-5.4-mini", "checklist"]
        examiners = ["gpt-5.5"]
        banks = ["builtin"]
        case = "1-10"
        repeats = 3
        max_cost = 50
    """
    from osce.cli.study import forecast_study, perform_study

    if workers and scheduler:
        raise click.UsageError("--workers starts a cluster and --scheduler joins one. Give one.")
    if dry_run:
        return forecast_study(options.given(chosen), as_json)
    return perform_study(options.given(chosen), workers, scheduler, as_json)
