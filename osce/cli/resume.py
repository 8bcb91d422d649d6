"""`osce resume`"""

from typing import Any

import click

from osce.cli import options


@click.command("resume")
@click.argument("run")
@options.grading
@click.option(
    "--as-recorded",
    is_flag=True,
    help="Go on with the run's own cases and prompts, though their files have changed.",
)
@options.limits
@options.as_json
def command(as_json: bool, **chosen: Any) -> int:
    """Finish a run, paying for no call twice."""
    from osce.cli.human import is_sat_in_terminal, resume_in_terminal
    from osce.cli.perform import perform
    from osce.engine.resume import prepare_resume
    from osce.engine.run import open_folder

    if is_sat_in_terminal(open_folder(chosen["run"])[0]):
        return resume_in_terminal(options.given(chosen), as_json)
    return perform(lambda: prepare_resume(**options.given(chosen)), as_json)
