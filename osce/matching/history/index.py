"""Every phrasing of every line of a script, as vectors, intents and words."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from osce.matching.history.intents import Floats, Reading, dot, intent_model
from osce.matching.history.wording import content_stems, terms

_RIDGE = 0.3
_NEGLIGIBLE = 0.01
_WORTH_LAPACK = 300


class Index:
    """Arrays by phrasing, and by line. `starts` gives each line's first phrasing."""

    def __init__(
        self, phrasings: Sequence[Sequence[str]], topics: Sequence[str], answers: Sequence[str]
    ) -> None:
        model = intent_model()
        readings = model.read([text for texts in phrasings for text in texts])
        self.sizes = np.array([len(texts) for texts in phrasings])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self._vectors = np.array([reading.vector for reading in readings])
        self._terms = Postings([terms(reading.text) for reading in readings])

        intents = np.array([reading.intents for reading in readings])
        self.any_intent = np.maximum.reduceat(intents, self.starts)
        self.mean_intent = np.add.reduceat(intents, self.starts)
        self.mean_intent /= self.sizes[:, None]
        self._roots = np.sqrt(intents * (intents > _NEGLIGIBLE)).T.astype(np.float16, order="C")

        pairs = zip(topics, phrasings, strict=True)
        asked = [content_stems(" ".join([topic, *texts])) for topic, texts in pairs]
        answered = [content_stems(answer) for answer in answers]
        self.asked, self.answered = Postings(asked), Postings(answered)
        self.hinted = np.array([model.hints(stems) for stems in asked], dtype=np.float16)
        self.answer_hinted = np.array([model.hints(s) for s in answered], dtype=np.float16)
        self._coefficients = self._fit(readings)
        self._vectors = self._vectors.astype(np.float16)  # a run keeps dozens of scripts

    def likeness(self, reading: Reading) -> tuple[Floats, Floats, Floats]:
        """To each phrasing: by vector, by words, and by those and intent together."""
        cosines = dot(self._vectors, reading.vector)
        overlaps = self._terms.cosines(terms(reading.text))
        likely = reading.intents > _NEGLIGIBLE
        shared = dot(self._roots[likely].T, np.sqrt(reading.intents[likely]))
        return cosines, overlaps, 0.5 * cosines + 0.3 * overlaps + 0.2 * shared

    def votes(self, blend: Floats) -> Floats:
        """Each line's score by kernel ridge regression, which learns what tells lines apart."""
        return dot(self._coefficients, blend**2)

    def _fit(self, readings: Sequence[Reading]) -> Floats:
        kernel = np.array([self.likeness(reading)[2] ** 2 for reading in readings])
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        targets = np.repeat(np.eye(len(self.sizes), dtype=np.float32), self.sizes, axis=0)
        return np.ascontiguousarray(_solve(kernel, targets).T)


class Postings:
    """Which texts hold which terms, weighted by rarity."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._count = len(texts)
        self._rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(t) for t in texts])
        held = _hashes([term for text in texts for term in text])
        self._terms, self._columns, counts = np.unique(
            held, return_inverse=True, return_counts=True
        )
        self._rarity = np.log1p(len(texts) / counts) ** 2
        self._norms = np.sqrt(np.bincount(self._rows, self._rarity[self._columns], len(texts)))

    def cosines(self, query: Sequence[str]) -> Floats:
        columns = self._columns_of(query)
        weights = np.zeros_like(self._rarity)
        weights[columns] = self._rarity[columns]
        unseen = (len(query) - len(columns)) * np.log1p(self._count) ** 2
        shared = np.bincount(self._rows, weights[self._columns], self._count)
        cosines: Floats = shared / (self._norms * np.sqrt(weights.sum() + unseen) + 1e-9)
        return cosines.astype(np.float32)

    def holds(self, term: str) -> Floats:
        """For each text, 1 if it holds the term."""
        held = np.zeros(self._count, dtype=np.float32)
        for column in self._columns_of([term]):
            held[self._rows[self._columns == column]] = 1
        return held

    def _columns_of(self, query: Sequence[str]) -> NDArray[np.intp]:
        wanted = _hashes(query)
        columns = np.searchsorted(self._terms, wanted)
        return columns[np.searchsorted(self._terms, wanted, side="right") > columns]


def _solve(kernel: Floats, targets: Floats) -> Floats:
    size = len(kernel)
    if size > _WORTH_LAPACK:
        return np.linalg.solve(kernel, targets).astype(np.float32)
    # LAPACK's threads would spin for far longer than this takes. The kernel is positive
    # definite, so plain elimination needs no pivoting.
    table = np.hstack([kernel, targets])
    for step in range(size):
        row = table[step] / table[step, step]
        table -= table[:, step, None] * row
        table[step] = row
    return table[:, size:]


def _hashes(texts: Sequence[str]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(text.encode()) for text in texts], dtype=np.uint32)
