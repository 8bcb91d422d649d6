"""Ranks common conditions by how many of their features the encounter showed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from osce.agents.keyless.student.doorway import Visit
from osce.language.findings import Fact
from osce.language.vocabulary import terms

_WEIGHTY = 2.5
_IN_THE_COMPLAINT = 2.0
_AGAINST = 0.4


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
    table = files(__package__).joinpath("conditions.txt").read_text(encoding="utf-8")
    rows = (line.split(" | ") for line in table.splitlines() if not line.startswith("#"))
    return [
        Condition(name, lay, steps, who, dict(map(_feature, features.split(", "))))
        for name, lay, steps, who, features in rows
    ]


def _feature(text: str) -> tuple[str, float]:
    return text.removeprefix("*"), _WEIGHTY if text.startswith("*") else 1.0
