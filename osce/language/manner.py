"""A student's manner, by fixed phrases: behaviours, rudeness, jargon and false comfort."""

import re

from osce.core.text import words
from osce.core.transcript import SCORN
from osce.language.negation import has_negation
from osce.language.sentences import MOST_CHARACTERS
from osce.language.vocabulary import phrases

_RUDE = re.compile(
    r"\b(?:shut up|stupid|idiot|moron|hurry up|stop (?:whining|complaining|crying)|get over it"
    r"|wasting my time|waste of (?:my )?time|i don.?t care|your own fault|all in your head"
    r"|you.?re (?:fat|lazy|lying|faking)|you are (?:fat|lazy|lying|faking)|fuck\w*|pathetic"
    r"|just answer(?! (?:as|what|yes|with))|spit it out|don.?t have all day"
    r"|you should be ashamed)\b",
    re.IGNORECASE,
)
_ASKS_ABOUT = re.compile(
    r"\b(?:when(?:ever)?|while|ha(?:ve|s|d) to|feel|felt|told you|(?:does|did|will) s?he"
    r"|you (?:ever )?(?:think|worry))\b",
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
_OFFER = re.compile(r"\?|\b(?:please|feel free|let me know|tell me|happy to|ask me)\b", re.I)


_BEHAVIOURS = {
    "introduction": r"my name is|my name's|i(?:'m| am) (?:dr|doctor)\b"
    r"|i(?:'m| am) (?:\w+,? ){0,6}(?:doctors?|students?|physicians?|residents?)\b",
    "open_question": r"what(?:'s| has)? (?:brings|brought)|how (?:can|may) i help|own words"
    r"|from the (?:very )?(?:start|beginning)|been (?:going on|happening)"
    r"|tell me (?:\w+ ){0,3}(?:more|what|about (?:it|that|this))",
    "perspective": r"what (?:do|did) you (?:\w+ )?(?:think|make of)|any (?:\w+ )?"
    r"(?:ideas?|thoughts) (?:\w+ ){0,2}what|(?:were|are) you hoping"
    r"|(?:what|anything)[^?]{0,40}(?:worr|concern|afraid)[^?]{0,60}\?",
    "summary": r"to (?:summari[sz]e|sum up|recap)|let me (?:just )?(?:summari[sz]e|recap)"
    r"|(?:make sure|check|if) (?:that )?i(?:'ve| have)? (?:got|underst)",
    "consent": r"(?:(?:ok|okay|all ?right|mind) (?:\w+ ){0,4}if i|may i|happy for me|permission)"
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


def rude_words(said: str) -> str:
    """Not those that are denied ("it's not all in your head") or asked of ("when you're lying")."""
    said = said[:MOST_CHARACTERS]
    for found in _RUDE.finditer(said):
        lead_up = re.split("[,.;?!]", said[max(0, found.start() - 30) : found.start()])[-1]
        if not (has_negation(lead_up) or _ASKS_ABOUT.search(lead_up)):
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


def invites_questions(sentence: str) -> bool:
    return bool(_INVITATION.search(sentence) and _OFFER.search(sentence))


def gives_false_comfort(sentence: str) -> bool:
    """Whether it says that all will be well, and not "I can't promise that all will be well"."""
    comfort = _FALSE_COMFORT.search(sentence)
    return comfort is not None and not _HONEST.search(sentence[: comfort.start()])
