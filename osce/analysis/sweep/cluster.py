"""Starting or joining a Dask cluster, and checking its workers before any call."""

import logging
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any
from uuid import uuid4

from osce.analysis.sweep.batch import Origin, dask, objection
from osce.analysis.sweep.lanes import Lanes
from osce.analysis.sweep.work import Piece
from osce.core.errors import InputError
from osce.core.text import one_line
from osce.engine.journal.manifest import Limits
from osce.engine.watcher import Watcher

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
    client: Any, pieces: Sequence[Piece], limits: Limits, spent: float, watcher: Watcher
) -> str:
    """Returns why the work stopped early, if it did."""
    if not client.nthreads():
        watcher.notice("The cluster has no worker yet. Waiting for one.")
        client.wait_for_workers(1)
    origin = Origin(f"osce-{uuid4().hex}", str(Path.cwd()))
    _check_workers(client, origin, pieces, limits)
    return Lanes(client, origin, limits, spent, watcher).work(pieces)


def _check_workers(client: Any, origin: Origin, pieces: Sequence[Piece], limits: Limits) -> None:
    tasks = list(dict.fromkeys(piece.task for piece in pieces))
    answers = client.run(partial(objection, origin, tasks, limits), on_error="return")
    for worker, answer in answers.items():
        if isinstance(answer, ImportError):
            raise InputError(f"The worker {worker} cannot import osce. Install it there.")
        if answer and isinstance(answer, str):
            raise InputError(f"The worker {worker} is not ready. {answer}")
