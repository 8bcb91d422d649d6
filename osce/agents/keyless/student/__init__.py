"""An honest baseline: a general work-up, and a differential from what it was told."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from osce.agents.keyless.student.differential import Candidate, rank
from osce.agents.keyless.student.doorway import Visit
from osce.core.errors import CallFailed
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView
from osce.language.findings import facts
from osce.language.vocabulary import telling_terms, terms

__all__ = ["checklist_student"]


def checklist_student(view: StudentView) -> str:
    visit = Visit.read(view.doorway)
    match view.section:
        case "qa":
            return _next_question(view, visit)
        case "physical_exam":
            return _maneuvers(view, visit)
        case "workup":
            return _order(visit)
        case "closure":
            return _closure(view, visit)
        case "diagnosis":
            return _note(view, visit)
    raise CallFailed(
        f"The checklist student cannot sit the section '{view.section}'. Name a model."
    )


def _next_question(view: StudentView, visit: Visit) -> str:
    opening = "How can I help you?" if visit.is_by_telephone else "What brings you in today?"
    complaint = _complaint(view, visit)
    questions = [f"Hello, I'm the doctor. {opening}", *_routine("ask", visit, complaint)]
    asked = {turn.student for turn in view.turns}
    if view.turns and questions[0] not in asked:
        # The history so far is someone else's, as in the paper's protocol: keep pace with it.
        questions = questions[len(view.turns) :]
    unasked = (q for q in questions if q not in asked and not _is_answered(q, complaint))
    return next(unasked, END_OF_HISTORY)


def _is_answered(question: str, complaint: frozenset[str]) -> bool:
    """Nobody asks "Have you had a cough?" of a patient who came with one."""
    symptom = telling_terms(question)
    return question.startswith("Ha") and bool(symptom) and symptom <= complaint


def _maneuvers(view: StudentView, visit: Visit) -> str:
    lines: dict[str, str] = {}
    for line in _routine("examine", visit, _complaint(view, visit)):
        lines.setdefault(line.partition(" - ")[0], line)
    if "Auscultate the heart" in lines:
        del lines["Auscultate the heart and lungs"]
    return "\n".join(lines.values())


def _order(visit: Visit) -> str:
    return "Complete blood count\nBasic metabolic panel" + "\nECG" * (visit.age >= 40)


def _closure(view: StudentView, visit: Visit) -> str:
    first, second, *_ = _differential(view, visit)
    *others, last = first.history[:3] or ["what you have told me"]
    clues = f"{', '.join(others)} and {last}" if others else last
    sentences = [
        "I'm sorry you are going through this.",
        f"The likeliest cause is {first.condition.in_lay_words},"
        f" which doctors call {first.condition.name.lower()}.",
        f"I am going by {clues}.",
        f"It could also be {second.condition.in_lay_words}.",
        f"I suggest {first.condition.next_steps}.",
        "That is a fair question, and I can't answer it for sure until we know more."
        * bool(view.question),
        "What other questions do you have?",
    ]
    return " ".join(filter(None, sentences))


def _note(view: StudentView, visit: Visit) -> str:
    return "\n\n".join(
        f"Diagnosis {n}: {candidate.condition.name}\n"
        f"History: {'; '.join(candidate.history[:3]) or 'none'}\n"
        f"Exam: {'; '.join(candidate.exam[:3]) or 'none'}"
        for n, candidate in enumerate(_differential(view, visit)[:3], 1)
    )


def _differential(view: StudentView, visit: Visit) -> list[Candidate]:
    return rank(visit, facts(view.doorway, view.turns))


def _complaint(view: StudentView, visit: Visit) -> frozenset[str]:
    """The terms of the doorway's scenario and of the patient's first answer."""
    return frozenset().union(*(fact.present for fact in facts(visit.scenario, view.turns[:1])))


@lru_cache(maxsize=256)
def _routine(part: str, visit: Visit, complaint: frozenset[str]) -> tuple[str, ...]:
    """The lines of each block that suits the patient and the complaint."""
    return tuple(
        visit.phrase(line)
        for block in _blocks()
        if visit.fits(block.get("who", "any"))
        and any(terms(phrase) <= complaint for phrase in block.get("when", [""]))
        for line in block.get(part, [])
    )


@cache
def _blocks() -> Any:
    return tomllib.loads(files(__name__).joinpath("routine.toml").read_text("utf-8"))["block"]
