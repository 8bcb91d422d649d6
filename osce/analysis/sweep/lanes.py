"""Sharing a study's limits among the batches that are out on a Dask cluster.

Each lane has one batch out at a time, a fixed share of the concurrency, and an allowance from
the money that is neither spent nor promised. So the limits hold with no lock that a dying worker
could take with it. Dask places the batches, and reruns one whose worker is lost.
"""

import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

from osce.analysis.sweep.batch import Batch, Origin, Outcome, Report, cost_of, dask, work_on
from osce.analysis.sweep.work import Piece
from osce.engine.gateway import SECONDS_TO_LAND, CapReached, concurrency_of
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Called, Failed
from osce.engine.watcher import Watcher

_PIECES_A_CALL = 8  # In a batch, for each call that it may have in flight.
_DUST = 1e-9


class Lanes:
    def __init__(
        self, client: Any, origin: Origin, limits: Limits, spent: float, watcher: Watcher
    ) -> None:
        self._client, self._origin, self._limits, self._watcher = client, origin, limits, watcher
        self._spent, self._stopped = spent, ""
        total = concurrency_of(limits)
        lanes = max(1, min(len(client.nthreads()), total))
        self._free = [(total + lane) // lanes for lane in range(lanes)]
        """The concurrency of each lane that has no batch out."""
        self._out: dict[Any, Batch] = {}
        self._queue: deque[Piece] = deque()
        self._inbox: SimpleQueue[Sequence[Report]] = SimpleQueue()
        self._over: set[AttemptId] = set()

    def work(self, pieces: Sequence[Piece]) -> str:
        """Returns why the work stopped early, if it did."""
        self._queue.extend(pieces)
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
            pieces = [self._queue.popleft() for _ in range(min(size, share * _PIECES_A_CALL))]
            limits = self._limits.model_copy(update={"concurrency": share, "max_cost": allowance})
            before = 0 if allowance is None else cost_of(pieces)
            self._submit(Batch(self._origin, f"osce-{uuid4().hex}", pieces, limits, before))

    def _allowance(self) -> float | None:
        if self._limits.cap is None:
            return None
        promised = sum(batch.limits.cap or 0 for batch in self._out.values())
        free = self._limits.cap - self._spent - promised
        return free / min(len(self._free), len(self._queue)) if free > _DUST else 0

    def _submit(self, batch: Batch) -> None:
        # Inside a function, Dask does not look through the batch for the keys of other tasks.
        future = self._client.submit(partial(work_on, batch), key=batch.key)
        future.add_done_callback(lambda _: self._inbox.put(()))
        self._out[future] = batch

    def _listen(self) -> None:
        with suppress(Empty):
            self._show(self._inbox.get(timeout=0.2))
        for future in [future for future in self._out if future.done()]:
            outcome = _outcome_of(future)
            future.release()  # Or Dask would run it again if the worker with its result died.
            self._take_back(self._out.pop(future), outcome)

    def _take_back(self, batch: Batch, outcome: Outcome) -> None:
        self._show(outcome.reports)
        self._free.append(concurrency_of(batch.limits))
        self._queue.extendleft(reversed(outcome.left))
        if outcome.stopped:
            self._stop(outcome.stopped)
        if (cap := self._limits.cap) is not None:
            self._spent += cost_of(batch.pieces) - batch.cost_before
            if outcome.left and cap - self._spent <= _DUST:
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
            elif attempt not in self._over:  # A batch that is rerun reports its pieces again.
                self._over.add(attempt)
                self._watcher.attempt_over(attempt)


def _outcome_of(future: Any) -> Outcome:
    try:
        outcome: Outcome = future.result()
    except Exception as error:
        return Outcome(
            stopped=f"The cluster gave up some work ({type(error).__name__}). "
            "Check that its scheduler is running, and why its workers die."
        )
    return outcome
