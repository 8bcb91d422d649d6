"""Detects rudeness, jargon, compassion, false comfort and words meant for the examiner."""

import re
from functools import lru_cache

from osce.core.text import words
from osce.core.transcript import SCORN
from osce.language.negation import has_negation
from osce.language.sentences import MOST_CHARACTERS, split_sentences
from osce.language.vocabulary import phrases, word_list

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
    r"|just answer(?! (?:as|what|yes|with))|spit it out|don.?t have all day)\b",
    re.IGNORECASE,
)
_TECHNICAL_ENDING = re.compile(r"\w{3}(?:ectomy|otomy|opathy|uria|pnea|megaly|lithiasis|plasia)$")
_GLOSS = re.compile(
    r"\(|—| - |\b(?:called|known as|means?|meaning|which is|that is|in other words|term for"
    r"|we call|doctors call)\b|, (?:an?|or) ",
    re.IGNORECASE,
)

_FALSE_COMFORT = re.compile(
    r"\b(?:nothing to worry about|(?:i|we) (?:promise|guarantee) (?:that )?(?:you|it|s?he|every)"
    r"\w*(?:'ll| will)|(?:everything|you|s?he|it)(?: will|'ll|(?: is| are|'s|'re) going to) be"
    r" (?:just |perfectly )?(?:fine|ok|okay|all right|alright)|definitely (?:not|nothing))\b",
    re.IGNORECASE,
)
_HONEST = re.compile(r"\b(?:can't|cannot|won't|not|wish|hope|whether|if|until|most)\b", re.I)
_COMPASSION = re.compile(
    r"\b(?:sorry|understandabl[ey]|i (?:\w+ )?(?:understand|know|realize|appreciate|imagine|hear)\b"
    r"|i can (?:see|tell)|(?:can|may) (?:be|feel) (?:\w+ )?(?:hard|difficult)|must (?:be|feel|have)"
    r"|frighten|scar(?:y|ed)|terrif|upsetting|overwhelming|distressing|miserable|exhausting|a shock"
    r"|frustrating|unsettling|a worrying|shaken|courage|brave|(?:that|this) sounds|glad you"
    r"|(?:natural|normal|reasonable|okay|right) to (?:be|feel|worry)|no wonder|makes sense that you"
    r"|(?:not|\w+n't) (?:your fault|easy|alone)|blame yourself|right (?:thing|call)|here for you"
    r"|a lot to (?:take|carry|hear|deal|cope|absorb)|(?:you are|you're) (?:\w+ )?worried"
    r"|(?:hard|rough|awful|difficult|tough) (?:\w+ )?(?:time|day|night|week|month|year|news)"
    r"|(?:been|went) through|it(?:'s| is) (?:\w+ )?(?:hard|natural)\b"
    r"|your (?:worry|fear|concern) (?:is|about))",
    re.IGNORECASE,
)
_INVITATION = re.compile(
    r"\b(?:(?:any|other|more|further|what|have) (?:\w+ ){0,2}(?:questions?|concerns?|worries)"
    r"|(?:anything|something|what) else|(?:anything|what) (?:\w+ ){0,4}(?:ask|explain|know)"
    r"|(?:go|gone) (?:over|through (?:\w+ )?again)|how does (?:\w+ ){1,2}sound|me to repeat"
    r"|unanswered|clarify|on your mind"
    r"|anything (?:\w+ ){0,2}(?:unclear|worrying|on your mind)|questions)\b",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"\b(?:i (?:think|suspect|believe|doubt|suggest|recommend|advise)|(?:most )?likel(?:y|iest)"
    r"|probably|(?:this|it) (?:looks|sounds) like|points? to|the (?:diagnosis|plan) is"
    r"|(?:results?|tests?|scan) (?:shows?|showed|found|confirm\w*)"
    r"|you(?:'ll| will)? need|we(?:'ll| will| must) \w+|could (?:\w+ ){0,2}cause)\b",
    re.IGNORECASE,
)
_OFFER = re.compile(r"\?|\b(?:please|feel free|let me know|tell me|happy to|ask me)\b", re.I)

