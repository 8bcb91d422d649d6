"""How likely each line is to be the one that a single question asks for."""

import math
import re
from functools import cache, lru_cache

import numpy as np

from osce.matching.history.index import Index
from osce.matching.history.intents import Floats, Reading, dot, fitted_file, intent_model
from osce.matching.history.script import Script
from osce.matching.history.wording import RELATIVE, content_stems

SMALL_TALK = ("greeting", "name", "permission")
TELLING = ("empathy", "advice", "instruction")
SHORTLIST = 8

_ABOUT_RELATIVE = re.compile(
    r"(?:how \w+ |what )?(?:does|do|did|is|are|was|has|have) (?:(?:either|any) of )?your "
    r"(?:parents|mother|father|mom|dad|brother|sister|wife|husband|spouse|\w*friend|roommate)s? "
    r"(?!.*\b(?:you|your|notic\w+|say|said|see|think|live|living|alive)\b)"
)
# Sentence vectors barely tell these apart, so each is compared on its own.
_CUES = (
    RELATIVE,
    re.compile(r"\b(?:better|relie\w+|eas[ei]\w*|help\w*|alleviat\w+|improv\w+|sooth\w+)\b"),
    re.compile(r"\b(?:wors\w+|aggravat\w+|exacerbat\w+|intensif\w+)\b"),
    re.compile(r"\b(?:how long|since when|when (?:did|was|were)|how many (?:years|days|weeks))\b"),
    re.compile(r"\bhow (?:much|many|often|frequently)\b"),
    re.compile(r"\b(?:before|previous\w*|past|prior|ever|history)\b"),
)


def rank(script: Script, reading: Reading) -> dict[int, float]:
    """The probability of the likeliest lines. What is left of 1 is for "none of them"."""
    numbers, features = evidence(script, reading)
    scores = np.mean([_score(features, network) for network in _networks()], axis=0)
    odds = np.exp(np.minimum(scores, 50)) * [_same_person(script, n, reading) for n in numbers]
    return dict(zip(numbers, (odds / (1 + odds.sum())).tolist(), strict=True))


def evidence(script: Script, reading: Reading) -> tuple[list[int], Floats]:
    """A shortlist of lines, and a row of features for each."""
    index = script.index
    likeness = np.array([*_by_wording(index, reading), *_by_intent(index, reading)])
    coverage = np.array(_by_coverage(index, reading))
    leads = likeness - likeness.max(axis=1, keepdims=True)
    columns = np.vstack([likeness, leads, coverage, index.mean_intent.max(axis=1)])
    numbers = np.argsort(-likeness.sum(axis=0) - coverage[1], kind="stable")[:SHORTLIST].tolist()
    overall = _of_question(index, reading)
    cues = _cues(reading.text)
    rows = [[*columns[:, n].tolist(), *_of_line(script, n, cues), *overall] for n in numbers]
    return numbers, np.array(rows, dtype=np.float32)


def _same_person(script: Script, number: int, reading: Reading) -> bool:
    """False if one is plainly about the patient, and the other about a relative."""
    line = script.lines[number]
    if _ABOUT_RELATIVE.match(reading.text):
        return any(
            RELATIVE.search(t.lower()) for t in (line.topic, line.question, *line.also_asked)
        )
    if RELATIVE.search(reading.text) or not re.search(r"\byou\b", reading.text):
        return True
    return bool(intent_model().of_family(script.index.mean_intent[number]) < 0.6)


def _by_wording(index: Index, reading: Reading) -> list[Floats]:
    cosines, overlaps, blend = index.likeness(reading)
    return [
        np.maximum.reduceat(cosines, index.starts),
        np.add.reduceat(cosines, index.starts) / index.sizes,
        cosines[index.starts],
        np.maximum.reduceat(overlaps, index.starts),
        np.maximum.reduceat(blend, index.starts),
        index.votes(blend),
    ]


def _by_intent(index: Index, reading: Reading) -> list[Floats]:
    model = intent_model()
    return [
        dot(index.any_intent, reading.intents),
        dot(np.sqrt(index.mean_intent), np.sqrt(reading.intents)),
        dot(index.any_intent, model.broadened(reading.intents)),
        dot(index.any_intent, model.narrowed(reading.intents)),
        dot(index.hinted, reading.intents),
    ]


def _by_coverage(index: Index, reading: Reading) -> list[Floats]:
    """How much of the question each line accounts for: by word, by intent, and by its answer."""
    stems = content_stems(reading.text) or [""]
    users = [intent_model().uses(stem)[0] for stem in stems]
    asked = np.array([index.asked.holds(stem) for stem in stems])
    answered = np.array([index.answered.holds(stem) for stem in stems])
    implied = np.array([index.any_intent[:, used].max(axis=1, initial=0) for used in users])
    meant = np.maximum(asked, implied)
    # The first answer is the complaint, which any question may name.
    explained = np.maximum(np.maximum(meant, answered), answered[:, :1])
    rarity = np.array([1 / np.sqrt(2 + len(used)) for used in users])[:, None]
    shares = [(held * rarity).sum(0) / rarity.sum() for held in (asked, meant, answered, explained)]
    told = dot(index.answer_hinted, reading.intents)
    return [*shares, told, ((1 - explained) * rarity).max(axis=0), index.asked.cosines(stems)]


def _of_line(script: Script, number: int, asked: tuple[bool, ...]) -> list[float]:
    line = script.lines[number]
    pairs = zip(asked, _cues(script.headings[number]), strict=True)
    cues = [x for a, b in pairs for x in (a and b, a and not b, b and not a)]
    return [number == 0, math.log1p(len(line.also_asked)), *cues]


@lru_cache(maxsize=2048)
def _cues(text: str) -> tuple[bool, ...]:
    return tuple(bool(cue.search(text)) for cue in _CUES)


def _of_question(index: Index, reading: Reading) -> list[float]:
    return [
        float(reading.intents.max()),
        intent_model().chance(reading, *SMALL_TALK, *TELLING),
        np.log1p(len(content_stems(reading.text))),
        np.log(max(len(index.sizes), 40)),
    ]


def _score(features: Floats, network: dict[str, Floats]) -> Floats:
    hidden = np.tanh(features @ network["hidden"] + network["bias"])
    scores: Floats = hidden @ network["output"] + features @ network["direct"] + network["offset"]
    return scores


@cache
def _networks() -> list[dict[str, Floats]]:
    return [
        {name: np.array(values, dtype=np.float32) for name, values in network.items()}
        for network in fitted_file("ranking.json")
    ]
