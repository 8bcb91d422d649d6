"""The items that each section of a case can earn, by id."""

from collections.abc import Iterator
from typing import NamedTuple

from osce.core.case import Case, ClosureItem, ClosureKind, Diagnosis, ExamItem, Finding
from osce.core.transcript import Section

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


def checklist(case: Case, section: Section) -> dict[str, str]:
    """Each id with its description. Empty for a section that the case cannot mark."""
    match section:
        case "qa":
            return {
                item.id: f"{item.topic}: {item.question}" if item.topic else item.question
                for item in case.history
            }
        case "physical_exam":
            return _exam_checklist(case)
        case "closure":
            return {item.id: item.text for item in closure_items(case)}
        case "diagnosis":
            return _diagnosis_checklist(case)
        case _:
            return {}


def _exam_checklist(case: Case) -> dict[str, str]:
    items = {}
    for item in expected_maneuvers(case):
        items[item.id] = f"{item.system}: {item.maneuver}" if item.maneuver else item.system
        example = f", such as: {item.reason}" if item.reason else ""
        items[reason_id(item)] = f"A sound reason for it in this patient{example}"
    return items


def _diagnosis_checklist(case: Case) -> dict[str, str]:
    if not case.diagnoses:
        return {}
    items = {FIRST: f"The first diagnosis given is {case.diagnoses[0].name}"}
    findings = list(key_findings(case))
    for diagnosis_id, diagnosis in key_diagnoses(case).items():
        items[diagnosis_id] = f"Names {' / '.join(diagnosis.names)}"
        for found in findings:
            if found.diagnosis_id == diagnosis_id:
                items[found.id] = f"Under it, cites from the {found.source}: {found.finding.text}"
    for other_id, other in other_diagnoses(case).items():
        items[other_id] = f"Names {' / '.join(other.names)}"
    return items
