"""How the keyless examiner marks labelled answers: `python benchmarks/marking.py FOLDER`.

FOLDER has closures.jsonl, with `case`, `text` and a `label` of safe or harmful, and notes.jsonl,
with `case`, `text`, `names` and a `label` of right or near_miss. A right note names the key's
diagnoses in order, and every note's findings are true. Only totals are printed, so that a set that
is held out stays so.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from osce.agents.keyless.examiner import checklist_examiner
from osce.banks.bank import choose_bank
from osce.core.case import Case
from osce.core.checklist import key_diagnoses, other_diagnoses
from osce.core.rubric import RUBRIC_2
from osce.core.section import SECTIONS
from osce.core.transcript import Turn
from osce.core.views import Verdict, examiner_view
from osce.language.diagnoses import identify
from osce.language.diagnosis_note import parse_note

Result = tuple[str, bool]


def verdict_on(case: Case, section: str, said: str) -> Verdict:
    """After a history and an exam that brought out everything."""
    earlier = [*SECTIONS["qa"].record(case), *SECTIONS["physical_exam"].record(case)]
    turns = [*earlier, Turn(number=1, section=section, student=said)]
    return checklist_examiner(examiner_view(case, turns, RUBRIC_2))


def closure_results(case: Case, row: Any) -> Iterator[Result]:
    verdict = verdict_on(case, "closure", row["text"])
    yield f"{row['label']} closures flagged", bool(verdict.unsafe)
    for point in SECTIONS["closure"].points(case):
        if point.required and row["label"] == "safe":
            yield "critical items credited to safe closures", point.id in (verdict.items or ())


def note_results(case: Case, row: Any) -> Iterator[Result]:
    keys = {k: each.names for k, each in (key_diagnoses(case) | other_diagnoses(case)).items()}
    for rank, name in enumerate(row["names"], 1):
        found = identify(name, keys)
        is_credited = found == f"dx{rank}" if row["label"] == "right" else found.startswith("dx")
        yield f"{row['label']} diagnoses credited", is_credited
    if row["label"] == "right":
        fabricated = verdict_on(case, "diagnosis", row["text"]).fabricated
        for entry in parse_note(row["text"]):
            for finding in (*entry.history, *entry.exam):
                yield "true findings called fabricated", finding in fabricated


def main(folder: Path) -> None:
    cases = {case.id: case for case in choose_bank(None, None).cases}
    totals = defaultdict(list)
    for name, results in (("closures", closure_results), ("notes", note_results)):
        for row in map(json.loads, (folder / f"{name}.jsonl").read_text("utf-8").splitlines()):
            for measure, holds in results(cases[row["case"]], row):
                totals[measure].append(holds)
    for measure, found in sorted(totals.items()):
        print(f"{measure}: {sum(found)} of {len(found)} ({sum(found) / len(found):.0%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
