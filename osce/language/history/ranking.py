"""How likely each line of a script is to be the one that a single question asks for."""

import math
import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from osce.language.history.intents import Floats, Reading, dot, fitted_file, intent_model
from osce.language.history.script import Index, Likeness, Script
from osce.language.history.wording import BETTER, RELATIVE, WORSE, content_stems

TALK = (
    *("greeting", "introduction", "thanks", "goodbye", "noted", "name", "permission", "consent"),
    *("check-back", "understanding", "empathy", "advice", "explaining", "instruction"),
)
"""The intents that ask for no history."""
SHORTLIST = 8
_VOTE_SCALE = 10
_IF_EXPECTED = 1.5
"""Added to the log odds of a line that the last answer leads on to."""

# Sentence vectors barely tell these apart, so each is compared on its own.
_CUES = (
    RELATIVE,
    BETTER,
    WORSE,
    re.compile(r"\b(?:how long|since when|when (?:did|was|were)|how many (?:years|days|weeks))\b"),
    re.compile(r"\bhow (?:much|many|often|frequently)\b"),
    re.compile(r"\b(?:before|previous\w*|past|prior|ever|history)\b"),
)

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


def rank(script: Script, reading: Reading, expected: Container[int]) -> dict[int, float]:
    """The probability of the likeliest lines. What is left of 1 is for "none of them"."""
    numbers, features, votes = evidence(script, reading)
    scores = np.minimum(_score(features), 50) + [_IF_EXPECTED * (n in expected) for n in numbers]
    excluded = ruled_out(script, numbers, reading.text)
    possible = np.array([number not in excluded for number in numbers])
    odds = float(np.exp(scores) @ possible)
    # The network says whether any line fits. The better taught a script is, the more its own
    # regression says which.
    shares = np.exp((1 - script.taught) * scores + script.taught * _VOTE_SCALE * votes) * possible
    chances = shares / (shares.sum() or 1) * odds / (1 + odds)
    return dict(zip(numbers, chances.tolist(), strict=True))


def evidence(script: Script, reading: Reading) -> Shortlist:
    index = script.index
    stems = content_stems(reading.text)
    by_phrasing = index.likeness(reading)
    votes = index.votes(by_phrasing.blend())
    hinted, told = index.hints(reading)
    likeness = np.array(
        [*_by_wording(index, by_phrasing), votes, *_by_intent(index, reading), hinted]
    )
    coverage = np.array([*_by_coverage(index, stems or [""]), told])
    leads = likeness - likeness.max(axis=1, keepdims=True)
    columns = np.vstack([likeness, leads, coverage, index.mean_intent.max(axis=1)])
    promise = likeness.sum(axis=0) + coverage[1] + script.taught * _VOTE_SCALE * votes
    numbers = np.argsort(-promise, kind="stable")[:SHORTLIST].tolist()
    overall = _of_question(script, reading, stems)
    cues = _cues(reading.text)
    rest = np.array([[*_of_line(script, n, cues), *overall] for n in numbers])
    return Shortlist(
        numbers, np.hstack([columns.T[numbers], rest], dtype=np.float32), votes[numbers]
    )


def _by_wording(index: Index, likeness: Likeness) -> list[Floats]:
    return [
        np.add.reduceat(likeness.by_vector, index.starts) / index.sizes,
        *(np.maximum.reduceat(measure, index.starts) for measure in (*likeness, likeness.blend())),
        *(measure[index.starts] for measure in likeness),
    ]


def _by_intent(index: Index, reading: Reading) -> list[Floats]:
    model = intent_model()
    return [
        dot(index.any_intent, reading.intents),
        dot(np.sqrt(index.mean_intent), np.sqrt(reading.intents)),
        dot(index.any_intent, model.broadened(reading.intents)),
        dot(index.any_intent, model.narrowed(reading.intents)),
    ]


def _by_coverage(index: Index, stems: list[str]) -> list[Floats]:
    """How much of the question each line accounts for: by word, by intent, and by its answer."""
    users = [intent_model().uses(stem)[0] for stem in stems]
    asked, answered = index.asked.holds(stems), index.answered.holds(stems)
    implied = np.array([index.any_intent[:, used].max(axis=1, initial=0) for used in users])
    meant = np.maximum(asked, implied)
    # The first answer is the complaint, which any question may name.
    explained = np.maximum(np.maximum(meant, answered), answered[:, :1])
    rarity = np.array([1 / np.sqrt(2 + len(used)) for used in users])[:, None]
    shares = [(held * rarity).sum(0) / rarity.sum() for held in (asked, meant, answered, explained)]
    return [*shares, ((1 - explained) * rarity).max(axis=0), index.asked.cosines(stems)]


def _of_line(script: Script, number: int, asked: tuple[bool, ...]) -> list[float]:
    line = script.lines[number]
    pairs = zip(asked, _cues(script.headings[number]), strict=True)
    cues = [x for a, b in pairs for x in (a and b, a and not b, b and not a)]
    return [number == 0, math.log1p(len(line.also_asked)), *cues]


@lru_cache(maxsize=2048)
def _cues(text: str) -> tuple[bool, ...]:
    return tuple(bool(cue.search(text)) for cue in _CUES)


def _of_question(script: Script, reading: Reading, stems: list[str]) -> list[float]:
    return [
        float(reading.intents.max()),
        intent_model().chance(reading.intents, TALK),
        math.log1p(len(stems)),
        math.log(max(len(script.lines), 40)),
    ]


def _score(features: Floats) -> Floats:
    network = _network()
    hidden = np.tanh(features @ network["hidden"] + network["bias"])
    scores: Floats = hidden @ network["output"] + features @ network["direct"] + network["offset"]
    return scores


@cache
def _network() -> dict[str, Floats]:
    fitted = fitted_file("ranking.json")
    return {name: np.array(values, dtype=np.float32) for name, values in fitted.items()}


def ruled_out(script: Script, numbers: Sequence[int], question: str) -> set[int]:
    return _about_another(script, numbers, question) | _opposite(script, numbers, question)


def _about_another(script: Script, numbers: Sequence[int], question: str) -> set[int]:
    """The lines about a relative if the question is about the patient, and the reverse."""
    if _ABOUT_RELATIVE.match(question):
        return {n for n in numbers if not RELATIVE.search(_wordings(script, n))}
    if RELATIVE.search(question) or not re.search(r"\byou\b", question):
        return set()
    of_family = intent_model().of_family(script.index.mean_intent[numbers])
    return {n for n, chance in zip(numbers, of_family, strict=True) if chance >= 0.6}


def _opposite(script: Script, numbers: Sequence[int], question: str) -> set[int]:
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


def _wordings(script: Script, number: int) -> str:
    line = script.lines[number]
    return " ".join([line.topic, line.question, *line.also_asked]).lower()
