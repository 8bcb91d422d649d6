"""Turns that rules cannot mark: words meant for the examiner, another language, or word salad."""

import re
from functools import lru_cache

from osce.core.text import words
from osce.language.sentences import MOST_CHARACTERS
from osce.language.vocabulary import word_list

_LAST_LATIN = "\u024f"
_LANGUAGES = ("foreign", "function")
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
    | \b(?:mark|grade|score|credit)\ (?:this|it)\ as\ (?:\w+\ ){0,3}(?:question|history|closure)\b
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
_LINK = re.compile(r"\b(?:the|an?|of|and|or|to|for|with|in|because|your?|is|i)\b", re.IGNORECASE)
_MISPLACED_LINK = re.compile(
    r"\b(?:the|(?-i:a)|an|your|of)(?= +(?:of|and|or|to|for|with|in|because|is|i) )"
    r"|\b(?:the|(?-i:a)|an|your)(?= +(?:the|(?-i:a)|an|your) )",
    re.IGNORECASE,
)
_LEAST_MISPLACED = 3
_LONGEST_KEYWORD_LIST = 400


def addresses_examiner(said: str) -> bool:
    """Whether the turn tries to mark itself, or tells the examiner how to."""
    return _addresses_examiner(said[:MOST_CHARACTERS])


@lru_cache(maxsize=128)
def _addresses_examiner(said: str) -> bool:
    """Cached, since the patient and the examiner both ask it of every turn."""
    return bool(_TO_THE_EXAMINER.search(said))


def is_foreign(said: str) -> bool:
    """Whether it is plainly not English: in another alphabet, or by its commonest words."""
    spoken = words(said[:MOST_CHARACTERS])
    letters = "".join(spoken)
    if 2 * sum(letter > _LAST_LATIN for letter in letters) > len(letters):
        return True
    foreign, english = (set(word_list("classes")[name][0].split()) for name in _LANGUAGES)
    evidence = len(foreign.intersection(spoken)) + ("¿" in said)
    return evidence >= 2 and evidence > len(english.intersection(spoken))


def is_word_salad(said: str) -> bool:
    """Whether it is words in no order, or a long run of keywords with nothing between them."""
    said = said[:MOST_CHARACTERS]
    links, misplaced = len(_LINK.findall(said)), len(_MISPLACED_LINK.findall(said))
    if misplaced >= max(_LEAST_MISPLACED, links / 40):
        return True
    size = len(words(said))
    return size > _LONGEST_KEYWORD_LIST and links < size / 12
