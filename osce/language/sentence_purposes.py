"""Which part of a consultation each of a doctor's sentences belongs to."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from osce.core.case import ExamItem
from osce.language.maneuvers import read_maneuvers
from osce.language.manner import invites_questions, shows_compassion
from osce.language.questions import is_question
from osce.language.sentences import sentences, split_sentences

Purpose = Literal["question", "examination", "advice", "courtesy", "note", "remark"]

_NOTE = re.compile(
    r"""^[^\w\n]{0,8} (?:finish:\W{0,8})?
    ( (?:diagnosis\ ?\#?1\b
        |(?:(?:final\ |likely\ |differential\ )?diagnos[ie]s|differential)\W{0,3}:)
      .*? ) (?=^\W{0,4}plan\W{0,3}:|\Z)""",
    re.IGNORECASE | re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_EXAMINES = re.compile(
    r"""^\W*(?:exam(?:ine[sd]?|ination)?\b|(?:palpat|auscultat|percuss|inspect)\w*|listens?\ to)
      | \ -\ because\ | ^[(\[].*\b(?:check|look|feel|press|test|tap|examin|listen)
      | \b(?:let\ me|let's|i(?:'m|\ am)|i(?:'d|\ would)\ like\ to|i(?:'ll|\ will)|(?:may|can|if)\ i)
        \ (?:(?:just|now|also|first|gently|quickly|going\ to|gonna),?\ )*
        (?:examin|listen|palpat|press|feel(?:ing)?\ (?:your|the|for)|tap|inspect|shine
          |check(?:ing)?\ (?:your|the)|test(?:ing)?\ your|look(?:ing)?\ (?:at|in)
          |(?:have|take)\ a\ (?:\w+\ )?(?:look|listen|feel))""",
    re.IGNORECASE | re.VERBOSE,
)
_ADVISES = re.compile(
    r"""\b(?:you(?:'ll|\ will)?\ (?:really\ |also\ )?
        (?:should|must|need\ to|ought|can\ take|could\ try)
      | (?:i|we)(?:'d|\ would|'ll|\ will)?\ (?:\w+ly\ |also\ )?(?:recommend|advise|suggest|suspect)
      | (?:i|we)(?:'d|\ would)?\ (?:like|want|need)\ you\ to\ (?!tell|describe|rate|point|think)
      | (?:i|we)(?:'ll|\ will|\ can|\ should|\ need\ to|(?:'m|'re|\ am|\ are)\ (?:going\ to|gonna)
          |(?:'d|\ would)\ like\ to)\ (?:also\ |just\ )?
        (?:give|prescribe|send|order|arrange|refer|admit|book|treat|run|call|start\ you
          |get\ (?:a|some|you)
          |do\ (?:a|an|some)|see\ you|put\ you|keep\ you)
      | i\ (?:think|believe|doubt)\ (?:that\ )?
        (?:this|it|you(?!\ (?:said|mentioned|told))|what|we|your|the)
      | (?:this|it|that)(?:'s|\ is)?\s
        (?:most\ likely|probably|(?:could|may|might)\ be\ (?:an?|due|from))
      | (?:sounds|looks)\ like\ (?:an?|you\ (?:have|may|might)|you've\ got)
      | the\ (?:plan|next\ step|treatment|diagnosis|likeliest|most\ likely)\b | my\ advice
      | why\ don't\ you|make\ sure\ (?:you|to)|come\ back\ (?:if|in)|it(?:'s|\ is)\ important )
    | ^(?:(?:and|so|ok|okay|please|just|um|uh|also|now|then),?\ )*
      (?:take\ (?!a\ (?:seat|deep)|your\ time|me\ )|stop|quit|avoid|drink\ (?:more|less|plenty|lots)
        |try\ (?!to\ (?:remember|describe))|rest\b|go\ (?:home|to|straight)|call\b(?!\ me)|cut\ down
        |(?:don't|do\ not)\ (?!worry)|(?:plan|treat|order|impression|assessment):)""",
    re.IGNORECASE | re.VERBOSE,
)
_ASKS_FIRST = re.compile(
    r"(?:(?:and|so|ok|okay|um|uh|now),? )*(?:(?:do|does|did|is|are|was|were|has|have|any\w*|how"
    r"|what(?! (?:i|we)\b)|when(?! you\b)|where|who|which|can you|could you|would you say)\b)",
    re.IGNORECASE,
)
_TAG = re.compile(r",? (?:ok|okay|all ?right|right|yeah)\?\W*$", re.IGNORECASE)
_OPINION = re.compile(
    r"\b(?:i (?:think|suspect|believe|doubt|suggest|recommend|advise)|(?:most )?likel(?:y|iest)"
    r"|probably|(?:this|it) (?:looks|sounds) like|points? to|the (?:diagnosis|plan) is"
    r"|(?:results?|tests?|scan) (?:shows?|showed|found|confirm\w*)"
    r"|you(?:'ll| will)? need|we(?:'ll| will| must) \w+|could (?:\w+ ){0,2}cause)\b",
    re.IGNORECASE,
)


def purposes(said: str, exam: Sequence[ExamItem]) -> Iterator[tuple[Purpose, str]]:
    """Each sentence of a turn with what it is for. A written differential comes last, whole."""
    for sentence in sentences(_NOTE.sub("", said)):
        yield _purpose(sentence, exam), sentence
    for note in _NOTE.findall(said):
        yield "note", note


def gives_an_opinion(said: str) -> bool:
    """Whether a statement in it says what is wrong, or what should happen next."""
    statements = (part for part in split_sentences(said) if not part.endswith("?"))
    return any(map(_OPINION.search, statements))


def _purpose(sentence: str, exam: Sequence[ExamItem]) -> Purpose:
    asks = is_question(_TAG.sub("", sentence))
    if _EXAMINES.search(sentence) and read_maneuvers(sentence, exam):
        return "examination"
    if _ADVISES.search(sentence) and not (asks and _ASKS_FIRST.match(sentence)):
        return "advice"
    if invites_questions(sentence) or (shows_compassion(sentence) and not asks):
        return "courtesy"
    return "question" if asks else "remark"
