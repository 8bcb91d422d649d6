"""A patient's script, with its lines indexed by sentence vector, intent and word."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from osce.core.case import HistoryItem
from osce.core.text import words
from osce.language.history import grammar
from osce.language.history.intents import Floats, Reading, dot, intent_model, question_vectors
from osce.language.history.normalizing import (
    RELATIVE,
    absent_patient,
    as_if_present,
    content_stems,
    repair_typos,
    stems_and_pairs,
    tidy,
    without_first_name,
)

# What an author wrote is sure to mean its line. Logged questions are filed more loosely.
_AUTHORS_RIDGE, _OWN_RIDGE, _LOGGED_RIDGE = 0.3, 0.05, 0.6
_NEGLIGIBLE = 0.01
_WORTH_BLAS = 300

MAX_CHARACTERS = 2000
_MAX_PHRASINGS = 4000
_MAX_PARTS = 12
_MAX_ANSWER = 200
_MOST_WORDS_READ = 50
_AUTHORS_WORDINGS = 150


class Postings:
    """Terms are weighted by rarity. No text may list one twice."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._count = len(texts)
        rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(text) for text in texts])
        held = _hashes([term for text in texts for term in text])
        order = np.argsort(held, kind="stable")
        self._held, self._rows = held[order], rows[order]
        _, sizes = np.unique(self._held, return_counts=True)
        rarity = np.repeat(self._rarity(sizes), sizes)
        self._norms = np.sqrt(np.bincount(self._rows, rarity, len(texts)))

    def cosines(self, query: Sequence[str]) -> Floats:
        rows, sizes = self._find(query)
        rarity = self._rarity(sizes)
        shared = np.bincount(rows, np.repeat(rarity, sizes), self._count)
        cosines: Floats = shared / (self._norms * np.sqrt(rarity.sum()) + 1e-9)
        return cosines.astype(np.float32)

    def holds(self, query: Sequence[str]) -> Floats:
        """A row for each term, with 1 for each text that holds it."""
        rows, sizes = self._find(query)
        held = np.zeros((len(query), self._count), dtype=np.float32)
        held[np.repeat(np.arange(len(query)), sizes), rows] = 1
        return held

    def _find(self, query: Sequence[str]) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The texts that hold each term in turn, and how many those are."""
        wanted = _hashes(query)
        starts, ends = self._held.searchsorted(wanted), self._held.searchsorted(wanted, "right")
        sizes = ends - starts
        places = np.repeat(ends - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        return self._rows[places], sizes

    def _rarity(self, holders: NDArray[np.intp]) -> NDArray[np.float64]:
        return np.log1p(self._count / np.maximum(holders, 1)) ** 2


def _hashes(texts: Sequence[str]) -> NDArray[np.uint32]:
    return np.fromiter(map(zlib.crc32, map(str.encode, texts)), np.uint32, len(texts))


class Likeness(NamedTuple):
    """How like each phrasing a text is."""

    by_vector: Floats
    by_words: Floats
    by_intent: Floats

    def blend(self) -> Floats:
        blend: Floats = 0.45 * self.by_vector + 0.33 * self.by_words + 0.22 * self.by_intent
        return blend


class Index:
    """Arrays by phrasing, and by line. `starts` gives each line's first phrasing."""

    def __init__(
        self,
        phrasings: Sequence[Sequence[str]],
        topics: Sequence[str],
        answers: Sequence[str],
        exchanges: Sequence[str],
        taught: float,
    ) -> None:
        readings = intent_model().read([text for texts in phrasings for text in texts])
        self.sizes = np.array([len(texts) for texts in phrasings])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self._vectors = np.array([reading.vector for reading in readings])
        self._exchanges = question_vectors(exchanges)
        worded = [stems_and_pairs(reading.text) for reading in readings]
        self._terms = Postings(worded)

        intents = np.array([reading.intents for reading in readings])
        self.any_intent = np.maximum.reduceat(intents, self.starts)
        self.mean_intent = np.add.reduceat(intents, self.starts)
        self.mean_intent /= self.sizes[:, None]
        roots = np.sqrt(intents * (intents > _NEGLIGIBLE))
        self._coefficients = self._fit(worded, roots, taught)
        # Half precision, because a run keeps dozens of scripts. Only a few rows are read at once.
        self._roots = roots.T.astype(np.float16, order="C")

        pairs = zip(topics, phrasings, strict=True)
        asked = [content_stems(" ".join([topic, *texts])) for topic, texts in pairs]
        answered = [content_stems(answer) for answer in answers]
        self.asked, self.answered = Postings(asked), Postings(answered)

    def likeness(self, reading: Reading) -> Likeness:
        likely = reading.intents > _NEGLIGIBLE
        return Likeness(
            dot(self._vectors, reading.vector),
            self._terms.cosines(stems_and_pairs(reading.text)),
            dot(self._roots[likely].T, np.sqrt(reading.intents[likely])),
        )

    def nearness(self, reading: Reading) -> Floats:
        """Two rows: how near each line's wordings are on average, and its question with answer."""
        by_wording = np.add.reduceat(dot(self._vectors, reading.vector), self.starts) / self.sizes
        return np.array([by_wording, dot(self._exchanges, reading.vector)], dtype=np.float32)

    def votes(self, blend: Floats) -> Floats:
        """Each line's score by kernel ridge regression, which learns what tells lines apart."""
        return dot(self._coefficients, blend**2)

    def _fit(self, worded: Sequence[Sequence[str]], roots: Floats, taught: float) -> Floats:
        by_words = np.array([self._terms.cosines(text) for text in worded])
        kernel = Likeness(_gram(self._vectors), by_words, _gram(roots)).blend() ** 2
        ridge = np.full(len(kernel), _LOGGED_RIDGE, dtype=np.float32)
        ridge[self.starts] = _OWN_RIDGE
        kernel[np.diag_indices_from(kernel)] += taught * ridge + (1 - taught) * _AUTHORS_RIDGE
        targets = np.repeat(np.eye(len(self.sizes), dtype=np.float32), self.sizes, axis=0)
        return np.ascontiguousarray(_solve(kernel, targets).T)


