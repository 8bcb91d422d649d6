"""The functions of the Python API. Each takes the keywords of the function that it wraps."""

import inspect
from collections.abc import Callable, Coroutine
from difflib import get_close_matches
from functools import wraps
from typing import Any, ParamSpec

from osce.banks.bank import Source, choose_bank
from osce.banks.selection import Selection, Tags
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.event_loops import wait_for
from osce.engine.forecast import Forecast
from osce.engine.forecast import forecast as forecast_plan
from osce.engine.plan import Plan, plan_run
from osce.engine.remaining_work import Job
from osce.engine.resume import prepare_regrade, prepare_resume
from osce.engine.saved_run import Run
from osce.engine.watcher import Watcher, logger
from osce.exams.choice.plan import plan_bench
from osce.exams.recorded.plan import plan_marking

P = ParamSpec("P")


def _awaitable(prepare: Callable[P, Plan | Job]) -> Callable[P, Coroutine[Any, Any, Run]]:
    @wraps(prepare)
    async def perform(*args: P.args, **options: P.kwargs) -> Run:
        _refuse_unknown(prepare, options)
        prepared = prepare(*args, **options)
        job = prepared.start() if isinstance(prepared, Plan) else prepared
        try:
            run = await job.run(Watcher())
        except BaseException:
            logger.warning("Stopped early. osce.resume(%r) goes on.", str(job.folder.path))
            raise
        if run.stopped:
            logger.warning("%s osce.resume(%r) goes on.", run.stopped, str(run.path))
        return run

    return perform


def _blocking(perform: Callable[P, Coroutine[Any, Any, Run]]) -> Callable[P, Run]:
    @wraps(perform)
    def wait(*args: P.args, **options: P.kwargs) -> Run:
        return wait_for(perform(*args, **options))

    return wait


def _forecasting(plan: Callable[P, Plan]) -> Callable[P, Forecast]:
    @wraps(plan)
    def foresee(*args: P.args, **options: P.kwargs) -> Forecast:
        _refuse_unknown(plan, options)
        return forecast_plan(plan(*args, **options))

    return foresee


def _refuse_unknown(function: Callable[..., object], options: dict[str, object]) -> None:
    known = inspect.signature(function).parameters
    if "dry_run" in options:
        raise InputError("For --dry-run, call osce.forecast or osce.forecast_bench.")
    for name in options.keys() - known.keys():
        near = get_close_matches(name, known, n=1)
        remedy = f"Did you mean '{near[0]}'?" if near else f"Choose from: {', '.join(known)}."
        raise InputError(f"There is no option '{name}'. {remedy}")


arun = _awaitable(plan_run)
run = _blocking(arun)
abench = _awaitable(plan_bench)
bench = _blocking(abench)
amark = _awaitable(plan_marking)
mark = _blocking(amark)
aresume = _awaitable(prepare_resume)
resume = _blocking(aresume)
aregrade = _awaitable(prepare_regrade)
regrade = _blocking(aregrade)
forecast = _forecasting(plan_run)
forecast_bench = _forecasting(plan_bench)


def load_cases(cases: Source = None, case: Selection = None, *, tag: Tags = None) -> list[Case]:
    """The stations of a bank, file or folder, as `--cases`, `--case` and `--tag` choose them."""
    bank = choose_bank(cases, case, tag=tag)
    for warning in bank.warnings:
        logger.warning("%s", warning)
    return list(bank.cases)
