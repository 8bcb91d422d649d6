"""A class sits a three-station keyless circuit at once, on a loopback `osce serve`.

python benchmarks/web.py [CANDIDATES]

Each takes 4 to 8 s over every answer, and sends drafts meanwhile as the page does. One answer in
twenty has its connection dropped, and is sent again. Halfway, the server is killed and restarted.
A reply is timed from the sending of the form to the last byte of the page that has it. A request
that finds the server down is timed from the try that reaches it.
"""

import asyncio
import html
import os
import random
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

import aiohttp

import osce
from osce.core.case import Case
from osce.web.circuit import Circuit, CircuitCandidate

STATIONS = ("12", "1", "30")
QUESTIONS = 10
TARGET_MS = 300
MOST_CANDIDATES = 300
MOST_SECONDS = 900

Fields = list[tuple[str, str]]


def answers(case: Case, dice: random.Random) -> Iterator[Fields]:
    """Worded differently each time, so that few replies come from a cache of earlier turns."""
    for item in dice.sample(case.history, QUESTIONS):
        opening = dice.choice(["Now", "Next", "And", "So", "Right", "Okay", "Thanks", "I see"])
        yield [("text", f"{opening}, {dice.choice([item.question, *item.also_asked])}")]
    yield []
    expected = [item for item in case.exam if item.expected]
    yield [pair for e in expected for pair in (("maneuver", e.maneuver), ("reason", e.reason))]
    yield [("text", case.closure.sample if case.closure else "Goodbye.")]
    yield [
        pair
        for each in case.diagnoses
        for pair in (("diagnosis", each.name), ("history", each.history[0].text))
    ]


async def settled(tab: aiohttp.ClientSession, response: aiohttp.ClientResponse) -> str:
    """The page, looked at again as its script would while it says that others are at work."""
    page = await response.text()
    while re.search('data-stage="(waiting|marking)"', page):
        async with tab.get(response.url.path) as response:
            page = await response.text()
    return page


