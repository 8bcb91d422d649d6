"""The lines of a scanned sheet, and what each looks like."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from osce.banks.importers.prose import CARERS
from osce.core.text import one_line, printable, well_formed

_BULLET = re.compile(r"(?:[-–—•●▪◦·□☐*+>](?![*\d])|-(?=\d)|\(?\d{1,2}[.)](?!\d))\s*")
_PAGE_NUMBER = re.compile(r"[\[(]?(?:[Pp]age )?\d[\d ]{0,8}[\]).]?")
_QUOTES = '"“”'
_ASIDE = r"(?: ?\([^()]{0,40}\))?"
_ANSWERER = rf"(?:patient|sp|child|caller|answer|response|{CARERS})(?:['’]s)?"
_NAMED = rf"(?:mrs?|ms|miss)\.? [\w'’-]{{1,30}}|\w{{1,30}}['’]s (?:{CARERS})"
# A label that has lost its colon still stands before a quotation.
_LABEL_END = r'(?:"? ?:|(?: ?[-–—;])? (?=["“]\w))'

ASKS = re.compile(
    rf'"?(?P<lead>if \w+,? )?(?:doctor|dr\.?|physician|examinee|student|question){_ASIDE}'
    rf"{_LABEL_END}",
    re.IGNORECASE,
)
ANSWERS = re.compile(
    rf'"?(?:(?:the )?{_ANSWERER}|{_NAMED})(?:(?: ?/ ?| | of (?:the )?){_ANSWERER}){{0,2}}'
    rf"{_ASIDE}{_LABEL_END}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    """Without its bullet."""
    bullet: str = ""
    indent: int = 0
    after_gap: bool = False

    @property
    def labelled(self) -> tuple[str, str]:
        """`Heart: regular` is `("Heart", "regular")`. The label is empty if there is none."""
        label, colon, rest = self.text.partition(":")
        is_label = colon and len(label) <= 100 and not re.search(r"[!?]|\w{4}\. |\d$", label)
        return (unquoted(label), rest.strip()) if is_label else ("", self.text)

    def saying(self, text: str) -> "Line":
        return replace(self, text=text.strip())

    def then(self, text: str) -> "Line":
        """A piece that was glued to this line."""
        return replace(parse_line(self.number, text.strip()), indent=self.indent)


@dataclass
class Warnings:
    """What could not be placed in one of a sheet's three texts."""

    prefix: str
    found: list[tuple[int, str]] = field(default_factory=list)

    def add(self, line: Line, problem: str) -> None:
        self.found.append((line.number, f"{problem}: {one_line(line.text, 70)}"))

    def messages(self) -> list[str]:
        return [f"{self.prefix} line {number}: {text}" for number, text in sorted(self.found)]


def lines_of(text: str, warnings: Warnings) -> list[Line]:
    """The lines that hold anything but a page number."""
    lines: list[Line] = []
    after_gap = True
    for number, raw in enumerate(re.split("\r\n|\r|\n", well_formed(text)), 1):
        line = replace(parse_line(number, raw), after_gap=after_gap)
        is_answer = lines and ANSWERS.fullmatch(lines[-1].text)
        if _PAGE_NUMBER.fullmatch(line.text) and not is_answer:
            warnings.add(line, "page number left out")
            continue
        if line.text:
            lines.append(line)
        after_gap = not line.text
    return lines


def parse_line(number: int, raw: str) -> Line:
    text = " ".join(printable(raw).replace("**", "").split())
    text = re.sub(r"^#+ |^[\W_]+$", "", text)
    bullet = _BULLET.match(text)
    mark = bullet[0] if bullet else ""
    return Line(number, text[len(mark) :], mark.strip(), len(raw) - len(raw.lstrip()))


def unwrapped(lines: Iterable[Line]) -> list[Line]:
    """The lines, with each that the page's edge cut put together again."""
    whole: list[Line] = []
    for line in lines:
        if whole and _continues(whole[-1], line):
            whole[-1] = whole[-1].saying(f"{whole[-1].text} {line.text}")
        else:
            whole.append(line)
    return whole


def _continues(before: Line, line: Line) -> bool:
    if line.bullet or line.after_gap or before.text.endswith(":"):
        return False
    return line.text[0].islower() or before.text.count("(") > before.text.count(")")


def unquoted(text: str) -> str:
    """The text without the quotes round it, balanced or not. Those inside it stay."""
    text = text.strip()
    is_wrapped = text.startswith(tuple(_QUOTES)) and text.endswith(tuple(_QUOTES))
    return text.strip(f"{_QUOTES} ") if is_wrapped or has_open_quote(text) else text


def has_open_quote(text: str) -> bool:
    return sum(map(text.count, _QUOTES)) % 2 == 1


def ends_sentence(text: str) -> bool:
    return text.endswith((".", "?", "!", ")", *_QUOTES))


def is_question(text: str) -> bool:
    return text.rstrip(f"{_QUOTES}'. ").endswith("?")


def joined(lines: Iterable[Line]) -> str:
    return " ".join(unquoted(line.text) for line in lines)
