"""Calls made through the providers' Batch APIs, in rounds.

In a round each attempt goes as far as it can. A call with no result yet is queued, and raises
`Deferred`. The queue is then sent and waited for, and the next round takes those attempts up
from their journals, as a resume does. A batch has a file in the run's folder from before it is
sent until its replies are in the journals.
"""

import asyncio
import secrets
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import NamedTuple, TypeVar

from osce.core.errors import RunStopped
from osce.core.hashing import digest
from osce.core.text import counted
from osce.engine.call_recorder import Deferred, Provider
from osce.engine.gateway import Gateway, unpriced
from osce.engine.journal.file import Journal
from osce.engine.journal.folder import AttemptId, RunFolder, SentBatch
from osce.engine.journal.records import Failed, Lost, Scope
from osce.models import failures
from osce.models.batch_api import BatchApi, QueueFull, Results, batch_api
from osce.models.failures import PASSING, Failure
from osce.models.names import resolve
from osce.models.prices import BATCH_SHARE
from osce.models.spend import dollars, prompt_tokens
from osce.models.target import Target, price
from osce.models.types import Reply, Request, Usage

T = TypeVar("T")

# A batch may have 50,000 rows and 200 MB. A token takes up to 12 bytes as JSON.
MOST_ROWS, MOST_TOKENS = 50_000, 12_000_000
ROWS_WORTH_A_TRIAL = 100
"""A batch shows a rejected parameter only when it ends, so one of many rows goes ahead alone."""
_FIRST_WAIT, _LONGEST_WAIT, _GROWTH = 0.05, 60.0, 1.5
_TRIES_OF_THE_API = 10
_SECONDS_FOR_A_FILE = 600


class Row(NamedTuple):
    attempt: AttemptId
    scope: Scope
    target: Target
    request: Request


class RowResult(NamedTuple):
    batch: SentBatch
    target: Target
    body: bytes | Failure


