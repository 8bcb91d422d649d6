"""Every model call goes through here: one limiter a model, and the only retry layer."""

import asyncio
import os
import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import Self

from osce.core.errors import CallFailed, InputError, RunStopped
from osce.core.images import Image
from osce.core.messages import new_results, parts_in
from osce.language.parsing.cleaning import THINK_TAG, opens_as_thinking, separate
from osce.models import catalog, failures
from osce.models.adapter import Adapter, function_in
from osce.models.call import SYSTEM_ROLE, Call, ModelState
from osce.models.failures import Failure
from osce.models.limiter import Limiter
from osce.models.redaction import masked, storable
from osce.models.target import Target, price
from osce.models.types import Params, Reply, Request, Usage

DEFAULT_CONCURRENCY = 8
"""Calls in flight to one model: few enough for an ordinary API account."""

DEFAULT_TIMEOUT = 120.0
"""Seconds for one try, from sending to the last byte."""

THINKING_TIMEOUT = 600.0
"""The same, for a model that may think for minutes. It is as long as Anthropic's SDK waits."""

DEFAULT_RETRIES = 9
"""If one try in five fails, one call in ten million runs out."""

_FIRST_BACKOFF = 0.25
_MOST_DOUBLINGS = 5
_MOST_DOUBLINGS_UNDER_A_LIMIT = 7  # Enough to outlast a limit that is counted by the minute.
# With no reply in between, this many failed tries of this many calls are not bad luck.
_HOPELESS_TRIES, _HOPELESS_CALLS = 40, 12
_MOST_AMENDMENTS = 5  # Each try in a batch is a new Call, which would adapt for ever.


