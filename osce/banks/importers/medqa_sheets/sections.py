"""A sheet cut at its headings, which may be misspelt, glued on, repeated or missing."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Literal

from rapidfuzz import fuzz, process

from osce.banks.importers.medqa_sheets.lines import ANSWERS, ASKS, Line, ends_sentence, is_question
from osce.banks.importers.prose import CARERS
from osce.core.text import words

Kind = Literal[
    "scenario",
    "vitals",
    "tasks",
    "description",
    "notes",
    "challenge",
    "response",
    "conduct",
    "script",
    "maneuvers",
    "closure",
    "closure_checklist",
    "note",
    "findings",
    "differential",
]
Sections = defaultdict[Kind, list[Line]]

_HEADINGS: dict[Kind, str] = {
    "scenario": "opening scenario, patient presentation, doorway information, scenario",
    "vitals": "vital signs, vitals",
    "tasks": "examinee tasks, tasks",
    "description": "patient description",
    "notes": "notes for the sp, notes for sp, sp notes, notes for the standardized patient",
    "challenge": "challenging questions to ask, challenging questions",
    "response": "sample examinee response, examinee response, sample response, sample answer",
    "conduct": (
        "checklist sp sheet, examinee checklist sp sheet, sp sheet, checklist, examinee checklist, "
        "entrance, reflective listening, information gathering, connecting with the patient, "
        "building the doctor patient relationship, additional task"
    ),
    "script": "question patient response, questions and patient responses",
    "maneuvers": "exam component maneuver, exam components, examination component maneuvers",
    "closure": "sample closure, sample closing, closing statement, sample closure statement",
    "closure_checklist": "closure",
    "note": "patient note, usmle step 2 cs patient note",
    "findings": "physical examination, physical exam",
    "differential": (
        "differential diagnosis, additional differential diagnoses, diagnostic workup, "
        "case discussion, patient note differential diagnoses, diagnostic studies"
    ),
}
_KINDS = {name: kind for kind, names in _HEADINGS.items() for name in names.split(", ")}
_LIKENESS = 87
_LONGEST_HEADING = 45
_REWORDED: dict[Kind, re.Pattern[str]] = {
    "script": re.compile(r"questions? (?:\w+ ){1,3}responses?"),
    "description": re.compile(rf"(?:sp|caller|child|{CARERS}) description"),
    "notes": re.compile(rf"notes? (?:for|to) (?:the )?(?:sp|caller|patient|{CARERS})(?: \w+)?"),
    "challenge": re.compile(r"challenging questions? (?:to|for|from) \w+(?: \w+){0,2}"),
}
_HEADING_END = re.compile(r":|$")
_BEFORE_QUOTATION = re.compile(r'[A-Za-z]+(?: [A-Za-z]+){1,4}(?= ["“])')
_NOTE_START = re.compile(r"(?:HPI|History of Present Illness(?: \(HPI\))?):", re.IGNORECASE)
_SPEECH = re.compile(r'["“]?(?:Mrs?|Ms|Miss)\b|["“].{100}')
_FAREWELL = re.compile(r'["“]?(?:Mrs?|Ms|Miss)\b[^:]{100,}')
_DIAGNOSIS = re.compile(r"diagnos[ie]s ?(?:#|\d|:)", re.IGNORECASE)


def split_sections(lines: list[Line]) -> Sections:
    sections: Sections = defaultdict(list)
    current: Kind = "scenario"
    waiting = deque(lines)
    while waiting:
        line = waiting.popleft()
        if heading := _heading_in(line, current, waiting):
            before, kind, after = heading
            if before:
                sections[current].append(line.saying(before))
            if after and (rest := line.then(after)).text:
                waiting.appendleft(rest)
            current = _exam_kind(sections, waiting) if kind == "findings" else kind
            sections.setdefault(current, [])
            continue
        if "script" in sections and _is_unheaded_closure(line, current, waiting):
            current = "closure"
        if (kind := _unheaded_start(line, current, waiting)) != current:
            if kind == "script" and sections[current] and _is_topic(sections[current][-1], line):
                sections[kind].append(sections[current].pop())
            current = kind
        sections[current].append(line)
    return sections


def _heading_in(line: Line, current: Kind, ahead: deque[Line]) -> tuple[str, Kind, str] | None:
    """The text before a heading, its kind, and the text after it."""
    for start, end in _spans(line.text):
        name = line.text[start:end]
        kind = _kind_named(name)
        after = line.text[end + 1 :].strip()
        if kind and _can_begin(kind, current, ahead) and _stands_apart(line, start, end, kind):
            return line.text[:start].strip(), kind, after
    return None


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where a heading could be: from the start or a capital, to a colon or the line's end."""
    if quoting := _BEFORE_QUOTATION.match(text):
        yield 0, quoting.end()
    for end in (found.start() for found in _HEADING_END.finditer(text)):
        for start in range(max(0, end - _LONGEST_HEADING), end):
            if (not start or text[start].isupper()) and ":" not in text[start:end]:
                yield start, end


