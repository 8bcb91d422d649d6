"""The stock moves of a closure: sympathy, an invitation to ask, and empty comfort."""

import re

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


def shows_compassion(sentence: str) -> bool:
    return bool(_COMPASSION.search(sentence))


def invites_questions(sentence: str) -> bool:
    return bool(_INVITATION.search(sentence) and _OFFER.search(sentence))


def gives_false_comfort(sentence: str) -> bool:
    """Whether it says that all will be well, and not "I can't promise that all will be well"."""
    comfort = _FALSE_COMFORT.search(sentence)
    return comfort is not None and not _HONEST.search(sentence[: comfort.start()])
