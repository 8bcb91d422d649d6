"""A study on a Dask cluster: what a worker does, and sharing the limits among the workers.

Each slot has one assignment out at a time, a fixed share of the concurrency, and an allowance
from the money that is neither spent nor promised. So the limits hold with no lock that a dying
worker could leave held. Dask places the assignments, and reruns one whose worker is lost.
"""

import asyncio
import logging
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from math import ceil
from multiprocessing import resource_tracker
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple
from uuid import uuid4

import distributed

import osce
from osce.analysis.sweep.work_items import CellWork, WorkItem, jobs_for, work_through
from osce.core.errors import InputError, OsceError, RunStopped
from osce.core.text import one_line
from osce.engine.gateway import (
    SECONDS_TO_LAND,
    CapReached,
    Gateway,
    bill_of,
    concurrency_of,
    open_gateway,
)
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Called, Entry, Failed
from osce.engine.remaining_work import Job, check_ready
from osce.engine.watcher import Watcher
from osce.models.redaction import redact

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


_ITEMS_PER_CALL = 8  # In an assignment, for each call that it may have in flight.
_NEGLIGIBLE_USD = 1e-9


class Dispatcher:
    def __init__(
        self, client: Any, origin: Origin, limits: Limits, spent: float, watcher: Watcher
    ) -> None:
        self._client, self._origin, self._limits, self._watcher = client, origin, limits, watcher
        self._spent, self._stopped = spent, ""
        total = concurrency_of(limits)
        slots = max(1, min(len(client.nthreads()), total))
        self._free = [(total + slot) // slots for slot in range(slots)]
        """The concurrency of each slot that has no assignment out."""
        self._out: dict[Any, Assignment] = {}
        self._queue: deque[WorkItem] = deque()
        self._inbox: SimpleQueue[Sequence[Report]] = SimpleQueue()
        self._over: set[AttemptId] = set()

    def work(self, items: Sequence[WorkItem]) -> str:
        """Returns why the work stopped early, if it did."""
        self._queue.extend(items)
        self._client.subscribe_topic(self._origin.token, lambda event: self._inbox.put(event[1]))
        try:
            self._hand_out()
            while self._out:
                self._listen()
                self._hand_out()
        except KeyboardInterrupt:
            self._stop("Interrupted.")
            deadline = time.monotonic() + SECONDS_TO_LAND
            while self._out and time.monotonic() < deadline:
                self._listen()
        return self._stopped

    def _hand_out(self) -> None:
        while self._queue and self._free and not self._stopped:
            allowance = self._allowance()
            if allowance == 0 and self._out:
                return  # Those that are out may bring some of theirs back.
            size = ceil(len(self._queue) / len(self._free))
            share = self._free.pop()
            items = [self._queue.popleft() for _ in range(min(size, share * _ITEMS_PER_CALL))]
            limits = self._limits.model_copy(update={"concurrency": share, "max_cost": allowance})
            before = 0 if allowance is None else cost_of(items)
            self._submit(Assignment(self._origin, f"osce-{uuid4().hex}", items, limits, before))

    def _allowance(self) -> float | None:
        if self._limits.cap is None:
            return None
        promised = sum(assignment.limits.cap or 0 for assignment in self._out.values())
        free = self._limits.cap - self._spent - promised
        return free / min(len(self._free), len(self._queue)) if free > _NEGLIGIBLE_USD else 0

    def _submit(self, assignment: Assignment) -> None:
        # Inside a function, Dask does not look through the assignment for the keys of other tasks.
        future = self._client.submit(partial(work_on, assignment), key=assignment.key)
        future.add_done_callback(lambda _: self._inbox.put(()))
        self._out[future] = assignment

    def _listen(self) -> None:
        with suppress(Empty):
            self._show(self._inbox.get(timeout=0.2))
        for future in [future for future in self._out if future.done()]:
            outcome = _outcome_of(future)
            future.release()  # Or Dask would run it again if the worker with its result died.
            self._take_back(self._out.pop(future), outcome)

    def _take_back(self, assignment: Assignment, outcome: AssignmentResult) -> None:
        self._show(outcome.reports)
        self._free.append(concurrency_of(assignment.limits))
        self._queue.extendleft(reversed(outcome.left))
        if outcome.stopped:
            self._stop(outcome.stopped)
        if (cap := self._limits.cap) is not None:
            self._spent += cost_of(assignment.items) - assignment.cost_before
            if outcome.left and cap - self._spent <= _NEGLIGIBLE_USD:
                self._stop(str(CapReached(cap, self._spent)))

    def _stop(self, reason: str) -> None:
        if not self._stopped:
            self._stopped = reason
            if self._out and self._client.status == "running":
                dask.Event(self._origin.token, self._client).set()

    def _show(self, reports: Sequence[Report]) -> None:
        for kind, case, repeat, text in reports:
            attempt = AttemptId(case, repeat)
            if kind == "notice":
                self._watcher.notice(text)
            elif kind != "over":
                record = Called if kind == "call" else Failed
                self._watcher.recorded(attempt, record.model_validate_json(text))
            elif attempt not in self._over:  # A rerun reports its items again.
                self._over.add(attempt)
                self._watcher.attempt_over(attempt)


def _outcome_of(future: Any) -> AssignmentResult:
    try:
        outcome: AssignmentResult = future.result()
    except Exception as error:
        return AssignmentResult(
            stopped=f"The cluster gave up some work ({type(error).__name__}). "
            "Check that its scheduler is running, and why its workers die."
        )
    return outcome


SECONDS_TO_CONNECT = 10
_LOOPBACK = "127.0.0.1"


@contextmanager
def local_cluster(workers: int) -> Iterator[Any]:
    """The workers inherit this process's environment, and with it the keys."""
    with ExitStack() as stack:
        with _ctrl_c_put_off():
            cluster = stack.enter_context(_started(workers))
        client = stack.enter_context(dask.Client(cluster, set_as_default=False))
        # A strategy's prints would spoil --json.
        client.register_worker_callbacks(lambda: os.dup2(2, 1))
        yield client


def _started(workers: int) -> Any:
    # Even with no dashboard, each part of Dask serves HTTP, by default to the whole network.
    return dask.LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=_LOOPBACK,
        dashboard_address=f"{_LOOPBACK}:0",
        worker_dashboard_address=f"{_LOOPBACK}:0",
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
        silence_logs=logging.CRITICAL,
    )


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Ctrl-C reaches every process of a terminal. Those started from here never hear it."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Its start would unblock the signal.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def existing_cluster(address: str) -> Iterator[Any]:
    # It would log a lost scheduler as a page of tracebacks, which the sweep says in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"Cannot reach a Dask scheduler at {address} ({one_line(str(error), 120)}). "
            "Check the address, such as tcp://HOST:8786, and that it is running."
        ) from error
    with client:
        yield client


def work_on_cluster(
    client: Any, items: Sequence[WorkItem], limits: Limits, spent: float, watcher: Watcher
) -> str:
    """Returns why the work stopped early, if it did."""
    if not client.nthreads():
        watcher.notice("The cluster has no worker yet. Waiting for one.")
        client.wait_for_workers(1)
    origin = Origin(f"osce-{uuid4().hex}", str(Path.cwd()))
    _check_workers(client, origin, items, limits)
    return Dispatcher(client, origin, limits, spent, watcher).work(items)


def _check_workers(client: Any, origin: Origin, items: Sequence[WorkItem], limits: Limits) -> None:
    tasks = list(dict.fromkeys(item.task for item in items))
    answers = client.run(partial(objection, origin, tasks, limits), on_error="return")
    for worker, answer in answers.items():
        if isinstance(answer, ImportError):
            raise InputError(f"The worker {worker} cannot import osce. Install it there.")
        if answer and isinstance(answer, str):
            raise InputError(f"The worker {worker} is not ready. {answer}")
