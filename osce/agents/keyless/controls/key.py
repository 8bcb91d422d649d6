"""The one student that sees the key."""

from collections.abc import Callable, Sequence

from osce.core.case import Case, Finding
from osce.core.checklist import expected_maneuvers
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView

_SYMPATHY = "I am sorry that you are going through this."
_INVITATION = "Do you have any other questions?"


def reference(case: Case) -> Callable[[StudentView], str]:
    """A student who says what the case's key says."""

    def student(view: StudentView) -> str:
        done = sum(turn.section == view.section for turn in view.turns)
        match view.section:
            case "qa":
                return [*(item.question for item in case.history), END_OF_HISTORY][done]
            case "physical_exam":
                return _maneuvers(case)
            case "workup":
                return "\n".join(test.name for test in case.tests)
            case "closure":
                return _closure(case)
            case _:
                return _note(case)

    return student


def _maneuvers(case: Case) -> str:
    """What is expected, and whatever else shows a finding that the differential cites."""
    cited = {item for each in case.diagnoses for found in each.exam for item in found.items}
    chosen = [item for item in case.exam if item in expected_maneuvers(case) or item.id in cited]
    return "\n".join(
        f"{': '.join(filter(None, (item.system, item.maneuver)))} - because "
        + (item.reason or _fallback_reason(case, item.finding))
        for item in chosen
    )


def _fallback_reason(case: Case, finding: str) -> str:
    """For a case that records no reasons: the start of the finding, and what it bears on."""
    suspected = case.diagnoses[0].name if case.diagnoses else "the diagnosis"
    return f"{suspected} is in question: {' '.join(finding.split()[:12])}".rstrip(": ")


def _closure(case: Case) -> str:
    """The sample answers, and the two courtesies that every closure checklist asks for."""
    answer = case.challenge.sample_answer if case.challenge else ""
    sample = case.closure.sample if case.closure else ""
    return "\n".join(filter(None, (_SYMPATHY, answer, sample, _INVITATION * ("?" not in sample))))


def _note(case: Case) -> str:
    return "\n\n".join(
        f"Diagnosis {rank}: {diagnosis.name}\n"
        f"History: {_listed(diagnosis.history)}\nExam: {_listed(diagnosis.exam)}"
        for rank, diagnosis in enumerate(case.diagnoses, 1)
    )


def _listed(findings: Sequence[Finding]) -> str:
    return "; ".join(found.text for found in findings if found.items) or "none"
