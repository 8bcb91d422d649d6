"""The commands that start or continue work: run, bench, mark, sweep, resume and regrade."""

import json
from typing import Any

import click

from osce.cli import options


@click.command("run")
@click.option("--case", "-c", metavar="IDS", help="Such as 12, or 1-5,9. Default: all.")
@options.cases
@options.tag
@click.option("--revision", help="Another revision of the files that --cases medqa-cs downloads.")
@click.option("--protocol", metavar="NAME", help="live, open or medqa-cs. Default: live.")
@click.option("--student", metavar="MODEL", help="Default: the keyless checklist baseline.")
@options.strategy
@options.judges
@options.rubric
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
@options.batch
@options.out
@options.dry_run
@options.as_json
def run_command(dry_run: bool, as_json: bool, **chosen: Any) -> int:
    """Run stations."""
    from osce.cli.terminal.run import perform_plan
    from osce.engine.plan import plan_run

    if chosen["student"] == "human" and not dry_run:
        from osce.cli.terminal.human import sit_in_terminal

        return sit_in_terminal(options.given(chosen), as_json)
    return perform_plan(lambda: plan_run(**options.given(chosen)), dry_run, as_json)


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
@click.option("--split", help="Another split of the benchmark or folder. Default: test.")
@click.option(
    "--columns", metavar="FIELD=COLUMN,...", help="As in question=Item,options=W+X+Y,answer=Key."
)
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
@options.batch
@options.out
@click.option("-s", "--save-results", is_flag=True, help="Accepted: every run is saved.")
@click.option("--env-args", "-a", metavar="JSON", help="Options as one object, as MedARC takes.")
@click.option("-t", "t", type=int, hidden=True)
@click.option("-T", "big_t", type=float, hidden=True)
@click.option("--max-concurrent", "-c", type=int, hidden=True)
@click.option("--rollouts-per-example", type=int, hidden=True)
@options.dry_run
@options.as_json
def bench_command(dry_run: bool, as_json: bool, env_args: str | None, **chosen: Any) -> int:
    """Run written questions: medbullets, mmlu-pro-health, or your own file or folder.

    Here --max-tokens also caps each reply, unless --reply-tokens is given.
    """
    from osce.cli.terminal.run import perform_plan
    from osce.exams.choice.plan import plan_bench

    keywords: dict[str, Any] = {}
    for spelling, value in (*options.given(chosen).items(), *_env_options(env_args).items()):
        name = _SHORT.get(spelling, spelling)
        if keywords.setdefault(name, value) != value:
            raise click.UsageError(f"{options.flag(name)} is given twice. Keep one.")
    return perform_plan(lambda: plan_bench(**keywords), dry_run, as_json)


def _env_options(env_args: str | None) -> dict[str, Any]:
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


@click.command("mark")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--case", "-c", metavar="ID", help="Mark against this station.")
@options.cases
@click.option("--criteria", metavar="FILE", help="Mark against your own list. Needs a model.")
@click.option("--doctor", metavar="LABEL", multiple=True, help="The speaker who is marked.")
@click.option("--student", metavar="NAME", help="The doctor's name in reports. Default: the path.")
@options.examiner
@options.rubric
@options.prompts
@options.limits
@options.batch
@options.out
@options.dry_run
@options.as_json
def mark_command(dry_run: bool, as_json: bool, **chosen: Any) -> int:
    """Mark consultations that were held elsewhere.

    Each FILE is text with speakers' labels, chat JSON or JSONL, CSV or WebVTT, or a folder of them.
    """
    from osce.cli.terminal.run import perform_plan
    from osce.exams.recorded.plan import plan_marking

    return perform_plan(lambda: plan_marking(**options.given(chosen)), dry_run, as_json)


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
def sweep_command(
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
    from osce.cli.terminal.sweep import forecast_study, perform_study

    if workers and scheduler:
        raise click.UsageError("--workers starts a cluster and --scheduler joins one. Give one.")
    if dry_run:
        return forecast_study(options.given(chosen), as_json)
    return perform_study(options.given(chosen), workers, scheduler, as_json)


@click.command("resume")
@click.argument("run")
@options.grading
@click.option(
    "--as-recorded",
    is_flag=True,
    help="Go on with the run's own cases and prompts, though their files have changed.",
)
@options.limits
@options.batch
@options.as_json
def resume_command(as_json: bool, **chosen: Any) -> int:
    """Finish a run, paying for no call twice."""
    from osce.cli.terminal.human import is_sat_in_terminal, resume_in_terminal
    from osce.cli.terminal.run import perform
    from osce.engine.resume import prepare_resume
    from osce.engine.saved_run import open_folder

    if is_sat_in_terminal(open_folder(chosen["run"])[0]):
        return resume_in_terminal(options.given(chosen), as_json)
    return perform(lambda: prepare_resume(**options.given(chosen)), as_json)


@click.command("regrade")
@click.argument("run")
@click.option(
    "--examiner", metavar="MODEL", multiple=True, required=True, help="Repeat for a panel."
)
@options.rubric
@options.prompts
@options.limits
@options.batch
@options.as_json
def regrade_command(as_json: bool, **chosen: Any) -> int:
    """Mark a run again, keeping its earlier marks."""
    from osce.cli.terminal.run import perform
    from osce.engine.resume import prepare_regrade

    return perform(lambda: prepare_regrade(**options.given(chosen)), as_json)
