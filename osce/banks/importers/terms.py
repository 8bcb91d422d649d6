"""Text as a set of terms in which lay and clinical words for one thing are equal."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import resources

from osce.core.text import words

_SMALL_WORDS = frozenset(
    words("""a about after all also am an and any are as at be been before being but by can could d
    did didn do doctor does don due during ever for from had has have he her him his history how i
    if in into is it its ll m me my no not of off on or out over patient s she since so some t than
    that the their them then there these they this to up ve was were what when where which while
    who with without would yes you your""")
)
_VAGUE_WORDS = """ago associated change chronic day decreased duration episode experience feel few
    finding following frequent grade high hour increase lack last left loss low mild minute month
    more multiple new normal notice occasional old one past per positive possible present previous
    prior recent regular right several sign start symptom take test three time two use week year"""
_PLURAL = re.compile(r"(?<=\w{3})(?:ies|(?<!s)s)$")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|edly|(?<!e)ed|ly|y|e)$")
_LONGEST_PHRASE = 3


def terms_of(text: str) -> set[str]:
    """Every word and known phrase: for the text that is searched."""
    stems = _stems(text)
    phrases = (phrase for start in range(len(stems)) for phrase in _phrases(stems, start))
    return {*stems, *(_groups()[phrase] for phrase in phrases)}


def ideas_in(text: str) -> set[str]:
    """One term for each word or known phrase: for the text that is searched for."""
    stems, ideas, start = _stems(text), set(), 0
    while start < len(stems):
        phrase = next(_phrases(stems, start), (stems[start],))
        ideas.add(_groups().get(phrase, stems[start]))
        start += len(phrase)
    return ideas


def is_vague(term: str) -> bool:
    """Whether the term says too little to be a match by itself."""
    return term[0].isdigit() or term in _vague_terms()


def _stems(text: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in words(text) if word not in _SMALL_WORDS)


def _stem(word: str) -> str:
    stem = _ENDING.sub("", _PLURAL.sub("", word))
    return stem[:-1] if len(stem) > 3 and stem[-1] == stem[-2] else stem


def _phrases(stems: tuple[str, ...], start: int) -> Iterator[tuple[str, ...]]:
    """The known phrases that begin here, longest first."""
    candidates = (_unordered(stems[start : start + n]) for n in range(_LONGEST_PHRASE, 0, -1))
    return (phrase for phrase in candidates if phrase in _groups())


def _unordered(stems: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(stems))


@cache
def _groups() -> dict[tuple[str, ...], str]:
    text = resources.files("osce.banks.importers").joinpath("lay_terms.txt").read_text("utf-8")
    groups = [line.split(", ") for line in text.splitlines() if not line.startswith("#")]
    return {_unordered(_stems(phrase)): f"={group[0]}" for group in groups for phrase in group}


@cache
def _vague_terms() -> frozenset[str]:
    return frozenset(term for word in _VAGUE_WORDS.split() for term in terms_of(word))
