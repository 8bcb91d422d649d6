"""A script, read once and indexed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from osce.core.case import HistoryItem
from osce.core.text import words
from osce.language.matching.history import grammar
from osce.language.matching.history.index import Index
from osce.language.matching.history.intents import intent_model
from osce.language.matching.history.wording import (
    RELATIVE,
    absent_patient,
    as_if_present,
    repair_typos,
    tidy,
    without_first_name,
)

MAX_CHARACTERS = 2000
_MAX_PHRASINGS = 4000
_MAX_PARTS = 12
_AUTHORS_WORDINGS = 150


class Line(NamedTuple):
    """What matching reads of a history item: patient and examiner see the same."""

    id: str
    topic: str
    question: str
    answer: str
    also_asked: tuple[str, ...]
    follows: str | None


class Script:
    def __init__(self, lines: tuple[Line, ...]) -> None:
        self.lines = lines
        self.taught = _taught(lines)
        self._patient = absent_patient([n.question for n in lines], [n.answer for n in lines])
        self._verbatim: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(lines):
            for text in (line.question, *line.also_asked):
                self._verbatim[_key(text)].append(number)

    def lines_worded(self, text: str) -> list[int]:
        """The lines with just these words: as their question, or else most often as another."""
        key = _key(text)
        votes = Counter(self._verbatim.get(key, ()) if key else ())
        own = [number for number in votes if _key(self.lines[number].question) == key]
        return own or [number for number in votes if votes[number] == max(votes.values())]

    def plain(self, text: str) -> str:
        if self._patient:
            return as_if_present(tidy(without_first_name(text[:MAX_CHARACTERS])), self._patient)
        return tidy(text[:MAX_CHARACTERS])

    def spelled(self, text: str) -> str:
        return repair_typos(text, intent_model().vocabulary, self._vocabulary)

    def questions_in(self, text: str) -> list[str]:
        return grammar.questions_in(self.plain(text))

    @cached_property
    def headings(self) -> list[str]:
        return [self.plain(f"{line.topic} {line.question}") for line in self.lines]

    @cached_property
    def small_talk(self) -> set[int]:
        """The lines that answer something other than a question, such as "Thank you"."""
        return {n for n, line in enumerate(self.lines) if not self.questions_in(line.question)}

    def answers_remarks(self, number: int) -> bool:
        """Whether the script itself gives a statement as a way to ask for this line."""
        line = self.lines[number]
        return not all(map(self.questions_in, (line.question, *line.also_asked)))

    @cached_property
    def index(self) -> Index:
        others = _MAX_PHRASINGS // len(self.lines)
        phrasings = [self._phrasings(line) for line in self.lines]
        if sum(map(len, phrasings)) > _MAX_PHRASINGS:
            phrasings = [texts[: 1 + others] for texts in phrasings]
        answers = [line.answer[:MAX_CHARACTERS] for line in self.lines]
        return Index(phrasings, [line.topic for line in self.lines], answers, self.taught)

    @cached_property
    def _vocabulary(self) -> set[str]:
        # Not `also_asked`, which may hold students' own typos.
        text = " ".join(f"{line.topic} {line.question} {line.answer}" for line in self.lines)
        return set(words(text)) - intent_model().vocabulary

    def _phrasings(self, line: Line) -> list[str]:
        """The question first, then each thing that it lists, then the other wordings."""
        questions = self.questions_in(line.question)
        clauses = [clause for question in questions for clause in grammar.clauses(question)]
        # "Any strokes" would lose the family from "any heart disease or strokes in the family".
        own = [clause for clause in clauses if not RELATIVE.search(clause)]
        entries = [entry for clause in own for entry in grammar.list_entries(clause)]
        parts = list(dict.fromkeys([*questions, *entries]))[:_MAX_PARTS]
        texts = [self._whole(line.question), *parts]
        # An author's own wordings say more than the topic does, and each text costs time.
        if words(line.topic) and not line.also_asked:
            texts.append(self.plain(line.topic))
        return list(dict.fromkeys([*texts, *map(self._whole, line.also_asked)]))

    def _whole(self, text: str) -> str:
        return "? ".join(self.questions_in(text)) or self.plain(text).strip(".?! ")


def script_of(history: Sequence[HistoryItem]) -> Script:
    return _script(
        tuple(Line(i.id, i.topic, i.question, i.answer, i.also_asked, i.follows) for i in history)
    )


@lru_cache(maxsize=128)
def _script(lines: tuple[Line, ...]) -> Script:
    return Script(lines)


def _taught(lines: Sequence[Line]) -> float:
    """From 0 for an author's few other wordings, towards 1 for a log of real questions."""
    usual = max(_AUTHORS_WORDINGS, 2 * len(lines))
    beyond = max(0, sum(len(line.also_asked) for line in lines) - usual)
    return beyond / (beyond + _AUTHORS_WORDINGS)


def _key(text: str) -> str:
    return " ".join(words(text[: 2 * MAX_CHARACTERS]))
