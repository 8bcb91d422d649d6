"""Which sentence of a closure meets each item of its checklist."""

import re
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from osce.core.case import Case, ClosureItem
from osce.core.text import words
from osce.core.transcript import Exchange
from osce.language.encounter_facts import facts
from osce.language.item_stance import CLOSE, advised, nearest, says, words_that_do
from osce.language.manner import (
    gives_false_comfort,
    invites_questions,
    rude_words,
    shows_compassion,
    unexplained_jargon,
)
from osce.language.sentences import sentences
from osce.language.vocabulary import conditions_named, phrases, telling_terms, terms, word_class

MOST_CONDITIONS = 7
MOST_STEPS = 12
LEAST_PARTICULARS = 4

_MOST_SENTENCES = 60
_LONGEST_SENTENCE = 70
_MOST_LUCK = 1
_IMPRESSION = re.compile(
    r"\b(?:(?:may|might|could) (?:\w+ )?(?:be|have)|due to|caus|indicate|likely|suspect|suggests"
    r"|think|believe|concerned)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class ClosureSpeech:
    """The text of a closure, with its case and the turns before it."""

    said: str
    case: Case
    earlier: Sequence[Exchange]
    harmful: Container[str] = ()
    """The sentences that do harm, which earn nothing."""

    @cached_property
    def own_sentences(self) -> list[str]:
        """The sentences, except keyword lists and copies of the doorway or the patient."""
        shown = [
            self.case.doorway.text,
            self.case.challenge_question,
            *(turn.reply for turn in self.earlier),
        ]
        source = f" {' '.join(words(' '.join(shown)))} "
        spoken = list(dict.fromkeys(sentences(self.said)))[:_MOST_SENTENCES]
        return [
            s for s in spoken if not (s in self.harmful or _is_copied(s, source) or _is_keywords(s))
        ]

    @cached_property
    def is_catalog(self) -> bool:
        """Whether it lists more conditions or steps than one patient could need."""
        text = " ".join(sentences(self.said))
        foreign = conditions_named(text) - conditions_named(self._key_text)
        steps = phrases("steps").labels(text) - phrases("steps").labels(self._key_text)
        return (
            len(foreign) > MOST_CONDITIONS
            or len(steps) > MOST_STEPS
            or (len(foreign) + len(steps) > MOST_STEPS + 2)
        )

    @cached_property
    def particulars(self) -> int:
        """A count of what ties it to this patient. The doorway's complaint alone is one."""
        told = frozenset().union(*(fact.shown for fact in facts("", self.earlier)))
        own = [s for s in self.own_sentences if not _is_courtesy(s)]
        said = frozenset().union(*(telling_terms(_without_steps(s)) for s in own))
        door = terms(self.case.doorway.scenario)
        fresh = said - door - terms(self.case.challenge_question) - word_class("everyday")
        organs = fresh & self._only_examined
        fresh -= organs
        in_key = fresh & terms(self._key_text)
        is_apt = self._says(name for each in self.case.all_diagnoses for name in each.names)
        commits = len(conditions_named(" ".join(own))) <= 3
        # What was both told and in the key counts twice; a lucky word from the key, for a third.
        return (
            len(fresh & told)
            + len(in_key & told)
            + min(len(in_key - told) // 3, _MOST_LUCK)
            + bool(said & door)
            + bool(organs & told)
            + (1 + 2 * commits) * bool(is_apt)
        )

    def quote_for(self, item: ClosureItem) -> str:
        """The first sentence that meets the item, or nothing."""
        match item.kind:
            case "impression":
                return self._names_diagnosis(item) or self._does(item)
            case "plan":
                return self._names_step(item) or self._does(item)
            case "challenge":
                return "" if self.false_comfort else self._cued(item) or self._answers_question()
            case "compassion":
                return "" if rude_words(self.said) else self._first(shows_compassion, item)
            case "concerns":
                return self._first(invites_questions, item)
            case "plain_words":
                return self._plainest()

    @cached_property
    def false_comfort(self) -> str:
        is_warranted = any(map(gives_false_comfort, sentences(self.case.challenge_answer)))
        return "" if is_warranted else self._first(gives_false_comfort)

    @property
    def _only_examined(self) -> frozenset[str]:
        """The terms of the exam's systems that the history did not mention."""
        history = [turn for turn in self.earlier if turn.section == "qa"]
        systems = terms("; ".join(item.system for item in self.case.exam))
        return systems.difference(*(fact.shown for fact in facts("", history)))

    @cached_property
    def _key_text(self) -> str:
        case = self.case
        diagnoses = case.all_diagnoses
        parts = [name for diagnosis in diagnoses for name in diagnosis.names]
        parts += [found.text for each in diagnoses for found in (*each.history, *each.exam)]
        parts += [test.name for test in case.tests]
        if case.closure:
            parts += [case.closure.sample, *(cue for i in case.closure.items for cue in i.cues)]
        return ". ".join([*parts, case.challenge_answer])

    def _first(self, meets: Callable[[str], object], item: ClosureItem | None = None) -> str:
        return next(filter(meets, self.own_sentences), "") or (self._cued(item) if item else "")

    def _says(self, phrases_wanted: Iterable[str]) -> str:
        wanted = list(phrases_wanted)
        return self._first(lambda sentence: any(says(sentence, phrase) for phrase in wanted))

    def _cued(self, item: ClosureItem) -> str:
        return self._says(item.cues)

    def _names_diagnosis(self, item: ClosureItem) -> str:
        """An item with cues asks for the leading diagnosis; the standard one takes any."""
        diagnoses = self.case.diagnoses[:1] if item.cues else self.case.diagnoses
        return self._says(name for diagnosis in diagnoses for name in diagnosis.names)

    def _names_step(self, item: ClosureItem) -> str:
        is_open = not (item.cues or item.critical)
        wanted = phrases("steps").labels(self._key_text) if is_open else set()
        return self._first(lambda s: wanted & phrases("steps").labels(advised(s)))

    def _does(self, item: ClosureItem) -> str:
        """An item without cues is met by what the sample says. A critical one must be in time."""
        if item.cues or item.critical:
            urgency = self.case.closure.urgency if self.case.closure and item.critical else None
            return words_that_do(item, self.own_sentences, by=urgency)
        sample = sentences(self.case.closure.sample) if self.case.closure else []
        plans = [s for s in sample if phrases("steps").find(s)]
        impressions = [s for s in sample if s not in plans or _IMPRESSION.search(s)]
        models = plans if item.kind == "plan" else impressions
        return nearest(self.own_sentences, [s for s in models if not _is_courtesy(s)], CLOSE)

    def _answers_question(self) -> str:
        model = sentences(self.case.challenge_answer)
        if model and (same := self._first(model.__contains__)):
            return same
        like_model = nearest(
            self.own_sentences, [s for s in model if not _is_courtesy(s)], CLOSE - 0.05
        )
        question = sentences(self.case.challenge_question)
        return like_model or nearest(self.own_sentences, question, CLOSE - 0.15)

    def _plainest(self) -> str:
        if len(unexplained_jargon(self.own_sentences)) > 1:
            return ""
        return self._first(lambda sentence: len(words(sentence)) > 4 and not _is_courtesy(sentence))


def _is_copied(sentence: str, source: str) -> bool:
    said = words(sentence)[1:]  # a speaker's label may lead
    return len(said) >= 4 and f" {' '.join(said)} " in source


def _is_keywords(sentence: str) -> bool:
    said = words(sentence)
    return len(said) > _LONGEST_SENTENCE or (
        len(said) > 12 and len(terms(sentence)) > 0.85 * len(said)
    )


def _is_courtesy(sentence: str) -> bool:
    is_kind = shows_compassion(sentence) or invites_questions(sentence)
    return len(telling_terms(sentence)) <= (3 if is_kind else 0)


def _without_steps(sentence: str) -> str:
    return " ".join(hit.said for hit in phrases("steps").scan(sentence) if not hit.label)
