"""What a patient's script says, in terms that a reply can be held against."""

from collections import Counter
from functools import cached_property, lru_cache

from osce.analysis.audit.wording import (
    Sieve,
    clinical_terms,
    conditions_in,
    numbers_in,
    word_terms,
    words_for,
)
from osce.core.case import Case
from osce.core.transcript import Exchange
from osce.core.views import Script
from osce.language.findings import facts
from osce.language.sentences import split_sentences
from osce.language.topics import personal_facts

MOST_CHARACTERS = 4000
"""The keyless checks read this much of a reply."""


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
