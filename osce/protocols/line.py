"""One role's calls in one turn: taken from the journal if they are there, and paid if not."""

import asyncio
import hashlib
from collections import Counter
from typing import Protocol

from osce.errors import CallFailed, RunStopped
from osce.hashing import digest
from osce.journal.file import Journal
from osce.journal.records import Called, Scope
from osce.models import Target
from osce.models.types import Reply, Request
from osce.protocols.budget import Budget
from osce.spend import CHARACTERS_A_TOKEN, Spend


class Provider(Protocol):
    async def complete(self, target: Target, request: Request) -> Reply: ...


class Line:
    def __init__(
        self, scope: Scope, journal: Journal, provider: Provider, budget: Budget | None = None
    ) -> None:
        self._scope, self._journal, self._provider, self._budget = scope, journal, provider, budget
        self._recorded = dict(journal.state.replies.get(scope, {}))
        self._asked: Counter[str] = Counter()
        self._in_flight: set[asyncio.Future[None]] = set()
        self._paid = False
        self.last: Reply | None = None
        self.failure: CallFailed | RunStopped | None = None
        """Kept here, since a strategy may catch it, and a failure must never become a score."""

    @property
    def diverged(self) -> bool:
        """Whether new requests took the place of recorded ones."""
        return self._paid and bool(self._recorded)

    async def send(self, target: Target, request: Request) -> Reply:
        if self._budget:
            self._budget.start_call()
        asked = _request_hash(target, request)
        nth = self._asked[asked]
        self._asked[asked] += 1
        if reply := self._recorded.pop((asked, nth), None):
            # Parallel calls were all admitted before any was counted, and must be again.
            await asyncio.sleep(0)
        self.last = reply = reply or await self._pay(target, request, asked, nth)
        if self._budget:
            self._budget.tokens.used += Spend.of(reply).tokens or _estimated_tokens(request, reply)
        return reply

    async def settle(self) -> None:
        """Wait for calls that an agent left running, as it does when a parallel one fails."""
        while self._in_flight:
            await asyncio.wait(self._in_flight)

    async def _pay(self, target: Target, request: Request, asked: str, nth: int) -> Reply:
        self._paid = True
        landed = asyncio.get_running_loop().create_future()
        self._in_flight.add(landed)
        try:
            reply = await self._provider.complete(target, request)
            self._journal.append(
                Called(scope=self._scope, model=target.spec.id, request=asked, nth=nth, reply=reply)
            )
        except (CallFailed, RunStopped) as error:
            self.failure = self.failure or error
            raise
        finally:
            self._in_flight.discard(landed)
            landed.set_result(None)
        return reply


def _request_hash(target: Target, request: Request) -> str:
    # The prompt is long, and writing it as JSON would take several times longer than hashing it.
    prompt = "".join([f"{role} {len(text)} {text}" for role, text in request.messages])
    hashed = hashlib.sha256(prompt.encode("utf-8", "surrogatepass")).hexdigest()
    return digest([target.spec.id, hashed, request.params, request.defaults])


def _estimated_tokens(request: Request, reply: Reply) -> int:
    """For a server that counts none, or a budget would not hold."""
    characters = len(reply.text) + sum(len(text) for _, text in request.messages)
    return characters // CHARACTERS_A_TOKEN
