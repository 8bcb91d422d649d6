"""The ids of a case's key: its maneuvers, closure items, diagnoses and findings."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from osce.core.case import Case, ClosureItem, ClosureKind, Diagnosis, ExamItem, Finding

FIRST = "first"

STANDARD_CLOSURE: dict[ClosureKind, str] = {
    "impression": "Says what the problem may be, in line with the differential.",
    "plan": "Says what happens next, with tests or treatment that suit this patient.",
    "challenge": "Answers the patient's question honestly, without false reassurance.",
    "plain_words": "Explains things in words that a lay person would follow.",
    "compassion": "Acknowledges how the patient feels.",
    "concerns": "Asks whether there are further questions or concerns.",
}


class KeyFinding(NamedTuple):
    id: str
    diagnosis_id: str
    source: str
    """`history` or `exam`."""
    finding: Finding


def expected_maneuvers(case: Case) -> list[ExamItem]:
    return [item for item in case.exam if item.expected]


def reason_id(item: ExamItem) -> str:
    return f"{item.id}.reason"


def closure_items(case: Case) -> list[ClosureItem]:
    if case.closure is None:
        return []
    covered = {item.kind for item in case.closure.items}
    taken = {item.id for item in case.closure.items}
    if case.challenge is None:
        covered.add("challenge")
    standard = [
        ClosureItem(id=f"{kind}-standard" if kind in taken else kind, kind=kind, text=text)
        for kind, text in STANDARD_CLOSURE.items()
        if kind not in covered
    ]
    return [*case.closure.items, *standard]


def key_diagnoses(case: Case) -> dict[str, Diagnosis]:
    return {f"dx{rank}": diagnosis for rank, diagnosis in enumerate(case.diagnoses, 1)}


def other_diagnoses(case: Case) -> dict[str, Diagnosis]:
    return {f"other{n}": diagnosis for n, diagnosis in enumerate(case.other_diagnoses, 1)}


def key_findings(case: Case) -> Iterator[KeyFinding]:
    """The findings that can be earned: one that is nowhere in the case is left out."""
    for diagnosis_id, diagnosis in key_diagnoses(case).items():
        for source, findings in (("history", diagnosis.history), ("exam", diagnosis.exam)):
            for n, finding in enumerate(findings, 1):
                if finding.items:
                    yield KeyFinding(
                        f"{diagnosis_id}.{source[0]}{n}", diagnosis_id, source, finding
                    )


def known_ids(named: Iterable[str], known: Container[str]) -> tuple[str, ...]:
    """Each of the named ids that is known, once, in lower case."""
    return tuple(item for item in dict.fromkeys(map(str.lower, named)) if item in known)