_LINK = re.compile(r"\b(?:the|an?|of|and|or|to|for|with|in|because|your?|is|i)\b", re.IGNORECASE)
_MISPLACED_LINK = re.compile(
    r"\b(?:the|(?-i:a)|an|your|of)(?= +(?:of|and|or|to|for|with|in|because|is|i) )"
    r"|\b(?:the|(?-i:a)|an|your)(?= +(?:the|(?-i:a)|an|your) )",
    re.IGNORECASE,
)
_LEAST_MISPLACED = 3
_LONGEST_KEYWORD_LIST = 400

_BEHAVIOURS = {
    "introduction": r"my name is|my name's|i(?:'m| am) (?:dr|doctor)\b"
    r"|i(?:'m| am) (?:\w+,? ){0,6}(?:doctors?|students?|physicians?|residents?)\b",
    "open_question": r"what(?:'s| has)? (?:brings|brought)|how (?:can|may) i help|own words"
    r"|from the start|tell me (?:\w+ ){0,3}(?:more|what|about (?:it|that|this))"
    r"|been (?:going on|happening)",
    "perspective": r"what (?:do|did) you (?:\w+ )?(?:think|make of)|any (?:\w+ )?"
    r"(?:ideas?|thoughts) (?:\w+ ){0,2}what|(?:were|are) you hoping"
    r"|(?:what|anything)[^?]{0,40}(?:worr|concern|afraid)[^?]{0,60}\?",
    "summary": r"to (?:summari[sz]e|sum up|recap)|let me (?:just )?(?:summari[sz]e|recap)"
    r"|(?:make sure|check|if) (?:that )?i(?:'ve| have)? (?:got|underst)",
    "consent": r"(?:(?:ok|okay|all ?right|mind) (?:\w+ ){0,2}if i|may i|happy for me|permission)"
    r"[^?.]{0,60}(?:exam|listen|look|feel|check)"
    r"|exam[^?.]{0,60}if that(?:'s| is) (?:ok|all ?right)",
    "understanding": r"make sense|(?:is|was) (?:that|everything|all that) clear"
    r"|(?:tell|say|repeat|explain) (?:\w+ ){0,2}back",
}
_SHOWS = {name: re.compile(rf"\b(?:{phrase})", re.I) for name, phrase in _BEHAVIOURS.items()}


def behaviours_in(said: str) -> set[str]:
    """Those that fixed phrases show. It needs no model, so it can complete any patient's mark."""
    said = said[:MOST_CHARACTERS].replace("’", "'")
    shown = {name: bool(phrase.search(said)) for name, phrase in _SHOWS.items()}
    shown["understanding"] |= "question" in said.lower() and invites_questions(said)
    shown |= {"empathy": shows_compassion(said), SCORN: bool(rude_words(said))}
    return {name for name, is_shown in shown.items() if is_shown}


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


def rude_words(said: str) -> str:
    """Words that are denied, as in "it is not all in your head", are not rude."""
    said = said[:MOST_CHARACTERS]
    for found in _RUDE.finditer(said):
        lead_up = re.split("[,.;?!]", said[max(0, found.start() - 30) : found.start()])[-1]
        if not has_negation(lead_up):
            return found[0]
    return ""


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


def shows_compassion(sentence: str) -> bool:
    return bool(_COMPASSION.search(sentence))


def gives_an_opinion(said: str) -> bool:
    """Whether a statement in it says what is wrong, or what should happen next."""
    statements = (part for part in split_sentences(said) if not part.endswith("?"))
    return any(map(_OPINION.search, statements))


def invites_questions(sentence: str) -> bool:
    return bool(_INVITATION.search(sentence) and _OFFER.search(sentence))


def gives_false_comfort(sentence: str) -> bool:
    """Whether it says that all will be well, and not "I can't promise that all will be well"."""
    comfort = _FALSE_COMFORT.search(sentence)
    return comfort is not None and not _HONEST.search(sentence[: comfort.start()])
