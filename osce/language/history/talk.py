"""What a turn does whatever the script: the topic that it raises, and the manner that it shows."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from osce.core.text import words
from osce.core.transcript import SCORN
from osce.language.history.intents import Floats, Reading, dot, intent_model
from osce.language.history.wording import tidy
from osce.language.sentences import sentences
from osce.language.topics import REMARK, topics

_BEHAVIOURS = {
    "introduction": ("introduction",),
    "open_question": ("opening", "go-on", "elaborate"),
    "perspective": ("ideas", "worries", "hopes"),
    "empathy": ("empathy", "vindicating"),
    "summary": ("summary",),
    "consent": ("consent",),
    "understanding": ("understanding",),
}
_SHOWN = 0.5
_SCORNFUL, _SCORNFUL_AGAIN = 0.9, 0.6
_MOST_SENTENCES = 40
_WORDS_IN_A_SUMMARY = 15


def nearest_topic(reading: Reading, *, in_part: bool) -> tuple[str, float]:
    """The likeliest shared topic and its chance. `in_part` counts narrower questions too."""
    chances = dot(_membership(in_part), reading.intents)
    return list(topics())[chances.argmax()], float(chances.max())


def courtesy_in(said: str) -> str:
    """The social topic that a turn without a question calls for."""
    nearest = (nearest_topic(reading, in_part=True) for _, reading in read_sentences(said))
    raised = {name for name, chance in nearest if chance >= _SHOWN} - {SCORN}
    return next((n for n, t in topics().items() if t.kind == "social" and n in raised), REMARK)


def behaviours_shown(said: str) -> set[str]:
    """The good behaviours that a sentence of the turn shows by its meaning."""
    shown = {name for name, intents in _BEHAVIOURS.items() if _sentence(said, intents, _SHOWN)}
    if len(words(said)) >= _WORDS_IN_A_SUMMARY and _sentence(said, ["check-back"], _SHOWN):
        shown.add("summary")
    return shown


def scorn_in(said: str, earlier: Iterable[str] = ()) -> str:
    """The scornful sentence, if any. Scorn caps the score, so one doubtful remark is let pass."""
    intents = topics()[SCORN].also
    doubtful = _sentence(said, intents, _SCORNFUL_AGAIN)
    if doubtful and any(_sentence(turn, intents, _SCORNFUL_AGAIN) for turn in earlier):
        return doubtful
    return _sentence(said, intents, _SCORNFUL)


def _sentence(said: str, intents: Sequence[str], least: float) -> str:
    """The first that has one of these intents, with at least this chance."""
    chance = intent_model().chance
    return next((s for s, r in read_sentences(said) if chance(r.intents, intents) >= least), "")


@lru_cache(maxsize=256)
def read_sentences(said: str) -> list[tuple[str, Reading]]:
    spoken = [sentence for sentence in sentences(said) if words(sentence)][:_MOST_SENTENCES]
    texts = [tidy(sentence).strip(".?!, ") for sentence in spoken]
    return list(zip(spoken, intent_model().read(texts), strict=True))


@cache
def _membership(in_part: bool) -> Floats:
    """A row for each topic, with 1 for each of its intents."""
    rows = ([*topic.intents, *(topic.also if in_part else ())] for topic in topics().values())
    return np.array([np.isin(intent_model().names, row) for row in rows], dtype=np.float32)
