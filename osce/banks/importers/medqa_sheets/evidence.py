"""Which items of a case show a finding of its key. By words alone, so an import never varies."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from osce.banks.importers.related_terms import ideas_in, is_vague, terms_of
from osce.core.case import DOORWAY, Doorway, ExamItem, HistoryItem
from osce.language.negation import is_bare_no, states_absence, without_negated

# Shares of a finding's weight that an item must hold.
_ENOUGH = 0.3
_LAST_RESORT = 0.2
_ENOUGH_ELSEWHERE = 0.75
_NEAR_BEST = 0.7
_VAGUE_WEIGHT = 0.4
_COMMON_FROM = 6
"""A term in this many items, such as `pain`, does not tell them apart."""

_CLAUSE_END = re.compile(r"[,;()]| and | with ")
_READING = re.compile(
    r"\b(?:temp|temperature|rr|hr|bp|pulse|heart rate|respiratory rate|blood pressure)\b\D{0,12}\d"
    r"|\b(?:tachycardi|bradycardi|tachypne|hypotensi|afebrile|vital signs)",
    re.I,
)
_AGE = re.compile(
    r"\b(?:advanced|older|old|young|patient's) age\b|^age\b|\belderly\b|\d-(?:year|month)-old"
    r"|\b(?:fe)?male (?:sex|gender)\b|\b(?:infant|newborn|neonate|toddler|of life|of age)\b",
    re.I,
)


class _Source(NamedTuple):
    id: str
    affirmed: frozenset[str]
    mentioned: frozenset[str]
    """Also what it denies, which shows only a finding such as `No fever`."""

    def terms_for(self, finding: str) -> frozenset[str]:
        return self.mentioned if states_absence(finding) else self.affirmed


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
        self._common = {term for term, count in counts.items() if count >= _COMMON_FROM}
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
            found += self._found_in(finding, own)
            found += self._misfiled(finding, own, others)
        return tuple(dict.fromkeys(found or _best(self._shares(finding, own), _LAST_RESORT)))

    def _found_in(self, finding: str, sources: list[_Source]) -> Iterator[str]:
        """The items nearest to the whole, to each clause, and to each telling word."""
        for clause in (finding, *filter(self._telling, _CLAUSE_END.split(finding))):
            shares, telling = self._shares(clause, sources), self._telling(clause)
            holders = [[s.id for s in sources if idea in s.terms_for(clause)] for idea in telling]
            candidates = {id_ for ids in holders for id_ in ids} if telling else set(shares)
            best = _best({id_: shares[id_] for id_ in shares if id_ in candidates}, _ENOUGH)
            yield from best
            for ids in holders if best else ():
                yield from _best({id_: shares[id_] for id_ in ids}, _LAST_RESORT)

    def _misfiled(self, finding: str, own: list[_Source], others: list[_Source]) -> list[str]:
        """Sheets put some signs under the history, and some symptoms under the exam."""
        here = max(self._shares(finding, own).values(), default=0)
        return _best(self._shares(finding, others), max(_ENOUGH_ELSEWHERE, here / _NEAR_BEST))

    def _telling(self, clause: str) -> list[str]:
        return sorted(idea for idea in ideas_in(clause) - self._common if not is_vague(idea))

    def _shares(self, clause: str, sources: list[_Source]) -> dict[str, float]:
        weights = {idea: self._weight(idea) for idea in sorted(ideas_in(clause))}
        return {source.id: _share(weights, source.terms_for(clause)) for source in sources}

    def _weight(self, idea: str) -> float:
        if is_vague(idea):
            return _VAGUE_WEIGHT
        # A word that the case never uses is more often the key's own phrasing than a new fact.
        return self._rarity.get(idea, self._rarest / 2)


def _best(shares: dict[str, float], enough: float) -> list[str]:
    bar = max(enough, _NEAR_BEST * max(shares.values(), default=0))
    return [id_ for id_, share in shares.items() if share >= bar]


def _share(weights: dict[str, float], terms: frozenset[str]) -> float:
    shared = [idea for idea in weights if idea in terms]
    if not shared or (all(map(is_vague, shared)) and not all(map(is_vague, weights))):
        return 0
    return sum(weights[idea] for idea in shared) / sum(weights.values())


def _from_history(item: HistoryItem) -> _Source:
    said = terms_of(item.answer)
    mentioned = said | terms_of(item.topic) | terms_of(item.question)
    return _Source(item.id, said if is_bare_no(item.answer) else mentioned, mentioned)


def _from_exam(item: ExamItem) -> _Source:
    system = terms_of(item.system) if item.finding else frozenset()
    present = terms_of(without_negated(item.finding))
    return _Source(item.id, system | present, system | terms_of(item.finding))


def _has_fever(doorway: Doorway) -> bool:
    readings = " ".join(text for label, text in doorway.vitals.items() if "temp" in label.lower())
    degrees = map(float, re.findall(r"\d{2,3}(?:\.\d)?", readings))
    return any(37.5 <= value < 45 or value >= 99.5 for value in degrees)
