"""Small shifts of the ages in a stem, so that a memorised question no longer matches exactly."""

import re
from decimal import Decimal

from osce.banks.questions.question import Question
from osce.core.hashing import digest

MOST_DAYS = 14
MOST_SHARE = 0.1
"""Of the age itself: two weeks would turn a newborn's case into another one."""

_DAYS_IN = {"y": 365.25, "m": 365.25 / 12, "w": 7, "d": 1, "h": 1 / 24}
_NUMBER = r"\d{1,3}(?:\.\d{1,2})?"
_GAP = r"[\s\-‐-―]"
_TO = r"-?\s(?:to|through)\s|-to-|[-–]"
_UNIT = r"(?P<unit>(?P<years>year|yr)|month|mo|week|wk|day|hour|hr)s?\b"
# "A 3-day-old rash" and "a 2-week-old femur fracture" tell a duration. A "burn victim" has an age.
_THING = (
    r"(?(years)|(?:\s(?!with\b|has\b|at\b|in\b)[a-z]+)?)\s"
    r"(?:fetus|foetus|embryo|pregnancy|gestation|history|wound|scar|rash|lesion|ulcer|burn|bruise"
    r"|fracture|injury|laceration|infarct|infarction|hematoma|clot|thrombus|graft|stent|catheter"
    r"|prosthesis|sample|specimen|culture|colony|house|building|food|rice|leftover)s?\b"
    r"(?!\s(?:victim|patient|survivor|student|teacher|professor|worker|handler|farmer|painter))"
)
# Such as "45-year-old", "3 months of age" and "45 y/o".
_BEFORE_ITS_WORDS = re.compile(
    rf"(?<![\w/])(?<!\d[.,])(?P<ages>{_NUMBER}(?:(?:{_TO}){_NUMBER})?){_GAP}?"
    rf"(?:{_UNIT}\.?{_GAP}{{1,2}}(?:olds?|of\sage)\b(?!{_THING})|(?:yo[mf]?|y/o|y\.o)\b)",
    re.I,
)
# Such as "aged 60", "at the age of 12 years" and "ages 40 to 60".
_AFTER_ITS_WORDS = re.compile(
    r"\b(?:(?P<kind>[a-z]{1,15})\s)?(?:(?P<pair>ages|aged\sbetween)|aged?)(?::|\sof)?\s"
    rf"(?P<ages>(?>{_NUMBER})(?:(?:{_TO}|(?(pair),?\sand\s|(?!))){_NUMBER})?+)"
    rf"(?![\w%/]|[.,:]\d)(?:{_GAP}{_UNIT})?+(?!\s(?:ago|later|earlier|minute))",
    re.I,
)
_OTHER_KINDS = re.compile(
    r"gestational|postmenstrual|menstrual|conceptional|fetal|corrected|bone|skeletal|mental"
    r"|developmental|reading|middle|for",
    re.I,
)


def jittered(question: Question, seed: int) -> Question:
    pieces, done, own_seed = [], 0, digest([seed, question.stem])
    for (start, end), unit in sorted(_ages(question.stem).items()):
        age = _shifted(Decimal(question.stem[start:end]), _DAYS_IN[unit], own_seed)
        pieces += [question.stem[done:start], str(age)]
        done = end
    return question.model_copy(update={"stem": "".join(pieces) + question.stem[done:]})


def _ages(stem: str) -> dict[tuple[int, int], str]:
    """Where each age stands, and the initial of its unit."""
    labelled = _AFTER_ITS_WORDS.finditer(stem)
    phrases = [
        *(found for found in labelled if not _OTHER_KINDS.fullmatch(found["kind"] or "")),
        *_BEFORE_ITS_WORDS.finditer(stem),
    ]
    return {
        number.span(): (phrase["unit"] or "year")[0].lower()
        for phrase in phrases
        for number in re.compile(_NUMBER).finditer(stem, *phrase.span("ages"))
    }


def _shifted(age: Decimal, days_in_unit: float, seed: str) -> Decimal:
    """By some hundredths of its unit. An age that is given twice moves the same way twice."""
    reach = int(100 * min(MOST_DAYS / days_in_unit, MOST_SHARE * float(age)))
    steps = [step for step in range(-reach, reach + 1) if (100 * age + step) % 100 and step]
    moved = [age + Decimal(step).scaleb(-2) for step in steps]
    fitting = [each for each in moved if _takes_an(each) == _takes_an(age)]
    lot = int(digest([seed, str(age), days_in_unit]), 16)
    return fitting[lot % len(fitting)] if fitting else age


def _takes_an(age: Decimal) -> bool:
    """The article must still fit, so "an 18-year-old" never becomes 17.98."""
    return int(age) in (8, 11, 18) or 80 <= age < 90
