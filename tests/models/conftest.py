import asyncio
from pathlib import Path

import pytest

from osce.core.messages import Message
from osce.models.names import resolve
from osce.models.pool import ModelPool
from osce.models.types import Request


class Caller:
    """Makes calls in a fresh pool, and keeps the pool's notices."""

    def __init__(self):
        self.notices = []

    def __call__(self, model, *messages, pool=None, gate=None, **options):
        request = Request(messages or (Message("user", "Hello"),), **options)
        return self.within(lambda it: it.complete(resolve(model), request, gate), **(pool or {}))

    def many(self, model, count, pool=None, **options):
        """The replies or errors of calls made at once, whose texts are "0", "1" and so on."""
        target = resolve(model)
        requests = [Request((Message("user", str(n)),), **options) for n in range(count)]

        def work(it):
            calls = [it.complete(target, request) for request in requests]
            return asyncio.gather(*calls, return_exceptions=True)

        return self.within(work, **(pool or {}))

    def within(self, work, **options):
        async def main():
            async with ModelPool(notify=self.notices.append, **options) as pool:
                return await work(pool)

        return asyncio.run(main())


@pytest.fixture
def call():
    return Caller()


@pytest.fixture(params=["gpt-4", "claude-3-opus"])
def model(request):
    """One model for each protocol."""
    return request.param


@pytest.fixture(params=["gpt-4", "claude-3-opus", "responses"])
def any_api(request):
    Path("osce.toml").write_text('[models.responses]\nmodel = "gpt-4"\napi = "responses"')
    return request.param
