"""Steps a second through `osce.Environment`, with the keyless patient and examiner.

    python benchmarks/environment.py [--cases 1-10]

The time is the process's CPU time in all threads, so the rate is that of one core. The student's
own thinking is left out, and resets are counted in. Sentence vectors are cached, so the last pass
changes the wording of every turn, as a policy that samples would.
"""

import argparse
import time
from collections.abc import Callable

import osce
from osce.agents.keyless.student import checklist_student

TARGET = 100
Script = dict[str, list[str]]


def record(env: osce.Environment, cases: list[str]) -> Script:
    """What the baseline student says at each case."""
    script: Script = {case: [] for case in cases}
    for case, actions in script.items():
        env.reset(options={"case": case})
        over = False
        while not over:
            actions.append(checklist_student(env.view))
            over = env.step(actions[-1])[2]
    return script


def rate(env: osce.Environment, script: Script, word: Callable[[str, str], str]) -> float:
    started = time.process_time()
    for case, actions in script.items():
        env.reset(options={"case": case})
        for action in actions:
            env.step(action if action == "END" else word(action, case))
    return sum(map(len, script.values())) / (time.process_time() - started)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--cases", default="all")
    chosen = parser.parse_args().cases
    with osce.Environment(chosen) as env:
        script = record(env, [case.id for case in osce.load_cases(case=chosen)])
        rates = {
            "wording seen before": rate(env, script, lambda action, case: action),
            "new wording at every step": rate(
                env, script, lambda a, case: f"{a[:-1]} {case}{a[-1]}"
            ),
        }
    print(f"{len(script)} cases, {sum(map(len, script.values()))} steps a pass")
    for name, steps in rates.items():
        print(f"{name:<27}{steps:6.0f} steps a second, {steps / TARGET:.1f} times the target")
    return int(min(rates.values()) < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