class Batches:
    def __init__(
        self, folder: RunFolder, gateway: Gateway, notify: Callable[[str], None], sends: bool
    ) -> None:
        """Without `sends`, earlier batches are collected, and new calls are ordinary ones."""
        self._folder, self._gateway, self._notify, self._sends = folder, gateway, notify, sends
        self._pool = gateway.pool
        self._open: list[tuple[SentBatch, Target]] = []
        self._queue: dict[str, Row] = {}
        self._results: dict[AttemptId, dict[str, RowResult]] = defaultdict(dict)
        self._tries: Counter[str] = Counter()
        self._settled: set[str] = set()
        """Rows that have had their last word. One that is asked again is of a turn that failed."""
        self._seen: set[str] = set()
        """The ids of this process's batches."""
        self._asked: Counter[str] = Counter()
        self._longest_reply: dict[str, int] = {}
        self._tokens_a_round: dict[str, int] = {}
        """For a model whose queue was found full."""
        self.waiting: dict[AttemptId, None] = {}
        """The attempts with a call in the queue, in order."""

    def take_up(self, gradings: Collection[str], targets: Iterable[Target]) -> None:
        """The batches that an earlier process left. An encounter's have the grading ""."""
        named = {target.spec.name: target for target in targets}
        for batch in self._folder.batches():
            if batch.grading in gradings:
                self._open.append((batch, named.get(batch.model) or resolve(batch.model)))

    def provider(self, attempt: AttemptId, scope: Scope) -> Provider:
        return _RowProvider(self, attempt, scope)

    async def complete(self, row: Row) -> Reply:
        name, model = self._row_id(row.attempt, row.scope, *row.request.key), row.target.spec.name
        if result := self._results[row.attempt].pop(name, None):
            self._settled.add(name)
            if reply := self._reply(name, row, result):
                return reply
            self._settled.remove(name)
        if name not in self._settled:  # Or else it is left for a resume.
            self._asked[model] += 1
            if not self._sends or self._needs_a_trial(row):
                self._settled.add(name)
                return await self._gateway.complete(row.target, row.request)
            self._api(row.target)  # It raises for a provider that has none.
            self._queue[name], self.waiting[row.attempt] = row, None
        await asyncio.sleep(0)  # The calls that began beside this one join the queue too.
        raise Deferred

    def write_off(self, attempt: AttemptId, journal: Journal) -> None:
        """Record the cost of replies that the attempt did not ask for again, and ask no more."""
        if self._gateway.reason or not (left := self._results.pop(attempt, None)):
            return
        for call in journal.state.calls:
            left.pop(self._row_id(attempt, call.scope, call.request, call.nth), None)
        for name, (batch, target, body) in left.items():
            if isinstance(body, Failure):
                continue
            scope = batch.rows[name][1]
            with suppress(Failure):
                usage = self._api(target).adapter.read(body, {}).usage
                cost = BATCH_SHARE * (price(target, usage) or 0)
                self._gateway.spent += cost
                journal.append(Lost(scope=scope, cost_usd=cost))
            if attempt in self.waiting and self._sends:
                self._queue = {n: row for n, row in self._queue.items() if row.attempt != attempt}
                del self.waiting[attempt]
                journal.append(Failed(scope=scope, kind="exception", message=_ASKS_DIFFERENTLY))

    def end_round(self) -> None:
        """After a stop, a batch keeps the replies that are still to be recorded."""
        for batch, _ in self._open:
            rows = {
                name: (attempt, scope)
                for name, (attempt, scope) in batch.rows.items()
                if self._gateway.reason and (result := self._results[attempt].get(name))
                if isinstance(result.body, bytes)
            }
            if rows:
                self._folder.keep_batch(batch.model_copy(update={"rows": rows}))
            else:
                self._folder.drop_batch(batch)
        self._open.clear()
        self._results.clear()

    async def send(self) -> None:
        """As much of the queue as the cap and the providers allow. The rest is asked again."""
        groups: dict[tuple[str, str], dict[str, Row]] = defaultdict(dict)
        for name, row in self._affordable():
            groups[row.target.spec.name, row.scope.grading][name] = row
        self._queue, self.waiting = {}, {}
        for (model, _), rows in groups.items():
            most = self._tokens_a_round.get(model)
            for part in _split(rows, most or MOST_TOKENS):
                await self._create(part)
                if most:
                    break

    async def collect(self) -> None:
        """Wait for the open batches to end, and fetch their results."""
        for batch, target in list(self._open):
            self._open.remove((batch, target))
            if not batch.id:
                batch = await self._asking(target, partial(self._identified, batch, target))
            if not batch.id:
                self._folder.drop_batch(batch)
                continue
            self._open.append((batch, target))
            for name, body in (await self._results_of(batch, target)).items():
                self._results[batch.rows[name][0]][name] = RowResult(batch, target, body)

    def _api(self, target: Target) -> BatchApi:
        return batch_api(target, self._pool.adapter(target))

    def _row_id(self, attempt: AttemptId, scope: Scope, request: str, nth: int) -> str:
        return digest([str(self._folder.manifest.created), attempt, scope, request, nth])

    def _reply(self, name: str, row: Row, result: RowResult) -> Reply | None:
        """None if the row is to be asked again."""
        self._tries[name] += 1
        request = replace(row.request, on_loss=partial(self._lost, row.request))
        call = self._pool.draft(row.target, request, result.batch.dropped, self._tries[name])
        reply = self._pool.conclude(
            call, partial(self._api(row.target).read, result.body, call.params)
        )
        if reply is None:
            return None
        model, cost = row.target.spec.name, reply.cost_usd and BATCH_SHARE * reply.cost_usd
        longest = max(self._longest_reply.get(model, 0), reply.usage.output_tokens)
        self._longest_reply[model] = longest
        return self._gateway.count(row.target, reply.model_copy(update={"cost_usd": cost}))

    def _lost(self, request: Request, cost: float) -> None:
        self._gateway.lost(request, BATCH_SHARE * cost)

    def _needs_a_trial(self, row: Row) -> bool:
        if self._asked[row.target.spec.name] != ROWS_WORTH_A_TRIAL:
            return False
        call = self._pool.draft(row.target, row.request)
        return bool(call.params) and not call.model.has_answered

    def _affordable(self) -> Iterator[tuple[str, Row]]:
        cap, spent = self._gateway.max_cost, self._gateway.spent
        promised = 0.0
        for name, row in self._queue.items():
            if cap is not None:
                cost = self._dearest(row)
                if spent + promised + cost > cap and promised:
                    return
                if spent + cost > cap:
                    raise RunStopped(
                        f"The cost cap of {dollars(cap)} leaves no room for a batch "
                        f"({dollars(spent)} spent). Raise it with --max-cost."
                    )
                promised += cost
            yield name, row

    def _dearest(self, row: Row) -> float:
        """With nothing read from a cache, and a reply of the limit or twice the longest yet."""
        limit, read = self._pool.draft(row.target, row.request).limit, prompt_tokens(row.request)
        usage = Usage(
            input_tokens=read,
            cache_write_tokens=read * row.request.cache,
            output_tokens=min(limit, 2 * self._longest_reply.get(row.target.spec.name, limit)),
        )
        if (cost := price(row.target, usage)) is None:
            raise RunStopped(unpriced(row.target))
        return BATCH_SHARE * cost

    async def _create(self, rows: dict[str, Row]) -> None:
        first = next(iter(rows.values()))
        target, api = first.target, self._api(first.target)
        calls = {n: self._pool.draft(target, r.request) for n, r in rows.items()}
        bodies = {
            name: api.adapter.body(c.messages, c.params, c.cache) for name, c in calls.items()
        }
        batch = SentBatch(
            label=secrets.token_hex(8),
            sent=datetime.now(UTC),
            model=target.spec.name,
            grading=first.scope.grading,
            tokens=sum(prompt_tokens(row.request) for row in rows.values()),
            dropped=tuple({name for call in calls.values() for name in call.dropped}),
            rows={name: (row.attempt, row.scope) for name, row in rows.items()},
        )
        tries = count()

        async def create() -> SentBatch:
            # A try that seemed to fail may have gone through.
            if next(tries) and (found := await self._identified(batch, target)).id:
                return found
            self._folder.keep_batch(batch)
            try:
                return self._with_id(batch, await api.create(bodies, batch.label))
            except Failure as failure:
                if failure.kind not in PASSING:
                    self._folder.drop_batch(batch)
                raise

        self._open.append((await self._asking(target, create), target))
        self._notify(
            f"Sent {counted(len(rows), 'request')} to {batch.model} as a batch, which may take up "
            "to 24 hours. After Ctrl-C it goes on, and `osce resume` collects it."
        )

    async def _identified(self, batch: SentBatch, target: Target) -> SentBatch:
        known = {each.id for each in self._folder.batches()} | self._seen
        try:
            found = await self._api(target).find(batch.label, len(batch.rows), batch.sent, known)
        except Failure as failure:
            if failure.kind != "not_found":
                raise
            return batch
        return self._with_id(batch, found)

    def _with_id(self, batch: SentBatch, batch_id: str) -> SentBatch:
        self._seen.add(batch_id)
        batch = batch.model_copy(update={"id": batch_id})
        self._folder.keep_batch(batch)
        return batch

    async def _results_of(self, batch: SentBatch, target: Target) -> Results:
        api = self._api(target)
        ask = partial(self._asking, target, about=batch)
        waits = _waits()
        while not (ended := await ask(partial(api.ended, batch.id))):
            await asyncio.sleep(next(waits))
        try:
            results = await ask(partial(api.results, ended, batch.rows))
        except QueueFull:
            self._tokens_a_round[batch.model] = batch.tokens // 2
            self._notify(f"The queue for {batch.model} is full, so smaller batches follow.")
            return {}
        missing = Failure("server_error", "the batch ended without this row")
        return {name: results.get(name, missing) for name in batch.rows}

    async def _asking(
        self, target: Target, ask: Callable[[], Awaitable[T]], about: SentBatch | None = None
    ) -> T:
        """Try again through passing failures. Any other stops the run."""
        waits = _waits(2)
        for tries in count(1):
            try:
                return await asyncio.wait_for(ask(), _SECONDS_FOR_A_FILE)
            except Failure as raised:
                failure = raised
            except TimeoutError:
                failure = Failure("timeout", f"no reply within {_SECONDS_FOR_A_FILE} s")
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                failure = Failure("malformed", f"unreadable response: {error!r}")
            if failure.kind not in PASSING or tries == _TRIES_OF_THE_API:
                break
            await asyncio.sleep(failure.retry_after or next(waits))
        if about and failure.kind == "not_found":
            raise RunStopped(
                f"The provider of {about.model} has no batch {about.id} ({failure.detail}). "
                f"Use the key that sent it, or delete {self._folder.batch_path(about)} to ask anew."
            )
        raise failures.batch_error(target, failure, tries)


_ASKS_DIFFERENTLY = (
    "The strategy asks differently each time, so no batch can answer it. "
    "Seed any randomness with view.seed, or resume with --no-batch."
)


@dataclass(frozen=True)
class _RowProvider:
    batches: Batches
    attempt: AttemptId
    scope: Scope

    async def complete(self, target: Target, request: Request) -> Reply:
        return await self.batches.complete(Row(self.attempt, self.scope, target, request))


def _split(rows: dict[str, Row], most_tokens: int) -> Iterator[dict[str, Row]]:
    part: dict[str, Row] = {}
    size = 0
    for name, row in rows.items():
        tokens = prompt_tokens(row.request)
        if part and (size + tokens > most_tokens or len(part) == MOST_ROWS):
            yield part
            part, size = {}, 0
        part[name] = row
        size += tokens
    yield part


def _waits(growth: float = _GROWTH) -> Iterator[float]:
    wait = _FIRST_WAIT
    while True:
        yield wait
        wait = min(_LONGEST_WAIT, wait * growth)