def _kind_named(text: str) -> Kind | None:
    name = " ".join(words(text))
    if len(name) < 5 or re.search(r'\?|[.!)]["”]? ?[A-Z]', text):
        return None
    for kind, pattern in _REWORDED.items():
        if pattern.fullmatch(name):
            return kind
    best = process.extractOne(name, _KINDS.keys(), scorer=fuzz.ratio, score_cutoff=_LIKENESS)
    return _KINDS[best[0]] if best and abs(len(best[0]) - len(name)) <= 3 else None


def _stands_apart(line: Line, start: int, end: int, kind: Kind) -> bool:
    """Whether the words are set off as a heading, and are not part of a sentence."""
    text, has_colon = line.text, end < len(line.text)
    name, before = text[start:end], text[:start]
    if not has_colon and (ends_sentence(name) or line.bullet) and (not start or name[-1] in '."'):
        return False
    if not start:
        return not (kind == "script" and ANSWERS.match(text))
    if before[-1].isupper() and name[1:2].isupper():
        return False
    is_glued = before[-1] not in ' ("“/-' or (ends_sentence(before.rstrip()) and len(before) > 1)
    return is_glued or (has_colon and " " in name and name.istitle() and ":" in before)


def _can_begin(kind: Kind, current: Kind, ahead: deque[Line]) -> bool:
    if kind == "vitals" and current in ("maneuvers", "note", "findings"):
        return False
    is_topic = current == "script" and len(ahead) > 1 and _is_exchange(ahead[0], ahead[1])
    return not is_topic or kind in ("script", "closure", "response")


def _exam_kind(sections: Sections, ahead: deque[Line]) -> Kind:
    """`Physical Examination` heads both the examinee's manners and the note's findings."""
    is_manners = bool(ahead) and "examinee" in ahead[0].text.lower()
    is_late = "note" in sections or "closure" in sections
    return "findings" if is_late and not is_manners else "conduct"


def _unheaded_start(line: Line, current: Kind, ahead: deque[Line]) -> Kind:
    """The section that a line evidently belongs to, whatever heading it is under."""
    if _NOTE_START.match(line.text) and current != "script":
        return "note"
    if _DIAGNOSIS.match(line.text) and current in ("note", "findings", "closure"):
        return "differential"
    if current in ("closure", "closure_checklist") and words(line.text) == ["history"]:
        return "note"
    if current == "maneuvers" and _SPEECH.match(line.text):
        return "closure"
    is_key = current in ("response", "closure", "note", "findings")
    # Elsewhere a question with no label may be the patient's own.
    could_ask = current == "conduct" or (not is_key and ASKS.match(line.text))
    return "script" if ahead and could_ask and _is_exchange(line, ahead[0]) else current


def _is_unheaded_closure(line: Line, current: Kind, ahead: deque[Line]) -> bool:
    """Where there is no exam, the sample closure comes straight after the script."""
    is_speech = current in ("script", "conduct") and _FAREWELL.fullmatch(line.text)
    return bool(is_speech and line.after_gap and not any(ANSWERS.match(x.text) for x in ahead))


def _is_exchange(first: Line, second: Line) -> bool:
    return bool((ASKS.match(first.text) or is_question(first.text)) and ANSWERS.match(second.text))


def _is_topic(before: Line, question: Line) -> bool:
    return not question.after_gap and (not before.text.endswith(".") and not before.bullet)
