"""How long each of thirty people waits for a reply from a keyless `osce serve`.

python benchmarks/web.py [PEOPLE]

Each sits a whole station of their own. A reply is timed from the sending of the form to the last
byte of the page that has it. "typing" pauses 1 to 3 s between turns; "no pause" never does.
"""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median, quantiles

import aiohttp
import psutil

import osce
from osce.core.case import Case

QUESTIONS = 20
TARGET_MS = 300


def forms(case: Case, dice: random.Random) -> Iterator[dict[str, object]]:
    """Worded differently each time, so that no reply comes from a cache of earlier turns."""
    for item in case.history[:QUESTIONS]:
        opening = dice.choice(["Now", "Next", "And", "So", "Right", "Okay", "Thanks", "I see"])
        yield {"text": f"{opening}, {dice.choice([item.question, *item.also_asked])}"}
    yield {"skip": "1"}
    if expected := [item for item in case.exam if item.expected]:
        yield {"maneuver": [e.maneuver for e in expected], "reason": [e.reason for e in expected]}
    yield {"text": case.closure.sample if case.closure else "Goodbye."}
    yield {
        "diagnosis": [each.name for each in case.diagnoses],
        "history": ["\n".join(found.text for found in each.history) for each in case.diagnoses],
    }


async def sit(address: str, case: Case, pause: float, doors: asyncio.Barrier) -> list[float]:
    dice, waits = random.Random(f"{case.id} {pause} {doors.parties}"), []
    jar = aiohttp.CookieJar(unsafe=True)  # It keeps no cookie from a bare address otherwise.
    async with aiohttp.ClientSession(address, cookie_jar=jar, raise_for_status=True) as browser:
        async with browser.post("/attempts", data={"case": case.id}) as response:
            attempt = response.url.path
        await doors.wait()
        for step, form in enumerate(forms(case, dice)):
            await asyncio.sleep(pause * dice.uniform(0.5, 1.5))
            sent = time.perf_counter()
            async with browser.post(attempt, data={"step": step, **form}) as response:
                page = await response.text()
            while re.search('data-stage="(waiting|marking)"', page):  # as the page itself would
                async with browser.get(attempt) as response:
                    page = await response.text()
            waits.append(1000 * (time.perf_counter() - sent))
    assert "Expected differential" in page, f"case {case.id} did not reach its debrief"
    return waits


async def sit_together(address: str, cases: list[Case], pause: float) -> list[float]:
    doors = asyncio.Barrier(len(cases))
    everyone = await asyncio.gather(*(sit(address, case, pause, doors) for case in cases))
    return [wait for waits in everyone for wait in waits]


def measure(cases: list[Case], pause: float) -> tuple[list[float], float]:
    """Each wait, and the server's CPU time for a reply, in ms. The server is a fresh one."""
    with tempfile.TemporaryDirectory() as runs:
        command = [sys.executable, "-m", "osce", "serve", "--port", "0", "--runs", runs]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.findall(r"http://\S+", server.stdout.readline())[0]
                before = sum(psutil.Process(server.pid).cpu_times()[:2])
                waits = asyncio.run(sit_together(address, cases, pause))
                used = sum(psutil.Process(server.pid).cpu_times()[:2]) - before
            finally:
                server.terminate()
    return waits, 1000 * used / len(waits)


def main(people: int) -> None:
    bank = list(osce.load_cases())
    cases = [bank[n % len(bank)] for n in range(people)]
    print(f"{'':<24}{'replies':>8}{'median':>9}{'p95':>9}{'x alone':>9}{'CPU':>9}")
    alone = 0.0
    for label, sitters, pause in (
        ("one person", cases[:1], 0),
        (f"{people} people, typing", cases, 2),
        (f"{people} people, no pause", cases, 0),
    ):
        waits, cpu = measure(sitters, pause)
        middle, p95 = median(waits), quantiles(waits, n=20, method="inclusive")[-1]
        alone = alone or p95
        figures = f"{middle:>6.0f} ms{p95:>6.0f} ms{p95 / alone:>9.1f}{cpu:>6.1f} ms"
        print(f"{label:<24}{len(waits):>8}{figures}", flush=True)
    print(f"The target is a p95 of {TARGET_MS} ms. CPU includes starting the attempts.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 30)
