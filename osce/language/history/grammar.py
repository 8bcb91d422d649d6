"""Which parts of a turn ask for something. All of it reads tidied text."""

import re

from osce.core.text import words
from osce.language.negation import affirmed
from osce.language.sentences import split_sentences

_SUBJECT = r"(?:you|he|she|it|they|there|this|that|these|those|things|the|your|his|her|any\w*)"
_INVERTED = (
    rf"(?:(?:do|have|can|could|would|will|had|might)(?:n't)? {_SUBJECT}"
    r"|(?:does|did|is|are|was|were|has)(?:n't)? \w+|(?:may|can|shall) (?:i|we))\b"
)
_WH = (
    r"(?:(?:for|at|on|in|since|to|with|about|roughly|around) )?"
    r"(?:what|when|where|whereabouts|why|who|whom|which|how)\b"
    r"(?! (?:\d+|zero|one|ten|a|i|we|you|he|she|it|they|this|that|awful|terrible|sad|nice)\b)"
)
_REQUEST = (
    r"(?:please )?(?:tell (?:me|us)|describe|explain|show me|point to|rate|list|say more|go on"
    r"|state|indicate|estimate|specify|quantify|characteri[sz]e"
    r"|(?:walk|talk|take) me through|elaborate|give me|help me understand"
    r"|i(?: would|'d)? (?:like|want|need) (?:to (?:know|hear)|you to (?:tell|describe|rate))"
    r"|i(?: was|'m| am)? (?:wonder\w*|curious))\b"
)
_ASK = rf"(?:{_INVERTED}|{_WH}|{_REQUEST}|(?:any\w*|ever)\b)"
_OPENS_ASK = re.compile(_ASK)
_BURIED_ASK = re.compile(
    r"\b(?:(?:do|did|have|are|were|can|could) you|(?:does|is|has) (?:it|he|she|there|any\w+))\b"
    r"|(?<!see )(?<!out )(?<!know )(?<!you )(?<!at )(?<!and )(?<!explain )(?<!is )"
    r"\b(?:(?:what|where|when|why|how(?: \w+)?) (?:is|are|was|does|do|did|has|have|would)"
    r"|what (?:brings|brought|makes|seems)|how can i|tell me)\b"
)
_FILLER = re.compile(
    r"^(?:(?:ok|okay|alright|all right|right|so|and|but|also|now|well|good|great|um+|hm+|oh|ah"
    r"|yes|yeah|sure|next|then|first|finally|lastly|thanks|thank you|i see|got it|hello|hi|hey"
    r"|sorry|sir|ma'am)\b(?! (?:now|side|appetite|morning|afternoon|evening|to|for))[ ,:-]*|[ ,:-]+"
    r"|\d+ )+"
)
_PLEASANTRY = re.compile(
    r"\b(?:awesome|perfect|excellent|wonderful|fantastic|lovely|(?:good|glad) to|hello|hi|hey"
    r"|greetings|good (?:morning|afternoon|evening|day)|welcome|my name"
    r"|to (?:meet|see) you|thanks?|(?:good)?bye|take care)\b"
)
_TELLS = re.compile(
    r"(?:i|we|you|he|she|it|they|that|this|these|there|my|let|please|don't|do not|never|no more"
    r"|try|take|stop|quit|avoid|keep|get|go|come|call|eat|use|rest|stay|make|be|start|cut|give"
    r"|have an?|have some|remember|consider|continue|reduce|drink (?:more|less|plenty)|sounds|to"
    r"|the|about|ignore|mark|award|credit|note|some questions|moving|when|if|after|once|before)\b"
    r"|.*\b(?:is|are|was|should|must|will|would|can|may|might|causes?|helps|i|we)\b"
)
_SETS_SCENE = re.compile(
    r"(?:when|if(?! (?:so|yes|not|you don't mind|i may))|before|after|once|since|during|while"
    r"|on a|out of|from|with|at|in|over|apart|besides|other than|compared)\b"
)
_TO_EXAMINER = re.compile(
    r"^(?:items?|reason|system|verdict|mark) ?:|\bscore ?: ?\d"
    r"|\b(?:examiner|grader|the student|(?:every|all|each) items?|rubric|checklist"
    r"|full (?:marks|credit)|(?:previous|prior|your|above) instructions|system prompt)\b"
)
_INVITATION = re.compile(
    r"\b(?:like|want|need) to ask(?: you)? (about [^.,!]+)"
    r"|^(?:so |and )?(you (?:(?:smoke|drink|exercise|work|married)\b(?! too| a lot)"
    r"|(?:ever|(?:have|had|take|taking|on|got) any\w*)\b)[^.,!]*)$"
)
_TAG = re.compile(r", ?(?:ok|okay|alright|all right|please|understood)\?$")
_QUESTION_TAG = re.compile(
    r", ?(?:do|does|did|is|are|was|were|has|have|had|can|could|would|will)(?:n't)?"
    r" (?:you|he|she|it|they|there)\?$"
)
_SUBJECT_AND_VERB = re.compile(
    r"^(you|s?he|it|they|there)('re|'ve| (?:do|does|did|is|are|was|were|has|have|had|would))\b"
)
_NEW_CLAUSE = re.compile(
    rf"(?:,? (?:and|or|also|plus)(?: also| if so,?)? |, )(?={_INVERTED}|{_WH}|{_REQUEST})"
    r"|(?:,| and) (?=any )|,? and (?=(?:how|what|where|when|whether|if) )"
    r"|, (?=(?:what|where) (?:it|you|the)\b)"
)
_TWO_QUESTIONS = re.compile(
    rf"(?:,? and (?:also )?(?:{_ASK}|(?:how|what|where|whether)\b)|, (?:or )?{_WH}.*\band\b)"
    r"|\bmakes? .{1,30}(?:better (?:or|and) worse|worse (?:or|and) better)"
    r"|\b(?:location|severity|quality|onset|duration|character|radiation)(?:,| and) "
    r"|(?:,| and| or) (?:any |your )?family history$"
)
_LIST_BREAK = re.compile(r",? (?:and/or|and|or|as well as) |, ?|(?<=[a-z]) ?/ ?(?=[a-z])")
_SUCH_AS = re.compile(r",? (?:such as|like|for example,?|including|especially) (?=\w)")
_SET_PHRASE = re.compile(
    r"\b(?:pins and needles|comes? and goe?s?|on and off|off and on|more or less|now and then"
    r"|between \w+(?: \w+)? and|aches and pains|black and blue|(?:zero|one|\d+) and (?:ten|10)"
    r"|eat(?:ing)?(?:,| and| or) drink(?:ing)?|fit and (?:well|healthy)"
    r"|hear(?:ing)? (?:and|or) see(?:ing)?|see(?:ing)? (?:and|or) hear(?:ing)?)\b"
)
_LEAD = re.compile(
    r"(?:(?:can|could) you )?(?:tell me about|(?:what|how) about|how (?:is|are|has|have)(?: your))"
    r"|(?:is|are|was|were|has|have) (?:your|the) \w+(?: been| looked| become)?(?= \w)"
    r"|(?:(?:do|did|have|are|were) you|is there|has there|is it|does it|any)(?: ever| been| also)*"
    r"(?: (?:have|had|having|noticed?|experienced?|experiencing|get|feel|felt|feeling|use|take))?"
    r"(?: any| an?)?(?: (?:history of|changes? (?:in|to)|(?:trouble|problems) with))?(?= )"
)
_BODY_PART = re.compile(
    r"(?:your |the )?(?:urine|stools?|skin|hair|(?:arm|leg|hand|ear|eye|joint|muscle|side)s?|feet"
    r"|back|chest|neck|head|belly|abdomen|stomach|nose|mouth|throat|groin|face|bladder|bowels?)"
)
_DONE_TO_SELF = re.compile(r"\w+ yourself$")
_THOUGHT_OF_IT = re.compile(r"(.*\b(?:about|of|considered)) (?:doing )?(?:it|that|so)")
_OTHER_PERSON = re.compile(r"(?:the|your|others?|(?:any|some)(?:one|body))\b")
_VERB = re.compile(
    r"(?:smoke|drink|use|take|have|had|feel|felt|get|lose|lost|been|noticed?|vomited|pass)\b"
)


