"""The checklist student: a general work-up, and a differential from what it was told."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from osce.core.errors import CallFailed
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView
from osce.language.encounter_facts import Fact, facts
from osce.language.vocabulary import telling_terms, terms

_AGE = re.compile(r"(\d{1,3})[- ](year|month|week|day|yo\b|y/o)", re.IGNORECASE)
_A_YEAR = {"month": 12, "week": 52, "day": 365}
_FEMALE = re.compile(r"\b(?:woman|girl|female|daughter|mrs|ms)\b", re.IGNORECASE)
_MALE = re.compile(r"\b(?:man|boy|male|son|mr)\b", re.IGNORECASE)
_ARRIVAL = re.compile(r"\b(?:comes|brought|brings|presents|calls|arrives)\b")
_COMPLAINT = re.compile(
    r"\b(?:with|because of|complain\w* of|about|for) ((?:(?:an? )?\w+, )?"
    r"(?:(?!\b(?:that|which|since|for|after|when|at|who|years|and (?:is|has))\b)[\w' -]){3,50})"
    r"(?![\w'])",
    re.IGNORECASE,
)
_COMPANION = re.compile(r"(?:his|her|their) (?:mother|father|wife|husband|son|daughter|parent)")
_OLDEST_SPOKEN_FOR = 11
_ADULT = 40

_WEIGHTY = 2.5
_IN_THE_COMPLAINT = 2.0
_AGAINST = 0.4


@dataclass(frozen=True)
class Visit:
    """The patient's age, sex and complaint, as read from the doorway note."""

    scenario: str
    age: float
    sex: str
    is_by_telephone: bool

    @classmethod
    def read(cls, doorway: str) -> "Visit":
        scenario = doorway.partition("\n\n")[0]
        age = _AGE.search(scenario)
        years = int(age[1]) / _A_YEAR.get(age[2].lower(), 1) if age else _ADULT
        # The word after the age is the patient's; an earlier one may be a parent's.
        rest = scenario[age.start() if age else 0 :]
        found = {"female": _FEMALE.search(rest), "male": _MALE.search(rest)}
        places = {sex: word.start() for sex, word in found.items() if word}
        by_telephone = re.search(r"phone|\bcall(?:s|ing|ed)\b", scenario, re.IGNORECASE)
        return cls(
            scenario, years, min(places, key=places.__getitem__, default=""), bool(by_telephone)
        )

    @cached_property
    def complaint(self) -> str:
        arrival = _ARRIVAL.search(self.scenario)
        reasons = _COMPLAINT.finditer(self.scenario, arrival.end() if arrival else 0)
        named = (found[1].strip() for found in reasons)
        fitting = (text for text in named if not _COMPANION.match(text) and not _AGE.search(text))
        return next(fitting, "this illness")

    @property
    def is_spoken_for(self) -> bool:
        return self.age <= _OLDEST_SPOKEN_FOR

    def fits(self, who: str) -> bool:
        """Whether the patient is among those described, as in `female 14-50`, `45+` or `any`."""
        sex = who.split()[0]
        if sex in ("female", "male") and self.sex not in (sex, ""):
            return False
        youngest, oldest = [*map(int, re.findall(r"\d+", who)), 0, 0][:2]
        return youngest <= self.age <= (oldest or self.age)

    def phrase(self, template: str) -> str:
        """The template with the pronouns that suit whoever is answering."""
        forms = ("you", "you", "your", "do", "have")
        if self.is_spoken_for:
            pronouns = ("she", "her", "her") if self.sex == "female" else ("he", "him", "his")
            forms = (*pronouns, "does", "has")
        filled = dict(zip(("you", "them", "your", "do", "have"), forms, strict=True))
        text = template.format(complaint=self.complaint, **filled)
        return text[0].upper() + text[1:]


@dataclass(frozen=True)
class Condition:
    name: str
    in_lay_words: str
    next_steps: str
    who: str
    features: dict[str, float]


@dataclass(frozen=True)
class Candidate:
    condition: Condition
    weight: float
    history: list[str]
    exam: list[str]


def rank(visit: Visit, known: Sequence[Fact]) -> list[Candidate]:
    """The conditions that this patient could have, likeliest first."""
    possible = (_weigh(each, visit, known) for each in _conditions() if visit.fits(each.who))
    return sorted(possible, key=lambda candidate: -candidate.weight)


def _weigh(condition: Condition, visit: Visit, known: Sequence[Fact]) -> Candidate:
    total = 0.0
    history: list[str] = []
    exam: list[str] = []
    for feature, weight in condition.features.items():
        wanted = terms(feature)
        showing = [fact for fact in known if wanted <= fact.shown]
        if showing:
            total += weight * (_IN_THE_COMPLAINT if wanted <= terms(visit.scenario) else 1)
            (exam if all(fact.examined for fact in showing) else history).append(feature)
        elif any(wanted <= fact.absent for fact in known):
            total -= weight * _AGAINST
    return Candidate(condition, total, history, exam)


@cache
def _conditions() -> list[Condition]:
    table = files(__package__).joinpath("student_conditions.txt").read_text(encoding="utf-8")
    rows = (line.split(" | ") for line in table.splitlines() if not line.startswith("#"))
    return [
        Condition(name, lay, steps, who, dict(map(_feature, features.split(", "))))
        for name, lay, steps, who, features in rows
    ]


def _feature(text: str) -> tuple[str, float]:
    return text.removeprefix("*"), _WEIGHTY if text.startswith("*") else 1.0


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
    """Whether it asks about a symptom that is already in the complaint."""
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
    return tomllib.loads(files(__package__).joinpath("student_routine.toml").read_text("utf-8"))[
        "block"
    ]
