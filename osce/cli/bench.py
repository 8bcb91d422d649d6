"""`osce bench`"""

import json
from typing import Any

import click

from osce.cli import options

# MedARC's short flags for options that other commands share under their long names.
_SHORT = {"t": "max_tokens", "big_t": "temperature"}


@click.command("bench")
@click.argument("benchmark")
@click.option(
    "--model", "-m", "--student", metavar="MODEL", help="Default: the keyless random baseline."
)
@options.strategy
@click.option("--data", metavar="PATH", help="The benchmark's file or folder, for no download.")
@click.option("--revision", help="Another revision of the download. Default: main.")
@click.option("-n", "--num-examples", "n", type=int, help="The first N rows. Default: -1, all.")
@click.option("--num-options", type=int, help="Medbullets' split: 4 (the default) or 5.")
@click.option(
    "--answer-format",
    type=click.Choice(["boxed", "xml"], case_sensitive=False),
    help="\\boxed{X} (the default) or <answer>X</answer>.",
)
@click.option("--use-think/--no-use-think", default=None, help="Ask for <think>...</think> first.")
@click.option("--shuffle-answers/--no-shuffle-answers", default=None, help="Reorder the options.")
@click.option("--jitter-age/--no-jitter-age", default=None, help="Shift ages by up to two weeks.")
@click.option("--shuffle-seed", metavar="N|null", help="Seeds both. Default: 1618; null draws one.")
@click.option(
    "--num-few-shot", type=int, help="Examples from the validation split. Default: 5; -1 is all."
)
@options.prompts
@options.sampling
@options.limits
@options.out
@click.option("-s", "--save-results", is_flag=True, help="Accepted: every run is saved.")
@click.option("--env-args", "-a", metavar="JSON", help="Options as one object, as MedARC takes.")
@click.option("-t", "t", type=int, hidden=True)
@click.option("-T", "big_t", type=float, hidden=True)
@click.option("--max-concurrent", "-c", type=int, hidden=True)
@click.option("--rollouts-per-example", type=int, hidden=True)
@options.dry_run
@options.as_json
def command(dry_run: bool, as_json: bool, env_args: str | None, **chosen: Any) -> int:
    """Run written questions: medbullets, mmlu-pro-health, or your own file or folder.

    Here --max-tokens also caps each reply, unless --reply-tokens is given.
    """
    from osce.cli.perform import perform_plan
    from osce.exams.choice.plan import plan_bench

    keywords: dict[str, Any] = {}
    for spelling, value in (*options.given(chosen).items(), *_parsed(env_args).items()):
        name = _SHORT.get(spelling, spelling)
        if keywords.setdefault(name, value) != value:
            raise click.UsageError(f"--{name.replace('_', '-')} is given twice. Keep one.")
    return perform_plan(lambda: plan_bench(**keywords), dry_run, as_json)


def _parsed(env_args: str | None) -> dict[str, Any]:
    from inspect import signature

    from osce.exams.choice.plan import plan_bench

    try:
        given = json.loads(env_args or "{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise click.UsageError("""--env-args takes a JSON object, as in '{"use_think": true}'.""")
    if unknown := given.keys() - signature(plan_bench).parameters.keys():
        raise click.UsageError(f"--env-args has no option '{min(unknown)}'.")
    return given
