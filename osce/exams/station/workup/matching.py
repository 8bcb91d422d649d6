"""Whether two names mean the same test. It goes by word lists, and never sees a result."""

import tomllib
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from osce.language.vocabulary import phrases, stems

Terms = frozenset[str]


@lru_cache(maxsize=4096)
def terms_of(name: str) -> Terms:
    """What tells a test from others: `CXR` and `radiograph of the chest` have the same terms."""
    return phrases("investigations").standard_stems(name) - term_class("filler")


@cache
def term_class(*labels: str) -> Terms:
    return frozenset(term for label in labels for term in stems(_classes()[label]))


def is_specific(terms: Terms) -> bool:
    """Whether they name one test. To answer `MRI` alone would reveal where to look."""
    if terms <= _kinds():
        return bool(terms & term_class("samples") and terms & term_class("methods"))
    return not terms <= term_class("sites", "sweeping")


def is_familiar(name: str) -> bool:
    """Whether it holds the name of a test that the lists know."""
    return is_specific(terms_of(name)) and any(
        not terms_of(hit.label) <= term_class("sites")
        for hit in phrases("investigations").find(name)
    )


def likeness(ordered: Terms, offered: Terms) -> float:
    """From 0, where the offered test does not answer the order, to 1 for the same terms."""
    if not offered or ordered & _kinds() != offered & _kinds():
        return 0
    mine, theirs = ordered - _kinds(), offered - _kinds()
    is_same_place = ordered & term_class("imaging") and mine & theirs & term_class("sites")
    is_part = mine < theirs and is_specific(ordered)
    answers = theirs <= mine or is_part or is_same_place
    return len(ordered & offered) / len(ordered | offered) if answers else 0


def covered(terms: Iterable[str]) -> Terms:
    """All that the panels among these terms contain."""
    direct = frozenset(part for term in terms for part in _panels().get(term, ()))
    return direct | covered(direct) if direct else direct


def _kinds() -> Terms:
    return term_class("imaging", "methods", "samples")


@cache
def _panels() -> dict[str, tuple[str, ...]]:
    return {stems(panel)[0]: stems(parts) for panel, parts in _classes()["panels"].items()}


@cache
def _classes() -> Any:
    return tomllib.loads(files(__package__).joinpath("classes.toml").read_text("utf-8"))