class Exam:
    def __init__(self, folder: Path, candidates: int) -> None:
        self.folder, self.file = folder, folder / "exam.toml"
        names = [f"Candidate {n}" for n in range(candidates)]
        self.file.write_text(f"candidates = {names}\nstations = {list(STATIONS)}")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.cases = {case.id: case for case in osce.load_cases()}
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.counts = Counter[str]()
        self.typed: dict[tuple[str, str], list[Fields]] = defaultdict(list)

    def start_server(self) -> None:
        flags = ["--circuit", self.file, "--runs", self.folder, "--port", str(self.port)]
        command = [sys.executable, "-m", "osce", "serve", *flags]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE)
        assert self.server.stdout.readline(), "The server did not start."
        self.is_down = False

    def kill_server(self) -> None:
        self.is_down = True
        self.server.kill()
        self.server.wait()

    async def hold(self) -> None:
        candidates = Circuit(self.file, self.folder).candidates
        async with asyncio.timeout(MOST_SECONDS), asyncio.TaskGroup() as everyone:
            for candidate in candidates:
                everyone.create_task(self.sit(candidate))
            halfway = len(candidates) * len(STATIONS) * (QUESTIONS + 4) / 2
            while len(self.waits["replies"]) < halfway:
                await asyncio.sleep(0.1)
            self.kill_server()
            killed = time.perf_counter()
            await asyncio.to_thread(self.start_server)
            self.counts["seconds down"] = round(time.perf_counter() - killed)

    async def sit(self, candidate: CircuitCandidate) -> None:
        dice = random.Random(candidate.name)
        jar = aiohttp.CookieJar(unsafe=True)  # It keeps no cookie from a bare address otherwise.
        async with aiohttp.ClientSession(f"http://127.0.0.1:{self.port}", cookie_jar=jar) as tab:
            await self.send(tab, "sign-ins", "/code", [("code", candidate.code)])
            for number, case in enumerate(STATIONS, 1):
                await asyncio.sleep(dice.uniform(0, 8))
                path = await self.send(tab, "starts", "/attempts", [("station", str(number))])
                for step, fields in enumerate(answers(self.cases[case], dice)):
                    self.typed[candidate.name, case] += [fields] if fields else []
                    await self.answer(tab, path, step, fields, dice)

    async def answer(
        self, tab: aiohttp.ClientSession, path: str, step: int, fields: Fields, dice: random.Random
    ) -> None:
        stamp, seconds = [("step", str(step))], dice.randint(4, 8)
        saved: Fields = []
        for second in range(1, seconds + 1):
            await asyncio.sleep(dice.uniform(0.9, 1.1))
            draft = [(name, text[: len(text) * second // seconds]) for name, text in fields]
            if saved and self.is_down:
                await self.check_draft(tab, path, saved)
            if draft:
                await self.send(tab, "drafts", f"{path}/draft", stamp + draft)
                saved = draft
        form = stamp + (fields or [("skip", "1")])
        if dice.random() < 0.05:
            self.counts["connections dropped"] += 1
            with suppress(TimeoutError, aiohttp.ClientError):
                await asyncio.wait_for(tab.post(path, data=form), dice.uniform(0.001, 0.02))
        await self.send(tab, "replies", path, form)

    async def check_draft(self, tab: aiohttp.ClientSession, path: str, saved: Fields) -> None:
        """Reload once the server is back. The page must have the last draft that it took."""
        while self.is_down:
            await asyncio.sleep(1)
        sent = time.perf_counter()
        async with tab.get(path) as response:
            page = html.unescape(await settled(tab, response))
        self.waits["reloads"].append(1000 * (time.perf_counter() - sent))
        is_kept = all(text in page for _, text in saved)
        self.counts["drafts restored" if is_kept else "DRAFTS LOST"] += 1

    async def send(self, tab: aiohttp.ClientSession, kind: str, path: str, form: Fields) -> str:
        """Until the server has it. Gives the path of the page."""
        sent = time.perf_counter()
        while True:
            try:
                async with tab.post(path, data=form, raise_for_status=True) as response:
                    await settled(tab, response)
            except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
                await asyncio.sleep(1)
                sent = time.perf_counter()
            except aiohttp.ClientResponseError as error:
                if error.status != 409 or kind != "replies":
                    raise
                self.counts["sent again to a busy server"] += 1
                await asyncio.sleep(1)
            else:
                self.waits[kind].append(1000 * (time.perf_counter() - sent))
                return response.url.path

    def check_journals(self) -> None:
        """Each answer must be there once, whole, and in its place."""
        for manifest in self.folder.glob("exam/*/manifest.json"):
            run = osce.load_run(manifest.parent)
            [attempt] = run.attempts
            typed = self.typed.pop((run.manifest.student.name, attempt.case))
            assert (run.status, len(attempt.turns)) == ("complete", len(typed)), run
            for turn, fields in zip(attempt.turns, typed, strict=True):
                is_whole = all(set(text.split()) <= set(turn.student.split()) for _, text in fields)
                self.counts["answers whole" if is_whole else "ANSWERS LOST"] += 1
        assert not self.typed, "Some attempts are missing."


def main(candidates: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        exam = Exam(Path(folder), min(candidates, MOST_CANDIDATES))
        exam.start_server()
        try:
            asyncio.run(exam.hold())
            load = os.getloadavg()[1]
        finally:
            exam.kill_server()
        exam.check_journals()
    print(f"{'':<10}{'count':>8}{'median':>10}{'p95':>10}{'slowest':>10}")
    for kind, waits in exam.waits.items():
        figures = median(waits), quantiles(waits, n=20, method="inclusive")[-1], max(waits)
        print(f"{kind:<10}{len(waits):>8}" + "".join(f"{each:>7.0f} ms" for each in figures))
    print("; ".join(f"{name}: {count}" for name, count in exam.counts.items()))
    print(f"The server used {os.times().children_user + os.times().children_system:.0f} s of CPU.")
    print(f"The target is a p95 of {TARGET_MS} ms. Load average over five minutes: {load:.1f}.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
