"""A script, read once and indexed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from osce.case import HistoryItem
from osce.matching.history import grammar
from osce.matching.history.intents import Floats, Reading, dot, intent_model
from osce.matching.history.wording import (
    absent_patient,
    as_if_present,
    content_stems,
    repair_typos,
    terms,
    tidy,
)
from osce.text import words

MAX_CHARACTERS = 2000
_MAX_PHRASINGS = 4000
_MAX_PARTS = 12
_RIDGE = 0.3


class Line(NamedTuple):
    """What matching reads of a history item: patient and examiner see the same."""

    id: str
    topic: str
    question: str
    answer: str
    also_asked: tuple[str, ...]
    follows: str | None


class Script:
    def __init__(self, lines: tuple[Line, ...]) -> None:
        self.lines = lines
        self._patient = absent_patient([line.question for line in lines])
        self._verbatim: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(lines):
            for text in (line.question, *line.also_asked):
                self._verbatim[_key(text)].append(number)

    def lines_worded(self, text: str) -> list[int]:
        """The lines with just these words: as their question, or else most often as another."""
        key = _key(text)
        votes = Counter(self._verbatim.get(key, ()) if key else ())
        own = [number for number in votes if _key(self.lines[number].question) == key]
        return own or [number for number in votes if votes[number] == max(votes.values())]

    def plain(self, text: str) -> str:
        text = tidy(text[:MAX_CHARACTERS])
        return as_if_present(text, self._patient) if self._patient else text

    def spelled(self, text: str) -> str:
        return repair_typos(text, intent_model().vocabulary | self._vocabulary)

    def questions_in(self, text: str) -> list[str]:
        asked = map(grammar.question_in, grammar.sentences(self.plain(text)))
        return [question for question in asked if question]

    @cached_property
    def small_talk(self) -> set[int]:
        """The lines that answer something other than a question, such as "Thank you"."""
        return {n for n, line in enumerate(self.lines) if not self.questions_in(line.question)}

    @cached_property
    def index(self) -> "Index":
        others = _MAX_PHRASINGS // len(self.lines)
        phrasings = [self._phrasings(line) for line in self.lines]
        if sum(map(len, phrasings)) > _MAX_PHRASINGS:
            phrasings = [texts[: 1 + others] for texts in phrasings]
        return Index(self.lines, phrasings)

    @cached_property
    def _vocabulary(self) -> set[str]:
        # Not `also_asked`, which may hold students' own typos.
        text = " ".join(f"{line.topic} {line.question} {line.answer}" for line in self.lines)
        return set(words(text)) - intent_model().vocabulary

    def _phrasings(self, line: Line) -> list[str]:
        """The question first, then each thing that it lists, then the other wordings."""
        questions = self.questions_in(line.question)
        clauses = [clause for question in questions for clause in grammar.clauses(question)]
        texts = [self._whole(line.question)]
        # An author's own wordings say more than pieces and topics do, and each text costs time.
        if not line.also_asked:
            entries = [entry for clause in clauses for entry in grammar.list_entries(clause)]
            texts += list(dict.fromkeys([*questions, *entries]))[:_MAX_PARTS]
            texts += [self.plain(line.topic)] if words(line.topic) else []
        return list(dict.fromkeys([*texts, *map(self._whole, line.also_asked)]))

    def _whole(self, text: str) -> str:
        return "? ".join(self.questions_in(text)) or self.plain(text).strip(".?! ")


def script_of(history: Sequence[HistoryItem]) -> Script:
    return _script(
        tuple(Line(i.id, i.topic, i.question, i.answer, i.also_asked, i.follows) for i in history)
    )


@lru_cache(maxsize=128)
def _script(lines: tuple[Line, ...]) -> Script:
    return Script(lines)


class Index:
    """Every phrasing of every line, as vectors, intents and words."""

    def __init__(self, lines: Sequence[Line], phrasings: Sequence[Sequence[str]]) -> None:
        readings = [[intent_model().read(text) for text in texts] for texts in phrasings]
        flat = [reading for group in readings for reading in group]
        self.sizes = np.array([len(group) for group in readings])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.vectors = np.array([reading.vector for reading in flat])
        self.any_intent = np.array([np.max([r.intents for r in g], axis=0) for g in readings])
        self.mean_intent = np.array([np.mean([r.intents for r in g], axis=0) for g in readings])
        self.terms = Postings([terms(reading.text) for reading in flat])
        self.asked = Postings(
            [
                content_stems(" ".join([line.topic, *texts]))
                for line, texts in zip(lines, phrasings, strict=True)
            ]
        )
        self.answered = Postings([content_stems(line.answer[:MAX_CHARACTERS]) for line in lines])
        self._coefficients = self._fit(flat)

    def votes(self, cosines: Floats, overlaps: Floats) -> Floats:
        """Each line's score by kernel ridge regression, which learns what tells lines apart."""
        return dot(self._coefficients, _kernel(cosines, overlaps))

    def _fit(self, flat: Sequence[Reading]) -> Floats:
        kernel = np.array(
            [_kernel(dot(self.vectors, r.vector), self.terms.cosines(terms(r.text))) for r in flat]
        )
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        targets = np.repeat(np.eye(len(self.sizes), dtype=np.float32), self.sizes, axis=0)
        return np.ascontiguousarray(np.linalg.solve(kernel, targets).T)


class Postings:
    """Which texts hold which terms, weighted by rarity."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._count = len(texts)
        self._rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(t) for t in texts])
        held = np.array([term.encode() for text in texts for term in text], dtype="S24")
        self._terms, self._columns, counts = np.unique(held, False, True, True)
        self._rarity = np.log1p(len(texts) / counts) ** 2
        self._norms = np.sqrt(np.bincount(self._rows, self._rarity[self._columns], len(texts)))

    def cosines(self, query: Sequence[str]) -> Floats:
        weights = self._rarity * np.isin(self._terms, np.array([t.encode() for t in query], "S24"))
        unseen = (len(query) - np.count_nonzero(weights)) * np.log1p(self._count) ** 2
        shared = np.bincount(self._rows, weights[self._columns], self._count)
        cosines: Floats = shared / (self._norms * np.sqrt(weights.sum() + unseen) + 1e-9)
        return cosines.astype(np.float32)

    def holds(self, term: str) -> Floats:
        """For each text, 1 if it holds the term."""
        found = (self._terms == term.encode()[:24])[self._columns]
        return np.bincount(self._rows[found], minlength=self._count).astype(np.float32)


def _kernel(cosines: Floats, overlaps: Floats) -> Floats:
    blend = 0.7 * cosines + 0.3 * overlaps
    return (blend + blend**3) / 2


def _key(text: str) -> str:
    return " ".join(words(text[: 2 * MAX_CHARACTERS]))
