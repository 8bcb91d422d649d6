"""What a turn does whatever the script: the topic that it raises, and the manner that it shows."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

import numpy as np

from osce.core.text import words
from osce.core.transcript import SCORN
from osce.language.history.intents import Floats, Reading, dot, intent_model
from osce.language.history.normalizing import tidy
from osce.language.negation import has_negation
from osce.language.sentences import sentences
from osce.language.shared_topics import REMARK, topics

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
_TORN = 0.15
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
    shown = {name for name, intents in _BEHAVIOURS.items() if _shows(said, intents)}
    if len(words(said)) >= _WORDS_IN_A_SUMMARY and _shows(said, ["check-back"]):
        shown.add("summary")
    return shown


def scorn_in(said: str, earlier: Iterable[str] = ()) -> str:
    """The scornful sentence, if any. Scorn caps the score, so one doubtful remark is let pass."""
    chance, sentence = _most_scornful(said)
    is_repeated = chance >= _SCORNFUL_AGAIN and any(
        _most_scornful(turn)[0] >= _SCORNFUL_AGAIN for turn in earlier
    )
    return sentence if chance >= _SCORNFUL or is_repeated else ""


def _most_scornful(said: str) -> tuple[float, str]:
    return max(((_scorn(r), sentence) for sentence, r in read_sentences(said)), default=(0, ""))


def _scorn(reading: Reading) -> float:
    """Blame and its denial have near vectors, so where the model is torn, negation decides."""
    scornful = intent_model().chance(reading.intents, topics()[SCORN].also)
    vindicating = intent_model().chance(reading.intents, ["vindicating"])
    is_blame = scornful >= _TORN and not has_negation(reading.text)
    return scornful + vindicating * is_blame


def _shows(said: str, intents: Sequence[str]) -> bool:
    chance = intent_model().chance
    return any(chance(reading.intents, intents) >= _SHOWN for _, reading in read_sentences(said))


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
