"""Reduces the name of a diagnosis to a set of standard words."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

Words = tuple[str, ...]

_ALSO_ENGLISH = frozenset({"AS", "ALL", "TEN"})
_BRITISH = re.compile(r"[ao]+(?=e[a-z]{2}|ea\b)|(?<=[a-z]{2}o)u(?=rs?\b)")
_OPPOSED = (
    "hyper hypo", "micro macro", "inter intra", "endo ecto exo", "ante anti", "ab ad", "pre post",
)  # fmt: skip
_ENDING = re.compile(r"(?:itis|osis|oma|emia|uria|pathy|algia)$")
_LONGEST_NAME = 7


@lru_cache(maxsize=1024)
def spelled(text: str) -> Words:
    """The words, free of case, accents, possessives, plurals and British spelling."""
    text = re.sub(r"['’]s\b|['’]|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    text = re.sub(r"(?i)\bnon[ -]+", "non", re.sub(r"(?<=\b[A-Za-z])\.(?=[A-Za-z]\b)", "", text))
    text = re.sub(r"(?i)\btype(?=\d)", "type ", text)
    return tuple(
        word if word in _ALSO_ENGLISH else _singular(_american(word.casefold()))
        for word in re.findall(r"[^\W_]+", text)
    )


def standard(text: str, expected: Collection[str] = ()) -> frozenset[str]:
    """The standard words of a name. Typos are read as a known or an `expected` word."""
    table, known = _table()
    words = tuple(_corrected(word, expected) for word in _joined(spelled(text), known, expected))
    return frozenset(_reduced(words, table))


def listed_names() -> Iterator[frozenset[str]]:
    """The diagnoses in the table, which follow its single words."""
    lines = _lines()
    for line in lines[lines.index("# Heart and vessels") :]:
        if " = " in line:
            yield standard(line.partition(" = ")[0])


def _lines() -> list[str]:
    return files("osce.language.matching").joinpath("diagnoses.txt").read_text("utf-8").splitlines()


@cache
def _table() -> tuple[dict[Words, Words], frozenset[str]]:
    """Each name's standard words, and every word that is known to be no typo."""
    table: dict[Words, Words] = {}
    known: set[str] = set()
    for line in _lines():
        if line.startswith("#"):
            continue
        known.update(spelled(line))
        name, _, others = line.partition(" = ")
        if others:
            target = _reduced(spelled(name), table)
            forms = [spelled(other) for other in others.split(", ")]
            forms += [_reduced(form, table) for form in forms]
            table.update(dict.fromkeys([target, *forms], target))
    return table, frozenset(known)


def _reduced(words: Words, table: dict[Words, Words]) -> Words:
    """Twice, since one word's synonym may complete a longer name: "renal calculi"."""
    return tuple(_replaced(tuple(_replaced(words, table)), table))


def _replaced(words: Words, table: dict[Words, Words]) -> Iterator[str]:
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_NAME), start, -1)
        end = next((end for end in ends if words[start:end] in table), start + 1)
        yield from table.get(words[start:end], words[start:end])
        start = end


def _joined(words: Words, known: Collection[str], expected: Collection[str]) -> list[str]:
    """Makes one word of "gastro-oesophageal"."""
    joined: list[str] = []
    for word in words:
        whole = _american(joined[-1] + word) if joined else ""
        if len(whole) > 6 and len(word) > 2 and (whole in known or whole in expected):
            joined[-1] = whole
        else:
            joined.append(word)
    return joined


def _corrected(word: str, expected: Collection[str]) -> str:
    known = _table()[1]
    if len(word) < 5 or word in known or word in expected or not word.isalpha():
        return word
    choices = sorted([*_known_in_order(), *(set(expected) - known)])
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=1 + (len(word) > 9))
    near = [match for match in near if _may_be_typo(word, match[0])]
    nearest = [other for other, distance, _ in near if distance == near[0][1]]
    return nearest[0] if len(nearest) == 1 else word


@cache
def _known_in_order() -> list[str]:
    return sorted(_table()[1])


def _may_be_typo(word: str, of: str) -> bool:
    """A changed prefix or ending makes another word: "atypical", "hypo-", "-osis"."""
    if len(of) < 6 or word[0] != of[0] or word[1:] == of or of[1:] == word:
        return False
    endings = [found[0] for found in map(_ENDING.search, (word, of)) if found]
    prefixes = (
        {prefix for prefix in group.split() for w in (word, of) if w.startswith(prefix)}
        for group in _OPPOSED
    )
    return len(set(endings)) < 2 and all(len(found) < 2 for found in prefixes)


def _american(word: str) -> str:
    return _BRITISH.sub("", word).replace("ised", "ized").replace("isation", "ization")


def _singular(word: str) -> str:
    if len(word) < 5 or word.endswith(("ss", "is", "us")):
        return {"legs": "leg", "utis": "uti", "tias": "tia", "pvcs": "pvc"}.get(word, word)
    if word.endswith("oses") and len(word) > 7:
        return word[:-2] + "is"
    return word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s")
