"""Which lines of a patient's script a student's turn asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from osce.core.case import HistoryItem
from osce.core.text import words
from osce.language.history import grammar
from osce.language.history.follow_ups import (
    follow_up,
    followers,
    is_about_complaint,
    is_bare,
)
from osce.language.history.intents import Reading, intent_model
from osce.language.history.ranking import SMALL_TALK, TELLING, rank
from osce.language.history.script import MAX_CHARACTERS, Script, script_of
from osce.language.history.wording import content_stems
from osce.language.sentences import split_sentences

TurnKind = Literal["question", "greeting", "statement"]
Found = dict[int, float]
"""Line numbers, each with the confidence in it."""

MAX_ITEMS = 3
_MAX_QUESTIONS = 4
_MAX_ENTRIES = 8
_MAX_READINGS = 14
_SURE_ENOUGH = 0.4
_SURE_OF_ANOTHER = 0.6
_LEEWAY_IF_TAUGHT = 0.18


@dataclass(frozen=True)
class Match:
    items: tuple[str, ...] = ()
    """The ids of the lines asked for, best first."""
    crowded: bool = False
    """The turn asks for more than three lines, or is a barrage of questions or keywords."""
    kind: TurnKind = "question"


def match_turn(script: Script, said: str, previous: Sequence[int]) -> Match:
    turn = _Turn(script, previous)
    if found := turn.verbatim(said):
        return Match((script.lines[next(iter(found))].id,))
    questions = list(dict.fromkeys(script.questions_in(said)))
    found = turn.ask(questions) if questions else turn.remark(said)
    items = tuple(script.lines[n].id for n in sorted(found, key=lambda n: -found[n]))
    crowded = len(items) > MAX_ITEMS or _is_barrage(questions, turn.asides, len(said))
    return Match(items, crowded, "question" if items or crowded else turn.kind(said, questions))


class _Turn:
    def __init__(self, script: Script, previous: Sequence[int]) -> None:
        self._script = script
        self._previous = previous
        self._readings: dict[str, Reading] = {}
        self.asides: list[TurnKind] = []

    def verbatim(self, text: str) -> Found:
        same = self._script.lines_worded(text)
        if len(same) > 1 and self._previous:
            # A wording that the script repeats: the follow-up, or else the next one down.
            later = [n for n in same if n > self._previous[0]]
            same = (
                [n for n in followers(self._script, self._previous) if n in same] or later or same
            )
        return dict.fromkeys(same[:1], 1.0)

    def ask(self, questions: Sequence[str]) -> Found:
        found: Found = {}
        for question in questions[:_MAX_READINGS]:
            latest = self._question(self._script.spelled(question))
            self._previous = list(latest) or self._previous
            found = _merged(found, latest)
        # The "lovely" in "Lovely. Do you smoke?" needs no answer of its own.
        wanted = {n: sure for n, sure in found.items() if n not in self._script.small_talk}
        return _without_doubtful(wanted or found)

    def remark(self, said: str) -> Found:
        """A statement earns nothing, unless the script has a line for it."""
        if not self._script.small_talk or not words(said):
            return {}
        chances = self._chances(self._script.plain(said).strip(".?! "))
        return self._likeliest(
            {n: p for n, p in chances.items() if self._script.answers_remarks(n)}
        )

    def kind(self, said: str, questions: Sequence[str]) -> TurnKind:
        if len(self.asides) < len(questions):
            return "question"
        if self.asides:
            return self.asides[-1]
        sentences = split_sentences(self._script.plain(said))
        return "greeting" if any(map(grammar.is_pleasantry, sentences[:2])) else "statement"

    def _question(self, question: str) -> Found:
        if not is_bare(question) and (found := self.verbatim(question)):
            return found
        clauses = grammar.clauses(question)
        if len(clauses) > 1 and not self._offers_choice(question):
            found = {}
            for clause in clauses:
                latest = self._clause(clause)
                found = _merged(found, latest)
                self._previous = list(latest) or self._previous
            return found or self._best(question)
        found = self._clause(question)
        if not found and (aside := self._aside(question)):
            self.asides.append(aside)
        return found

    def _clause(self, clause: str) -> Found:
        if self._script.lines and is_bare(clause):
            previous = self._previous or [0]
            leaning = _is_fragment(clause) or not is_about_complaint(self._script, previous[0])
            if leaning and (number := follow_up(self._script, clause, previous)) is not None:
                return {number: 0.9}
            if _is_fragment(clause) and not is_about_complaint(self._script, previous[0]):
                return {}  # "how much?" is about what was just said, not about the complaint
        whole = self._best(clause)
        entries = grammar.list_entries(clause)
        if len(entries) < 2 or self._offers_choice(clause):
            return whole
        parts: Found = {}
        for entry in entries:
            parts = _merged(parts, self._best(entry))
        parts = _without_doubtful(parts)
        if len(parts) < 2:
            return whole or parts
        return parts | dict.fromkeys(whole.keys() & parts.keys(), 1.0)  # the best line leads

    def _best(self, text: str) -> Found:
        return self._likeliest(self._chances(text))

    def _chances(self, text: str) -> Found:
        reading = self._read(text) if self._script.lines else None
        return rank(self._script, reading) if reading else {}

    def _likeliest(self, chances: Found) -> Found:
        if not chances:
            return {}
        best = max(chances, key=lambda number: chances[number])
        # Two lines that share the odds still mean that one of them was asked for.
        sure = (chances[best] + sum(chances.values())) / 2
        # A log of real questions files many under a line that is only near them.
        bar = _SURE_ENOUGH - _LEEWAY_IF_TAUGHT * self._script.taught
        return {best: sure} if sure >= bar else {}

    def _offers_choice(self, text: str) -> bool:
        """Whether a list in it is of possible answers, as in "is it sharp or dull?"."""
        if grammar.joins_questions(text):
            return False
        whole = self._read(text)
        return bool(whole and intent_model().indivisibility(whole) > 0.5)

    def _aside(self, question: str) -> TurnKind | None:
        if reading := self._read(question):
            if intent_model().chance(reading, *SMALL_TALK) > 0.5:
                return "greeting"
            if intent_model().chance(reading, *TELLING) > 0.5:
                return "statement"
        return None

    def _read(self, text: str) -> Reading | None:
        """The text as vector and intents; None after `_MAX_READINGS` texts in one turn."""
        if text not in self._readings and len(self._readings) < _MAX_READINGS:
            self._readings[text] = intent_model().read([text])[0]
        return self._readings.get(text)


def _merged(found: Found, more: Found) -> Found:
    return found | {number: max(sure, found.get(number, 0)) for number, sure in more.items()}


def _without_doubtful(found: Found) -> Found:
    bar = min(_SURE_OF_ANOTHER, max(found.values(), default=0))
    return {number: sure for number, sure in found.items() if sure >= bar}


def _is_fragment(question: str) -> bool:
    return not {"it", "this", "that", "they", "them"} & set(words(question))


def _is_barrage(questions: Sequence[str], asides: Sequence[TurnKind], length: int) -> bool:
    clauses = [clause for question in questions for clause in grammar.clauses(question)]
    entries = {entry for clause in clauses for entry in grammar.list_entries(clause)}
    return (
        len(questions) - len(asides) > _MAX_QUESTIONS
        or len(entries) > _MAX_ENTRIES
        or any(map(_is_keyword_list, entries))
        or (length > MAX_CHARACTERS and bool(questions))
    )


def _is_keyword_list(entry: str) -> bool:
    """Whether it is a string of unrelated topics, like "fever cough rash headache"."""
    said = words(entry)
    stems, length = content_stems(entry), len(set(said))
    is_chant = len(stems) >= 3 and len(said) >= 2.5 * length
    if is_chant or len(stems) == length >= 6:  # no sentence is so repetitive, or so bare
        return True
    if len(stems) < 4 or len(stems) < 0.7 * length:
        return False
    uses = map(intent_model().uses, stems)
    topics = {int(users[weights.argmax()]) for users, weights in uses if len(users)}
    return len(topics) >= (4 if len(stems) == length else 6)


def match_history(
    history: tuple[HistoryItem, ...], said: str, previous: Sequence[str] = ()
) -> Match:
    """Match one turn. `previous` holds the ids answered in the latest answered turn."""
    return _match(script_of(history), said[: 2 * MAX_CHARACTERS], tuple(previous))


@lru_cache(maxsize=1024)
def _match(script: Script, said: str, previous: tuple[str, ...]) -> Match:
    ids = [line.id for line in script.lines]
    return match_turn(script, said, [ids.index(item) for item in previous if item in ids])
