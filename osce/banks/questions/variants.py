"""Variants of a question: shuffled options and shifted ages, the same in every process."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import groupby
from string import ascii_uppercase as LETTERS

from osce.banks.questions.question import Question
from osce.core.hashing import digest
from osce.core.text import words

_HOW_MANY = frozenset({"all", "none", "both", "neither", "either", "any", "each", "some", "two"})
_GLUE = frozenset(
    (
        *("and", "or", "nor", "but", "not", "except", "only", "just", "also", "plus", "alone"),
        *("of", "the", "is", "are", "apply", "applies", "be", "can", "may", "same", "as", "then"),
        *("correct", "incorrect", "true", "false", "right", "wrong", "equally", "through", "to"),
        *("option", "options", "choice", "choices", "answer", "answers", "statement", "statements"),
    )
).union(_HOW_MANY)
_THE_OTHERS = _GLUE.union(
    ("these", "those", "them", "other", "others", "above", "below", "following", "preceding"),
    ("previous", "given", "listed", "mentioned", "provided", "shown", "here", "three", "four"),
    ("more", "than", "one", "no", "responses", "alternatives"),
)
_THE_ABOVE = re.compile(
    r"\b(?:all|none|both|neither|either|any|each|one|more|some|two) (?:of )?(?:the )?"
    r"(?:above|foregoing|preceding|(?:options|choices|answers) (?:above|below|given|listed))\b"
    r"(?![ -](?:\d|the\b|average|normal))"
    r"|^(?:all|none|both|neither) of (?:these|those) \w+\W*$",
    re.I,
)
_NAMES_A_LABEL = re.compile(
    r"\b(?i:options?|choices?|answers?|same as|as in|as for) \(?([A-Z])\b(?![-+/]| cells?\b)"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")
_QUANTITY = re.compile(r"\d(?:[./:–-]|,(?=\d\d)| to )\d|[%<>=°]")


def shuffled(question: Question, seed: int) -> Question:
    """The order hangs on the seed and the question's own text, not on its file or its row."""
    if refers_to_labels(question.options):
        return question
    order: list[str] = []
    # No option crosses an anchor, since that would change what "the above" covers.
    for anchored, run in groupby(question.options, lambda at: is_anchor(question.options[at])):
        order += sorted(run, key=lambda at: at if anchored else _lot(question, at, seed))
    options = {new: question.options[old] for new, old in zip(LETTERS, order, strict=False)}
    answer = LETTERS[order.index(question.answer)]
    return question.model_copy(update={"options": options, "answer": answer})


def is_anchor(text: str) -> bool:
    """Whether it is "all of the above", or one of its kin."""
    said = words(text)
    opens_so = bool(said) and (said[0] in _HOW_MANY or said[0] in ("more", "no", "not"))
    is_about_the_others = opens_so and _THE_OTHERS.issuperset(said) and said != ["no"]
    return is_about_the_others or bool(_THE_ABOVE.search(text))


def refers_to_labels(options: Mapping[str, str]) -> bool:
    """True for "A and C" and "1 and 2". False for "45,X", "vitamins A and D" and a lone letter."""
    # Where every option is such numbers, they are those of a list in the stem.
    if 0 < sum(_names_places(text, len(options)) for text in options.values()) < len(options):
        return True
    return any(_names_letters(text, options.keys() - {own}) for own, text in options.items())


def _names_places(text: str, count: int) -> bool:
    said = [re.sub(r"(?<=\d)(?:st|nd|rd|th)\Z", "", word) for word in words(text)]
    places = {*map(str, range(1, count + 1)), *_ORDINALS}
    is_about_places = _THE_OTHERS.issuperset(set(said) - places) and not _QUANTITY.search(text)
    return is_about_places and len(said) > 1 and not places.isdisjoint(said)


def _names_letters(text: str, labels: set[str]) -> bool:
    said = words(text)
    # Letters may be run together, as in "Both AB".
    named = {word for word in said if labels >= set(word.upper()) and [*word] == sorted(set(word))}
    if named - _GLUE and len(said) > 1 and _THE_OTHERS.issuperset(set(said) - named):
        return True
    return not labels.isdisjoint(_NAMES_A_LABEL.findall(text))


def _lot(question: Question, letter: str, seed: int) -> str:
    return digest([seed, question.stem, letter, question.options[letter]])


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
