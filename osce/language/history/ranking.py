"""How likely each line of a script is to be the one that a single question asks for."""

import math
import re
from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from osce.language.history.intents import Floats, Reading, dot, fitted_file, intent_model
from osce.language.history.normalizing import BETTER, RELATIVE, WORSE, content_stems
from osce.language.history.script import Index, IndexedScript

TALK = (
    *("greeting", "introduction", "thanks", "goodbye", "noted", "name", "permission", "consent"),
    *("check-back", "understanding", "empathy", "advice", "explaining", "instruction"),
)
"""The intents that ask for no history."""
SHORTLIST = 8
_VOTE_SCALE = 10
_IF_EXPECTED = 1.5
"""Added to the log odds of a line that the last answer leads on to."""

_ABOUT_RELATIVE = re.compile(
    r"(?:how \w+ |what )?(?:does|do|did|is|are|was|has|have) (?:(?:either|any) of )?your "
    r"(?:parents|mother|father|mom|dad|brother|sister|wife|husband|spouse|\w*friend|roommate)s? "
    r"(?!.*\b(?:you|your|notic\w+|say|said|see|think|live|living|alive)\b)"
)
# "Is it getting better?" and "Is it getting worse?" name no factor, and are the same question.
_FACTOR = re.compile(
    r"\b(?:ma[kd]es?|anything|relie\w+|eases?|alleviat\w+|aggravat\w+|exacerb\w+)\b"
)


class Shortlist(NamedTuple):
    """A shortlist of lines, with a row of features and the script's own vote for each."""

    numbers: list[int]
    features: Floats
    votes: Floats


def rank(
    script: IndexedScript, reading: Reading, turn: Reading, expected: Container[int]
) -> dict[int, float]:
    """The probability of the likeliest lines. What is left of 1 is for "none of them".

    `turn` is all that was said with the question, which may be what gives it its meaning.
    """
    numbers, features, votes = evidence(script, reading, turn)
    scores = np.minimum(_score(features), 50) + [_IF_EXPECTED * (n in expected) for n in numbers]
    excluded = ruled_out(script, numbers, reading.text)
    possible = np.array([number not in excluded for number in numbers])
    odds = float(np.exp(scores) @ possible)
    # The network says whether any line fits. The better taught a script is, the more its own
    # regression says which.
    shares = np.exp((1 - script.taught) * scores + script.taught * _VOTE_SCALE * votes) * possible
    chances = shares / (shares.sum() or 1) * odds / (1 + odds)
    return dict(zip(numbers, chances.tolist(), strict=True))


def evidence(script: IndexedScript, reading: Reading, turn: Reading) -> Shortlist:
    index, model = script.index, intent_model()
    stems = content_stems(reading.text)
    by_phrasing = index.likeness(reading)
    votes = index.votes(by_phrasing.blend())
    likeness = np.array(
        [
            *index.nearness(reading),
            *index.nearness(turn),
            np.maximum.reduceat(by_phrasing.by_vector, index.starts),
            np.maximum.reduceat(by_phrasing.by_words, index.starts),
            by_phrasing.by_vector[index.starts],
            dot(index.any_intent, reading.intents),
            dot(index.any_intent, model.broadened(reading.intents)),
            votes,
        ]
    )
    leads = likeness - likeness.max(axis=1, keepdims=True)
    by_line = np.vstack([likeness, leads, *_coverage(index, stems or [""]), np.log(index.sizes)])
    promise = likeness.sum(axis=0) + script.taught * _VOTE_SCALE * votes
    numbers = np.argsort(-promise, kind="stable")[:SHORTLIST].tolist()
    overall = [
        reading.intents.max(),
        model.chance(reading.intents, TALK),
        reading.vector @ turn.vector,
        math.log1p(len(stems)),
    ]
    features = np.array([[*by_line[:, number], *overall] for number in numbers], np.float32)
    return Shortlist(numbers, features, votes[numbers])


def _coverage(index: Index, stems: list[str]) -> list[Floats]:
    """How much of the question each line accounts for, and the rarest word left over."""
    users = [intent_model().uses(stem)[0] for stem in stems]
    implied = np.array([index.any_intent[:, used].max(axis=1, initial=0) for used in users])
    meant, answered = np.maximum(index.asked.holds(stems), implied), index.answered.holds(stems)
    # The first answer is the complaint, which any question may name.
    explained = np.maximum(np.maximum(meant, answered), answered[:, :1])
    rarity = np.array([1 / np.sqrt(2 + len(used)) for used in users])[:, None]
    shares = [(held * rarity).sum(0) / rarity.sum() for held in (meant, explained)]
    return [*shares, ((1 - explained) * rarity).max(axis=0)]


def _score(features: Floats) -> Floats:
    network = _network()
    hidden = np.tanh(features @ network["hidden"] + network["bias"])
    scores: Floats = hidden @ network["output"] + features @ network["direct"] + network["offset"]
    return scores


@cache
def _network() -> dict[str, Floats]:
    fitted = fitted_file("ranking.json")
    return {name: np.array(values, dtype=np.float32) for name, values in fitted.items()}


def ruled_out(script: IndexedScript, numbers: Sequence[int], question: str) -> set[int]:
    return _about_another(script, numbers, question) | _opposite(script, numbers, question)


def _about_another(script: IndexedScript, numbers: Sequence[int], question: str) -> set[int]:
    """The lines about a relative if the question is about the patient, and the reverse."""
    if _ABOUT_RELATIVE.match(question):
        return {n for n in numbers if not RELATIVE.search(_wordings(script, n))}
    if RELATIVE.search(question) or not re.search(r"\byou\b", question):
        return set()
    of_family = intent_model().of_family(script.index.mean_intent[numbers])
    return {n for n, chance in zip(numbers, of_family, strict=True) if chance >= 0.6}


def _opposite(script: IndexedScript, numbers: Sequence[int], question: str) -> set[int]:
    """The lines on what worsens the complaint if asked what relieves it, and the reverse."""
    if not _FACTOR.search(question) or bool(BETTER.search(question)) == bool(
        WORSE.search(question)
    ):
        return set()
    wanted, other = (BETTER, WORSE) if BETTER.search(question) else (WORSE, BETTER)
    return {
        n
        for n in numbers
        if other.search(script.headings[n])
        and _FACTOR.search(script.headings[n])
        and not wanted.search(f"{_wordings(script, n)} {script.lines[n].answer.lower()}")
    }


def _wordings(script: IndexedScript, number: int) -> str:
    line = script.lines[number]
    return " ".join([line.topic, line.question, *line.also_asked]).lower()
