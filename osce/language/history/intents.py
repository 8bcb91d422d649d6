"""Classifies a question into one of a few hundred history-taking intents.

Questions and script lines are both read this way, which joins "are you winded?" to "any
dyspnea?" and tells a question that the script lacks from one that is merely near a line.
"""

import base64
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from osce.language.embedding import embed
from osce.language.history.normalizing import stems_and_pairs

Floats = NDArray[np.float32]

_TUNING = Path(__file__).with_name("encoder.npz")


@dataclass(frozen=True)
class Reading:
    text: str
    vector: Floats
    intents: Floats
    """The probability of each intent."""


class IntentModel:
    """A linear classifier of the sentence vector and words, from benchmarks/fit_intents.py."""

    def __init__(self, fitted: dict[str, Any]) -> None:
        self.names: list[str] = fitted["names"]
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self.vocabulary = frozenset(fitted["vocabulary"].split())
        self._weights = _unpack(fitted["weights"]).reshape(len(self.names), -1)
        self._terms: dict[str, str] = fitted["terms"]
        self._broader = np.array(fitted["broader"]).T
        self._indivisible = np.isin(self.names, fitted["indivisible"])
        self._of_complaint = np.isin(self.names, fitted["of_complaint"])
        self._of_family = np.strings.startswith(self.names, "family")

    def read(self, texts: Sequence[str]) -> list[Reading]:
        pairs = zip(texts, question_vectors(texts), strict=True)
        return [Reading(text, vector, self._classify(text, vector)) for text, vector in pairs]

    def _classify(self, text: str, vector: Floats) -> Floats:
        scores = dot(self._weights, vector)
        for users, weights in map(self.uses, stems_and_pairs(text)):
            scores[users] += weights
        odds: Floats = np.exp(scores - scores.max())
        odds /= odds.sum()
        return odds

    def uses(self, term: str) -> tuple[NDArray[np.intp], Floats]:
        """The intents that use a term, and its weight in each."""
        return _pairs(self._terms.get(term, ""))

    def broadened(self, intents: Floats) -> Floats:
        """What could answer instead: past illnesses for diabetes, nausea for vomiting."""
        narrow, broad = self._broader
        return np.bincount(broad, intents[narrow], len(intents)).astype(np.float32)

    def indivisibility(self, reading: Reading) -> float:
        """How likely a list in it only offers answers, as in "is it sharp or dull?"."""
        return float(reading.intents[self._indivisible].sum())

    def of_complaint(self, intents: Floats) -> float:
        """How likely it is to ask for a feature of the complaint, such as its onset or site."""
        return float(intents[self._of_complaint].sum())

    def of_family(self, intents: Floats) -> Floats:
        family: Floats = intents[..., self._of_family].sum(axis=-1)
        return family

    def chance(self, intents: Floats, names: Iterable[str]) -> float:
        return float(sum(intents[self._numbers[name]] for name in names))


def question_vectors(texts: Sequence[str]) -> Floats:
    """By the sentence model as tuned to history taking."""
    return embed([f"{text}?" for text in texts], _TUNING)


@cache
def intent_model() -> IntentModel:
    return IntentModel(fitted_file("intents.json"))


def fitted_file(name: str) -> Any:
    return json.loads(Path(__file__).with_name(name).read_bytes())


@lru_cache(maxsize=1024)
def _pairs(text: str) -> tuple[NDArray[np.intp], Floats]:
    """Parse `intent:weight ...` on demand: as text, all the terms take far less memory."""
    numbers = np.array(text.replace(":", " ").split(), dtype=np.float32)
    return numbers[::2].astype(np.intp), numbers[1::2]


def _unpack(text: str) -> Floats:
    return np.frombuffer(base64.b64decode(text), "<f2").astype(np.float32)


def dot(matrix: Floats | NDArray[np.float16], vector: Floats) -> Floats:
    """`matrix @ vector`, without waking BLAS's threads, which would spin after each question."""
    product: Floats = np.einsum("ij,j->i", matrix.astype(np.float32, copy=False), vector)
    return product
