"""Word lists, and the reduction of text to terms that can be compared.

A list is a text file of lines like `label: phrase, phrase`. An indented line continues the
one above it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from osce.core.text import words

_UNREAD = frozenset(words("a an the of my your his her their its s any some"))
_SUFFIX = re.compile(r"(?<=.{3})(?:ations?|ating|ated|ates?|iness|ness|ing|ies|ied|ed|ly|(?<!s)s)$")
_DOUBLED = re.compile(r"(?<=..)([bdgmnprt])\1$")
_FINAL_VOWEL = re.compile(r"(?<=.{3})[eyi]$")
_ILLNESS = re.compile(r"\w{3}(?:itis|(?<!diagn)(?<!progn)osis|emia|oma)$")


class Hit(NamedTuple):
    label: str
    """Empty for a word that is on no line of the list."""
    said: str
    """The words as they stand in the text."""


class Phrases:
    """Finds a list's phrases in a text, longest first, whatever their endings."""

    def __init__(self, lines: dict[str, tuple[str, ...]]) -> None:
        self._labels = {
            stems(phrase): label for label, phrases in lines.items() for phrase in phrases
        }
        self._longest = max(map(len, self._labels), default=1)

    def find(self, text: str) -> list[Hit]:
        return [hit for hit in self.scan(text) if hit.label]

    def labels(self, text: str) -> set[str]:
        return {hit.label for hit in self.find(text)}

    def scan(self, text: str) -> Iterator[Hit]:
        """Each phrase that is found, and each word between them."""
        said = words(text)
        places = [n for n, word in enumerate(said) if word not in _UNREAD]
        keys = [stem(said[n]) for n in places]
        start = 0
        while start < len(keys):
            label, size = self._opening(keys[start : start + self._longest])
            yield Hit(label, " ".join(said[places[start] : places[start + size - 1] + 1]))
            start += size

    def _opening(self, keys: Sequence[str]) -> tuple[str, int]:
        for size in range(len(keys), 0, -1):
            if label := self._labels.get(tuple(keys[:size])):
                return label, size
        return "", 1


@cache
def word_list(name: str) -> dict[str, tuple[str, ...]]:
    text = files(__package__).joinpath("word_lists", f"{name}.txt").read_text(encoding="utf-8")
    lines = re.sub(r"\n +", " ", text).splitlines()
    pairs = (line.partition(": ") for line in lines if line and not line.startswith("#"))
    return {label: tuple(rest.split(", ")) for label, _, rest in pairs}


@cache
def phrases(name: str) -> Phrases:
    return Phrases(word_list(name))


@cache
def word_class(label: str) -> frozenset[str]:
    """The stems on one line of classes.txt."""
    return frozenset(stems(" ".join(word_list("classes")[label])))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if word in word_list("classes")["unstemmed"]:
        return word
    return _FINAL_VOWEL.sub("", _DOUBLED.sub(r"\1", _SUFFIX.sub("", word)))


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words(text) if word not in _UNREAD)


@lru_cache(maxsize=4096)
def terms(text: str) -> frozenset[str]:
    """The words that carry meaning, so that "hemoptysis" equals "coughing up blood"."""
    found = (key for hit in phrases("synonyms").scan(text) for key in stems(hit.label or hit.said))
    return frozenset(found) - word_class("function")


@lru_cache(maxsize=2048)
def telling_terms(text: str) -> frozenset[str]:
    """The terms, less those that could be said of any patient."""
    return frozenset(term for term in terms(text) - word_class("stock") if not term.isdigit())


def conditions_named(text: str) -> set[str]:
    return phrases("conditions").labels(text) | set(filter(_ILLNESS.search, words(text)))
