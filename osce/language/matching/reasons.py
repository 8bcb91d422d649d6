"""Whether the reason for a maneuver bears on this patient."""

from collections import defaultdict
from collections.abc import Sequence

from osce.core.case import Case, ExamItem
from osce.core.text import is_quoted_from
from osce.core.transcript import Exchange
from osce.language.matching.embedding import embed
from osce.language.matching.maneuvers import Maneuver, family
from osce.language.matching.told import facts, vital_signs
from osce.language.matching.vocabulary import conditions_named, phrases, telling_terms, terms

MOST_SYSTEMS_A_REASON = 3
"""Words that are given as the reason for more systems than this are a formula."""
FOCUSED = 8
"""The most families of systems in a focused exam."""

_MOST_TERMS = 30
_MOST_CONDITIONS = 4
_LIKE_THE_KEY = 0.55
_NEAR_THE_KEY = 0.4


class Reasons:
    """Judges the reasons of one exam, each in the light of the others."""

    def __init__(
        self, maneuvers: Sequence[Maneuver], case: Case, earlier: Sequence[Exchange]
    ) -> None:
        door = f"{case.doorway.scenario} {'; '.join(vital_signs(case.doorway.text))}"
        self._doorway = frozenset().union(*(fact.present for fact in facts(door, ())))
        told = frozenset().union(*(fact.shown for fact in facts("", earlier)))
        self._learned = told - self._doorway
        diagnoses = (*case.diagnoses, *case.other_diagnoses)
        self._diagnoses = [telling_terms(name) for each in diagnoses for name in each.names]
        self._formula = _formula(maneuvers)
        families = {family(system.label) for each in maneuvers for system in each.systems}
        self._is_focused = len(families) <= FOCUSED

    def justify(self, maneuver: Maneuver, item: ExamItem) -> bool:
        """Whether the reason ties this item to the patient, or comes close to the key's."""
        if item.reason and is_quoted_from(item.reason, maneuver.reason):
            return True
        point = self._point(maneuver)
        if not point or self.is_particular(maneuver):
            return bool(point)
        in_key = point & telling_terms(item.reason)
        sought = in_key | point & terms(item.finding)
        has_purpose = bool(point & self._doorway or conditions_named(maneuver.reason))
        if has_purpose and (sought or not item.reason):
            return True
        given, key = embed([maneuver.reason, item.reason or item.finding])
        likeness = float(given @ key)
        # In a focused exam the choice of maneuvers itself shows thought about this patient.
        if self._is_focused:
            return bool(sought) or likeness >= _NEAR_THE_KEY
        return len(in_key) > 1 or likeness >= _LIKE_THE_KEY

    def is_particular(self, maneuver: Maneuver) -> bool:
        """Whether it cites what the history brought out, or a diagnosis in the differential."""
        point = self._point(maneuver)
        said = terms(maneuver.reason)
        named = any(name and name <= said for name in self._diagnoses)
        return bool((point and named) or point & self._learned)

    def _point(self, maneuver: Maneuver) -> frozenset[str]:
        """The terms that are this reason's own. A list of guesses has none."""
        said = _beyond_the_system(maneuver)
        if len(said) > _MOST_TERMS or len(conditions_named(maneuver.reason)) > _MOST_CONDITIONS:
            return frozenset()
        return said - self._formula


def _formula(maneuvers: Sequence[Maneuver]) -> set[str]:
    """The terms that recur in the reasons for most of the systems."""
    uses: defaultdict[str, set[str]] = defaultdict(set)
    for maneuver in maneuvers:
        for term in _beyond_the_system(maneuver):
            uses[term].update(family(system.label) for system in maneuver.systems)
    most = max(MOST_SYSTEMS_A_REASON, len(set().union(*uses.values())) / 2)
    return {term for term, families in uses.items() if len(families) > most}


def _beyond_the_system(maneuver: Maneuver) -> frozenset[str]:
    """What the reason says besides naming the system again."""
    named = phrases("systems").find(maneuver.action.removesuffix(maneuver.reason))
    return telling_terms(maneuver.reason) - terms(" ".join(hit.said for hit in named))
