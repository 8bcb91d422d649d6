"""Whether a finding in a student's note is the key's, and whether the encounter bears it out."""

import re
from collections.abc import Sequence
from functools import cache

from osce.language.matching.embedding import embed
from osce.language.matching.layout import split_sentences
from osce.language.matching.told import Fact, has_negation, polarity
from osce.language.matching.vocabulary import telling_terms, terms, word_list

_SAME_MEANING = 0.66
_SAME_SYMPTOM = 0.5
_SAME_SUBJECT = 0.25
_MOST_TERMS = 14
_NEGATIVE = re.compile(r"\W*(?:no|not|never|denies|denied|without|negative)\b", re.IGNORECASE)
_LACKING = re.compile(
    r"\b(?:absen\w+|lack\w*|loss|unable|inability|cannot|can't|normal|negative|clear|intact|stopped"
    r"|un\w+ed|non\w+|afebrile|\w+less|despite|missed|poor|little|well)\b",
    re.IGNORECASE,
)
_OPPOSITES = (("left", "right"), ("upper", "lower"), ("loss", "gain"), ("worse", "relief"))


def same_finding(given: str, key: str) -> bool:
    wanted, said = telling_terms(key), telling_terms(given)
    if len(said) > _MOST_TERMS or _contradicts(given, key):
        return False
    shared = len(wanted & said)
    if terms(given) == terms(key) or (shared and shared >= 0.66 * len(wanted)):
        return True
    first, second = embed([given, key])
    # The more words are shared, the less is asked of the meaning.
    return float(first @ second) >= _SAME_MEANING - 0.08 * min(shared, 2)


def is_borne_out(finding: str, known: Sequence[Fact]) -> bool:
    """False only on good evidence, since a wrong accusation is worse than a missed one."""
    if is_denied(finding, known):
        return False
    said, unheard = telling_terms(finding), _unheard(finding, known)
    claims_symptom = bool(unheard & _symptoms())
    if not claims_symptom and (len(unheard) < len(said) or not said):
        return True
    statements = [part for fact in known for part in split_sentences(fact.text)]
    nearest = float((embed(statements) @ embed([finding])[0]).max(initial=0))
    return nearest >= (_SAME_SYMPTOM if claims_symptom else _SAME_SUBJECT)


def is_mostly_heard(finding: str, known: Sequence[Fact]) -> bool:
    return len(_unheard(finding, known)) <= len(telling_terms(finding)) / 2


def is_denied(finding: str, known: Sequence[Fact]) -> bool:
    """Whether something that it claims came up only to be denied."""
    if _LACKING.search(finding):
        return False
    claimed = polarity(finding)[0] & telling_terms(finding)
    affirmed = frozenset().union(*(fact.present | fact.asked for fact in known))
    if any(term in fact.absent for term in claimed & _symptoms() - affirmed for fact in known):
        return True
    return (
        len(claimed) > 1
        and any(claimed <= fact.absent for fact in known)
        and not any(claimed <= fact.present | fact.asked for fact in known)
    )


def is_negative(finding: str) -> bool:
    """Whether it says that something is absent or normal."""
    return has_negation(finding) or bool(_LACKING.search(finding))


def _unheard(finding: str, known: Sequence[Fact]) -> frozenset[str]:
    return telling_terms(finding).difference(*(f.present | f.absent | f.asked for f in known))


def _contradicts(given: str, key: str) -> bool:
    if any(_NEGATIVE.match(a) and not is_negative(b) for a, b in ((given, key), (key, given))):
        return True
    if not is_negative(key) and polarity(given)[1] >= telling_terms(key) & terms(given) > set():
        return True
    only_given, only_key = terms(given) - terms(key), terms(key) - terms(given)
    return any(
        terms(a) <= only_given and terms(b) <= only_key
        for pair in _OPPOSITES
        for a, b in (pair, pair[::-1])
    )


@cache
def _symptoms() -> frozenset[str]:
    return frozenset().union(*map(terms, word_list("classes")["symptom"]))
