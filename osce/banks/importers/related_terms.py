"""Loose terms for linking imported text, in which related words such as calf and leg are equal."""

from collections import defaultdict
from functools import cache, lru_cache

from osce.language.vocabulary import stems, terms, word_class, word_list

_Group = tuple[frozenset[str], str]
"""The terms of a phrase in related.txt, and the name of its group."""


@lru_cache(maxsize=1024)
def terms_of(text: str) -> frozenset[str]:
    """For the text that is searched: each word, term and group of related terms."""
    found = (terms(text) | set(stems(text))) - word_class("function")
    return found | {name for _, name in _groups_in(found)}


@lru_cache(maxsize=1024)
def ideas_in(text: str) -> frozenset[str]:
    """For the text that is searched for: each group of related terms, and each term in none."""
    left, names = terms(text) - word_class("unspecific"), set()
    for members, name in sorted(_groups_in(left), key=lambda group: (-len(group[0]), group[1])):
        if members <= left:
            left -= members
            names.add(name)
    return left | names


def is_vague(term: str) -> bool:
    """Whether the term says too little to be a match by itself."""
    return term[0].isdigit() or term in _vague_terms()


def _groups_in(found: frozenset[str]) -> list[_Group]:
    return [
        group for term in sorted(found) for group in _groups().get(term, ()) if group[0] <= found
    ]


@cache
def _groups() -> dict[str, list[_Group]]:
    """Indexed by one term of each phrase."""
    groups = defaultdict(list)
    for name, others in word_list("related").items():
        for members in map(terms, (name, *others)):
            groups[min(members)].append((members, f"={name}"))
    return groups


@cache
def _vague_terms() -> frozenset[str]:
    return frozenset().union(*map(terms_of, word_list("classes")["vague"][0].split()))
