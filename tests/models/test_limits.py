import asyncio

import pytest

from osce.core.errors import CallFailed, RunStopped
from osce.core.messages import Message
from osce.models.limiter import Limiter
from osce.models.names import resolve
from osce.models.pool import DEFAULT_RETRIES
from osce.models.types import Request
from tests.loopback import Fault, faults


def request(text, **options):
    return Request((Message("user", text),), **options)


def test_no_connection_limit_lies_under_the_concurrency(server, call, model):
    everyone = asyncio.Event()

    async def when_all_have_come(received, http):
        if server.in_flight == 150:
            everyone.set()
        await everyone.wait()
        return await faults.cut("OK").respond(received, http)

    server.script(Fault("barrier", when_all_have_come))
    replies = call.many(model, 200, pool={"concurrency": 150, "timeout": 30, "retries": 0})
    assert ({reply.text for reply in replies}, server.peak_in_flight) == ({"OK"}, 150)


def test_names_of_one_model_share_its_slots_and_urgent_calls_go_first(server, call):
    student, examiner = resolve("gpt-4"), resolve("openai:gpt-4")

    def work(pool):
        return asyncio.gather(
            *(pool.complete(examiner, request(text, urgent=False)) for text in "abc"),
            *(pool.complete(student, request(text)) for text in "XY"),
        )

    call.within(work, concurrency=1)
    assert "".join(received.text for received in server.requests) == "aXYbc"
    assert server.peak_in_flight == 1


def test_a_call_is_recorded_before_the_next_gate_runs(server, call, model):
    target, recorded = resolve(model), []

    def cap():
        if len(recorded) >= 3:
            raise RunStopped("cap")

    async def one(pool):
        recorded.append(await pool.complete(target, request("a"), cap))

    def work(pool):
        return asyncio.gather(*(one(pool) for _ in range(9)), return_exceptions=True)

    call.within(work, concurrency=1)
    assert (len(recorded), len(server.requests)) == (3, 3)


def test_a_rate_limit_slows_the_calls_without_a_storm(server, call):
    def is_over_the_limit():
        return server.in_flight > 4

    server.reply = lambda _: faults.RATE_LIMIT if is_over_the_limit() else "OK"
    server.delay = lambda _: 0 if is_over_the_limit() else 0.02
    replies = call.many("gpt-4", 200, pool={"concurrency": 32})
    assert {reply.text for reply in replies} == {"OK"}
    assert len(server.requests) < 400


def test_a_limit_that_never_lifts_is_not_waited_out_by_every_call(server, call):
    server.script(faults.RATE_LIMIT)
    errors = call.many("gpt-4", 100, pool={"concurrency": 4})
    assert {(type(error), error.kind) for error in errors} == {(CallFailed, "rate_limit")}
    assert len(server.requests) < 10 * DEFAULT_RETRIES
    assert call.notices == ["gpt-4 is rate limited, so the run slows down."]


async def free_slots(limiter):
    waiters = [asyncio.create_task(limiter.acquire(True, 0)) for _ in range(100)]
    await asyncio.sleep(0.01)
    admitted = [waiter for waiter in waiters if not waiter.cancel()]
    for _ in admitted:
        limiter.release()
    return len(admitted)


@pytest.mark.parametrize(
    ("refusals", "wait", "successes", "slots"),
    [(1, 99, 0, 16), (2, 99, 0, 0), (9, 0, 0, 8), (9, 0, 40, 12), (9, 0, 999, 16)],
)
def test_a_burst_of_refusals_pauses_halves_once_and_heals(refusals, wait, successes, slots):
    async def main():
        limiter = Limiter(16)
        for _ in range(refusals):
            limiter.refused(sent_at=-1, wait=wait)
        for _ in range(successes):
            limiter.succeeded()
        return await free_slots(limiter)

    assert asyncio.run(main()) == slots


def test_cancelled_waiters_lose_no_slot():
    async def main():
        limiter = Limiter(1)
        await limiter.acquire(True, 0)
        waiting, admitted = (asyncio.create_task(limiter.acquire(True, n)) for n in (1, 2))
        await asyncio.sleep(0)
        waiting.cancel()
        limiter.release()
        admitted.cancel()
        return await free_slots(limiter)

    assert asyncio.run(main()) == 1
