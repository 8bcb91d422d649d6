"""What a turn states about the patient in place of asking: a summary, or an assumption."""

import re
from functools import lru_cache

from osce.core.text import words
from osce.language.history.intents import Reading, intent_model
from osce.language.history.topic_and_manner import nearest_topic, read_sentences
from osce.language.negation import has_negation, polarity
from osce.language.questions import is_question
from osce.language.shared_topics import MORE, SUMMARY

_MOST_CLAIMS = 8
_SUMS_UP = re.compile(
    r"(?:(?:ok|okay|right|alright|all right),? )*(?:(?:(?:just )?(?:to|so i'm)|let me|in summary)"
    r"[\w' ]{0,30}[,:] |what i'm hearing is |so,? )+"
)
_CHECK = re.compile(
    r"(?:^|, )(?:(?:is )?(?:that|this) (?:all )?)?(?:right|correct|so|yes|yeah|ok|okay)$"
)
_ASSUMES = re.compile(
    r"(?:^|, |\band |\bso )i(?:'m|'d|'ll| am| would| will)?(?: just)? (?:assum|presum|guess|gather"
    r"|expect|imagin|take it|don't suppose|put down)\w*(?: that)?,?|, then$"
)
_NEXT_CLAIM = re.compile(r"[,;:] (?:and |but |so )?| (?:and|but) (?=(?:no|not|never|you\w*|it)\b)")
_ABOUT_THE_DOCTOR = re.compile(r"(?:i|we|let|don't|do not|please|it says)\b")
_ALL_WELL = re.compile(r"\b(?:normal(?:ly)?|fine|well|regular|hardly|barely|first time)\b")


def summary_topic(said: str) -> str | None:
    """The shared topic of a turn that sums up, and at most asks for a check or for more."""
    asking = [reading for sentence, reading in read_sentences(said) if is_question(sentence)]
    if not (_summed_up(said) and all(map(_only_checks, asking))):
        return None
    return MORE if asking and nearest_topic(asking[-1], in_part=True)[0] == MORE else SUMMARY


def doubtful_claims(said: str) -> list[str]:
    """What a patient must not let pass if it is wrong: a summary's denials, and assumptions."""
    claims = [claim for claim in _summed_up(said) if _denies(claim)]
    for sentence, reading in read_sentences(said):
        if "?" not in sentence and _ASSUMES.search(reading.text):
            is_kind = intent_model().chance(reading.intents, ["empathy"]) > 0.5
            assumed = _claims(_ASSUMES.sub(", ", reading.text))
            claims += [claim for claim in assumed if _denies(claim) or not is_kind]
    return list(dict.fromkeys(claims))[:_MOST_CLAIMS]


def is_borne_out(claim: str, answer: str) -> bool:
    """Whether the answer denies what the claim denies, as "White, never green" does."""
    (_, denied), (present, absent) = polarity(claim), polarity(answer)
    return bool(denied & absent) and not denied & present


@lru_cache(maxsize=64)
def _summed_up(said: str) -> list[str]:
    read = read_sentences(said)
    is_checked = len(read) > 1 and "?" in read[-1][0] and _only_checks(read[-1][1])
    found = []
    for sentence, reading in read:
        text = _CHECK.sub("", reading.text)
        if "?" in sentence and text == reading.text:
            continue
        opening = _SUMS_UP.match(text)
        claims = _claims(text[opening.end() :] if opening else text)
        if any(map(is_question, claims)):
            continue
        is_meant = intent_model().chance(reading.intents, ["summary"]) >= (0.2 if opening else 0.5)
        is_list = len(claims) > 2 and (opening or is_checked or text.startswith("you've "))
        # "So no fever and no cough, is that right?" has nothing but denials, so it asks.
        if (is_meant or is_list) and len(claims) > 1 and not all(map(has_negation, claims)):
            found += claims
    return found


def _only_checks(reading: Reading) -> bool:
    is_check = intent_model().chance(reading.intents, ["check-back", "anything-else"]) > 0.5
    return is_check or bool(_CHECK.search(reading.text))


def _claims(text: str) -> list[str]:
    pieces = (piece.strip(" ,") for piece in _NEXT_CLAIM.split(text))
    return [
        piece for piece in pieces if len(words(piece)) > 1 and not _ABOUT_THE_DOCTOR.match(piece)
    ]


def _denies(claim: str) -> bool:
    return has_negation(claim) or bool(_ALL_WELL.search(claim))
