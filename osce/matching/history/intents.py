"""What a question is after, out of a few hundred things that any history asks.

Questions and script lines are both read this way, which joins "are you winded?" to "any
dyspnea?" and tells a question that the script lacks from one that is merely near a line.
"""

import base64
import json
from dataclasses import dataclass
from functools import cache
from importlib import resources
from typing import Any

import numpy as np
from numpy.typing import NDArray

from osce.matching.embedding import embed
from osce.matching.history.wording import terms

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Reading:
    text: str
    vector: Floats
    """The sentence vector, less what all history questions share."""
    intents: Floats
    """The probability of each intent."""


class IntentModel:
    """A linear classifier over the sentence vector and the words; see benchmarks/fit_matching.py."""

    def __init__(self, fitted: dict[str, Any]) -> None:
        self.names: list[str] = fitted["names"]
        self.vocabulary = frozenset(fitted["vocabulary"].split())
        self._center = unpack(fitted["center"])
        self._weights = unpack(fitted["weights"]).reshape(len(self.names), -1)
        self._terms: dict[str, str] = fitted["terms"]
        self._broader = np.array(fitted["broader"]).T
        self._indivisible = np.isin(self.names, fitted["indivisible"])

    def read(self, text: str) -> Reading:
        vector = embed([f"{text}?"])[0] - self._center
        vector /= np.linalg.norm(vector)
        scores = dot(self._weights, vector)
        for term in terms(text):
            for intent, weight in self.term_weights(term).items():
                scores[intent] += weight
        odds = np.exp(scores - scores.max())
        return Reading(text, vector, odds / odds.sum())

    def term_weights(self, term: str) -> dict[int, float]:
        """The intents that use a term. They stay as text until needed, which saves memory."""
        pairs = (pair.split(":") for pair in self._terms.get(term, "").split())
        return {int(intent): float(weight) for intent, weight in pairs}

    def broadened(self, intents: Floats) -> Floats:
        """What could answer instead: past illnesses for diabetes, nausea for vomiting."""
        narrow, broad = self._broader
        return np.bincount(broad, intents[narrow], len(intents)).astype(np.float32)

    def narrowed(self, intents: Floats) -> Floats:
        narrow, broad = self._broader
        return np.bincount(narrow, intents[broad], len(intents)).astype(np.float32)

    def indivisibility(self, reading: Reading) -> float:
        """How likely a list in it only offers answers, as in "is it sharp or dull?"."""
        return float(reading.intents[self._indivisible].sum())

    def chance(self, reading: Reading, *names: str) -> float:
        return float(sum(reading.intents[self.names.index(name)] for name in names))


@cache
def intent_model() -> IntentModel:
    return IntentModel(fitted_file("intents.json"))


def fitted_file(name: str) -> Any:
    return json.loads(resources.files(__package__).joinpath(name).read_bytes())


def unpack(text: str) -> Floats:
    return np.frombuffer(base64.b64decode(text), "<f2").astype(np.float32)


def dot(matrix: Floats, vector: Floats) -> Floats:
    """`matrix @ vector`, without waking BLAS's threads, which would spin after each question."""
    product: Floats = np.einsum("ij,j->i", matrix, vector)
    return product
