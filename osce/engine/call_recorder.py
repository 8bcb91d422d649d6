"""One role's calls in one turn: replayed from the journal, or paid for within the budget."""

import asyncio
import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from osce.core.errors import BudgetSpent, CallFailed, RunStopped
from osce.core.hashing import digest
from osce.core.images import Image
from osce.core.messages import Part, Verbatim, parts_in
from osce.engine.journal.file import Journal
from osce.engine.journal.records import Called, Lost, Scope
from osce.models.spend import CHARACTERS_A_TOKEN, Spend, prompt_tokens
from osce.models.target import Target
from osce.models.types import InnerCalls, Reply, Request

TOKEN_GROWTH = 1.5
"""Later sections have longer prompts and longer replies than any turn of the history."""


@dataclass
class Quota:
    noun: str
    limit: int | None
    growth: float = 1
    used: int = 0
    _turn_start: int = 0
    _dearest_turn: int = 1

    def require(self, pending: int = 0) -> None:
        if self.limit is not None and self.used + pending >= self.limit:
            raise BudgetSpent(f"The attempt's budget of {self.limit:,} {self.noun} is spent.")

    def end_turn(self) -> None:
        self._dearest_turn = max(self._dearest_turn, self.used - self._turn_start)
        self._turn_start = self.used

    def covers(self, turns: int) -> bool:
        needed = self._dearest_turn * (1 + (turns - 1) * self.growth)
        return self.limit is None or self.used + needed <= self.limit


class Budget:
    """Replies taken from the journal count too, so a resumed attempt stops where it would have."""

    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self.calls = Quota("calls", max_calls)
        self.tokens = Quota("tokens", max_tokens, TOKEN_GROWTH)

    def start_call(self) -> None:
        self.calls.require()
        self.tokens.require()
        self.calls.used += 1

    def admit_inner(self, running: int) -> None:
        """The request itself was counted as a call, and keeps that place for the next of these."""
        self.calls.require(running - 1)
        self.tokens.require()

    def count_inner(self, reply: Reply) -> None:
        self.calls.used += 1
        self.tokens.used += Spend.of(reply).tokens

    def end_turn(self) -> None:
        self.calls.end_turn()
        self.tokens.end_turn()

    def covers(self, turns: int) -> bool:
        """Whether this turn and the later ones would fit, going by the dearest so far."""
        return self.calls.covers(turns) and self.tokens.covers(turns)


class Deferred(RunStopped):
    """The call waits for a batch. Its turn is taken up again when the batch has ended."""


class Provider(Protocol):
    async def complete(self, target: Target, request: Request) -> Reply: ...


class CallRecorder:
    def __init__(
        self, scope: Scope, journal: Journal, provider: Provider, budget: Budget | None = None
    ) -> None:
        self._scope, self._journal, self._provider = scope, journal, provider
        self._budget = budget or Budget(None, None)
        self._recorded = dict(journal.state.replies.get(scope, {}))
        self._asked: Counter[str] = Counter()
        self._in_flight: set[asyncio.Future[None]] = set()
        self._paid = False
        self.sent_images = False
        self.last: Reply | None = None
        self.failure: CallFailed | RunStopped | None = None
        """Kept here, since a strategy may catch it, and a failure must never become a score."""

    @property
    def diverged(self) -> bool:
        """Whether new requests took the place of recorded ones."""
        return self._paid and bool(self._recorded)

    async def send(self, target: Target, request: Request) -> Reply:
        self._budget.start_call()
        self.sent_images |= bool(parts_in(Image, request.messages))
        asked = _request_hash(target, request)
        nth = self._asked[asked]
        self._asked[asked] += 1
        for call in self._journal.state.calls if target.runnable else ():
            if call.inner and (call.scope, call.request, call.nth) == (self._scope, asked, nth):
                self._budget.count_inner(call.reply)
        if reply := self._recorded.pop((asked, nth), None):
            # Parallel calls were all admitted before any was counted, and must be again.
            await asyncio.sleep(0)
        self.last = reply = reply or await self._pay(target, request, asked, nth)
        self._budget.tokens.used += Spend.of(reply).tokens or _estimated_tokens(request, reply)
        return reply

    async def settle(self) -> None:
        """Wait for calls that an agent left running, as it does when a parallel one fails."""
        while self._in_flight:
            await asyncio.wait(self._in_flight)

    async def _pay(self, target: Target, request: Request, asked: str, nth: int) -> Reply:
        if isinstance(self.failure, Deferred):
            raise Deferred  # The strategy took the first for an error, and is falling back.
        self._paid = True
        landed = asyncio.get_running_loop().create_future()
        self._in_flight.add(landed)
        called = partial(Called, scope=self._scope, model=target.spec.id, request=asked, nth=nth)

        def record(reply: Reply) -> None:
            self._journal.append(called(reply=reply, inner=True))
            self._budget.count_inner(reply)

        inner = InnerCalls(self._budget.admit_inner, record) if target.runnable else None
        try:
            watched = replace(request, key=(asked, nth), on_loss=self._lost, inner=inner)
            reply = await self._provider.complete(target, watched)
            self._journal.append(called(reply=reply))
        except (CallFailed, RunStopped) as error:
            if self.failure is None or isinstance(self.failure, Deferred):
                self.failure = error
            raise
        finally:
            self._in_flight.discard(landed)
            landed.set_result(None)
        return reply

    def _lost(self, dollars: float) -> None:
        self._journal.append(Lost(scope=self._scope, cost_usd=dollars))


def _request_hash(target: Target, request: Request) -> str:
    # The prompt is long, and writing it as JSON would take several times longer than hashing it.
    prompt = "".join(
        [
            f"{role} {len(text)} {text}" if isinstance(text, str) else f"{role} {_hashable(text)}"
            for role, text in request.messages
        ]
    )
    hashed = hashlib.sha256(prompt.encode("utf-8", "surrogatepass")).hexdigest()
    return digest([target.spec.id, hashed, request.params, request.defaults])


def _hashable(parts: tuple[Part, ...]) -> str:
    """A verbatim reply follows from the text and the calls beside it."""
    return json.dumps(
        [
            [part.sha256] if isinstance(part, Image) else getattr(part, "__dict__", part)
            for part in parts
            if not isinstance(part, Verbatim)
        ]
    )


def _estimated_tokens(request: Request, reply: Reply) -> int:
    """For a server that counts none, or a budget would not hold."""
    return prompt_tokens(request) + len(reply.text) // CHARACTERS_A_TOKEN
