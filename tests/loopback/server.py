"""The server itself, in a thread of its own."""

import asyncio
import random
import threading
import time
from dataclasses import replace

from aiohttp import web

from tests.loopback import caching, faults
from tests.loopback.batches import EXPIRED, Batches
from tests.loopback.protocols import Answer, Received, objection, success

_PATHS = {"/chat/completions": "openai", "/responses": "openai", "/v1/messages": "anthropic"}


class Server:
    """Set `reply` and `delay` at any time. Both run in the server's thread, so must not block."""

    openai_key = "sk-loopback-openai-0123456789"
    anthropic_key = "sk-ant-loopback-9876543210"

    def __init__(self):
        self.reply = lambda request: "OK"
        self.delay = lambda request: 0
        self.requests = []
        self.injected = []
        """(request, fault) for each fault from `fail_randomly`. `reply` never sees those."""
        self.errors = []
        """What `reply` or `delay` raised."""
        self.in_flight = 0
        self.peak_in_flight = 0
        self.batches = Batches(self._respond)
        """Their rows are not among `requests`."""
        self.has_cache = False
        """Whether usage follows the providers' cache rules."""
        self.finds_cache = lambda request: True
        self.answered = []
        """(request, answer) for each 200, from which a bill can be made."""
        self._cache = set()
        self._inject = lambda: None

    @property
    def environment(self):
        return {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": self.openai_key,
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": self.anthropic_key,
        }

    def script(self, *replies):
        """Give these replies in order, and then the last one for ever."""
        left = list(replies)
        self.reply = lambda request: left.pop(0) if len(left) > 1 else left[0]

    def forget(self):
        self.requests, self.answered, self._cache = [], [], set()

    def fail_randomly(self, rate, seed, kinds=faults.QUICK):
        """With `kinds=faults.PASSING`, calls also hang and trickle: set a short timeout."""
        dice = random.Random(seed)
        self._inject = lambda: dice.choice(kinds) if dice.random() < rate else None

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._loop.run_until_complete(self._start())
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application(client_max_size=2**27)
        self.batches.add_routes(app.router)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _handle(self, http):
        protocol = next((name for end, name in _PATHS.items() if http.path.endswith(end)), None)
        if protocol is None:
            raise web.HTTPNotFound
        headers = {name.lower(): value for name, value in http.headers.items()}
        request = Received(protocol, http.path, await http.json(), headers, time.monotonic())
        self.requests.append(request)
        self.in_flight += 1
        self.peak_in_flight = max(self.peak_in_flight, self.in_flight)
        try:
            return await self._respond(request, http)
        finally:
            self.in_flight -= 1

    async def _respond(self, request, http):
        try:
            reply, delay = self._decide(request), self.delay(request)
        except Exception as error:
            self.errors.append(error)
            reply, delay = faults.error(400, f"the test's own function raised {error!r}"), 0
        entries = self._cache if self.finds_cache(request) else ()
        use = caching.use_of(request, entries) if self.has_cache else caching.Use()
        if delay:
            await asyncio.sleep(delay)
        if reply is EXPIRED:
            return None
        if isinstance(reply, faults.Fault):
            return await reply.respond(request, http)
        answer = Answer(reply) if isinstance(reply, str) else reply
        if use.entries:
            self._cache |= use.entries
            answer = replace(answer, cached_tokens=use.read, written_tokens=use.written)
        self.answered.append((request, answer))
        return web.json_response(success(request, answer))

    def _decide(self, request):
        if reason := objection(request):
            return faults.error(400, reason, "invalid_request_error")
        if fault := self._inject():
            self.injected.append((request, fault))
            return fault
        return self.reply(request)
