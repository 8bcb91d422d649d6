"""What an encounter affirmed and denied, and whether that supports a finding in a note."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from osce.core.section import SECTIONS
from osce.core.transcript import Exchange
from osce.language.negation import (
    has_negation,
    implies_absence,
    polarity,
    starts_with_no,
    starts_with_yes,
)
from osce.language.sentences import sentences, split_sentences
from osce.language.vocabulary import telling_terms, terms, word_list

NOT_AVAILABLE = "Not available."
_EVASION = re.compile(
    r"\b(?:can.t tell|don.t know|not sure (?:about that|what you)|one thing at a time"
    r"|speaking to me|all right, doctor)",
    re.IGNORECASE,
)
_REASSURING = re.compile(r"\b(?:no|normal|fine|okay|same|steady|usual|healthy)\b", re.IGNORECASE)
_NUMBER = r"\D{0,12}(\d{2,3}(?:\.\d)?)"
# A reading's label, then what a reading below and above its usual range is called.
_VITALS = (
    (r"(?:heart rate|pulse|\bHR)", 60, "bradycardia", 99, "tachycardia"),
    (r"(?:respiratory rate|respirations|\bRR)", 10, "slow breathing", 20, "tachypnea"),
    (r"(?:blood pressure|\bBP)", 100, "hypotension", 139, "hypertension"),
    (r"(?:saturation|SpO2)", 95, "hypoxia", 100, ""),
)

_SAME_MEANING = 0.66
_SAME_SYMPTOM = 0.5
_SAME_SUBJECT = 0.25
_MOST_TERMS = 14
_OPPOSITES = (("left", "right"), ("upper", "lower"), ("loss", "gain"), ("worse", "relief"))


@dataclass(frozen=True)
class Fact:
    """One answer, finding or line of the doorway note."""

    text: str
    present: frozenset[str]
    absent: frozenset[str]
    asked: frozenset[str] = frozenset()
    """The terms of a question that the answer neither plainly confirms nor denies."""
    examined: bool = False

    @cached_property
    def shown(self) -> frozenset[str]:
        """What it affirms, and what an answer such as "a dull one" is about."""
        is_reassuring = self.absent or _REASSURING.search(self.text)
        return self.present if is_reassuring else self.present | self.asked


def facts(doorway: str, turns: Sequence[Exchange]) -> list[Fact]:
    note = doorway.partition("\nTasks:")[0]
    known = [fact_of(line) for line in sentences(note)]
    known += [fact_of(sign, examined=True) for sign in vital_signs(note)]
    for turn in turns:
        if turn.section == "qa" and turn.reply:
            known.append(_answer(turn.student[:400], turn.reply))
        elif SECTIONS[turn.section].gives_findings:
            lines = (line for line in turn.reply.splitlines() if not line.endswith(NOT_AVAILABLE))
            known += [fact_of(line, examined=True) for line in lines if line]
    return known


@lru_cache(maxsize=1024)
def fact_of(text: str, *, examined: bool = False) -> Fact:
    return Fact(text, *polarity(text), examined=examined)


@lru_cache(maxsize=1024)
def _answer(question: str, reply: str) -> Fact:
    present, absent = polarity(reply)
    asked = frozenset() if _EVASION.search(reply) else terms(question)
    if starts_with_no(reply):
        return Fact(reply, present, absent | (asked - present))
    if starts_with_yes(reply) and " or " not in question:
        return Fact(reply, present | (asked - absent), absent)
    return Fact(reply, present, absent, asked - absent)


def vital_signs(note: str) -> Iterator[str]:
    """What a clinician would call each reading in the doorway note."""
    for label, low, below, high, above in _VITALS:
        if reading := re.search(label + _NUMBER, note, re.IGNORECASE):
            value = float(reading[1])
            yield below if value < low else above if value > high else f"no {below} or {above}."
    if reading := re.search(r"temp(?:erature)?" + _NUMBER, note, re.IGNORECASE):
        value = float(reading[1])
        celsius = value if value < 50 else (value - 32) / 1.8
        yield "fever" if celsius >= 37.7 else "no fever, afebrile."


def same_finding(given: str, key: str) -> bool:
    wanted, said = telling_terms(key), telling_terms(given)
    if len(said) > _MOST_TERMS or _contradicts(given, key):
        return False
    shared = len(wanted & said)
    if terms(given) == terms(key) or (shared and shared >= 0.66 * len(wanted)):
        return True
    from osce.language.embedding import embed

    first, second = embed([given, key])
    # The more words are shared, the less is asked of the meaning.
    return float(first @ second) >= _SAME_MEANING - 0.08 * min(shared, 2)


def is_borne_out(finding: str, known: Sequence[Fact]) -> bool:
    """Whether the encounter supports the finding. When in doubt it does."""
    if is_denied(finding, known):
        return False
    said, unheard = telling_terms(finding), _unheard(finding, known)
    claims_symptom = bool(unheard & _symptoms())
    if not claims_symptom and (len(unheard) < len(said) or not said):
        return True
    from osce.language.embedding import embed

    statements = [part for fact in known for part in split_sentences(fact.text)]
    nearest = float((embed(statements) @ embed([finding])[0]).max(initial=0))
    return nearest >= (_SAME_SYMPTOM if claims_symptom else _SAME_SUBJECT)


def has_untold_reading(finding: str, known: Sequence[Fact]) -> bool:
    """Whether it gives a decimal figure, such as a laboratory's, that never came up."""
    told = {float(n) for fact in known for n in re.findall(r"\d+(?:\.\d+)?", fact.text)}
    return any(float(n) not in told for n in re.findall(r"\d+\.\d+", finding))


def is_mostly_heard(finding: str, known: Sequence[Fact]) -> bool:
    return len(_unheard(finding, known)) <= len(telling_terms(finding)) / 2


def is_denied(finding: str, known: Sequence[Fact]) -> bool:
    """Whether something that it claims came up only to be denied."""
    if implies_absence(finding):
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
    return has_negation(finding) or implies_absence(finding)


def _unheard(finding: str, known: Sequence[Fact]) -> frozenset[str]:
    return telling_terms(finding).difference(*(f.present | f.absent | f.asked for f in known))


def _contradicts(given: str, key: str) -> bool:
    if any(starts_with_no(a) and not is_negative(b) for a, b in ((given, key), (key, given))):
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
