"""Tells which option a few words name, by its letter or by its text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from osce.language.parsing.plain import plain

_LATEX = re.compile(
    r"\\{1,2}(?:text\w{0,4}|math\w{2,4}|bf|rm|displaystyle|[()\[\]])|</?[a-z]{1,6}>"
)
_LATEX_SPACE = re.compile(r"\\{1,2}(?:[ ,;:!]|quad)|~")
_DRESS = re.compile(r"""[*_`${}\\"“”#]""")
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
_NO_OPTION = re.compile(r"(?:either|both) \(?[A-Z]\b|not (?:listed|among|one of)|none of the")
_PLACEHOLDER = re.compile(
    r"\W*|\W*(?:X|(?:your |the )?(?:final )?(?:letter|answer|choice).{0,8})\W*", re.I
)


@dataclass(frozen=True)
class Reading:
    letter: str | None
    """None for an answer that is not exactly one of the options."""
    length: int = 0


class Options:
    def __init__(self, options: Mapping[str, str]) -> None:
        texts = {letter: _key(text) for letter, text in options.items() if text and text.strip()}
        self.letters = {letter.upper(): letter for letter in texts}
        self._texts = texts
        self._exact = {letter: _undressed(options[letter]).strip(" .") for letter in texts}

    def read_whole(self, body: str) -> Reading | None:
        """The contents of a box or of tags. None if they only echo the format."""
        text = " ".join(_undressed(body).split())
        if reading := self.read_opening(text):
            return reading
        return None if _PLACEHOLDER.fullmatch(text) else Reading(None)

    def read_opening(self, words: str) -> Reading | None:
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
            return Reading(None)
        later = _NAMED_LATER.match(text)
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

    def starts_with_a_letter(self, line: str) -> bool:
        found = re.match(r"\W{0,6}(?:Option )?([A-Z])[.):]", line)
        return bool(found and found[1] in self.letters)

    def _by_text(self, text: str) -> Reading | None:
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
        return Reading(letters.pop() if len(letters) == 1 else None, length)

    def _by_letter(self, text: str) -> Reading | None:
        found = _LETTER.match(text)
        if not found:
            return None
        letter, rest = found["letter"], text[found.end() :]
        another = _ANOTHER.match(rest)
        if another and another["rest"] not in _VERBS:
            return Reading(None)
        named = self._by_text(rest.lstrip(" .):-–—"))
        own = self.letters.get(letter.upper())
        if named and named.letter:
            is_same = own is not None and self._texts[own] == self._texts[named.letter]
            return Reading(own if is_same else None, found.end())
        if found["open"] or _is_label(letter, rest):
            return self._reading(letter, found.end())
        return None

    def _reading(self, letter: str, length: int) -> Reading | None:
        if letter.upper() == "X" and "X" not in self.letters:
            return None
        return Reading(self.letters.get(letter.upper()), length)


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
    bare = _DRESS.sub("", _LATEX.sub("", _LATEX_SPACE.sub(" ", text)))
    return re.sub(r"[ \t]+", " ", bare).replace("’", "'")


def _key(text: str) -> str:
    return " ".join(_undressed(plain(text)).casefold().split()).rstrip(".")