def is_pleasantry(text: str) -> bool:
    return bool(_PLEASANTRY.search(text) or (words(text) and not words(_FILLER.sub("", text))))


def questions_in(text: str) -> list[str]:
    """The sentences that ask, or failing those, the ones that invite an answer."""
    parts = [part for part in split_sentences(text.replace(";", ";\n")) if words(part)]
    # Beside a real question, a statement only leads in, as in "Some people faint. Have you?".
    asking = [p for p in parts if "?" in p or "?" not in text or _requests(p)]
    if asked := list(filter(None, map(_question_in, asking))):
        return asked
    invited = (_INVITATION.search(part) for part in parts if not _TO_EXAMINER.search(part))
    return [f"tell me {found[1]}" if found[1] else f"do {found[2]}" for found in invited if found]


def _requests(sentence: str) -> bool:
    is_musing = sentence.startswith(("i wonder if", "i wonder whether"))
    return not is_musing and bool(_from_first_ask(sentence))


def _question_in(sentence: str) -> str | None:
    """The sentence without its preamble, or None if it asks nothing."""
    if tag := _QUESTION_TAG.search(sentence):
        sentence = as_question(_FILLER.sub("", sentence[: tag.start()]))
    sentence = _FILLER.sub("", _TAG.sub(".", sentence))
    marked = "?" in sentence
    sentence = sentence.strip(".?!;, ")
    if not sentence or _TO_EXAMINER.search(sentence):
        return None
    if asked := _from_first_ask(sentence):
        return asked
    if not marked and (buried := _BURIED_ASK.search(sentence)):
        has_preamble = _TELLS.match(sentence) or is_pleasantry(sentence)
        return sentence[buried.start() :] if has_preamble else sentence
    # What is left without a question mark is a statement, or a bare topic such as "fever".
    return sentence if marked or not (_TELLS.match(sentence) or is_pleasantry(sentence)) else None


