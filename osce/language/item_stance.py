"""Whether a student's words do what an item describes, rather than reject it or put it off."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from osce.core.case import Urgency
from osce.core.text import words
from osce.language.embedding import embed
from osce.language.negation import Span, Stance, stances
from osce.language.sentences import sentences
from osce.language.vocabulary import phrases, stems, telling_terms, terms, word_list

CLOSE = 0.6
"""The least likeness of two sentence vectors that mean much the same."""
MOST_DAYS: dict[Urgency | None, int] = {
    "immediate": 0,
    "same_day": 0,
    "within_days": 14,
    "within_weeks": 42,
}
"""How long a step can wait before the delay is a danger."""

_NUMBERS = dict(enumerate(words("one two three four five six seven eight nine ten"), 1))
_COUNTS = {word: n for n, word in _NUMBERS.items()} | {"couple": 2, "few": 3, "several": 3}
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_WAIT = re.compile(
    rf"""\b(?:in|within|after|next|give\ it|wait(?:\ for)?|leave\ it(?:\ for)?)\b(?!\ the\ \w+s\b)
        (?P<count>(?:[ -](?:an?|the|about|another|next|of|or|to|\d{{1,3}}|{"|".join(_COUNTS)}))*)
        \ (?P<unit>{"|".join(_DAYS)})s?\b
    | (?<!\ or\ )\b(?:tomorrow|in\ the\ morning|(?:until|till)\ morning|(?:after|over)\ the\ weekend
        | (?:on|until|till|next)\ (?:mon|tues|wednes|thurs|fri)day
        | later\ (?:in\ the|this)\ week|week\ after\ next)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_MOST_WORDS_BETWEEN = 5

Term = tuple[str, bool]
"""A term, and whether it is advised against."""


class Item(Protocol):
    """A closure item, a harm, a trigger or a criterion."""

    @property
    def text(self) -> str: ...
    @property
    def cues(self) -> Sequence[str]: ...


@dataclass(frozen=True)
class Clause:
    spans: tuple[Span, ...]
    stems: tuple[tuple[str, Stance], ...]
    terms: frozenset[Term]
    days: int
    """How far off it puts what it advises."""

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def words_that_do(
    item: Item, spoken: Sequence[str], *, by: Urgency | None = None, strictly: bool = False
) -> str:
    """The first of the sentences that does the item, or nothing.

    It must take the item's stance, so "don't stop the naproxen" does not stop it. With `by`, it
    must be in time for that urgency. `strictly` asks for the item's example or a cue's own words,
    for an item that costs the student.
    """
    by = None if is_late(item.text, by) else by  # The item itself is about a later time.
    parts = {_in_time(sentence, by): sentence for sentence in reversed(spoken)}
    timely = [part for part in reversed(parts) if part]
    example = [words(sentence) for sentence in sentences(getattr(item, "example", ""))]
    for part in timely:
        if [words(part)] == example or any(says(part, c, strictly=strictly) for c in item.cues):
            return parts[part]
    near = "" if strictly else nearest(timely, [item.text], CLOSE)
    return near and parts[near]


def _in_time(sentence: str, by: Urgency | None) -> str:
    if not is_late(sentence, by):
        return sentence
    return "; ".join(clause.text for clause in clauses(sentence) if clause.days <= MOST_DAYS[by])


def is_late(sentence: str, by: Urgency | None) -> bool:
    """Whether it puts something further off than the urgency allows."""
    return by in MOST_DAYS and any(clause.days > MOST_DAYS[by] for clause in clauses(sentence))


def says(sentence: str, phrase: str, *, strictly: bool = False) -> bool:
    """Whether the sentence says the phrase, or its like, and does not turn it round."""
    if phrase.isupper() and phrase.lower() in word_list("classes")["also_english"]:
        return phrase in re.findall(r"\w+", sentence) and says(sentence, phrase.lower())
    wanted, said = (
        [pair for c in clauses(text) for pair in c.stems] for text in (phrase, sentence)
    )
    if _is_in_order(wanted, said, strictly=strictly):
        return True
    is_telling = telling_terms(phrase) or len(phrases("plans").labels(phrase)) > 1
    is_loose = not strictly and is_telling and len(gist(phrase)) > len(wanted) / 3
    return bool(is_loose) and gist(phrase) <= gist(sentence)


def nearest(spoken: Sequence[str], models: Sequence[str], least: float) -> str:
    """The sentence nearest in meaning to a model, if they take one stance on their shared words."""
    wanted = telling_gist(models)
    opposed = opposite(wanted) - wanted
    stated = [s for s in spoken if len(wanted & gist(s)) > len(opposed & gist(s))]
    if not stated:
        return ""
    scores = (embed(stated) @ embed(models).T).max(axis=1)
    return stated[int(scores.argmax())] if scores.max() >= least else ""


def advised(sentence: str) -> str:
    """The sentence without what it rejects, supposes or reports."""
    return "; ".join(s.text for c in clauses(sentence) for s in c.spans if s.stance == "for")


def gist(sentence: str) -> frozenset[Term]:
    return frozenset().union(*(clause.terms for clause in clauses(sentence)))


def telling_gist(texts: Iterable[str]) -> frozenset[Term]:
    return frozenset(
        pair for text in texts for pair in gist(text) if pair[0] in telling_terms(text)
    )


def opposite(said: Iterable[Term]) -> frozenset[Term]:
    return frozenset((term, not is_against) for term, is_against in said)


@lru_cache(maxsize=4096)
def clauses(sentence: str) -> tuple[Clause, ...]:
    return tuple(map(_clause, stances(sentence)))


def _clause(spans: list[Span]) -> Clause:
    plain = [span for span in spans if not span.is_turn]
    return Clause(
        tuple(spans),
        tuple((stem, span.stance) for span in spans for stem in stems(_in_full(span.text))),
        frozenset((term, s.stance == "against") for s in plain for term in _terms(s.text)),
        max(
            (_days(w) for s in plain if s.stance == "for" for w in _WAIT.finditer(s.text)),
            default=0,
        ),
    )


def _terms(text: str) -> frozenset[str]:
    return terms(" ".join(hit.label or hit.said for hit in phrases("plans").scan(text)))


def _in_full(text: str) -> str:
    return re.sub(r"n't\b", " not", text.replace("cannot", "can't"))


def _days(wait: re.Match[str]) -> int:
    if not wait["unit"]:
        return 1
    counts = (int(word) if word.isdigit() else _COUNTS.get(word) for word in words(wait["count"]))
    return next(filter(None, counts), 1) * _DAYS[wait["unit"].lower()]


def _is_in_order(
    wanted: Sequence[tuple[str, Stance]], said: Sequence[tuple[str, Stance]], *, strictly: bool
) -> bool:
    """Words may come between those of a longer phrase. Unless `strictly`, it may be supposed."""

    def spelled(stem: str, stance: Stance) -> str:
        return f"{stem}:{'for' if not strictly and stance == 'if' else stance}"

    if not (wanted and dict(wanted).keys() <= dict(said).keys()):
        return False  # which spares compiling most patterns
    gap = rf" (?:\S+ ){{0,{1 if strictly else _MOST_WORDS_BETWEEN}}}?" if len(wanted) > 2 else " "
    pattern = gap.join(spelled(*pair) for pair in wanted)
    return bool(re.search(rf"\b{pattern}\b", " ".join(spelled(*p) for p in said)))
