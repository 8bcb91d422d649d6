"""`osce audit`"""

from typing import Any

import click

from osce.cli import options


@click.command("audit")
@click.argument("run")
@click.option("--judge", metavar="MODEL", help="Have a model read each reply: one call a reply.")
@options.grading
@options.prompts
@options.limits
@options.as_json
def command(run: str, judge: str | None, grading: str | None, as_json: bool, **chosen: Any) -> int:
    """Check that a run's patient kept to its script.

    Shows the replies that volunteer unasked items, go beyond the script, or name a diagnosis.
    Without --judge, words are compared and no model is called. The run's scores never change.
    """
    from osce.cli.display.audit import perform_audit
    from osce.core.errors import InputError
    from osce.engine.run import load_run

    for_judge = options.given(chosen)
    if for_judge and not judge:
        raise click.UsageError(f"--{next(iter(for_judge)).replace('_', '-')} goes with --judge.")
    loaded = load_run(run, grading)
    if loaded.manifest.protocol != "live":
        raise InputError(f"No patient speaks in {loaded.path}. Give a run of the live station.")
    return perform_audit(loaded, judge, as_json, **for_judge)
