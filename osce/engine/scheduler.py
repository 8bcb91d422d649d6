"""Working through attempts side by side, and stopping without throwing a paid call away."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from osce.core.errors import RunStopped
from osce.engine.gateway import SECONDS_TO_LAND, Gateway, concurrency_of, open_gateway
from osce.engine.journal.manifest import Limits
from osce.models.target import Target

Step = Callable[[Gateway], Awaitable[None]]


async def execute(
    steps: Iterable[Step],
    targets: Iterable[Target],
    limits: Limits,
    notify: Callable[[str], None],
    spent: float = 0,
    models: int = 2,
) -> str:
    """Do the steps within the limits. Returns why the work stopped early, if it did.

    An attempt waits on one model at a time, so `models` times the concurrency keeps all busy.
    """
    async with open_gateway(limits, notify, spent, targets) as gateway:
        await drive(iter(steps), models * concurrency_of(limits), gateway, notify)
    return str(gateway.reason or "")


async def drive(
    steps: Iterator[Step], width: int, gateway: Gateway, notify: Callable[[str], None]
) -> None:
    """Take `width` steps at a time, until all are done or the gateway stops.

    A step that raises does not hold up the others: its error is raised at the end.
    """
    await asyncio.sleep(0)  # Ctrl-C during the slow imports before this takes effect here.
    _allow_open_files(4 * width)
    errors: list[Exception] = []
    work = asyncio.gather(*(_take(steps, gateway, errors) for _ in range(width)))
    try:
        await _until(gateway.stopped, work)
        await _land(gateway, work, notify)
    except asyncio.CancelledError:
        gateway.stop(RunStopped("Interrupted."))
        await _until(gateway.idle, work, SECONDS_TO_LAND)
        raise
    finally:
        work.cancel()
        with suppress(asyncio.CancelledError):
            await work
    if errors:
        raise errors[0]


async def _take(steps: Iterator[Step], gateway: Gateway, errors: list[Exception]) -> None:
    while not gateway.reason and (step := next(steps, None)):
        try:
            await step(gateway)
        except RunStopped as reason:
            gateway.stop(reason)
        except Exception as error:
            errors[:] = errors or [error]


async def _land(gateway: Gateway, work: asyncio.Future[Any], notify: Callable[[str], None]) -> None:
    await _until(gateway.idle, work, SECONDS_TO_LAND)
    if not (gateway.idle.is_set() or work.done()):
        notify("Stopping once the calls in flight are recorded. Ctrl-C gives them up.")
        await _until(gateway.idle, work)


async def _until(
    event: asyncio.Event, work: asyncio.Future[Any], seconds: float | None = None
) -> None:
    """Wait for the event, or for the work to end."""
    waiting = asyncio.ensure_future(event.wait())
    try:
        await asyncio.wait([waiting, work], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        waiting.cancel()


def _allow_open_files(count: int) -> None:
    """Each attempt holds a journal and sockets, and some systems start with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count + 256 if hard == resource.RLIM_INFINITY else min(count + 256, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
