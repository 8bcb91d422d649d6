"""The key's diagnoses with their findings, and the additional diagnoses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from osce.banks.importers.medqa_sheets.lines import Line, Warnings, unwrapped
from osce.banks.importers.prose import (
    is_adjective,
    says_no_exam,
    says_nothing,
    sentences,
    split_list,
)

# A scan turns `#1` into `111`, `#l` or nothing.
_DIAGNOSIS = re.compile(
    r"(?:(?:differential )?d[il1]a?g\w{2,6}s|dx)\b ?(?:[^:]{0,6}:|[#\d][#\d ]*[.)-]?)|#\d[:.]?",
    re.IGNORECASE,
)
_FINDINGS = re.compile(
    r"(?:(?P<history>hist\w+)|(?:phys\w+ )?exam\w*|phys\w+|pe)"
    r"(?: (?:f[il1]n?d\w*|data)(?: ?\(s\))? ?(?::|$|(?=-))| ?:)",
    re.IGNORECASE,
)
_GLUED = re.compile(r"(?=Diagnosis ?[#\d]|History Finding|Physical (?:Exam\w* )?Finding)")
_WORKUP = re.compile(r"(?:diagnostic )?(?:work-?up|studies)(?::|$)", re.IGNORECASE)
_EXAMPLES = re.compile(r"\b(?:includes?|including|such as) (.+)")
_LONGEST_NAME = 10


@dataclass
class KeyEntry:
    name: str
    line: Line
    history: list[str] = field(default_factory=list)
    exam: list[str] = field(default_factory=list)


def is_key_heading(line: Line) -> bool:
    return bool(_DIAGNOSIS.match(line.text) or _FINDINGS.match(line.text))


def read_differential(lines: list[Line], warnings: Warnings) -> list[KeyEntry]:
    pieces = unwrapped(piece for line in lines for piece in _unglued(line, warnings))
    entries: list[KeyEntry] = []
    findings: list[str] | None = None
    for line, following in zip(pieces, [*pieces[1:], Line(0, "")], strict=False):
        if entries and (heading := _FINDINGS.match(line.text)):
            findings = entries[-1].history if heading["history"] else entries[-1].exam
            findings += _inline(line.text[heading.end() :].strip())
        elif entries and not entries[-1].name and findings is None and not is_key_heading(line):
            entries[-1].name = _name(line.text)
        elif _DIAGNOSIS.match(line.text) or _is_bare_name(line, following):
            entries.append(KeyEntry(_name(line.text), line))
            findings = None
        elif findings is None or _WORKUP.match(line.text):
            findings = None
            warnings.add(line, "not a diagnosis or a finding")
        elif not says_nothing(line.text):
            findings.append(line.text.rstrip(". "))
    for entry in entries:
        entry.exam = [finding for finding in entry.exam if not says_no_exam(finding)]
        if not entry.name and (entry.history or entry.exam):
            warnings.add(entry.line, "findings with no diagnosis")
    return [entry for entry in entries if entry.name]


def read_additional(lines: list[Line], warnings: Warnings) -> list[str]:
    """The names only: the discussion after each is for the reader."""
    paragraphs = list(_paragraphs(lines))
    has_names = any(_named(line) for line in paragraphs)
    names = []
    for line in paragraphs:
        name = _named(line)
        is_catch_all = name.lower().startswith("other") or not has_names
        found = _examples(line.labelled[1]) if is_catch_all else [name] if name else []
        if not found and not says_nothing(line.text):
            warnings.add(line, "names no diagnosis")
        names += found
    return list(dict.fromkeys(names))


def _unglued(line: Line, warnings: Warnings) -> Iterator[Line]:
    first, *others = filter(str.strip, _GLUED.split(line.text))
    if len(others) == 1 and all(_FINDINGS.fullmatch(text.strip()) for text in (first, *others)):
        warnings.add(line, "two columns, both read as history")
        others = []
    yield line.saying(first)
    yield from map(line.then, others)


def _name(text: str) -> str:
    heading = _DIAGNOSIS.match(text)
    name = text[heading.end() if heading else 0 :].strip(" .:-")
    return "" if says_nothing(name) else name


def _is_bare_name(line: Line, following: Line) -> bool:
    """A diagnosis that lost its heading still stands over its history findings."""
    heading = _FINDINGS.match(following.text)
    is_finding = line.bullet and not line.bullet[0].isdigit() and not line.after_gap
    return bool(heading and heading["history"] and not is_finding)


def _inline(text: str) -> list[str]:
    if says_nothing(text):
        return []
    if text.startswith(("-", "•")):
        return [
            entry.strip(" .") for entry in re.split(r"(?:^| )[-•] ?", text) if entry.strip(" .")
        ]
    entries: list[str] = []
    for entry in split_list(text, ";" if ";" in text else ","):
        if entries and is_adjective(entries[-1]):  # "Bilateral, progressive hearing loss"
            entries[-1] += f", {entry}"
        else:
            entries.append(entry)
    return entries


def _paragraphs(lines: list[Line]) -> Iterator[Line]:
    paragraph = None
    for line in (piece for whole in lines for piece in _bulleted(whole)):
        if paragraph and not (line.bullet or line.after_gap or _named(line)):
            paragraph = paragraph.saying(f"{paragraph.text} {line.text}")
            continue
        if paragraph:
            yield paragraph
        paragraph = line
    if paragraph:
        yield paragraph


def _bulleted(line: Line) -> list[Line]:
    first, *others = re.split("(?=•)", line.text)
    return [piece for piece in (line.saying(first), *map(line.then, others)) if piece.text]


def _named(line: Line) -> str:
    label, _ = line.labelled
    name = label or (re.split(r"\. | [-–—] ", line.text)[0].rstrip(".") if line.bullet else "")
    is_name = len(re.sub(r"\([^()]*\)", "", name).split()) <= _LONGEST_NAME and name[:1].isupper()
    is_heading = re.search(r"\b(?:differential|diagnoses|following)\b", name, re.IGNORECASE)
    return name if is_name and not is_heading and not says_nothing(name) else ""


def _examples(text: str) -> list[str]:
    found = _EXAMPLES.search(next(iter(sentences(text)), ""))
    listed = re.sub(r" ?\([^()]*\)", "", found[1]) if found else ""
    names = split_list(re.sub(" and | or ", ", ", listed))
    return [name for name in names if len(name.split()) <= 4]
