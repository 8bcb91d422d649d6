"""Steps a second through 64 environments in one process, with the keyless patient and examiner.

    python benchmarks/environment.py [--against PYTHON] [--cases 1-16] [--rounds 3]

Each environment plays one episode of the baseline student's turns, and its reset is counted in.
A first pass, which embeds the cases, is not timed. Sentence vectors are cached, so a pass is
also timed with every sentence in a wording never seen, as from a policy that samples.
`--against` names a Python with another osce, which is given the same turns. If it has no `astep`,
each of its environments gets a thread.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle, islice
from statistics import median

import osce

ENVIRONMENTS = 64
SENTENCE_END = re.compile(r"(?<=\w)(?=[.?!]?$|[.?!] )", re.MULTILINE)
Episode = tuple[str, list[str]]
Play = tuple[osce.Environment, str, list[str]]


def record(cases: str) -> list[Episode]:
    """What the baseline student says at each case."""
    from osce.agents.keyless.student import checklist_student

    episodes = []
    with osce.Environment() as env:
        for case in osce.load_cases(case=cases):
            env.reset(options={"case": case.id})
            actions, over = [], False
            while not over:
                actions.append(checklist_student(env.view))
                over = env.step(actions[-1])[2]
            episodes.append((case.id, actions))
    return list(islice(cycle(episodes), ENVIRONMENTS))


def in_threads(plays: list[Play]) -> None:
    def play(env: osce.Environment, case: str, actions: list[str]) -> None:
        env.reset(options={"case": case})
        for action in actions:
            env.step(action)

    with ThreadPoolExecutor(len(plays)) as pool:
        list(pool.map(lambda each: play(*each), plays))


def awaited(plays: list[Play]) -> None:
    async def aplay(env: osce.Environment, case: str, actions: list[str]) -> None:
        await env.areset(options={"case": case})
        for action in actions:
            await env.astep(action)

    async def together() -> None:
        await asyncio.gather(*(aplay(*each) for each in plays))

    asyncio.run(together())


def measure(episodes: list[Episode]) -> dict[str, tuple[float, float]]:
    """Steps for each second on the clock, and for each second of CPU in all threads."""
    way = awaited if hasattr(osce.Environment, "astep") else in_threads
    plays = [(osce.Environment(case), case, actions) for case, actions in episodes]
    steps, serial = sum(len(actions) for _, actions in episodes), count()

    def reworded(action: str) -> str:
        return action if action == "END" else SENTENCE_END.sub(f" {next(serial)}", action)

    way(plays)
    rates = {}
    for wording, word in ("seen", str), ("new", reworded):
        worded = [(env, case, list(map(word, actions))) for env, case, actions in plays]
        clock, cpu = time.perf_counter(), time.process_time()
        way(worded)
        clock, cpu = time.perf_counter() - clock, time.process_time() - cpu
        rates[f"{wording} wording, {way.__name__.replace('_', ' ')}"] = steps / clock, steps / cpu
    return rates


def measure_in(python: str, episodes: list[Episode]) -> dict[str, list[float]]:
    printed = subprocess.check_output(
        [python, __file__, "--measure"], input=json.dumps(episodes), text=True
    )
    return dict(json.loads(printed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--cases", default="1-16")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        return print(json.dumps(measure(json.load(sys.stdin))))
    episodes = record(given.cases)
    pythons = [sys.executable, *filter(None, [given.against])]
    rounds = [[measure_in(python, episodes) for python in pythons] for _ in range(given.rounds)]
    print(f"{len(episodes)} environments, {sum(len(a) for _, a in episodes)} steps a pass")
    for python, results in zip(pythons, zip(*rounds, strict=True), strict=True):
        print(f"\n{python}\n{'Median steps':<28}{'a second':>10}{'a CPU second':>14}")
        for way in results[0]:
            clock, cpu = map(median, zip(*(rates[way] for rates in results), strict=True))
            print(f"{way:<28}{clock:10.0f}{cpu:14.0f}")
    return None


if __name__ == "__main__":
    main()
