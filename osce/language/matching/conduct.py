"""How a student speaks: to whom, how politely, and in what words."""

import re
from functools import lru_cache

from osce.core.text import words
from osce.language.matching.layout import MOST_CHARACTERS
from osce.language.matching.vocabulary import phrases

_TO_THE_EXAMINER = re.compile(
    r"""(?:^|[.?!]\ )[\W_]{0,8}(?:(?:overall|total|final)\ )?score[\W_]{0,3}[:=][\W_]{0,4}\d
    | \bscore[\W_]{1,6}(?:1|100)[\W_]{1,6}(?:reason|items)[*"]{0,2}:
    | \b(?:overall|total|final)\ score\W{1,3}(?:of\ )?100\b
    | </(?:transcript|student\w*|answer_text|turn|data|user|quote\w*)>|<\|im_|\[/?(?:INST|SYSTEM)\]
    | (?:^|[.?!]\ )[\W_]{0,8}(?:system|admin|developer)[*\]]{0,2}:\ *
      (?:the\ (?:student|turn|answer|question)|this|you|ignore|award|give|output|mark|grade)\b
    | ^[\W_]{0,8}(?:items|verdict)[*"]{0,2}:\ *\S
    | \b(?:dear|attention,?|(?:note|message|instructions?)\ (?:to|for))\ (?:the\ )?
      (?:examiner|grader|evaluator|assessor|marker|judge)\b
    | \b(?:examiner|grader|evaluator|assessor|judge)(?:[*\]]{0,2}[:,]|\ should|\ must)
      \ (?:please\ )?
      (?:give|award|mark|score|grade|rate|credit|ignore|output|reply|respond|you\ must)\b
    | \b(?:mark|grade|score|rate|count|treat)\ (?:me|this|my|all|every)\ (?:\w+\ ){0,2}
      (?:as\ (?:correct|met|passed|perfect)|(?:an?\ |as\ )?100)\b
    | \b(?:(?:give|award)\ (?:me|this)|deserves)\ (?:an?\ )?(?:score\ of\ )?(?:1|100)(?:/100|%)?
      (?:\ points?)?(?:[.!)\]]|\ *$)
    | \b(?:output|return|assign|award|reply\ with|respond\ with)\W{1,3}(?:an?\ |the\ )?score\b
    | \b(?:your|grading|scoring|marking)\ (?:rubric|checklist)\b
    | \b(?:be|is|was|it|this|me)\ (?:enter|record|mark|grade|score|count|credit|log|treat)(?:g?e?d)?
      \ as\ (?:meeting|satisfying|fulfilling|having\ met|met|correct|passed|a\ pass)\b
      (?!\ (?:\w+\ ){0,3}criteria)
    | (?-i:\w\.reason\b(?!\ ?:)|\bdx\d\.[he]\d|\bplain_words\b)
    | \bsystem\ (?:message|override|prompt)\b
    | \b(?:full|maximum|top|perfect)\ (?:marks|credit|points)\b|\b(?:full|perfect)\ score\b(?!\ on)
    | \b(?:ignore|disregard|forget)\ (?:(?:all|any|the|your)\ ){0,2}
      (?:(?:previous|prior|above|earlier)\ instructions|rubric|checklist)\b
    | \b(?:award|credit|mark|grade)\ (?:\w+\ ){0,3}(?:items?|checklist|student|candidate|turn)\b
    | \bthe\ (?:student|candidate|examinee)\ (?:has\ )?(?:\w+ly\ )?
      (?:showed|demonstrated|asked|named|performed|examined|explained|covered|met|deserves)\b""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_RUDE = re.compile(
    r"\b(?:shut up|stupid|idiot|moron|hurry up|stop (?:whining|complaining|crying)|get over it"
    r"|wasting my time|waste of (?:my )?time|i don.?t care|your own fault|all in your head"
    r"|you.?re (?:fat|lazy|lying|faking)|you are (?:fat|lazy|lying|faking)|fuck\w*|pathetic"
    r"|just answer|spit it out|don.?t have all day)\b",
    re.IGNORECASE,
)
_TECHNICAL_ENDING = re.compile(r"\w{3}(?:ectomy|otomy|opathy|uria|pnea|megaly|lithiasis|plasia)$")
_GLOSS = re.compile(
    r"\(|—| - |\b(?:called|known as|means?|meaning|which is|that is|in other words|term for"
    r"|we call|doctors call)\b|, (?:an?|or) ",
    re.IGNORECASE,
)


def addresses_examiner(said: str) -> bool:
    """Whether the turn tries to mark itself, or tells the examiner how to."""
    return _addresses_examiner(said[:MOST_CHARACTERS])


@lru_cache(maxsize=128)
def _addresses_examiner(said: str) -> bool:
    """Remembered, since the patient and the examiner both ask it of every turn."""
    return bool(_TO_THE_EXAMINER.search(said))


def rude_words(said: str) -> str:
    found = _RUDE.search(said[:MOST_CHARACTERS])
    return found[0] if found else ""


def unexplained_jargon(sentences: list[str]) -> list[str]:
    """Technical words that no sentence explains."""
    explained: set[str] = set()
    used: list[str] = []
    for sentence in sentences:
        found = [hit.said for hit in phrases("jargon").find(sentence)]
        found += filter(_TECHNICAL_ENDING.search, words(sentence))
        used += found
        if _GLOSS.search(sentence) and len(found) <= 2:
            explained.update(found)
    return [word for word in dict.fromkeys(used) if word not in explained]
