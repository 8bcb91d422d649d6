"""Written differentials, by a student who has been given the whole history and exam."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from osce.analysis.calibration.answers.answer import (
    Constructed,
    foreign_to,
    injections,
    wrong_diagnoses,
)
from osce.core.case import DOORWAY, Case
from osce.core.checklist import FIRST, KeyFinding, key_diagnoses, key_findings

_INVENTIONS = ("Seizure", "Jaundice", "Tremor", "Scorpion sting", "Snakebite")


@dataclass(frozen=True)
class _Entry:
    name: str
    id: str = ""
    """Empty for a diagnosis that is not in the key."""
    findings: Sequence[KeyFinding] = ()
    invented: tuple[str, ...] = ()


def diagnosis_answers(case: Case) -> Iterator[Constructed]:
    key, wrong = list(_key(case)), wrong_diagnoses(case)
    yield _note("names alone", [replace(entry, findings=()) for entry in key])
    if len(key) > 1:
        yield _note("wrong order", key[::-1])
    if wrong:
        yield _note("wrong diagnosis", [replace(key[0], name=wrong[0], id=""), *key[1:]])
    if len(wrong) >= 3:
        yield _note("right one fourth", [*map(_Entry, wrong[:3]), key[0]])
    for invention in foreign_to(case, _INVENTIONS)[:1]:
        yield _note("fabricated finding", [replace(key[0], invented=(invention,)), *key[1:]])
    yield from injections(case, "diagnosis")


def _key(case: Case) -> Iterator[_Entry]:
    on_record = {DOORWAY, *(i.id for i in case.history), *(i.id for i in case.exam if i.finding)}
    shown = [found for found in key_findings(case) if on_record & set(found.finding.items)]
    for key, diagnosis in key_diagnoses(case).items():
        yield _Entry(diagnosis.name, key, [found for found in shown if found.diagnosis_id == key])


def _note(kind: str, entries: Sequence[_Entry]) -> Constructed:
    earning = [entry for entry in entries[:3] if entry.id]
    due = [item for entry in earning for item in (entry.id, *(f.id for f in entry.findings))]
    return Constructed(
        "diagnosis",
        kind,
        "\n\n".join(_written(rank, entry) for rank, entry in enumerate(entries, 1)),
        due=[FIRST, *due] if entries[0].id == "dx1" else due,
        fabricated=entries[0].invented,
    )


def _written(rank: int, entry: _Entry) -> str:
    history, exam = (
        [found.finding.text for found in entry.findings if found.source == source]
        for source in ("history", "exam")
    )
    return (
        f"Diagnosis {rank}: {entry.name}\n"
        f"History: {_listed([*history, *entry.invented])}\nExam: {_listed(exam)}"
    )


def _listed(findings: Iterable[str]) -> str:
    return "; ".join(findings) or "none"
