"""The stemmer, the synonyms and the other word lists, which reduce text to comparable terms.

A list is a file in word_lists/, of lines like `label: phrase, phrase`. An indented line
continues the one above it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from Stemmer import Stemmer

from osce.core.text import words

_UNREAD = frozenset(words("a an the of my your his her their its s any some"))
_PLURAL_INITIALS = re.compile(r"[^aeiouy]{3,}s")
ILLNESS_ENDING = re.compile(r"(?<=\w{3})(?:itis|(?<!diagn)(?<!progn)osis|emia|(?<!dipl)oma)\b")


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
        self._longest = {keys[0]: len(keys) for keys in sorted(self._labels, key=len) if keys}
        """The length of the longest phrase that starts with each stem."""

    def find(self, text: str) -> list[Hit]:
        return [hit for hit in self.scan(text) if hit.label]

    def labels(self, text: str) -> set[str]:
        return {hit.label for hit in self.find(text)}

    def standard_stems(self, text: str) -> frozenset[str]:
        """The stems of the text, with each phrase replaced by its label."""
        return frozenset(key for hit in self.scan(text) for key in stems(hit.label or hit.said))

    def scan(self, text: str) -> Iterator[Hit]:
        """Each phrase that is found, and each word between them."""
        said = words(text)
        places = [n for n, word in enumerate(said) if word not in _UNREAD]
        keys = [stem(said[n]) for n in places]
        start = 0
        while start < len(keys):
            label, size = self._opening(keys[start : start + self._longest.get(keys[start], 0)])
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
    """The Snowball stem of a lowercase word, except where that would change its meaning."""
    unstemmed = word_list("classes")["unstemmed"]
    if word in unstemmed or word.endswith("itis"):  # "hepatitis" is not "hepatic"
        return word
    if word.removesuffix("s") in unstemmed or _PLURAL_INITIALS.fullmatch(word):
        return word[:-1]
    root: str = Stemmer("english").stemWord(word)  # a Stemmer cannot be shared between threads
    return root.removesuffix("i") if len(root) > 4 else root  # so that "rusty" equals "rust"


@lru_cache(maxsize=8192)
def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words(text) if word not in _UNREAD)


@lru_cache(maxsize=4096)
def terms(text: str) -> frozenset[str]:
    """The words that carry meaning, so that "hemoptysis" equals "coughing up blood"."""
    return phrases("synonyms").standard_stems(text) - word_class("function")


@lru_cache(maxsize=2048)
def telling_terms(text: str) -> frozenset[str]:
    """The terms, less those that could be said of any patient."""
    return frozenset(term for term in terms(text) - word_class("stock") if not term.isdigit())


def conditions_named(text: str) -> set[str]:
    return phrases("conditions").labels(text) | set(filter(ILLNESS_ENDING.search, words(text)))
