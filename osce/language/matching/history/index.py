"""Every phrasing of every line of a script, as vectors, intents and words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from osce.language.matching.history.intents import Floats, Reading, dot, intent_model
from osce.language.matching.history.postings import Postings
from osce.language.matching.history.wording import content_stems, terms

# What an author wrote is sure to mean its line. Logged questions are filed more loosely.
_AUTHORS_RIDGE, _OWN_RIDGE, _LOGGED_RIDGE = 0.3, 0.05, 0.6
_NEGLIGIBLE = 0.01
_WORTH_BLAS = 300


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
        taught: float,
    ) -> None:
        model = intent_model()
        readings = model.read([text for texts in phrasings for text in texts])
        self.sizes = np.array([len(texts) for texts in phrasings])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self._vectors = np.array([reading.vector for reading in readings])
        worded = [terms(reading.text) for reading in readings]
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
        self._hints = np.array([model.hints(s) for s in (*asked, *answered)], dtype=np.float16)

    def likeness(self, reading: Reading) -> Likeness:
        likely = reading.intents > _NEGLIGIBLE
        return Likeness(
            dot(self._vectors, reading.vector),
            self._terms.cosines(terms(reading.text)),
            dot(self._roots[likely].T, np.sqrt(reading.intents[likely])),
        )

    def hints(self, reading: Reading) -> Floats:
        """Two rows: how far each line's wordings, and its answer, point to the same intent."""
        likely = reading.intents > _NEGLIGIBLE / 10
        return dot(self._hints[:, likely], reading.intents[likely]).reshape(2, -1)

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
