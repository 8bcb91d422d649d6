"""`osce regrade`"""

from typing import Any

import click

from osce.cli import options


@click.command("regrade")
@click.argument("run")
@click.option(
    "--examiner", metavar="MODEL", multiple=True, required=True, help="Repeat for a panel."
)
@options.prompts
@options.limits
@options.as_json
def command(as_json: bool, **chosen: Any) -> int:
    """Mark a run again, keeping its earlier marks."""
    from osce.cli.perform import perform
    from osce.engine.resume import prepare_regrade

    return perform(lambda: prepare_regrade(**options.given(chosen)), as_json)
