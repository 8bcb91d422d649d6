"""Negation: what a text denies, what it rules out and what it declines to do."""

import re
from collections.abc import Iterator
from functools import lru_cache

from osce.language.sentences import split_sentences
from osce.language.vocabulary import terms

# "Can't" is no negation: "can't lie flat" reports a symptom.
_NO = r"no|not|never|none|nothing|nobody|neither|nor|without|den(?:y|ies|ied)|negative for"
_NEGATION = re.compile(
    rf"\b(?:{_NO}|non|(?:do|does|did|is|are|was|were|have|has|had|would)n['’]t)\b", re.IGNORECASE
)
_OPENING = r"\W*(?:(?:oh|well|actually|um)\W+)*"
_STARTS_WITH_NO = re.compile(rf"{_OPENING}(?:{_NO}|nope|negative)\b", re.IGNORECASE)
_STARTS_WITH_YES = re.compile(
    rf"{_OPENING}(?:(?:yes|yeah|yep|i do(?! not)|a (?:little|bit))\b|i have\.)", re.IGNORECASE
)
_DENIED_LIST = re.compile(
    r"\s*(?:the )?(?:patient |s?he )?(?:also )?(?:denies|reports no|negative for|no)"
    r"(?: experiencing| having)?(?: any)? (.+)",
    re.IGNORECASE,
)
_ABSENCE = re.compile(r"\b(?:absen\w+|lack\w*|negative|non\w+)\b", re.IGNORECASE)
_IMPLIED_ABSENCE = re.compile(
    r"\b(?:loss|unable|inability|cannot|can't|normal|clear|intact|stopped|un\w+ed|afebrile"
    r"|\w+less|despite|missed|poor|little|well)\b",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(
    r"[;:]|\b(?:but|though|although|except|just|only)\b|, (?:and |so )?(?=(?:I|it|s?he|my|the)\b)",
    re.IGNORECASE,
)
# A negation reaches past a comma only along a list: of single words, or one that ends in "or".
_SCOPE = re.compile(
    r"non\W\w+|.{0,200}\bn?or\b[^,]*|[^,]*(?:, (?:and )?[\w-]+(?=\s*(?:[,.!?]|$)))*", re.IGNORECASE
)
_ENDS_NORMAL = re.compile(r"\b(?:negative|normal|fine|okay|unchanged)\W*$", re.IGNORECASE)
_LONGEST_NORMAL = 7

_RULED_OUT = re.compile(
    r"\b(?:unlikely|rule[ds] out|excluded|no evidence|not likely|(?:can't|cannot) be"
    r"|(?:it|this|that) is(?: not|n't)|is(?: not|n't) (?:it|the|likely|present))\b"
    r"|\b(?:absent|is not|isn't)\W*$|^\W*(?:no\W*$|not (?:the|this|it)\b)",
    re.IGNORECASE,
)
_DOUBTED = re.compile(r"\b(?:less likely|doubt\w*)\b", re.IGNORECASE)
_REJECTED_CLAUSE = re.compile(
    r"\b(?:(?:is|are|'s|does|do)(?: not|n't)(?! (?:sure|certain|know|want|your fault))"
    r"|(?:don't|do not) (?:think|believe|need)|doubt|unlikely|no (?:need|signs?|evidence)"
    r"|(?:won't|will not) (?:need|be|do|order))\b[^,;:—]*?(?=[,;:—]|\bbut\b|$)",
    re.IGNORECASE,
)
_DECLINED = re.compile(
    r"^\W*(?:no|not|none|nothing|avoid)\b|\b(?:no need|skip|omit|defer(?:red)?|unnecessary)\b"
    r"|(?:\bnot|n't) (?:need|indicat|necess|requir|order|want(?! to miss))"
    r"|(?:^|[:,(] ?|\b(?:I|we) (?:\w+ )?)(?:(?:would|will|do|shall) not|won't|wouldn't|don't)\b"
    r"(?! (?:want to )?miss)",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def has_negation(text: str) -> bool:
    return bool(_NEGATION.search(text))


def starts_with_no(text: str) -> bool:
    return bool(_STARTS_WITH_NO.match(text))


def starts_with_yes(text: str) -> bool:
    return bool(_STARTS_WITH_YES.match(text))


def is_bare_no(answer: str) -> bool:
    """Whether it is a denial of a few words, such as "No, not at all"."""
    return starts_with_no(answer) and len(answer.split()) < 5


def denied_list(sentence: str) -> str:
    """The "fever, cough or rash" of "Denies fever, cough or rash"; empty for other sentences."""
    found = _DENIED_LIST.fullmatch(sentence)
    return found[1] if found else ""


@lru_cache(maxsize=256)
def states_absence(finding: str) -> bool:
    """Whether it says that something is absent: "no fever", "nontender", "lack of sleep"."""
    return has_negation(finding) or bool(_ABSENCE.search(finding))


def implies_absence(finding: str) -> bool:
    """Whether it has a word such as "absent", "normal" or "painless", which a "no" can support."""
    return bool(_ABSENCE.search(finding) or _IMPLIED_ABSENCE.search(finding))


@lru_cache(maxsize=1024)
def polarity(text: str) -> tuple[frozenset[str], frozenset[str]]:
    """The terms that the text affirms, and those that it denies or calls normal."""
    present: set[str] = set()
    absent: set[str] = set()
    for clause in _clauses(text):
        is_normal = _ENDS_NORMAL.search(clause) and len(clause.split()) <= _LONGEST_NORMAL
        for part, is_negated in _scopes(clause):
            (absent if is_negated or is_normal else present).update(terms(part))
    return frozenset(present), frozenset(absent - present)


def without_negated(text: str) -> str:
    """The text without its negations and the words that they govern."""
    parts = (part for clause in _clauses(text) for part in _scopes(clause))
    return "; ".join(part for part, is_negated in parts if not is_negated)


def rules_out(text: str) -> bool:
    """Whether it rejects a diagnosis: "ruled out", "unlikely", "this is not"."""
    return bool(_RULED_OUT.search(text))


def doubts(text: str) -> bool:
    """Whether it rules a diagnosis out, or only calls it doubtful or less likely."""
    return rules_out(text) or bool(_DOUBTED.search(text))


@lru_cache(maxsize=1024)
def without_rejected(sentence: str) -> str:
    """The sentence without clauses such as "I don't think it is a stroke"."""
    return _REJECTED_CLAUSE.sub("", sentence)


def declines(text: str) -> bool:
    """Whether it names a maneuver or a test only to say that it will not be done."""
    return bool(_DECLINED.search(text))


def _clauses(text: str) -> list[str]:
    return [clause for sentence in split_sentences(text) for clause in _CLAUSE_END.split(sentence)]


def _scopes(clause: str) -> Iterator[tuple[str, bool]]:
    """The clause in parts, each with whether a negation governs it."""
    start = 0
    while (cue := _NEGATION.search(clause, start)) and (scope := _SCOPE.match(clause, cue.start())):
        yield clause[start : cue.start()], False
        yield clause[cue.end() : scope.end()], True
        start = scope.end()
    yield clause[start:], False
