"""`osce run`"""

from typing import Any

import click

from osce.cli import options


@click.command("run")
@click.option("--case", "-c", metavar="IDS", help="Such as 12, or 1-5,9. Default: all.")
@options.cases
@click.option("--revision", help="Another revision of the files that --cases medqa-cs downloads.")
@click.option("--protocol", metavar="NAME", help="live or medqa-cs. Default: live.")
@click.option("--student", metavar="MODEL", help="Default: the keyless checklist baseline.")
@options.strategy
@options.judges
@options.prompts
@click.option(
    "--section", "-s", multiple=True, help="qa, physical_exam, closure or diagnosis. Default: all."
)
@click.option(
    "--turn", metavar="TURNS", help="With --protocol medqa-cs, which history rows, such as 1-5,9."
)
@click.option("--max-turns", type=int, help="The most turns in the history. Default: 60.")
@click.option("--workup", is_flag=True, help="Let the student order tests after the exam.")
@click.option("--workup-prices", metavar="FILE", help="Your own prices: a table of test and usd.")
@options.sampling
@options.limits
@options.out
@options.dry_run
@options.as_json
def command(dry_run: bool, as_json: bool, **chosen: Any) -> int:
    """Run stations."""
    from osce.cli.perform import perform_plan
    from osce.engine.plan import plan_run

    if chosen["student"] == "human" and not dry_run:
        from osce.cli.human import sit_in_terminal

        return sit_in_terminal(options.given(chosen), as_json)
    return perform_plan(lambda: plan_run(**options.given(chosen)), dry_run, as_json)
