"""Reading the prose of clinical notes: lists, ages and companions, and a diagnosis's names."""

import re

from osce.language.sentences import split_sentences

_NOTHING = re.compile(
    r"\W*(?:(?:none|nil|n/?a)\b(?! of\b)|not (?:applicable|available|obtained|performed|done|taken"
    r"|provided|specified|mentioned|listed|recorded|possible|examined)\b"
    r"|(?:information|details) not\b|(?:unable to|cannot be) (?:obtain|perform|examine)"
    r"|no (?:\w+ ){0,3}(?:findings?|exam|examination|information|vital signs|vitals)"
    r"(?: (?:is |are |was |were )?(?:mentioned|listed|provided|specified|performed|available"
    r"|given|done|possible|required)\b|\W*$)|$)",
    re.IGNORECASE,
)
_NO_EXAM = re.compile(
    r"\W*(?:(?:the )?(?:child|patient|infant|baby) (?:is |was )?"
    r"(?:not (?:present|here|available|examined)|at home|absent)"
    r"|(?:the |a )?(?:physical )?exam\w* (?:is |was |could |can ?)?not"
    r"|(?:there (?:is|was) )?no (?:physical )?exam"
    r"|(?:deferred|not assessed|not conducted|unable to assess)\W*$"
    r"|.{0,60}\b(?:tele)?phone)",
    re.IGNORECASE,
)
_ADJECTIVE = re.compile(r"[\w-]+(?:al|ic|ive|ous|ary|ed|ent|ute)|left|right|mild|severe", re.I)


def says_nothing(text: str) -> bool:
    """Whether the text only marks an absence, as `N/A` and `None mentioned` do."""
    return _NOTHING.match(text[:200]) is not None


def says_no_exam(text: str) -> bool:
    """Whether the text only says that nobody was examined, as in a telephone call."""
    return says_nothing(text) or _NO_EXAM.match(text[:200]) is not None


def sentences(text: str) -> list[str]:
    """In a note, a line break is only wrapping."""
    return split_sentences(" ".join(text.split()))


def split_list(text: str, marks: str = ",") -> list[str]:
    """The entries between marks that are outside brackets, without `and` or `or` before them."""
    entries, depth, start = [], 0, 0
    for position, character in enumerate(text):
        depth = max(0, depth + (character == "(") - (character == ")"))
        if character in marks and not depth and not text[position + 1 : position + 2].isdigit():
            entries.append(text[start:position])
            start = position + 1
    trimmed = (entry.strip(" .") for entry in (*entries, text[start:]))
    return [re.sub(r"^(?:and|or|nor) ", "", entry) for entry in trimmed if entry]


def is_adjective(text: str) -> bool:
    return len(text) < 30 and _ADJECTIVE.fullmatch(text) is not None


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalized(text: str) -> str:
    """For use inside a sentence. An abbreviation keeps its capitals."""
    return text[:1].lower() + text[1:] if text[1:2].islower() else text


CARERS = (
    "(?:grand|step)?(?:mother|father|parent)s?|mom|mum|dad|guardian|caregiver|caretaker|carer"
    "|babysitter|aunt|uncle|wife|husband|spouse|daughter|son|sister|brother"
)
ADULT = 18

_AGE = re.compile(
    r"\b(\d{1,3}(?:\.\d)?)[- ]?(year|yr|month|mo|week|day|hour)s?[- ]old|\b(\d{1,3}) ?y/?o\b", re.I
)
_IN_A_YEAR = {"month": 12, "mo": 12, "week": 52, "day": 365, "hour": 8760}
_SEXES = {
    "female": "female|woman|girl|lady|daughter|primigravida",
    "male": "male|man|boy|gentleman|son",
}


def ages_in(text: str) -> list[float]:
    """In years, in the order of the text."""
    ages = [
        round(float(number or years) / _IN_A_YEAR.get(unit.lower(), 1), 3)
        for number, unit, years in _AGE.findall(text)
    ]
    newborn = [0.0] if re.search(r"\b(?:newborn|neonate)\b", text, re.I) else []
    return [age for age in ages if age <= 120] or newborn


def sex_in(text: str) -> str:
    found = re.search(rf"\b(?:({_SEXES['female']})|{_SEXES['male']})\b", text, re.I)
    return ("female" if found[1] else "male") if found else ""


def parent_in(text: str) -> str:
    """Such as `the mother`, or nothing."""
    found = re.search(
        r"\b((?:grand)?(?:mother|father|parent)|mom|mum|dad|guardian|caregiver)s?\b", text, re.I
    )
    return f"the {found[1].lower()}" if found else ""


_BRACKETS = re.compile(r"\(([^()]*)\)")
_LEAD_IN = re.compile(r"^(?:e\.?g\.?|i\.?e\.?|such as|including|or other|or|likely)[,: ]+", re.I)
_STANDS_ALONE = re.compile(r"[A-Z]{2,6}|\w+(?:itis|osis|oma|ema|thorax|asthma|monia)")


def synonyms_in(name: str) -> tuple[str, ...]:
    """`Gout or pseudogout` gives each, and `Heart failure (HF)` the words and the letters."""
    bare = " ".join(_BRACKETS.sub(" ", name).split())
    found = [bare, *_alternatives(bare)]
    for aside in _BRACKETS.findall(name):
        entries = split_list(_LEAD_IN.sub("", aside.strip()))
        found += [entry for entry in entries if not is_adjective(entry)]
    return tuple(dict.fromkeys(other for other in found if len(other) > 1 and other != name))


def _alternatives(name: str) -> list[str]:
    options = [option.strip() for option in re.split(" and/or | or | vs\\.? |/", name)]
    if len(options) < 2 or not all(options):
        return []
    first, last = options[0].split(), options[-1].split()
    names = []
    for option in options:
        if is_adjective(option) and last[1:]:  # viral or bacterial pneumonia
            names.append(" ".join([option, *last[1:]]))
        elif " " not in option and first[1:] and not _STANDS_ALONE.fullmatch(option):
            names.append(" ".join([*first[:-1], option]))  # vocal cord polyp or nodule
        else:
            names.append(option)
    return names
