"""The commands that check an examiner or a patient: calibrate and audit."""

from typing import Any

import click

from osce.cli import options
from osce.cli.terminal import print_json


@click.command("calibrate")
@click.argument("runs", metavar="[RUN]...", nargs=-1)
@click.option(
    "--marks", metavar="FILE", multiple=True, help="A filled-in blind sheet. Repeat for several."
)
@click.option(
    "--rating", is_flag=True, help="Compare examiners' global ratings, not their section scores."
)
@click.option(
    "--examiner", metavar="MODEL", multiple=True, help="The examiner to try. Repeat for a panel."
)
@click.option(
    "--case", "-c", metavar="IDS", help="Such as 1-5,9 or all. Default: four, spread over the bank."
)
@options.cases
@options.prompts
@options.limits
@click.option("--out", metavar="DIR", help="The folder for the runs. Give it again to go on.")
@options.dry_run
@options.as_json
def calibrate_command(
    runs: tuple[str, ...], marks: tuple[str, ...], rating: bool, as_json: bool, **chosen: Any
) -> int:
    """Find where an examiner errs.

    With --examiner, it marks the control students and answers whose right marks are known.

    With RUN..., the marks of those runs are compared, and no model is called: with people's
    (--marks), or else with each other. RUN@GRADING chooses the examiner that meets --marks.
    """
    trial = options.given(chosen | {"dry_run": chosen["dry_run"] or None})
    if runs and trial:
        flag = options.flag(next(iter(trial)))
        raise click.UsageError(
            f"{flag} is for trying an examiner, which takes no RUN. "
            "To have a run marked by another examiner, use `osce regrade`."
        )
    if runs:
        return _compare(runs, marks, rating, as_json)
    if marks or rating:
        raise click.UsageError("--marks and --rating need the runs that were marked, as RUN.")
    if "examiner" not in trial:
        raise click.UsageError("Name an examiner to try with --examiner, or give RUN.")
    from osce.cli.terminal.calibration import perform_trial

    return perform_trial(as_json, **trial)


def _compare(runs: tuple[str, ...], marks: tuple[str, ...], rating: bool, as_json: bool) -> int:
    from osce.analysis.calibration.agreement import concordance
    from osce.cli.terminal.calibration import print_concordance
    from osce.cli.terminal.console import new_console
    from osce.engine.saved_run import load_runs

    found = concordance(load_runs(runs), marks, rating)
    if as_json:
        print_json(found.to_dict())
    else:
        print_concordance(new_console(), found)
    return 0


@click.command("audit")
@click.argument("run")
@click.option("--judge", metavar="MODEL", help="Have a model read each reply: one call a reply.")
@options.grading
@options.prompts
@options.limits
@options.as_json
def audit_command(
    run: str, judge: str | None, grading: str | None, as_json: bool, **chosen: Any
) -> int:
    """Check that a run's patient kept to its script.

    Shows the replies that volunteer unasked items, go beyond the script, or name a diagnosis.
    Without --judge, words are compared and no model is called. The run's scores never change.
    """
    from osce.cli.terminal.audit import perform_audit
    from osce.core.errors import InputError
    from osce.engine.saved_run import load_run

    for_judge = options.given(chosen)
    if for_judge and not judge:
        raise click.UsageError(f"{options.flag(next(iter(for_judge)))} goes with --judge.")
    loaded = load_run(run, grading)
    if not loaded.manifest.patient:
        raise InputError(f"No patient speaks in {loaded.path}. Give a run of the live station.")
    return perform_audit(loaded, judge, as_json, **for_judge)
