"""Which items of a case show a finding of its key. By words alone, so an import never varies."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from osce.case import DOORWAY, Doorway, ExamItem, HistoryItem
from osce.importers.terms import ideas_in, is_vague, terms_of

_ENOUGH = 0.3
_ENOUGH_ELSEWHERE = 0.55
_NEAR_BEST = 0.7
_VAGUE_WEIGHT = 0.4

_DENIAL = re.compile(r"\W*(?:no|none|not|never|nothing)\b", re.I)
_NEGATIVE = re.compile(r"\b(?:no|not|non\w*|never|without|lack|absen\w+|denies|negative)\b", re.I)
_ABSENT = re.compile(r"\b(?:no|without)\b[^.;]*", re.I)
_CLAUSE_END = re.compile(r"[,;()]| and | with ")
_READING = re.compile(
    r"\b(?:temp|temperature|rr|hr|bp|pulse|heart rate|respiratory rate|blood pressure)\b\D{0,12}\d"
    r"|\b(?:tachycardi|bradycardi|tachypne|hypotensi|afebrile|vital signs)",
    re.I,
)
_AGE = re.compile(
    r"\b(?:advanced|older|old|young|patient's) age\b|^age\b|\belderly\b|\d-(?:year|month)-old"
    r"|\b(?:fe)?male (?:sex|gender)\b",
    re.I,
)


class _Source(NamedTuple):
    id: str
    affirmed: set[str]
    mentioned: set[str]
    """Also what it denies, which shows only a finding such as `No fever`."""


class Evidence:
    def __init__(
        self, doorway: Doorway, history: Sequence[HistoryItem], exam: Sequence[ExamItem]
    ) -> None:
        self._has_vitals = bool(doorway.vitals)
        door = terms_of(f"{doorway.scenario} {'fever' if _has_fever(doorway) else ''}")
        self._history = [_Source(DOORWAY, door, door), *map(_from_history, history)]
        self._exam = [_from_exam(item) for item in exam]
        sources = [*self._history, *self._exam]
        counts = Counter(term for source in sources for term in source.mentioned)
        self._rarest = math.log(1 + len(sources))
        self._rarity = {term: math.log(1 + len(sources) / n) for term, n in counts.items()}

    def for_history(self, finding: str) -> tuple[str, ...]:
        return self._items(finding, self._history, self._exam)

    def for_exam(self, finding: str) -> tuple[str, ...]:
        return self._items(finding, self._exam, self._history)

    def _items(self, finding: str, own: list[_Source], others: list[_Source]) -> tuple[str, ...]:
        on_door = _AGE.search(finding) or (self._has_vitals and _READING.search(finding))
        found = [DOORWAY] if on_door else []
        if not _AGE.fullmatch(finding):
            for clause in (finding, *_CLAUSE_END.split(finding)):
                found += self._matches(clause, own, _ENOUGH)
        # Sheets file some findings under the wrong heading.
        found = found or self._matches(finding, others, _ENOUGH_ELSEWHERE)
        return tuple(dict.fromkeys(found))

    def _matches(self, clause: str, sources: list[_Source], enough: float) -> list[str]:
        weights = {idea: self._weight(idea) for idea in sorted(ideas_in(clause))}
        is_negative = _NEGATIVE.search(clause) is not None
        shares = {
            source.id: _share(weights, source.mentioned if is_negative else source.affirmed)
            for source in sources
        }
        bar = max(enough, _NEAR_BEST * max(shares.values(), default=0))
        return [id_ for id_, share in shares.items() if share >= bar]

    def _weight(self, idea: str) -> float:
        if is_vague(idea):
            return _VAGUE_WEIGHT
        # A word that the case never uses is more often the key's own phrasing than a new fact.
        return self._rarity.get(idea, self._rarest / 2)


def _share(weights: dict[str, float], terms: set[str]) -> float:
    shared = [idea for idea in weights if idea in terms]
    if all(map(is_vague, shared)):
        return 0
    return sum(weights[idea] for idea in shared) / sum(weights.values())


def _from_history(item: HistoryItem) -> _Source:
    said = terms_of(item.answer)
    mentioned = said | terms_of(item.topic) | terms_of(item.question)
    is_denial = _DENIAL.match(item.answer) and len(item.answer.split()) < 5
    return _Source(item.id, said if is_denial else mentioned, mentioned)


def _from_exam(item: ExamItem) -> _Source:
    system = terms_of(item.system) if item.finding else set()
    present = terms_of(_ABSENT.sub("", item.finding))
    return _Source(item.id, system | present, system | terms_of(item.finding))


def _has_fever(doorway: Doorway) -> bool:
    readings = " ".join(text for label, text in doorway.vitals.items() if "temp" in label.lower())
    degrees = map(float, re.findall(r"\d{2,3}(?:\.\d)?", readings))
    return any(37.5 <= value < 45 or value >= 99.5 for value in degrees)
