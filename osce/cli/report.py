"""`osce report`"""

import click

from osce.cli import options

DEFAULT_NAME = "report.html"


@click.command("report")
@click.argument("runs", metavar="RUN...", nargs=-1, required=True)
@click.option("--out", metavar="FILE", default=DEFAULT_NAME, help=f"Default: {DEFAULT_NAME}.")
@options.grading
@options.as_json
def command(runs: tuple[str, ...], out: str, grading: str | None, as_json: bool) -> None:
    """Write one HTML file about the runs, and print its main table.

    The file works offline. RUN@GRADING chooses the marks of a run that was regraded.
    """
    from osce.analysis.comparison.leaderboard import leaderboard
    from osce.analysis.export.destination import destination, file_at
    from osce.analysis.report import render_report
    from osce.cli.display.console import new_console, print_json, text
    from osce.cli.display.leaderboard import print_leaderboard
    from osce.core.files.atomic import write_atomically
    from osce.engine.run import load_runs

    loaded = load_runs(runs, grading)
    path = file_at(destination(out), DEFAULT_NAME)
    write_atomically(path, render_report(loaded))
    if as_json:
        print_json({"report": str(path), "runs": leaderboard(loaded)})
        return
    console = new_console()
    print_leaderboard(console, loaded)
    console.print(text(f"Wrote {path}"), soft_wrap=True)