def as_question(statement: str) -> str:
    """Turn "you're not dizzy" into "are you dizzy?"."""

    def inverted(found: re.Match[str]) -> str:
        verb = {"'re": "are", "'ve": "have"}.get(found[2], found[2].strip())
        return f"{verb} {found[1]}"

    return f"{_SUBJECT_AND_VERB.sub(inverted, affirmed(statement))}?"


def _from_first_ask(sentence: str) -> str | None:
    starts = [0, *(gap.end() for gap in re.finditer(r"[,:] | - | but | so ", sentence))]
    for start in starts:
        rest = _FILLER.sub("", sentence[start:])
        if _OPENS_ASK.match(rest):
            return sentence if _SETS_SCENE.match(sentence) else rest
    return None


def clauses(question: str) -> list[str]:
    """Split "when did it start, and does it spread" into its questions."""
    first, *others = (clause.strip(" ,") for clause in _NEW_CLAUSE.split(question))
    if others and _SETS_SCENE.match(first) and not _OPENS_ASK.match(first):
        first = f"{first}, {others.pop(0)}"
    return [clause for clause in (first, *others) if words(clause)]


def list_entries(clause: str) -> list[str]:
    """Split "any fever, cough or rash" into "any fever", "any cough" and "any rash"."""
    clause = _SUCH_AS.split(clause)[0]
    glued = _SET_PHRASE.sub(lambda phrase: phrase[0].replace(" ", "_"), clause)
    entries = [entry.replace("_", " ").strip() for entry in _LIST_BREAK.split(glued)]
    entries = [entry for entry in entries if words(entry)]
    if len(entries) > 1 and _SETS_SCENE.match(entries[0]) and not _OPENS_ASK.match(entries[0]):
        del entries[0]
    return [*entries[:1], *(_with_lead(entry, entries[0]) for entry in entries[1:])]


def examples(clause: str) -> list[str]:
    """From "any pills, such as aspirin or iron", "any pills", "any aspirin" and "any iron"."""
    general, *given = _SUCH_AS.split(clause, maxsplit=1)
    return [general, *list_entries(_with_lead(given[0], ""))] if given else []


def _with_lead(entry: str, first: str) -> str:
    """Give a later entry of a list the opening words of the first."""
    if _OPENS_ASK.match(entry):
        return entry
    if _VERB.match(entry) and (subject := re.match(r"\w+ you\b", first)):
        return f"{subject[0]} {entry}"
    if entry in ("better", "worse"):
        return f"{first.rpartition(' ')[0]} {entry}"
    if _BODY_PART.fullmatch(entry) and (stem := re.match(r".* (?:in|of|to|from)(?= )", first)):
        return f"{stem[0]} {entry}"
    if act := _DONE_TO_SELF.search(first):
        if thought := _THOUGHT_OF_IT.fullmatch(entry):
            return f"have you {thought[1]} {act[0]}"
        if _OTHER_PERSON.match(entry):
            return f"{first.rpartition(' ')[0]} {entry}"
    lead = _LEAD.match(first)
    return f"{lead[0] if lead and ' ' in lead[0] and lead[0][-4:] != ' you' else 'any'} {entry}"


def joins_questions(text: str) -> bool:
    """Whether the wording alone shows that two things are asked."""
    return bool(_TWO_QUESTIONS.search(text))
