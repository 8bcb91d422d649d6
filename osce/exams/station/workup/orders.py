"""The tests that a student's turn names, whatever its layout. The case plays no part in this."""

import re
from collections.abc import Iterator

from osce.core.text import one_line, words
from osce.exams.station.workup.matching import Terms, is_familiar, is_specific, term_class, terms_of
from osce.language.negation import declines
from osce.language.sentences import sentences

LONGEST_NAME = 12
"""In words. Longer text is not read as a test's name."""

_LEAD_IN = re.compile(
    r"^[\w' ,]{0,100}\b(?:order|obtain|request|get|send|perform|run|start with|like|want|need"
    r"|(?:let's|let us|let me|please|'ll|will) (?:check|do)|can I have) (?:to )?",
    re.IGNORECASE,
)
_SMALL_WORDS = re.compile(r"^(?:(?:and|also|then|please|to|check|do|an?|the|some) )+", re.I)
_BECAUSE = (
    r"\b(?:because|since|given|due to|in order to|looking for|so that|as this|which|for possible"
    r"|(?<!like )(?<!want )(?<!need )to (?:rule|check|look|assess|evaluate|exclude|confirm|see"
    r"|screen|detect|identify|help|determine|measure|find|guide|get|test|establish|investigate))\b"
)
_REASON = re.compile(rf"^{_BECAUSE}[^,]*,\s*|{_BECAUSE}.*", re.IGNORECASE)
_NOT_AN_ORDER = re.compile(r"\W*(?:hold|if|reasons?|rationale|why|purpose)\b", re.IGNORECASE)
_TALK = re.compile(
    r"\b(?:what|when|how|who|your|s?he|it|they|these|this|the patient|suspect|think|likely|based"
    r"|suggests?|should|could|may|might|will|was|were|has|am|sorry|hello)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"[:()\[\]]|\s[-–]\s|—")
_BRACKETS = re.compile(r"[(\[][^()\[\]]*[)\]]")
_AFTER_BRACKETS = re.compile(r"(?<=[)\]])(?:[,;]| and) ")
_JOINT = re.compile(
    r"[,;+]|(?<!\bw)/|(?<!\bu)&"
    r"|(?<!\btype)(?<!\bgroup)(?<!\bthick)(?<!\bu)\s(?:and|plus)\s(?!sensitivit|without)",
    re.IGNORECASE,
)


def tests_named(text: str) -> list[str]:
    """In the student's own words. Some may be too vague to place, such as `blood tests`."""
    parts = (part for sentence in sentences(text) for part in _between_brackets(sentence))
    return [name for part in parts for name in _in_sentence(part)]


def _between_brackets(sentence: str) -> list[str]:
    """A list goes on after an aside, as in `CBC (for anemia), ECG`, unless a reason has begun."""
    if _orders_nothing(sentence):
        return []
    parts = _AFTER_BRACKETS.split(sentence)
    reasoned = (n for n, part in enumerate(parts) if _REASON.search(_BRACKETS.sub("", part)))
    last = next(reasoned, len(parts) - 1)
    return [*parts[:last], ", ".join(parts[last:])]


def _in_sentence(sentence: str) -> list[str]:
    """In `Labs: CBC, BMP` the tests follow the colon, and in `CBC: for anemia` they lead."""
    if _orders_nothing(sentence):
        return []
    bare = _without_lead_in(_REASON.sub("", sentence))
    pieces = [list(_names(piece)) for piece in _ASIDE.split(bare)]
    familiar = [names for names in pieces if any(map(is_familiar, names))]
    if bare.endswith(":") and not familiar:
        return []  # A heading.
    specific = [names for names in pieces if any(is_specific(terms_of(name)) for name in names)]
    is_led_by_a_test = pieces[0] in specific and ":" not in bare
    return pieces[0] if is_led_by_a_test else (familiar or specific or pieces)[0]


def _names(piece: str) -> Iterator[str]:
    for part in _rejoined(_JOINT.split(piece)):
        name = one_line(_SMALL_WORDS.sub("", _without_lead_in(part)), 120).strip(" .!?\"'")
        is_name = 0 < len(words(name)) <= LONGEST_NAME and not _TALK.search(name)
        if is_name and not _orders_nothing(name):
            yield name


def _orders_nothing(text: str) -> bool:
    return declines(text) or bool(_NOT_AN_ORDER.match(text))


def _without_lead_in(text: str) -> str:
    found = _LEAD_IN.match(text)
    return text[found.end() :] if found and not is_familiar(found[0]) else text


def _rejoined(parts: list[str]) -> list[str]:
    """`CT of the abdomen and pelvis` is one test, and so is `head and neck CT`."""
    joined: list[str] = []
    for part in filter(None, map(str.strip, parts)):
        has_room = joined and len(words(joined[-1])) < LONGEST_NAME
        if has_room and _belong_together(terms_of(joined[-1]), terms_of(part)):
            joined[-1] += f" and {part}"
        else:
            joined.append(part)
    return joined


def _belong_together(first: Terms, second: Terms) -> bool:
    sites, imaging = term_class("sites"), term_class("imaging")
    is_one_place = bool(first and second) and (first <= sites or second <= sites)
    return is_one_place and (bool((first | second) & imaging) or (first | second) <= sites)
