"""Negation: what a text denies, rules out, declines to do or advises against."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from osce.language.sentences import split_sentences
from osce.language.vocabulary import terms

# "Can't" is no negation: "can't lie flat" reports a symptom.
_NO = r"no|not|never|none|nothing|nobody|neither|nor|without|den(?:y|ies|ied)|negative for"
_NEGATION = re.compile(
    rf"\b(?:{_NO}|non|(?:do|does|did|is|are|was|were|have|has|had|would)n['’]t)\b", re.IGNORECASE
)
_OPPOSITES = {"no": "any", "never": "ever", "nothing": "anything", "nobody": "anybody", "not": ""}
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
_DECLINED = re.compile(
    r"^\W*(?:no|not|none|nothing|avoid)\b|\b(?:no need|skip|omit|defer(?:red)?|unnecessary)\b"
    r"|(?:\bnot|n't) (?:need|indicat|necess|requir|order|want(?! to miss))"
    r"|(?:^|[:,(] ?|\b(?:I|we) (?:\w+ )?)(?:(?:would|will|do|shall) not|won't|wouldn't|don't)\b"
    r"(?! (?:want to )?miss)",
    re.IGNORECASE,
)

_NEW_ADVICE = re.compile(
    r"""[;:—()] | \ [-–]\ | \b(?:but|so|because|since|although|though|whereas|which)\b
    | (?=\b(?:if|unless|whenever|(?:until|while|before)\ (?:I|we|you|they|s?he|it))\b)
    | (?:,|,?\ and|,?\ then|,?\ as)\ (?=(?:I|we|you|it|s?he|they|that|this|there|let|please|just)\b)
    | ,\ (?:and|then)\b
    | (?:,|\ and)\ (?=(?:call|ring|phone|dial|come|go|get|tell|take|use|keep|start|see|stay|have|ask
        |give|put|try|rest|check|review|drain|bring|send|stop|avoid)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_SUPPOSED = re.compile(
    r"""\W*(?:if|unless|whenever|should\ (?:you|s?he|the|it))\b[^,]*
    | \W*(?:(?:and|that|okay|now|I\ (?:see|know|hear|understand|gather))\ )*(?:you|s?he)
      (?:(?:'ve|'s|\ have|\ has)\ been | (?:'re|'s|\ are|\ is)\ (?:taking|using|on)
        | (?:\ also|\ usually|\ still|\ only|\ just|'ve|\ have)?
          \ (?:takes?|took|taken|uses?|had|were|was|said|told|thought|(?!need)\w+ed))\b.*""",
    re.IGNORECASE | re.VERBOSE,
)
_TURNS = re.compile(
    rf"""\b(?: (?P<idiom>no\ wonder|(?:not|can't\ be|cannot\ be)\ (?:only|sure|certain)|or\ not
          | (?:can't|cannot|don't)\ (?:\w+\ )?(?:rule|exclude|see\ why)|no\ (?:harm|reason\ why)
          | why\ (?:not|don't)|nothing\ to\ do\ with)
      | {_NO}|cannot|\w+n't|instead\ of|rather\ than|other\ than|against
      | (?P<stop>stop(?:ping)?|avoid(?:ing)?|quit(?:ting)?|discontinue|giv(?:e|ing)\ up|skip
          | (?:hold|stay|keep|come|lay|leave)\ (?:\w+\ )?off|away\ from|out\ of(?=\ the\ )
          | steer\ clear|cut\ out|throw\ (?:out|away)|hesitate|forget) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_CONDEMNED = re.compile(
    r"""\b(?:(?:won't|wouldn't|not|doesn't|don't|can't|isn't)\ (?:\w+\ )?
          (?:help|work|fix|treat|touch|enough|safe|needed|necessary|an\ option|a\ good\ idea)
      | (?:is|are|'s|be)\ (?:\w+\ )?(?:dangerous|unsafe|risky|harmful|wrong|a\ mistake|too\ late)
      | (?:is|are)\ (?:out(?!\ of)|off\ (?:limits|the\ table))
      | (?:has|have|needs?)\ to\ (?:stop|go)(?!\ \w)
      | (?:could|would|can|may|might|will)\ (?:\w+\ )?
          (?:harm|damage|kill|risk|worsen|make\ (?:\w+\ ){1,3}worse) )\b""",
    re.IGNORECASE | re.VERBOSE,
)
_LEADS_ON = re.compile(r" (?:(?:need|have|reason|want you|ever|just|suddenly) )?(?:to )?", re.I)
_WARNING = re.compile(
    r"""\b(?:don't|do\ not|mustn't|shouldn't|(?:must|should|'m|'re|am|are)\ not(?=\ (?!\w+ed\b))
          |(?:I|we)\ (?:won't|can't|cannot)|(?<!'s\ )(?<!is\ )(?<!are\ )never(?!\ \w+s\b))
        \ (?!(?:\w+\ )?(?:need|bother|worr|have\ to|call|ring|think|see|mean|matter|tell|mention))
    | \b(?:tempt\w+|mistake|worst|last\ thing|myth|unsafe|risky|wrong|whatever\ you|no\ account)\b
    | \b(?:is|be|'s|too)\ dangerous\b | \b(?:not|n't)\ (?:be\ )?(?:safe|something|one|a\ case)\b
    | \b(?<!I\ )(?<!we\ )(?<!you\ )(?:would|could)\b | \b(?:usually|normally),?\ (?:I|we)\b""",
    re.IGNORECASE | re.VERBOSE,
)

Stance = Literal["for", "against", "if"]
"""`if` is for what is only supposed, or reported of the patient."""


class Span(NamedTuple):
    text: str
    stance: Stance
    is_turn: bool = False
    """Whether it is a word, such as "never" or "stop", that sets the stance of the next span."""


@lru_cache(maxsize=4096)
def has_negation(text: str) -> bool:
    return bool(_NEGATION.search(text))


def affirmed(text: str) -> str:
    """What a denial is about: "any fever" from "no fever", "you do" from "you don't"."""

    def opposite(found: re.Match[str]) -> str:
        return _OPPOSITES.get(found[0].lower(), re.sub("n['’]t$", "", found[0]))

    return " ".join(_NEGATION.sub(opposite, text).split())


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


def warns(sentence: str) -> bool:
    """Whether it forbids something or names a risk, however far that reaches in the sentence."""
    return bool(_WARNING.search(sentence))


def stances(sentence: str) -> list[list[Span]]:
    """Each clause in spans: what it advises, what it advises against and what it only supposes."""
    clauses = filter(str.strip, _NEW_ADVICE.split(sentence.replace("’", "'")))
    return [list(_spans(clause)) for clause in clauses]


def _spans(clause: str) -> Iterator[Span]:
    if condition := _SUPPOSED.match(clause):
        yield Span(condition[0], "if")
        clause = clause[condition.end() :]
    stance: Stance = "for"
    start = 0
    for turn in _TURNS.finditer(clause):
        if turn["idiom"]:
            continue
        before = clause[start : turn.start()]
        # "Don't stop the steroids" advises them.
        is_undone = turn["stop"] and stance == "against" and _LEADS_ON.fullmatch(before)
        yield Span(before, "against" if not start and _CONDEMNED.search(clause) else stance)
        yield Span(turn[0], "against" if is_undone else "for", is_turn=True)
        stance, start = "for" if is_undone else "against", turn.end()
    yield Span(clause[start:], "against" if not start and _CONDEMNED.search(clause) else stance)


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