class ModelPool:
    """Calls models for one event loop. `concurrency` is the most calls in flight to each."""

    def __init__(
        self,
        concurrency: int = DEFAULT_CONCURRENCY,
        notify: Callable[[str], None] = lambda notice: None,
        timeout: float | None = None,
        retries: int = DEFAULT_RETRIES,
    ) -> None:
        if concurrency < 1:
            raise InputError(f"A concurrency of {concurrency} allows no call. Use 1 or more.")
        self._concurrency = concurrency
        self._notify = notify
        self._timeout = timeout
        self._retries = retries
        self._first_backoff = _first_backoff()
        self._jitter = random.Random()  # Its own, to leave a user's seeded generator alone.
        self._models: dict[object, ModelState] = {}
        self._adapters: dict[object, Adapter] = {}
        self._said: set[str] = set()
        self._failing: Counter[Call] = Counter()
        """The failed tries of each call, since any model last replied."""
        self._tries_in_flight = 0
        self.idle = asyncio.Event()
        """Set while no try is in flight. A call that waits its turn or a retry is not paid."""
        self.idle.set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        while self._adapters:
            await self._adapters.popitem()[1].close()

    def prepare(self, targets: Iterable[Target]) -> None:
        """Import SDKs and build clients now, rather than stall calls in flight later."""
        for target in targets:
            self.adapter(target)

    async def complete(
        self, target: Target, request: Request, gate: Callable[[], None] | None = None
    ) -> Reply:
        """Call the model until it replies, or raise CallFailed or RunStopped.

        `gate` runs right before each try and may raise. Nothing yields to the loop between the
        response and the return, so the caller can record a call before the next gate runs.
        """
        call = Call(target, request, self.adapter(target), self._model(target), _now())
        while True:
            await call.model.limiter.acquire(request.urgent, call.since)
            sent_at = _now()
            try:
                return self._finished(call, await self._try(call, gate))
            except Failure as failure:
                _report_loss(call, failure)
                if reply := _reply_in(failure, call):
                    return self._finished(call, reply)
                wait = self._recover(call, failure, sent_at)
            finally:
                call.model.limiter.release()
            await asyncio.sleep(wait)

    def draft(
        self, target: Target, request: Request, dropped: Collection[str] | None = None, nth: int = 1
    ) -> Call:
        """The nth try of a call in a batch: as it was sent, or else as it would be now."""
        call = Call(target, request, self.adapter(target), self._model(target), _now())
        call.tries = call.setbacks = nth - 1
        call.begin_try(call.model.dropped if dropped is None else dropped)
        return call

    def conclude(self, call: Call, read: Callable[[], Reply]) -> Reply | None:
        """The reply to a drafted try, or None if another is due. Raises as `complete` does."""
        try:
            return self._finished(call, _not_blank(call, read()))
        except Failure as failure:
            _report_loss(call, failure)
            if reply := _reply_in(failure, call):
                return self._finished(call, reply)
            self._recover(call, failure, call.since)
            return None

    async def _try(self, call: Call, gate: Callable[[], None] | None) -> Reply:
        call.stop_if_pointless()
        if gate:
            gate()
        call.begin_try(call.model.dropped)
        self._tries_in_flight += 1
        self.idle.clear()
        seconds = self._timeout or _default_timeout(call.target)
        try:
            async with asyncio.timeout(seconds):
                reply = await call.adapter.send(call.messages, call.params, call.cache, call.inner)
        except TimeoutError:
            raise Failure("timeout", f"no reply within {seconds:g} s") from None
        finally:
            self._tries_in_flight -= 1
            if not self._tries_in_flight:
                self.idle.set()
        return _not_blank(call, reply)

    def _finished(self, call: Call, reply: Reply) -> Reply:
        call.model.has_answered = True
        self._failing.clear()
        call.model.limiter.succeeded()
        reply = _separated(reply, call.request)
        reply = reply.model_copy(
            update={
                "tool_results": reply.tool_results or new_results(call.request.messages),
                "cost_usd": self._cost(call.target, reply),
                "sent": masked(_in_brief(reply.sent)),
                "dropped": call.dropped,
                "tries": call.tries,
            }
        )
        reply = storable(reply)
        if warning := _warning(call.target.spec.name, reply):
            self._say(warning)
        return reply

    def _cost(self, target: Target, reply: Reply) -> float | None:
        if reply.cost_usd is not None:
            return reply.cost_usd
        usage, prices = reply.usage, target.prices
        is_counted = usage.input_tokens and (usage.output_tokens or not reply.text)
        is_unanswered = reply.ending == "refused" and not reply.text
        if is_counted or is_unanswered or (prices and not prices.input and not prices.output):
            return price(target, usage)
        if target.priced:
            self._say(f"{target.spec.name} reports no token counts, so its cost is unknown.")
        return None

    def _recover(self, call: Call, failure: Failure, sent_at: float) -> float:
        """The seconds to wait before the next try. Raises if there is to be none."""
        if self._amend(call, failure):
            return 0
        if failure.kind != "context_overflow":  # That says nothing of the other calls.
            self._failing[call] += 1
        wait = self._backoff(call, failure) + (failure.retry_after or 0)
        if call.may_retry(failure, self._retries):
            if failure.kind == "rate_limit" and call.model.limiter.refused(sent_at, wait):
                self._say(f"{call.target.spec.name} is rate limited, so the run slows down.")
            return wait
        error = failures.final_error(call.target, failure, call.tries)
        calls, tries = len(self._failing), self._failing.total()
        if isinstance(error, CallFailed) and calls >= _HOPELESS_CALLS and tries >= _HOPELESS_TRIES:
            error = failures.every_call_fails(call.target, failure, calls)
        # A limit that never lifts would otherwise be waited out by each queued call in turn.
        is_throttled = failure.kind == "rate_limit" and call.model.limiter.is_throttled
        if isinstance(error, RunStopped) or is_throttled:
            call.model.last_stop = (_now(), error)
            self._failing.clear()
        # Only a fault in the user's own code keeps its traceback: a provider's may echo the key.
        raise error from (failure.__cause__ if failure.kind == "error" else None)

    def _amend(self, call: Call, failure: Failure) -> bool:
        """Whether a rejected request can be sent again, less what the provider objects to."""
        if failures.is_about_images(failure) and parts_in(Image, call.messages):
            raise failures.takes_no_images(call.target, failure) from None
        if failure.kind == "no_system_role" and SYSTEM_ROLE not in call.dropped:
            call.model.dropped.add(SYSTEM_ROLE)
            self._say(f"{call.target.spec.id} takes no system message, so it goes as the user's.")
            return True
        if failure.kind != "rejected":
            return False
        if call.tries <= _MOST_AMENDMENTS and call.adapt(failure):
            return True
        if name := call.drop_rejected(failure):
            self._say(f"{call.target.spec.id} rejects '{name}', so osce no longer sends it.")
        return name is not None

    def _backoff(self, call: Call, failure: Failure) -> float:
        is_guessing = failure.kind == "rate_limit" and failure.retry_after is None
        most = _MOST_DOUBLINGS_UNDER_A_LIMIT if is_guessing else _MOST_DOUBLINGS
        longest = self._first_backoff * 2.0 ** min(call.setbacks, most)
        return self._jitter.uniform(longest / 2, longest)

    def _say(self, notice: str) -> None:
        if notice not in self._said:
            self._said.add(notice)
            self._notify(notice)

    def _model(self, target: Target) -> ModelState:
        key = _identity(target)
        if key not in self._models:
            self._models[key] = ModelState(Limiter(self._concurrency))
        return self._models[key]

    def adapter(self, target: Target) -> Adapter:
        key = (_identity(target), target.api, target.key)
        if key not in self._adapters:
            target.require_key()
            self._adapters[key] = _new_adapter(target)
        return self._adapters[key]


