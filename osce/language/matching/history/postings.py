"""Which texts hold which terms: a sparse matrix, kept small because a run has dozens."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from osce.language.matching.history.intents import Floats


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
