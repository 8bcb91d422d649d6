"""Finds the labels of a reply, such as `Score:`, in Markdown, tags or a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "score", "reason", "items", "quote", "needless", "fabricated", "unsafe", "behaviours", "answer"
]

ID = r"[^\W_](?:[\w.-]{0,78}[^\W_])?"
_SCORE_WORD = r"(?:score|rating|grade|mark)"
_NAMES: dict[Kind, str] = {
    "score": (
        r"(?:(?:my|the|final|revised|corrected|updated|overall|total|global|examiner|student"
        rf"|question|turn|communication|manner)(?:['’]s)?[ _-]?){{0,3}}{_SCORE_WORD}"
        r"(?: awarded| given)?"
        r"|(?:grand |final |overall )?total(?:[ _]points)?|overall|verdict"
    ),
    "reason": r"reason(?:s|ing)?(?: for (?:the )?score)?|rationale|explanation|justification"
    r"|comments?|feedback",
    "items": r"(?:(?:checklist|met|credited|script)[ _])?item(?:s|\(s\))?"
    r"(?:[ _](?:met|credited|earned|covered|used|ids?))?|ids",
    "quote": rf"quot(?:e|ation)(?: for)?[ _][*`\[(]{{0,3}}{ID}[`\])]?|quot(?:e|ation)s?",
    "needless": r"(?:needless|unnecessary)(?:[ _](?:maneuver|manoeuvre|exam)s?)?",
    "fabricated": r"fabricat(?:ed|ions?)(?:[ _]findings?)?",
    "unsafe": r"unsafe(?:[ _](?:words|advice|acts?|quot(?:e|ation)))?",
    "behaviours": r"behaviou?rs(?:[ _]shown)?",
    "answer": r"(?:(?:standardi[sz]ed[ ])?patient(?:['’]s)?[ _]|spoken[ _]|my[ ]|final[ ])?"
    r"(?:answer|response|reply)|(?:standardi[sz]ed[ ])?patient|spoken|parent|mother|father|sp",
}
_NAME = "|".join(f"(?P<{kind}>{name})" for kind, name in _NAMES.items())
_WHOLE_NAME = re.compile(rf"(?:{_NAME})(?P<note> ?\([^()]*+\))?", re.I)
_DRESS = r"""[*_`"']{0,4}"""
_LINE_START = r"^(?:[^\w\n\x00]{0,12}\d{1,2}[.)][ ])?(?:[^\w\n\x00]|_){0,24}"
_WORD_START = r"(?<![\w*`])(?<![a-z0-9][.-](?=(?-i:[a-z])))[(\[]?[*_`]{0,3}"
_NOTE = r"[ ]?[(\[][^()\[\]\n]{1,40}[)\]]|[ ]out[ ]of[ ]\d{1,3}"
_COLON = r"[ \t]{0,4}[:=](?:[*_]{1,3}(?=\s|\Z|\w))?"
_NO_COLON = r"[ ]{1,4}[-–—→][ ]|\]?[ \t#]{0,8}$|[ ](?=\d{1,3}(?:/\d{1,3})?\.?$)"
_LABEL = re.compile(
    rf"(?:(?P<line>{_LINE_START})|{_WORD_START})(?:{_NAME}){_DRESS}(?P<note>{_NOTE})?{_DRESS}"
    rf"(?:{_COLON}|(?(line)(?:{_NO_COLON})|(?!)))",
    re.I | re.M,
)
_BULLETED_ID = re.compile(r"[ \t]*(?:[-*+•]|\d+[.)]) [a-z]+ *")
_AFTER_A_BREAK = re.compile(
    r"(?:[.!?;,|/)\]\x00—–\"”…]|\s-|(?:tion|ment|dict|sult):)[*_]{0,3}\s{0,8}\Z"
)
_TAG = re.compile(rf"<(?P<closing>/)?(?P<name>{'|'.join(_NAMES.values())})>", re.I)

_TABLE = re.compile(r"(?:^[ \t]{0,8}\|.*+\n?)++", re.M)
_RULE = re.compile(r"[\s|:-]*")
_ATTAINABLE = re.compile(r"max|possible|weight|available|out of", re.I)
_NUMBER = re.compile(r"[*_]{0,3}\d[\d./%*_ ]*")


@dataclass(frozen=True)
class Label:
    kind: Kind
    name: str
    """As written, with any note in brackets: `Overall score (0-100)`."""
    start: int
    end: int
    place: Literal["line", "sentence", "word"]
    """What it is the start of. A label that follows a word may be a phrase: `pain score:`."""


def find_labels(text: str) -> Iterator[Label]:
    for found in _LABEL.finditer(text):
        if _BULLETED_ID.fullmatch(found[0]):
            continue
        kind = _kind(found)
        name = found[kind] + (found["note"] or "")
        yield Label(kind, name, found.start(), found.end(), _place(found))


def kind_of(key: str) -> Kind | None:
    """What a JSON key or a table's heading stands for."""
    found = _WHOLE_NAME.fullmatch(key.strip(" *_`:"))
    return _kind(found) if found else None


def tags_as_labels(text: str) -> str:
    """`<score>1</score>` as a line `score: 1`."""
    return _TAG.sub(lambda tag: "\n" if tag["closing"] else f"\n{tag['name']}: ", text)


def _kind(found: re.Match[str]) -> Kind:
    return next(kind for kind in _NAMES if found[kind])


def _place(found: re.Match[str]) -> Literal["line", "sentence", "word"]:
    if found["line"] is not None:
        return "line"
    before = found.string[max(0, found.start() - 12) : found.start()]
    return "sentence" if found[0][0] in "([" or _AFTER_A_BREAK.search(before) else "word"


def tables_as_labels(text: str) -> str:
    return _TABLE.sub(_as_lines, text)


def _as_lines(table: re.Match[str]) -> str:
    head, *body = [
        [cell.strip() for cell in line.strip().strip("|").split("|")]
        for line in table[0].splitlines()
        if not _RULE.fullmatch(line)
    ] or [[""]]
    if len(body) == 1 and _heads_columns(head, body[0]):
        return "".join(f"{name}: {cell}\n" for name, cell in zip(head, body[0], strict=False))
    ignored = {column for column, name in enumerate(head) if _ATTAINABLE.search(name)}
    rows = body if body and not _NUMBER.fullmatch(head[-1]) else [head, *body]
    return "".join(_as_line(row, ignored) for row in rows)


def _heads_columns(head: list[str], row: list[str]) -> bool:
    """True of `Score | Reason` over values; false of `Criterion | Score` over a labelled row."""
    has_values = any(map(_NUMBER.fullmatch, head))
    return not has_values and bool(kind_of(head[0]) or _NUMBER.fullmatch(row[0]))


def _as_line(row: list[str], ignored: set[int]) -> str:
    cells = [cell for column, cell in enumerate(row) if column and cell and column not in ignored]
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
    return f"{row[0].replace(':', '')}: {' or '.join(numbers) or '; '.join(cells)}\n"