def _in_brief(sent: Params) -> Params:
    """With tools by name alone, or each line of a journal would repeat their schemas."""
    if not isinstance(tools := sent.get("tools"), list):
        return sent
    declared = (function_in(tool) or tool for tool in tools)
    names = [each.get("name", each) if isinstance(each, dict) else each for each in declared]
    return {**sent, "tools": names}


def _default_timeout(target: Target) -> float:
    return THINKING_TIMEOUT if catalog.thinks_at_length(target.spec.id) else DEFAULT_TIMEOUT


def _not_blank(call: Call, reply: Reply) -> Reply:
    # A model that chooses to say nothing still spends a token on stopping.
    is_blank = not (
        reply.text.strip() or reply.reasoning or reply.tool_calls or reply.usage.output_tokens
    )
    is_served = call.target.runnable is None or reply.served_by
    if is_blank and is_served and reply.ending != "refused":
        raise Failure("malformed", "the response holds no text and no tokens", usage=reply.usage)
    return reply


def _report_loss(call: Call, failure: Failure) -> None:
    usage = call.lost_usage(failure)
    if call.request.on_loss and usage and (cost := price(call.target, usage)):
        call.request.on_loss(cost)


def _reply_in(failure: Failure, call: Call) -> Reply | None:
    """What one provider reports as an error, another reports as the ending of a reply."""
    if failure.kind == "refused":
        return Reply(text="", ending="refused", blocked=failure.category, sent=call.params)
    if failure.kind == "cut":
        return Reply(text="", ending="cut", cost_usd=price(call.target, Usage()), sent=call.params)
    return None


def _separated(reply: Reply, request: Request) -> Reply:
    """The reply with its thinking moved out of its text, and nothing after the end of its turn."""
    words, thinking, ended = separate(reply.text)
    ending = "complete" if ended and reply.ending == "cut" else reply.ending
    if ending == "cut" and not (thinking or reply.reasoning) and opens_as_thinking(words):
        words, thinking = "", words
    if words == reply.text:
        return reply
    if THINK_TAG.search(reply.text) and any(THINK_TAG.search(m.text) for m in request.messages):
        return reply  # Whoever asks for tags means to read them.
    reasoning = "\n".join(filter(None, (reply.reasoning, thinking)))
    return reply.model_copy(update={"text": words, "reasoning": reasoning, "ending": ending})


def _warning(name: str, reply: Reply) -> str | None:
    if reply.blocked:
        return (
            f"The provider's safety classifier blocked a call to {name} ({reply.blocked}). "
            "A block counts as a refusal: a student's earns nothing, and any other is unscored."
        )
    if reply.text.strip() or reply.tool_calls:
        return None
    if reply.ending == "cut":
        return f"{name} reached its token limit before it answered. Raise its max_tokens."
    if reply.ending == "complete" and reply.reasoning.strip():
        return (
            f"{name} sent reasoning and no answer, which counts as an empty reply. "
            "If the answer is in the reasoning, check the server's reasoning parser."
        )
    return None


def _identity(target: Target) -> object:
    return target.spec.provider, target.base_url, target.spec.id, id(target.runnable)


def _new_adapter(target: Target) -> Adapter:
    if target.api == "langchain":
        from osce.models.langchain_adapter import LangChainAdapter

        return LangChainAdapter(target)
    from osce.models.sdk_adapter import SdkAdapter

    return SdkAdapter(target)


def _first_backoff() -> float:
    seconds = os.environ.get("OSCE_BACKOFF", "").strip()
    if seconds and not seconds.replace(".", "", 1).isdecimal():
        raise InputError("OSCE_BACKOFF is not a number of seconds. Set it like 0.25, or unset it.")
    return float(seconds or _FIRST_BACKOFF)


def _now() -> float:
    return asyncio.get_running_loop().time()