def _gram(rows: Floats) -> Floats:
    # On a small script, BLAS's threads would spin for far longer than the work takes.
    gram: Floats = rows @ rows.T if len(rows) > _WORTH_BLAS else np.einsum("ik,jk->ij", rows, rows)
    return gram


def _solve(kernel: Floats, targets: Floats) -> Floats:
    size = len(kernel)
    if size > _WORTH_BLAS:
        return np.linalg.solve(kernel, targets).astype(np.float32)
    # The kernel is positive definite, so plain elimination needs no pivoting.
    table = np.hstack([kernel, targets])
    for step in range(size):
        row = table[step] / table[step, step]
        table -= table[:, step, None] * row
        table[step] = row
    return table[:, size:]


class ScriptLine(NamedTuple):
    """What matching reads of a history item: patient and examiner see the same."""

    id: str
    topic: str
    question: str
    answer: str
    also_asked: tuple[str, ...]
    follows: str | None
    covers: tuple[str, ...]


class IndexedScript:
    def __init__(self, lines: tuple[ScriptLine, ...]) -> None:
        self.lines = lines
        self.taught = _taught(lines)
        self.covering = {topic: n for n, line in enumerate(lines) for topic in line.covers}
        self._patient = absent_patient([n.question for n in lines], [n.answer for n in lines])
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
        if self._patient:
            return as_if_present(tidy(without_first_name(text[:MAX_CHARACTERS])), self._patient)
        return tidy(text[:MAX_CHARACTERS])

    def bare(self, text: str) -> str:
        return self.plain(text).strip(".?! ")

    def in_brief(self, said: str) -> str:
        """A turn as one text: only its questions, if it is long or has no question mark."""
        has_lead_in = "?" in said and len(words(said[:MAX_CHARACTERS])) <= _MOST_WORDS_READ
        return self.spelled(self.bare(said) if has_lead_in else self.gist(said))

    def spelled(self, text: str) -> str:
        return repair_typos(text, intent_model().vocabulary, self._vocabulary)

    def questions_in(self, text: str) -> list[str]:
        return grammar.questions_in(self.plain(text))

    @cached_property
    def headings(self) -> list[str]:
        return [self.plain(f"{line.topic} {line.question}") for line in self.lines]

    @cached_property
    def exchanges(self) -> list[str]:
        """Each line's question with its answer, which may tell more than was asked."""
        return [f"{self.gist(n.question)}? {tidy(n.answer[:_MAX_ANSWER])}" for n in self.lines]

    @cached_property
    def small_talk(self) -> set[int]:
        """The lines that answer something other than a question, such as "Thank you"."""
        return {n for n, line in enumerate(self.lines) if not self.questions_in(line.question)}

    def answers_remarks(self, number: int) -> bool:
        """Whether the script itself gives a statement as a way to ask for this line."""
        line = self.lines[number]
        return not all(map(self.questions_in, (line.question, *line.also_asked)))

    @cached_property
    def index(self) -> Index:
        others = _MAX_PHRASINGS // len(self.lines)
        phrasings = [self._phrasings(line) for line in self.lines]
        if sum(map(len, phrasings)) > _MAX_PHRASINGS:
            phrasings = [texts[: 1 + others] for texts in phrasings]
        answers = [line.answer[:MAX_CHARACTERS] for line in self.lines]
        topics = [line.topic for line in self.lines]
        return Index(phrasings, topics, answers, self.exchanges, self.taught)

    @cached_property
    def _vocabulary(self) -> set[str]:
        # Not `also_asked`, which may hold students' own typos.
        text = " ".join(f"{line.topic} {line.question} {line.answer}" for line in self.lines)
        return set(words(text)) - intent_model().vocabulary

    def _phrasings(self, line: ScriptLine) -> list[str]:
        """The question first, then each thing that it lists, then the other wordings."""
        questions = self.questions_in(line.question)
        clauses = [clause for question in questions for clause in grammar.clauses(question)]
        # "Any strokes" would lose the family from "any heart disease or strokes in the family".
        own = [clause for clause in clauses if not RELATIVE.search(clause)]
        entries = [entry for clause in own for entry in grammar.list_entries(clause)]
        parts = list(dict.fromkeys([*questions, *entries]))[:_MAX_PARTS]
        texts = [self.gist(line.question), *parts]
        # An author's own wordings say more than the topic does, and each text costs time.
        if words(line.topic) and not line.also_asked:
            texts.append(self.plain(line.topic))
        return list(dict.fromkeys([*texts, *map(self.gist, line.also_asked)]))

    def gist(self, text: str) -> str:
        """Its questions alone, or all of it if it has none."""
        return "? ".join(self.questions_in(text)) or self.bare(text)


def script_of(history: Sequence[HistoryItem]) -> IndexedScript:
    return _script(
        tuple(
            ScriptLine(i.id, i.topic, i.question, i.answer, i.also_asked, i.follows, i.covers)
            for i in history
        )
    )


@lru_cache(maxsize=128)
def _script(lines: tuple[ScriptLine, ...]) -> IndexedScript:
    return IndexedScript(lines)


def _taught(lines: Sequence[ScriptLine]) -> float:
    """How far to trust `also_asked`: 0 for a few wordings, towards 1 for a long log."""
    usual = max(_AUTHORS_WORDINGS, 2 * len(lines))
    beyond = max(0, sum(len(line.also_asked) for line in lines) - usual)
    return beyond / (beyond + _AUTHORS_WORDINGS)


def _key(text: str) -> str:
    return " ".join(words(text[: 2 * MAX_CHARACTERS]))
