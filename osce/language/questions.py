"""Whether a turn asks, and for how many things. It goes by the words alone, so all roles agree."""

import re
from collections.abc import Iterable
from functools import lru_cache

from osce.core.text import words
from osce.language.manner import behaviours_in
from osce.language.negation import starts_with_no
from osce.language.sentences import sentences

_ASKS = re.compile(
    r"""\?\W*$ | ^(?:(?:and|so|now|okay|ok|also|please|next|first),?\ )*
        (?:tell(?!\ (?:us\ if|staff|them|the|your|every))
          |describe|list|talk\ me|walk\ me|i(?:'d|\ would)\ like\ to\ (?:know|hear)
          |i\ (?:was\ )?wonder|any|have\ you|do\ you|did\ you|are\ you|is\ there
          |(?:what|when|where|who|how)(?!\ (?:an?|awful|you|we|i|people)\b))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_QUESTION = re.compile(
    r"\?\W*$|^\W*(?:(?:do|does|did|are|is|have|has|were|was) (?:you|s?he|there)|tell me)\b", re.I
)
_CHECKS_BACK = re.compile(
    r"\b(?:is (?:that|this) (?:all ?right|ok(?:ay)?|right|correct|fair)|have i (?:got|missed)"
    r"|did i (?:get|miss)|your (?:full )?name|date of birth|how old are you|call you)\b",
    re.IGNORECASE,
)
_FILLERS = re.compile(
    r",? ?\b(?:u[hm]+|erm?|you know|i mean)\b,?|\b(\w+(?: \w+)?), (?=\1\b)", re.IGNORECASE
)
_EXAMPLES = re.compile(
    r",? (?:such as|including|for (?:example|instance)|e\.g\.)\b.*|\([^()]*\)"
    r"|, (?:like|say|particularly|especially|either)\b.*",
    re.IGNORECASE,
)
_NEXT_QUESTION = re.compile(
    r"(?:[,;]|,? (?:and|or)) (?=(?:what|when|where|who|why|how|which|any"
    r"|(?:do|does|did|is|are|was|were|has|have|can|could) (?:you|s?he|it|they|there|your|any))\b)",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^(?:.{0,200}?[,:;] (?:but )?)?(?=(?:what|when|where|who|why|how|which|any|do|does"
    r"|did|is|are|was|were|has|have|can|could|would|tell)\b)",
    re.IGNORECASE,
)
_ALTERNATIVES = re.compile(
    r"(?:(?:is|was) (?:it|that|this|the)|does it feel|would you|what|when|where|who|why|which"
    r"|how(?! about| (?:is|are) your))\b(?! about)",
    re.IGNORECASE,
)
_NEXT_IN_LIST = re.compile(r"[,;/] ?(?:(?:and|or) )?| (?:and|or) ")
_ASIDE = re.compile(
    r"(?:(?:mrs?|ms|miss|sir|madam|please|ever|even|at all|recently|lately|now|if|like|i|you|that"
    r"|anything (?:like|else|of)|not)\b.*|anything|something|so on)?\W*",
    re.IGNORECASE,
)
_ASIDE_WORDS = frozenset(words("ok okay right alright all fine yeah yes no so um uh hello"))
_SUBJECT = re.compile(r"\b(?:i|we|you|your|it|that|this|let|thank\w*|hello|hi|good|ok\w*)\b", re.I)
_RECAP = re.compile(r"(?:so|to (?:summari[sz]e|recap|sum up)|in summary)\b.*\.$", re.IGNORECASE)
_WORDS_IN_A_KEYWORD = 2.5
_FROM_THE_START = re.compile(r"\b(?:own words|from the (?:very )?(?:start|beginning|top))\b", re.I)
_BARE_INVITATION = re.compile(
    r"""(?:(?:and|so|ok|okay|please|right|mm\w*|hmm|i\ see|can\ you|could\ you|would\ you)\ )*
    (?: (?:tell\ me|say|explain)(?:\ an?\ (?:little|bit))*\ (?:more|everything)
      | go\ on|carry\ on|keep\ going|continue|elaborate|(?:and\ )?then\ what|what\ else
      | (?:is\ there\ )?anything\ (?:else|more) )
    (?:\ (?:about|on)\ (?:it|that|this)|\ for\ me|\ please|\ at\ all)*""",
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def things_asked(said: str) -> int:
    """Each question counts, and each entry of a list in one. Courtesies and examples do not."""
    is_speech = bool(_SUBJECT.search(said))
    asking = (s for s in sentences(said) if _asks(s) and not _is_aside(s))
    return sum(_things_in(s) for s in asking if _ASKS.search(s) or not is_speech or _is_terse(s))


def script_cost(questions: Iterable[str]) -> int:
    """How much of the allowance it takes to ask every line of a script."""
    return sum(max(1, things_asked(question)) for question in questions)


def has_question_form(sentence: str) -> bool:
    """Unlike `is_question`, it never takes advice such as "When it hurts, rest" for a question."""
    return bool(_QUESTION.search(sentence))


@lru_cache(maxsize=1024)
def is_question(sentence: str) -> bool:
    """Whether it asks by its form: with a question mark, as a request, or by its first words."""
    return bool(_ASKS.search(_FILLERS.sub("", sentence).strip()))


def invites_the_story(said: str) -> bool:
    """Whether its one question asks for an account, "from the start" or "in your own words"."""
    asking = [s for s in sentences(said) if _asks(s)]
    return len(asking) == 1 and bool(_FROM_THE_START.search(asking[0]))


@lru_cache(maxsize=1024)
def is_bare_invitation(said: str) -> bool:
    """Whether it asks only for more, as "Go on" does, and names no topic."""
    asking = [s for s in sentences(said) if _asks(s) or _is_invitation(s)]
    return bool(asking) and all(map(_is_invitation, asking))


def _is_aside(sentence: str) -> bool:
    """As in "Okay, right." and "Hello?", which name nothing."""
    return not set(words(sentence)) - _ASIDE_WORDS


def _is_terse(sentence: str) -> bool:
    """Whether it is a list of keywords, and not advice such as "Rest, and call for chest pain"."""
    entries = _NEXT_IN_LIST.split(sentence)
    is_short = sum(len(words(entry)) for entry in entries) <= _WORDS_IN_A_KEYWORD * len(entries)
    return (
        is_short and len(entries) > 2 and not (starts_with_no(sentence) or _RECAP.match(sentence))
    )


def _is_invitation(sentence: str) -> bool:
    return bool(_BARE_INVITATION.fullmatch(" ".join(words(sentence))))


def _asks(sentence: str) -> bool:
    """A list of keywords asks too, though it has no question mark."""
    if _CHECKS_BACK.search(sentence) or behaviours_in(sentence) & {"perspective", "consent"}:
        return False
    return bool(_ASKS.search(sentence)) or not (_SUBJECT.search(sentence) or "," not in sentence)


def _things_in(sentence: str) -> int:
    asked = _LEAD_IN.sub("", _EXAMPLES.sub("", _FILLERS.sub("", sentence)), count=1)
    return sum(map(_entries, _NEXT_QUESTION.split(asked)))


def _entries(question: str) -> int:
    """The choices in "Is it sharp, dull or burning?" are one thing."""
    if _ALTERNATIVES.match(question):
        return 1
    _, *more = _NEXT_IN_LIST.split(question)
    return 1 + sum(not _ASIDE.fullmatch(entry) for entry in more)
