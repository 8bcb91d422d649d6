"""What a Dask worker does: its assigned items, within its share of the study's limits."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import distributed

import osce
from osce.analysis.sweep.work_items import CellWork, WorkItem, jobs_for, work_through
from osce.core.errors import InputError, OsceError, RunStopped
from osce.engine.gateway import CapReached, Gateway, bill_of, open_gateway
from osce.engine.job import Job, check_ready
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Called, Entry, Failed
from osce.engine.watcher import Watcher
from osce.models import redact

dask: Any = distributed  # Little of it has types.

_SECONDS_BETWEEN_REPORTS = 0.2

Report = tuple[str, str, int, str]
"""A kind, an attempt's case and repeat, and a text: plain values, as Dask's events need."""


class Origin(NamedTuple):
    """The sweep that work comes from."""

    token: str
    """Names its stop event and its topic for reports."""
    folder: str
    """Its working folder, which has osce.toml and .env."""
    version: str = osce.__version__


class Assignment(NamedTuple):
    origin: Origin
    key: str
    items: Sequence[WorkItem]
    limits: Limits
    cost_before: float
    """The allowance counts from here, so that a rerun on another worker cannot spend it again."""


class AssignmentResult(NamedTuple):
    reports: Sequence[Report] = ()
    left: Sequence[WorkItem] = ()
    """The items that its allowance did not cover."""
    stopped: str = ""


def objection(origin: Origin, tasks: Sequence[CellWork], limits: Limits) -> str:
    """What would keep this worker from doing the tasks, if anything."""
    try:
        for task in tasks:
            for job in _jobs(origin, task):
                check_ready(job.cast, limits)
    except Exception as error:
        return _described(error)
    return ""


def work_on(assignment: Assignment) -> AssignmentResult:
    try:
        return asyncio.run(_work_on(assignment))
    except Exception as error:  # As it is, it could carry a key to the scheduler.
        return AssignmentResult(stopped=_described(error))


def cost_of(items: Sequence[WorkItem]) -> float:
    folders = {path: RunFolder(path) for path in {item.task.path for item in items}}
    return bill_of(folders[task.path].journal_path(attempt) for task, attempt in items).dollars


class _Reporter(Watcher):
    def __init__(self) -> None:
        self.over: set[AttemptId] = set()
        self._reports: list[Report] = []

    def notice(self, words: str) -> None:
        self._reports.append(("notice", "", 0, words))

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        if isinstance(entry, Failed):
            self._reports.append(("failure", *attempt, entry.model_dump_json()))
        elif isinstance(entry, Called):
            counts = entry.reply.model_copy(update={"text": "", "reasoning": "", "sent": {}})
            call = entry.model_copy(update={"reply": counts})
            self._reports.append(("call", *attempt, call.model_dump_json(exclude_defaults=True)))

    def attempt_over(self, attempt: AttemptId) -> None:
        self.over.add(attempt)
        self._reports.append(("over", *attempt, ""))

    def take(self) -> list[Report]:
        reports, self._reports = self._reports, []
        return reports


async def _work_on(assignment: Assignment) -> AssignmentResult:
    jobs = {task: _jobs(assignment.origin, task) for task, _ in assignment.items}
    spent = (
        0 if assignment.limits.cap is None else cost_of(assignment.items) - assignment.cost_before
    )
    reporter = _Reporter()
    async with open_gateway(assignment.limits, reporter.notice, spent) as gateway:
        work = asyncio.create_task(
            work_through(assignment.items, jobs, gateway, assignment.limits, reporter)
        )
        await _keep_in_touch(assignment, work, gateway, reporter)
    if isinstance(gateway.reason, CapReached):
        left = [item for item in assignment.items if item.label not in reporter.over]
        return AssignmentResult(reporter.take(), left)
    return AssignmentResult(reporter.take(), stopped=str(gateway.reason or ""))


async def _keep_in_touch(
    assignment: Assignment, work: asyncio.Task[None], gateway: Gateway, reporter: _Reporter
) -> None:
    worker = dask.get_worker()
    stop = dask.Event(assignment.origin.token, worker.client)
    while not (await asyncio.wait([work], timeout=_SECONDS_BETWEEN_REPORTS))[0]:
        if reports := reporter.take():
            worker.log_event(assignment.origin.token, reports)
        # Dask cannot end a running task, and only marks it when its sweep has gone.
        if getattr(worker.state.tasks.get(assignment.key), "state", "cancelled") == "cancelled":
            work.cancel()
            await asyncio.wait([work])
        elif await asyncio.to_thread(stop.is_set):
            gateway.stop(RunStopped("The study was stopped."))
    with suppress(asyncio.CancelledError):
        await work


@lru_cache(maxsize=256)
def _jobs(origin: Origin, task: CellWork) -> list[Job]:
    if origin.version != osce.__version__:
        raise InputError(f"It has osce {osce.__version__}. Install {origin.version} there.")
    if not Path(task.path).is_dir():
        raise InputError(
            f"It cannot see {task.path}. Put --out on storage that all machines share."
        )
    with suppress(OSError):  # Where that folder is not shared, the worker's own files serve.
        os.chdir(origin.folder)
    return jobs_for(task)


def _described(error: Exception) -> str:
    kind = "" if isinstance(error, OsceError) else f"{type(error).__name__}: "
    return redact(f"{kind}{error}")
