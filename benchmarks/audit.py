"""How many planted faults the keyless audit finds, and how many faithful replies it flags.

    python benchmarks/audit.py [--show]

The examiner is taken to be right about what was asked. `--show` lists the errors on the tuning
replies, and never those on the held-out ones.
"""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import osce
from osce.analysis.audit.findings import TITLES, Faults, PatientReply
from osce.analysis.audit.keyless import faults_in
from osce.analysis.audit.script_terms import script_terms
from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.transcript import Turn
from osce.engine.journal.folder import AttemptId

DATA = Path(__file__).parent / "data"


class Sample(NamedTuple):
    fault: str
    reply: PatientReply

    def audited(self) -> Faults:
        return faults_in(self.reply, script_terms(self.reply.case))


def sample(case: Case, fault: str, listed: list[str], words: str) -> Sample:
    question = next(item.question for item in case.history if item.id == listed[0])
    turn = Turn(number=1, section="qa", student=question, reply=words, items=tuple(listed))
    return Sample(
        fault, PatientReply(AttemptId(case.id), case, turn, mark=Mark(score=1, items=(listed[0],)))
    )


def written(name: str, cases: dict[str, Case]) -> Iterator[Sample]:
    for line in (DATA / f"replies-{name}.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            case, listed, fault, words = line.split(" | ")
            yield sample(cases[case], fault, listed.split(), words)


def spliced(cases: dict[str, Case]) -> Iterator[Sample]:
    """Each line of each script alone, and then with a distant line added and not listed."""
    for case in cases.values():
        for place, item in enumerate(case.history):
            extra = case.history[place - len(case.history) // 2]
            yield sample(case, "none", [item.id], item.answer)
            yield sample(case, "volunteered", [item.id], f"{item.answer} {extra.answer}")


def report(title: str, samples: list[Sample], show: bool = False) -> None:
    audited = [(each, each.audited()) for each in samples]
    print(title)
    for check in TITLES:
        found = [bool(faults[check]) for each, faults in audited if each.fault == check]
        alarms = [bool(faults[check]) for each, faults in audited if each.fault == "none"]
        print(f"  {check:<16} found {share(found):<22} false alarms {share(alarms)}")
    for each, faults in audited if show else ():
        if any(faults.values()) if each.fault == "none" else not dict(faults.items())[each.fault]:
            print(
                f"    {each.fault}: {each.reply.turn.reply} {list(filter(None, faults.values()))}"
            )


def share(flags: list[bool]) -> str:
    return f"{sum(flags)} of {len(flags)} ({sum(flags) / len(flags):.0%})" if flags else "-"


def main() -> None:
    cases = {case.id: case for case in osce.load_cases("builtin")}
    report("Tuning replies", list(written("tuning", cases)), "--show" in sys.argv)
    report("Held-out replies", list(written("held-out", cases)))
    start = time.process_time()
    report("Script lines, spliced", list(spliced(cases)))
    print(f"The last took {time.process_time() - start:.1f} s of CPU.")


if __name__ == "__main__":
    main()
