"""Small rules for the lists and sentences of clinical notes."""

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
