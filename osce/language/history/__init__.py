"""Which lines of a patient's script, and which shared topics, a student's turn asks for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from osce.core.case import HistoryItem
from osce.core.text import words
from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.language.history import grammar
from osce.language.history.claims import summary_topic
from osce.language.history.follow_ups import (
    follow_up,
    followers,
    is_about_complaint,
    is_bare,
)
from osce.language.history.intents import Reading, intent_model
from osce.language.history.normalizing import content_stems
from osce.language.history.ranking import TALK, rank
from osce.language.history.script import MAX_CHARACTERS, IndexedScript, script_of
from osce.language.history.topic_and_manner import courtesy_in, nearest_topic
from osce.language.negation import starts_with_no
from osce.language.shared_topics import FACTS, MORE, REMARK, SUMMARY, UNKNOWN, UNSURE, topics
from osce.language.vocabulary import word_class

Found = dict[int | str, float]
"""Line numbers and topic names, each with the confidence in it."""

_MAX_QUESTIONS = 4
_MAX_ENTRIES = 8
_MAX_READINGS = 14
_SURE_ENOUGH = 0.4
_SURE_OF_ANOTHER, _SURE_OF_A_PIECE = 0.6, 0.7
_SURE_OF_TOPIC = 0.45
_POSSIBLE, _CERTAIN, _BEYOND_DOUBT = 0.15, 0.85, 0.97
_SHARES_TOPIC = 0.2
_IN_KEEPING = 0.25
_LEEWAY_IF_TAUGHT = 0.18
_LEANING = {SUMMARY, REMARK, MORE}
"""Topics that a question may seem to raise when its subject is in the words before it."""


@dataclass(frozen=True)
class Match:
    items: tuple[str, ...] = ()
    """The ids of the lines asked for, best first."""
    topics: tuple[str, ...] = ()
    """The shared topics that it raises and no line answers. One at least, if there is no line."""
    crowded: bool = False
    """The turn asks for more than three lines, or is a barrage of questions or keywords."""
    may_affirm: bool = field(default=False, compare=False)
    """Some part of the turn may have meant a line that is no denial."""
    is_certain: bool = field(default=True, compare=False)
    as_asked: tuple[str, ...] = field(default=(), compare=False)
    """The ids in the order of the questions, so that a bare "No" can be placed."""


def match_turn(script: IndexedScript, said: str, previous: Sequence[int] | None) -> Match:
    turn = _Turn(script, said, previous)
    if found := turn.verbatim(said):
        return Match(tuple(script.lines[number].id for number in _lines(found)))
    if topic := summary_topic(said):
        return Match(topics=(topic,))
    questions = turn.questions
    found = turn.ask() if questions else turn.remark()
    lines = sorted(_lines(found), key=lambda number: -found[number])
    crowded = len(lines) > MOST_ITEMS_A_TURN or _is_barrage(questions, turn.asides, len(said))
    return Match(
        tuple(script.lines[number].id for number in lines),
        tuple(name for name in found if isinstance(name, str)),
        crowded,
        any(not starts_with_no(script.lines[number].answer) for number in turn.possible()),
        min(found.values()) >= _CERTAIN,
        tuple(script.lines[number].id for number in _lines(found)),
    )


class _Turn:
    def __init__(self, script: IndexedScript, said: str, previous: Sequence[int] | None) -> None:
        self._script = script
        self._said = said
        self.questions = [script.spelled(q) for q in dict.fromkeys(script.questions_in(said))]
        self._previous = previous
        self._readings: dict[str, Reading] = {}
        self._rankings: dict[str, dict[int, float]] = {}
        self.asides = 0
        """How many of its questions are only courtesies."""

    @cached_property
    def _whole(self) -> Reading:
        return intent_model().read([self._script.in_brief(self._said)])[0]

    @cached_property
    def _has_context(self) -> bool:
        """Whether the turn as a whole bears on its questions, as one long greeting does not."""
        return intent_model().chance(self._whole.intents, TALK) < 0.5

    def verbatim(self, text: str) -> Found:
        same = self._script.lines_worded(text)
        if len(same) > 1 and self._previous:
            # A wording that the script repeats: the follow-up, or else the next one down.
            later = [n for n in same if n > self._previous[0]]
            same = (
                [n for n in followers(self._script, self._previous) if n in same] or later or same
            )
        return dict.fromkeys(same[:1], 1.0)

    def ask(self) -> Found:
        found: Found = {}
        latest: Found = {}
        for question in self.questions[:_MAX_READINGS]:
            latest = self._question(question)
            self._previous = _lines(latest) or self._previous
            self.asides += bool(latest) and all(map(_is_social, latest))
            found = _merged(found, latest)
        found = self._in_keeping(found)
        latest = {key: latest[key] for key in latest if key in found}
        # The "lovely" in "Lovely. Do you smoke?" needs no answer of its own.
        asked = {key: sure for key, sure in found.items() if not _is_social(key)}
        wanted = {key: sure for key, sure in asked.items() if key not in self._script.small_talk}
        if answers := self._with_examples(_without_doubtful(wanted or asked)):
            return answers
        if answers := self._as_a_whole(found):
            return answers
        if latest or MORE in found:
            return {min(map(str, found), key=list(topics()).index): 1}
        return {UNSURE if self.possible() else UNKNOWN: 1}

    def _in_keeping(self, found: Found) -> Found:
        """Without the lines that a piece suggests and the turn as a whole is far from."""
        if len(self._rankings) < 2 or not self._has_context:
            return found
        near = self._script.index.nearness(self._whole).mean(axis=0)
        stray = {n for n in _lines(found) if near[n] < _IN_KEEPING and found[n] < _BEYOND_DOUBT}
        return {key: sure for key, sure in found.items() if key not in stray}

    def _with_examples(self, found: Found) -> Found:
        """Examples are answered too, while there is room: they never make a turn crowded."""
        clauses = (clause for question in self.questions for clause in grammar.clauses(question))
        for clause in clauses:
            for example in () if self._offers_choice(clause) else grammar.examples(clause):
                if len(found) < MOST_ITEMS_A_TURN:
                    found = _merged(found, self._surely(example, _CERTAIN))
        return found

    def _surely(self, text: str, least: float) -> Found:
        found = self._best(text).items()
        return {key: p for key, p in found if p >= least and not _is_social(key)}

    def _as_a_whole(self, social: Found) -> Found:
        """The words around a question may be what asks, as in "No chest pain, is that right?"."""
        if social.keys() - _LEANING or any(map(is_bare, self.questions)):
            return {}
        found = self._surely(self._whole.text, _SURE_OF_ANOTHER)
        return {key: found[key] for key in _lines(found)} if social else found

    def remark(self) -> Found:
        """A statement earns nothing, unless the script has a line for it."""
        if self._script.small_talk and words(self._said):
            chances = self._chances(self._whole.text)
            fitting = {n: p for n, p in chances.items() if self._script.answers_remarks(n)}
            if found := self._likeliest(fitting):
                return found
        return {courtesy_in(self._said): 1}

    def possible(self) -> list[int]:
        """The lines that some part of the turn may have meant."""
        rankings = self._rankings.values()
        return [n for chances in rankings for n, chance in chances.items() if chance >= _POSSIBLE]

    def _question(self, question: str) -> Found:
        if not is_bare(question) and (found := self.verbatim(question)):
            return found
        clauses = grammar.clauses(question)
        if len(clauses) < 2 or self._offers_choice(question):
            return self._clause(question)
        found = {}
        for clause in clauses:
            latest = self._clause(clause)
            found = _merged(found, latest)
            self._previous = _lines(latest) or self._previous
        return found or self._best(question)

    def _clause(self, clause: str) -> Found:
        if self._script.lines and is_bare(clause):
            if self._previous is None and _is_fragment(clause):
                return {}  # it follows up something that the script has no line for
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
        parts = _without_doubtful({key: p for key, p in parts.items() if not _is_social(key)})
        if len(parts) < 2:
            return whole or parts
        return parts | dict.fromkeys(whole.keys() & parts.keys(), 1.0)  # the best line leads

    def _best(self, text: str) -> Found:
        """The likeliest line, unless the text is more surely about a topic that the line is not."""
        if not (reading := self._read(text)):
            return {}
        line = self._likeliest(self._chances(text))
        topic, chance = nearest_topic(reading, in_part=False)
        sure = max(line.values(), default=0)
        # The complaint may tell of a worry, but "what worries you?" asks for more than it.
        is_weak = sure < _SURE_OF_ANOTHER or (0 in line and topics()[topic].kind == "perspective")
        outweighs = chance >= _CERTAIN and is_weak
        if outweighs or (chance >= max(_SURE_OF_TOPIC, sure) and not self._is_on(line, topic)):
            return {self._script.covering.get(topic, topic): chance}
        topic, chance = nearest_topic(reading, in_part=True)
        is_answered = chance >= _SURE_OF_TOPIC and topic not in self._script.covering
        return line or ({topic: chance} if is_answered else {})

    def _is_on(self, found: Found, topic: str) -> bool:
        """Whether some wording of the line is about the topic."""
        names = (*topics()[topic].intents, *topics()[topic].also)
        return any(
            intent_model().chance(self._script.index.any_intent[number], names) >= _SHARES_TOPIC
            for number in _lines(found)
        )

    def _chances(self, text: str) -> dict[int, float]:
        if text not in self._rankings and self._script.lines and (reading := self._read(text)):
            chances = rank(self._script, reading, reading, self._expected())
            # Among other questions, one that is clear by itself must not be drawn to their lines.
            is_clear = len(self.questions) > 1 and max(chances.values()) >= _CERTAIN
            if text in self.questions and not is_clear and self._has_context:
                chances = rank(self._script, reading, self._whole, self._expected())
            self._rankings[text] = chances
        return self._rankings.get(text, {})

    def _expected(self) -> set[int]:
        """The lines that the script says follow up the latest answer."""
        lines = self._script.lines
        latest = {lines[number].id for number in self._previous or ()}
        return {number for number, line in enumerate(lines) if line.follows in latest}

    def _likeliest(self, chances: dict[int, float]) -> Found:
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

    def _read(self, text: str) -> Reading | None:
        """The text as vector and intents; None after `_MAX_READINGS` texts in one turn."""
        if text not in self._readings and len(self._readings) < _MAX_READINGS:
            self._readings[text] = intent_model().read([text])[0]
        return self._readings.get(text)


def _lines(found: Found) -> list[int]:
    return [key for key in found if isinstance(key, int)]


def _is_social(key: int | str) -> bool:
    return isinstance(key, str) and topics()[key].kind not in FACTS


def _merged(found: Found, more: Found) -> Found:
    return found | {number: max(sure, found.get(number, 0)) for number, sure in more.items()}


def _without_doubtful(found: Found) -> Found:
    bar = min(_SURE_OF_A_PIECE, max(found.values(), default=0))
    return {number: sure for number, sure in found.items() if sure >= bar}


def _is_fragment(question: str) -> bool:
    return not {"it", "this", "that", "they", "them"} & set(words(question))


def _is_barrage(questions: Sequence[str], asides: int, length: int) -> bool:
    clauses = [clause for question in questions for clause in grammar.clauses(question)]
    entries = {entry for clause in clauses for entry in grammar.list_entries(clause)}
    return (
        len(questions) - asides > _MAX_QUESTIONS
        or len(entries) > _MAX_ENTRIES
        or any(map(_is_keyword_list, entries))
        or (length > MAX_CHARACTERS and bool(questions))
    )


def _is_keyword_list(entry: str) -> bool:
    """Whether it is a string of unrelated topics, like "fever cough rash headache"."""
    said = words(entry)
    stems = [stem for stem in content_stems(entry) if stem not in word_class("function")]
    length = len(set(said))
    is_chant = len(stems) >= 3 and len(said) >= 2.5 * length
    if is_chant or len(stems) == length >= 6:  # no sentence is so repetitive, or so bare
        return True
    if len(stems) < 4 or len(stems) < 0.8 * length:
        return False
    uses = map(intent_model().uses, stems)
    topics = {int(users[weights.argmax()]) for users, weights in uses if len(users)}
    return len(topics) >= (4 if len(stems) == length else 6)


def match_history(
    history: tuple[HistoryItem, ...], said: str, previous: Sequence[str] | None = ()
) -> Match:
    """Match one turn. `previous` holds the ids of the latest answer; None if it had no line."""
    script = script_of(history)
    ids = [line.id for line in script.lines]
    numbers = None if previous is None else tuple(ids.index(i) for i in previous if i in ids)
    return _match(script, said[: 2 * MAX_CHARACTERS], numbers)


_match = lru_cache(maxsize=1024)(match_turn)
