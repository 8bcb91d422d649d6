"""The numbers, symptoms and conditions in a patient's script, and in a reply held against it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise

from osce.core.case import Case
from osce.core.text import words
from osce.core.transcript import Exchange
from osce.core.views import Script
from osce.language.encounter_facts import facts
from osce.language.sentences import split_sentences
from osce.language.shared_topics import personal_facts
from osce.language.vocabulary import (
    ILLNESS_ENDING,
    Phrases,
    stem,
    stems,
    telling_terms,
    word_class,
    word_list,
)

MOST_CHARACTERS = 4000
"""The keyless checks read this much of a reply."""


class Sieve:
    """A quick test by first words, which skips most texts that hold none of some phrases."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._openings = {stems(phrase)[:2] for phrase in phrases}

    def may_match(self, text: str) -> bool:
        return not self._openings.isdisjoint(_openings_in(text))


@lru_cache(maxsize=256)
def _openings_in(text: str) -> tuple[tuple[str, ...], ...]:
    found = stems(text)
    return (*zip(found), *pairwise(found))


class ScriptTerms:
    """Each part is worked out when first needed: a reply in the script's words needs none."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.lines = {item.id: item for item in case.history}
        answers = [*(item.answer for item in case.history), *_facts_of(case)]
        self._sentences = {sentence for answer in answers for sentence in split_sentences(answer)}

    def own_words(self, reply: str) -> list[str]:
        """The sentences of a reply that are not the script's."""
        return [s for s in split_sentences(reply[:MOST_CHARACTERS]) if s not in self._sentences]

    @cached_property
    def foreign(self) -> frozenset[str]:
        """The clinical terms that the script denies, or never mentions."""
        lines = self.lines.values()
        told = [Exchange(section="qa", student=i.question, reply=i.answer) for i in lines]
        known = facts("\n".join(background_of(self.case)), told)
        return clinical_terms().difference(*(fact.present | fact.asked for fact in known))

    @cached_property
    def foreign_words(self) -> Sieve:
        return Sieve(words_for(self.foreign))

    @cached_property
    def numbers(self) -> set[float]:
        return numbers_in(f"{self._text} {self.case.patient.age_in_words}")

    @cached_property
    def conditions(self) -> set[str]:
        return set(conditions_in(self._text, self.case))

    @cached_property
    def signatures(self) -> dict[str, frozenset[str]]:
        """For each line, the terms of its answer that are nowhere else in the script."""
        answers = {id: word_terms(item.answer) for id, item in self.lines.items()}
        uses = Counter(term for found in answers.values() for term in found)
        elsewhere = " ".join([self.case.doorway.scenario, *_facts_of(self.case)])
        shared = word_terms(elsewhere) | {term for term in uses if uses[term] > 1}
        return {id: found - shared for id, found in answers.items()}

    @cached_property
    def _text(self) -> str:
        lines = (f"{item.question} {item.answer}" for item in self.lines.values())
        return "\n".join([*background_of(self.case), *lines])


def background_of(case: Case) -> list[str]:
    """What the patient is given besides its lines."""
    hard_question = case.challenge.question if case.challenge else ""
    findings = (item.finding for item in case.exam)
    given = [case.doorway.scenario, case.patient.notes, hard_question, *findings]
    return [*filter(None, given), *_facts_of(case)]


def _facts_of(case: Case) -> list[str]:
    return list(personal_facts(Script.of(case)).values())


@lru_cache(maxsize=256)
def _terms_of(stored: str) -> ScriptTerms:
    return ScriptTerms(Case.model_validate_json(stored))


def script_terms(case: Case) -> ScriptTerms:
    """Shared between runs of the same case."""
    return _terms_of(case.model_dump_json())


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_VALUES |= {"twice": 2, "couple": 2, "dozen": 12}
_NUMBER = re.compile(
    rf"\b(?:(\d{{1,6}}(?:\.\d{{1,3}})?)|({'|'.join(_VALUES)})\b"
    rf"(?:(?<=ty)[- ]({'|'.join(_SMALL.split()[1:10])})\b)?)"
)
_STAGE = re.compile(r"^(?:acute|chronic|primary|severe)\s+(?=\S)|\s*\(.*?\)", re.IGNORECASE)
# Listed among the conditions, but a patient who says them need not be naming one.
_NO_DIAGNOSIS = frozenset(
    {"side effect", "allergy", "strain", "panic", "anxiety", "virus", "gallbladder", "inner ear"}
)


def word_terms(text: str) -> frozenset[str]:
    """The telling terms of each word alone, which is much quicker than looking for phrases."""
    return frozenset().union(*map(_terms_of_word, words(text)))


@lru_cache(maxsize=20_000)
def _terms_of_word(word: str) -> frozenset[str]:
    return telling_terms(word)


def words_for(wanted: frozenset[str]) -> list[str]:
    """Every word and phrase that is read as one of these terms."""
    lines = word_list("synonyms").items()
    meant = ((label, *others) for label, others in lines if not wanted.isdisjoint(stems(label)))
    symptoms = (word for word in word_list("classes")["symptom"] if stem(word) in wanted)
    return [*symptoms, *chain.from_iterable(meant)]


def numbers_in(text: str) -> set[float]:
    return {
        float(digits) if digits else _VALUES[word] + _VALUES.get(unit, 0)
        for digits, word, unit in _NUMBER.findall(text.lower())
    }


@cache
def clinical_terms() -> frozenset[str]:
    """The vocabulary's symptoms and body parts. The "light" of "light sensitive" is neither."""
    labels = (stems(label.removesuffix(" pain")) for label in word_list("synonyms"))
    listed = frozenset(label[0] for label in labels if len(label) == 1)
    return (listed | word_class("symptom")) - word_class("everyday") - word_class("stock")


def without_stage(diagnosis: str) -> str:
    """`Acute pancreatitis (gallstone)` is `pancreatitis`."""
    return _STAGE.sub("", diagnosis)


def conditions_in(text: str, case: Case) -> dict[str, str]:
    """The words for each condition that the text names, under a label that its synonyms share."""
    key = tuple(diagnosis.names for diagnosis in (*case.diagnoses, *case.other_diagnoses))
    names, sieve, initials = _condition_names(key)
    hits = list(names.scan(text)) if sieve.may_match(text) or ILLNESS_ENDING.search(text) else []
    found = {hit.label: hit.said for hit in hits if hit.label}
    found |= {
        hit.said: hit.said for hit in hits if not hit.label and ILLNESS_ENDING.search(hit.said)
    }
    return found | {initials[w]: w for w in re.findall(r"\b[A-Z]{2,}\b", text) if w in initials}


@lru_cache(maxsize=256)
def _condition_names(key: tuple[tuple[str, ...], ...]) -> tuple[Phrases, Sieve, dict[str, str]]:
    """An abbreviation counts only in capitals: ALL is a leukemia, and "all" is not."""
    lines = {
        label: tuple(name for name in names if name not in _NO_DIAGNOSIS)
        for label, names in word_list("conditions").items()
    }
    for names in key:
        spelled = (without_stage(name) for name in names if not name.isupper())
        lines[names[0]] = tuple(name for name in spelled if words(name))
    initials = {name: names[0] for names in key for name in names if name.isupper()}
    return Phrases(lines), Sieve(chain.from_iterable(lines.values())), initials
