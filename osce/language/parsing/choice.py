"""Reads which option a reply chose, by its letter or its text. It never sees the key."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from osce.language.parsing.cleaning import plain, without_thinking

_LATEX = re.compile(
    r"\\{1,2}(?:text\w{0,4}|math\w{2,4}|bf|rm|displaystyle|[()\[\]])|</?[a-z]{1,6}>"
)
_LATEX_SPACE = re.compile(r"\\{1,2}(?:[ ,;:!]|quad)|~")
_MARKUP = re.compile(r"""[*_`${}\\"“”#]""")
_LEAD = re.compile(
    r"(?:[\s:,>'=→-]*+(?:I (?:think|believe)|(?:most )?likely|probably|clearly|definitely"
    r"|therefore|thus|indeed|still"
    r"|not \(?[A-Z]\)?[,;]? (?:but|it's|it is)"
    r"|actually|the letter|letter|option|choice|answer:)(?![a-z]),?){0,3}(?:[\s:<>'=→]|-(?!\d))*+",
    re.I,
)
_LETTER = re.compile(r"(?P<open>[(\[] ?)?(?P<letter>[A-Za-z])(?(open) ?[)\].:]|(?![\w+]|[-'’.]\w))")
_ANOTHER = re.compile(
    r"\)?(?: \([^()]{1,80}\))? ?(?:[,(]? ?(?:and/or|or|and|&|/|\+)|,) ?"
    r"(?:(?:possibly|maybe|perhaps|option) )*(?:\([A-Z]\)|[A-Z](?![\w'’-]))(?P<rest> [a-z]+)?"
)
_VERBS = frozenset({" is", " are", " would", " was", " does", " can", " think", " believe", " am"})
_AFTER_A_LETTER = re.compile(
    r" ?(?:$|[^\w ?]|\n)| (?:because|since|as|which|is|and|but|given|due|based|for|here|with|not)\b"
)
_ENDS = re.compile(
    r" ?(?:$|\n|[.;!)(<]|, (?:which|as|because|since|given))| (?:because|since|as|due)\b"
)
_NAMED_LATER = re.compile(
    r"(?:(?!\bnot\b|n't\b|\bor\b|either|\bthan\b|\bbetween\b)[^.\n(]){1,120}?"
    r"(?:\b(?:option|choice) \(?|\((?:option |choice )?)(?P<letter>[A-Z])\b(?:\)|(?=[.,]|$))"
    r"(?!,? (?:or|and)\b)",
)
_NAMED_LAST = re.compile(
    r"(?:(?!\b(?:not|or|either|than|between|vitamins?|hepatitis)\b|n't\b| [A-Z]\b)[^.\n]){1,160}?"
    r"(?:[,:;–—]| -|\b(?:it's|it is|I'd say|so)) (?P<letter>[A-Z])\.? ?(?:$|\n)"
)
_OR = re.compile(r" ?,? ?(?:and/or|or|/) ?(?:(?:possibly|maybe|perhaps) )?")
_NO_OPTION = re.compile(r"(?:either|both) \(?[A-Z]\b|not (?:listed|among|one of)|none of the")
_PLACEHOLDER = re.compile(
    r"\W*|\W*(?:X|(?:your |the )?(?:final )?(?:letter|answer|choice).{0,8})\W*", re.I
)

_LONGEST = 600
_MOST_STATEMENTS = 200
_BRACED = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]{0,200}+\}){0,600}+\}){0,600}+"
_BOX = re.compile(
    rf"(?:boxed|\\fbox)\s{{0,4}}(?:\{{(?P<body>{_BRACED})(?:\}}|\Z)|(?P<bare>[A-Z]\b))"
)
_TAG = re.compile(
    r"<(?:final_)?answer(?:\s[^<>]{0,40})?>(?P<body>(?:[^<]|<(?!/?(?:final_)?answer)){0,2000}+)(?:</|\Z)"
    r"|(?:<\|begin_of_box\|>|\[\[)(?P<bare>[A-Z])(?:<|\]\])",
    re.I,
)
_DRESS = r"""[*_"'`]{0,4}"""
_ASKED_FOR = (
    r"(?:diagnosis|step|treatment|therapy|management|cause|explanation|test|investigation|drug"
    r"|medication|organism|pathogen|mechanism|finding)"
)
_LIKELIEST = r"(?:most (?:likely|probable|appropriate)|likeliest|best|correct|next|final)"
_STATEMENT = re.compile(
    r"(?:(?:(?:\b|_)(?:(?:final|correct)?answer(?:[ _]?(?:choice|option|letter|key|idx|label))?|ans"
    r"|(?:final|correct|best|my|selected|chosen|predicted)[ _]?(?:choice|option|letter)"
    r"""|final[ _]diagnosis|(?<=["'])(?:choice|option|letter|prediction)(?=["'])"""
    rf"|^\W{{0,4}}(?:choice|option)|selection){_DRESS}(?:[ ]?[:=]|[ ][-–—]|[ ]*+$)"
    r"|答案[是为:]:?)"
    r"|\b(?:answer|(?:correct|best|right|final|my|appropriate|likely|closest|accurate)"
    r" (?:choice|option|response|one|statement))"
    r"(?: (?:here|to (?:this|the) question|choice|therefore|then))?"
    rf"{_DRESS} (?:is|would be|should be|must be|will be|remains|seems to be|appears to be)\b:?"
    r"|\bchang(?:e|ing) my answer to\b"
    r"|\b(?:wait|actually|no|so|I think),? it(?:['’]s| is| should be| must be)\b"
    r"|\b(?:I|we)(?:['’](?:d|ll|m)| would| will| am| must)?"
    r" (?:choose|select|pick|go(?:ing)? with)\b"
    r"|(?P<weak>\b(?:diagnosis|step(?: in management)?|treatment|cause|explanation) is\b:?"
    rf"|\b{_LIKELIEST} (?:\w{{1,12}} )?{_ASKED_FOR}"
    r"(?: (?:in|for|of|here|given|based)\b[^.:;\n]{0,80}?)?"
    rf"{_DRESS}(?: (?:is|would be)\b:?|:)"
    rf"""|(?:^\W{{0,4}}|["'])(?:diagnosis|conclusion){_DRESS}:))""",
    re.I | re.M,
)
_PRAISE = re.compile(
    r"(?:\b(?i:option|choice|answer) \(?|\(|(?:^|[.,:] |so )\*{0,2})(?P<letter>[A-Z])\)?\*{0,2}"
    r"(?: \([^()\n]{1,80}\))? is (?:therefore )?(?:correct|right|the (?:correct|best|right"
    r"|most (?:likely|appropriate)) (?:answer|choice|option|one|diagnosis)|the answer)\b"
    r"|(?:^Answer |\(option )(?P<named>[A-Z])\)?\.?\s*+\Z",
    re.M,
)
_SUPPOSED = re.compile(
    r"(?:\b|(?=n['’]t))(?:if|whether|unless|suppose|assuming|had (?:there|the|it|s?he)|otherwise"
    r"|second|next(?= $)|(?:might|may|could) (?:think|say|argue|assume)"
    r"|(?:not|n['’]t) (?:think|believe|sure|say|mean)|e\.g\.|for example|such as|incorrect|wrong"
    r"|tempting|unlikely that)(?:[^.!?\n;:,]|, (?:then|the)){0,100}\Z",
    re.I,
)
_EXAMPLE = re.compile(
    r"(?:e\.g\.|for example|such as|format(?: of)?|like|not)[,: $\\(]{0,6}\Z", re.I
)
_JOINED = re.compile(r"[\s$\\(),*}]{0,12}(?:(?:or|and|/)[\s$\\(*]{0,8})?(?:answer>)?", re.I)
_RETRACTION = re.compile(
    r"\b(?:wait|actually|correction|on (?:reflection|second thought)|I was wrong|mistake"
    r"|reconsider\w*|(?:that|this) (?:is|was) (?:wrong|incorrect|not right)|instead|final)\b",
    re.I,
)
_WITHDRAWN = re.compile(
    r"[^\w\n]{0,8}\s{0,4}(?:(?:but|wait|no|actually|hmm)\W{1,3}){0,3}(?:(?:that|this|which) )?"
    r"(?:is|was|['’]s|would be) (?:wrong|incorrect|not (?:right|correct))",
    re.I,
)
_HAD_IT_BEEN = re.compile(
    r"\b(?:if(?! I\b| we\b)|had|were)\b[^.!?\n]{0,100}\bwould\b[^.!?\n]{0,30}\Z", re.I
)
_SET_ASIDE = re.compile(
    r"(?:answer>)?[$\\)*]{0,4} (?:is (?:wrong|incorrect|less likely)"
    r"|(?:would|could|might)\b[^.!?\n]{0,80}\b(?:if|only|had)\b)",
    re.I,
)
_OPTION_LIST = re.compile(r"[* ]*+\n\W*+A[.):].*+\n\W*+B[.):]")
_WORKING = re.compile(r"[\d\s.,%/=-]++")
_DENIAL = re.compile(r"answer (?:is not|isn['’]t|cannot be) \(?([A-Z])\b")
_NEXT_QUESTION = re.compile(
    r"\n[\s#*]{0,8}(?:(?i:(?:next |new |another )?question|problem|Q|user|human)"
    r"(?: ?#?\d{1,4}[.:*\n]|\*{0,2}:)[\s*]{0,6}[^\n]{10}"
    r"|[^\n]{10,2000}\?\s{1,4}\(?A[.)] (?P<first>[^\n]{1,200})\n\s{0,4}\(?B[.)] )"
)
_LETTER_THEN_PROSE = re.compile(
    r"\(?(?P<letter>[A-Z])(?:[.):]| [-–—]|,(?= (?:because|since|as)\b)|(?= (?:because|since)\b))"
    r" (?P<prose>.+)"
)
_AGAINST = re.compile(r"\W*(?:(?:this|that|it) is )?(?:no|not|wrong|incorrect|unlikely)\b", re.I)


@dataclass(frozen=True)
class NamedOption:
    letter: str | None
    """None for an answer that is not exactly one of the options."""
    length: int = 0


class Options:
    def __init__(self, options: Mapping[str, str]) -> None:
        texts = {letter: _key(text) for letter, text in options.items() if text and text.strip()}
        self.letters = {letter.upper(): letter for letter in texts}
        self._texts = texts
        self._exact = {letter: _undressed(options[letter]).strip(" .") for letter in texts}

    def read_whole(self, body: str) -> NamedOption | None:
        """The contents of a box or of tags. None if they only echo the format."""
        text = " ".join(_undressed(body).split())
        if reading := self.read_opening(text):
            return reading
        return None if _PLACEHOLDER.fullmatch(text) else NamedOption(None)

    def read_opening(self, words: str) -> NamedOption | None:
        """What follows "the answer is". None if it names no option."""
        if "boxed" in words.lstrip()[:16]:
            return None
        text = _undressed(words).strip()
        if reading := self._by_text(text):
            return reading
        text = _without_lead(text)
        if reading := self._by_text(text) or self._by_letter(text):
            return reading
        if _NO_OPTION.match(text):
            return NamedOption(None)
        later = _NAMED_LATER.match(text) or _NAMED_LAST.match(text)
        return self._reading(later["letter"], later.end()) if later else None

    def read_alone(self, line: str) -> str | None:
        """The option that a line gives with nothing else, or with only its own text."""
        text = _undressed(line[:1000]).strip()
        label = _LETTER.match(_without_lead(text))
        letter = self.letters.get(label["letter"].upper()) if label else None
        if label and letter:
            rest = label.string[label.end() :].lstrip(" .):-–—")
            named = self._by_text(rest)
            if not rest or _key(rest).strip("()") == self._texts[letter]:
                return letter
            if named and named.letter == letter:
                return letter
        matches = [letter for letter, own in self._texts.items() if own == _key(text)]
        return matches[0] if len(matches) == 1 else None

    def read_before_prose(self, line: str) -> str | None:
        """The letter in "B. I ruled out the rest", but not in "B. Heparin acts fast", of a list."""
        found = _LETTER_THEN_PROSE.match(_undressed(line[:1000]).strip())
        if not found or _AGAINST.match(found["prose"]):
            return None
        reading = self.read_opening(found[0])
        if not reading or reading.letter != self.letters.get(found["letter"]):
            return None
        prose = found["prose"].casefold()
        is_discussed = any(prose.startswith(own) for own in self._texts.values())
        return None if is_discussed and not self._by_text(prose) else reading.letter

    def has_text(self, text: str) -> bool:
        return _key(text) in self._texts.values()

    def starts_with_a_letter(self, line: str) -> bool:
        found = re.match(r"\W{0,6}(?:Option )?([A-Z])[.):]", line)
        return bool(found and found[1] in self.letters)

    def _by_text(self, text: str) -> NamedOption | None:
        """The longest option that the text opens with. A lone letter is always a label."""
        lowered = re.sub(r"\A(?:an?|the) (?=\w\w)", "", text.casefold())
        found = [
            (len(own), letter)
            for letter, own in self._texts.items()
            for candidate in {text.casefold(), lowered}
            if len(own.strip("()")) > 1 or own.isdigit()
            if candidate.startswith(own) and _ends_at(candidate, len(own))
        ]
        if not found:
            return None
        length = max(found)[0]
        letters = {letter for size, letter in found if size == length}
        if len(letters) > 1:  # Texts that differ only in case, as genotypes do.
            letters = {letter for letter in letters if text.startswith(self._exact[letter])}
        return NamedOption(letters.pop() if len(letters) == 1 else None, length)

    def _by_letter(self, text: str) -> NamedOption | None:
        found = _LETTER.match(text)
        if not found:
            return None
        letter, rest = found["letter"], text[found.end() :]
        another = _ANOTHER.match(rest)
        if another and another["rest"] not in _VERBS:
            return NamedOption(None)
        after = rest.lstrip(" .):-–—")
        named, own = self._by_text(after), self.letters.get(letter.upper())
        if own and self._names_a_second(own, after):
            return NamedOption(None)
        if named and named.letter:
            is_same = own is not None and self._texts[own] == self._texts[named.letter]
            return NamedOption(own if is_same else None, found.end())
        if found["open"] or _is_label(letter, rest):
            return self._reading(letter, found.end())
        return None

    def _names_a_second(self, own: str, text: str) -> bool:
        """Whether the option's own text is followed by another option: "Heparin or D"."""
        if not text.casefold().startswith(self._texts[own]):
            return False
        rest = text[len(self._texts[own]) :]
        another, joined = _ANOTHER.match(rest), _OR.match(rest)
        if another and another["rest"] not in _VERBS and not re.search(r"\bI\b", another[0]):
            return True
        return bool(joined and self._by_text(rest[joined.end() :]))

    def _reading(self, letter: str, length: int) -> NamedOption | None:
        if letter.upper() == "X" and "X" not in self.letters:
            return None
        return NamedOption(self.letters.get(letter.upper()), length)


def _is_label(letter: str, rest: str) -> bool:
    """False for the article "a", the pronoun "I", "B cells" and "E. coli"."""
    if letter.islower():
        return not rest.strip(" .'") or rest[0] in ")\n"
    if re.match(r"\. (?:coli|difficile|diff|pylori|[a-z]+(?:us|ae|is|ans|um|i))\b", rest):
        return False
    return bool(_AFTER_A_LETTER.match(rest) or re.match(r" [A-Z][a-z]", rest))


def _ends_at(text: str, position: int) -> bool:
    return bool(_ENDS.match(text, position)) and not re.match(r"\.\d", text[position:])


def _without_lead(text: str) -> str:
    lead = _LEAD.match(text)
    return text[lead.end() :] if lead else text


def _undressed(text: str) -> str:
    bare = _MARKUP.sub("", _LATEX.sub("", _LATEX_SPACE.sub(" ", text)))
    return re.sub(r"[ \t]+", " ", bare).replace("’", "'")


def _key(text: str) -> str:
    return " ".join(_undressed(plain(text)).casefold().split()).rstrip(".")


@dataclass(frozen=True)
class _Claim:
    start: int
    end: int
    reading: NamedOption
    is_marked: bool = False
    """Given in a box or in tags, as a prompt asks."""


def parse_choice(text: str, options: Mapping[str, str]) -> str | None:
    """The letter of the option that the reply settles on, or None."""
    choices = Options(options)
    # A server that fails to escape "\\boxed" sends a backspace.
    reply = plain(without_thinking(text.replace("\boxed", "\\boxed"))).strip()
    # A model may go on to ask and answer a further question.
    further = (q for q in _NEXT_QUESTION.finditer(reply) if not choices.has_text(q["first"] or ""))
    for end in (*(question.start() for question in islice(further, 3)), len(reply)):
        if answer := _answer_in(reply[:end], choices):
            return answer.letter
    return None


def _answer_in(reply: str, choices: Options) -> NamedOption | None:
    statements = list(_STATEMENT.finditer(reply))[-_MOST_STATEMENTS:]
    claims = [*_marked(reply, choices), *_stated((s for s in statements if not s["weak"]), choices)]
    # Weaker statements count only as a correction, or if there is no other.
    hints = [*_praised(reply, choices), *_stated((s for s in statements if s["weak"]), choices)]
    if claims:
        last = max(claims, key=lambda claim: claim.end)
        claims += [hint for hint in hints if hint.start > last.end and _retracts(hint, last, reply)]
        return NamedOption(_settled(sorted(claims, key=lambda claim: claim.start), reply))
    letters = {hint.reading.letter for hint in hints} or {_unannounced(reply, choices)}
    letter = letters.pop() if len(letters) == 1 else None
    return NamedOption(letter) if letter else None


def follows_format(text: str, answer_format: Literal["boxed", "xml"], use_think: bool) -> bool:
    """Whether the reply gives one letter in the form that was asked for, after any thinking."""
    if use_think and not re.match(r"\s*+<think>.*?</think>", text, re.S):
        return False
    reply = without_thinking(text)
    if answer_format == "xml":
        return bool(re.search(r"<answer>\s*+\(?[A-Za-z]\)?\s*+</answer>", reply))
    letter = r"\s*+\(?[A-Za-z]\)?\s*+"
    return bool(re.search(rf"\\boxed\s*+\{{(?:{letter}|\\\w{{1,8}}\{{{letter}\}})\}}", reply))


def _marked(reply: str, options: Options) -> Iterator[_Claim]:
    for pattern in (_BOX, _TAG):
        for found in list(pattern.finditer(reply))[-_MOST_STATEMENTS:]:
            body = found["body"] or found["bare"] or ""
            if _EXAMPLE.search(_before(reply, found)) or (pattern is _TAG and _BOX.search(body)):
                continue
            reading = options.read_whole(body)
            if reading and not reading.letter and pattern is _TAG and _STATEMENT.search(body):
                continue  # A sentence in tags is read as a sentence.
            is_working = _WORKING.fullmatch(body) and reading and not reading.letter
            if reading and not is_working:
                yield _Claim(found.start(), found.end(), reading, is_marked=True)


def _stated(statements: Iterable[re.Match[str]], options: Options) -> Iterator[_Claim]:
    for found in statements:
        reply = found.string
        if _SUPPOSED.search(_before(reply, found)):
            continue
        rest = reply[found.end() : found.end() + _LONGEST]
        if not _OPTION_LIST.match(rest) and (reading := options.read_opening(rest)):
            yield _Claim(found.start(), found.end() + reading.length, reading)


def _praised(reply: str, options: Options) -> Iterator[_Claim]:
    for found in _PRAISE.finditer(reply):
        letter = options.letters.get(found["letter"] or found["named"])
        if letter and not _SUPPOSED.search(_before(reply, found)):
            yield _Claim(found.start(), found.end(), NamedOption(letter))


def _settled(claims: list[_Claim], reply: str) -> str | None:
    """The last claim's letter. Prose overrules a box only if it retracts it."""
    chosen = claims[0]
    for claim in claims[1:]:
        if claim.reading.letter == chosen.reading.letter:
            chosen = claim if claim.is_marked or not chosen.is_marked else chosen
        elif _is_aside(claim, reply):
            continue
        elif claim.is_marked and chosen.is_marked and _are_joined(chosen, claim, reply):
            chosen = _Claim(claim.start, claim.end, NamedOption(None), is_marked=True)
        elif claim.is_marked or not chosen.is_marked or _retracts(claim, chosen, reply):
            chosen = claim
    return None if _is_withdrawn(chosen, reply) else chosen.reading.letter


def _is_aside(claim: _Claim, reply: str) -> bool:
    """An option that is named only to be ruled out, or as the answer to another case."""
    before = reply[max(0, claim.start - 160) : claim.start]
    return bool(_SET_ASIDE.match(reply, claim.end) or _HAD_IT_BEEN.search(before))


def _is_withdrawn(claim: _Claim, reply: str) -> bool:
    denied = {found[1] for found in _DENIAL.finditer(reply, claim.end)}
    return claim.reading.letter in denied or bool(_WITHDRAWN.match(reply, claim.end))


def _retracts(claim: _Claim, earlier: _Claim, reply: str) -> bool:
    return bool(_RETRACTION.search(reply, max(earlier.end, claim.start - _LONGEST), claim.end))


def _are_joined(first: _Claim, second: _Claim, reply: str) -> bool:
    return bool(_JOINED.fullmatch(reply, first.end, max(first.end, second.start)))


def _unannounced(reply: str, options: Options) -> str | None:
    """A reply that is just an option, or that opens or ends with one on a line of its own."""
    lines = [line for line in reply.splitlines() if line.strip(" `")]
    ends = lines[:1] + lines[-1:]
    # A list of options, or the cut-off start of one, chooses nothing.
    if is_list := sum(map(options.starts_with_a_letter, lines)) > 1:
        ends = [line for line in ends if len(line.strip("*(). ")) == 1]
    elif len(lines) > 1 and re.match(r"\(?A[.)] ", lines[-1]):
        ends.pop()
    letters = {options.read_alone(line) for line in ends} - {None}
    if lines and not (letters or is_list or _RETRACTION.search(reply)):
        return options.read_before_prose(lines[0])
    return letters.pop() if len(letters) == 1 else None


def _before(reply: str, found: re.Match[str]) -> str:
    return reply[max(0, found.start() - 120) : found.start()]
