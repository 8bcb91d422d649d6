"""The doorway note, and the test that keeps lines of the answer key out of it."""

import re
from collections.abc import Callable

from osce.banks.importers.medqa_sheets.differential import is_key_heading
from osce.banks.importers.medqa_sheets.exam import is_maneuver
from osce.banks.importers.medqa_sheets.lines import Line, ends_sentence, unwrapped
from osce.banks.importers.medqa_sheets.sections import Sections
from osce.banks.importers.prose import capitalized, says_nothing, sentences
from osce.core.case import Doorway
from osce.core.text import words

_RUN = 6
_ACTING = re.compile(r"\b(?:pretend|exhibit|show|act|simulate|wince|you|your)\b", re.IGNORECASE)


class KeyLines:
    def __init__(self, key_text: str, diagnoses: list[str]) -> None:
        self._names = {tuple(words(name)) for name in diagnoses}
        self._runs = set(_runs(key_text))

    def hold(self, line: Line) -> bool:
        """Whether the line looks like the key, repeats it, or is headed by a diagnosis."""
        runs = _runs(line.text)
        is_copied = sum(run in self._runs for run in runs) > len(runs) / 2
        is_named = tuple(words(line.labelled[0] or line.text)) in self._names
        return is_copied or is_named or _looks_like_key(line)

    def sift(self, lines: list[Line], strays: list[Line]) -> list[Line]:
        """The lines that are not the key's. A heading of the key takes its paragraph with it."""
        kept: list[Line] = []
        is_key = False
        for line in unwrapped(lines):
            is_heading = _looks_like_key(line) and (is_key_heading(line) or line.text[-1] == ":")
            is_key = is_heading or (is_key and not line.after_gap and not _ACTING.search(line.text))
            (strays if is_key or self.hold(line) else kept).append(line)
        return kept


def _looks_like_key(line: Line) -> bool:
    """`Abdominal exam: pretend that it hurts` is an acting note."""
    return (is_key_heading(line) or is_maneuver(line)) and not _ACTING.search(line.text)


def _runs(text: str) -> list[tuple[str, ...]]:
    found = words(text)
    return [tuple(found[start : start + _RUN]) for start in range(len(found) - _RUN + 1)]


_VITAL = re.compile(
    r"\b((?:bp|blood pressure|temp|temperature|t|rr|resp|respirations?|respiratory rate|hr|pulse"
    r"|heart rate|pulse rate|spo2|sao2|o2 sat\w*|oxygen saturation|pulse ox\w*|weight|height|length"
    r"|bmi|head circumference)\.?(?: ?\([^()]{1,20}\))?) ?[:=-]? ?(?=\d)",
    re.IGNORECASE,
)
_TASK = re.compile(
    r"(?:please )?(?:take|obtain|perform|conduct|explain|write|discuss|counsel|complete|document"
    r"|talk|speak|answer|address|do not|you (?:will|may|are|should))\b.{0,80}?"
    r"\b(?:history|physical|impressions?|plans?|note|(?:tele)?phone|concerns?|rectal)\b",
    re.IGNORECASE,
)
_COMPLAINTS = [
    re.compile(rf"\b(?:{cue}) (?:an? |the )?(.+)", re.IGNORECASE)
    for cue in (
        "complain(?:ing|s|ed|ts?) (?:of|about|that)",
        "(?:concerned|worried) (?:about|that)",
        "because(?: of)?|regarding|due to",
        r"(?:come|came|present|brought|bring|call)\w*\b.{0,80}? (?:for|following|after|with|about)",
    )
]
_SETTINGS = {
    "telephone": r"(?i:\b(?:calls|called|calling|(?:tele)?phone[sd]?)\b)",
    "emergency": r"\b(?:ED|ER|[Ee]mergency)\b",
    "clinic": r"(?i:\b(?:office|clinic|primary care)\b)",
}


def read_doorway(
    sections: Sections, is_key: Callable[[Line], bool]
) -> tuple[Doorway | None, list[Line]]:
    """The doorway, if the sheet has a scenario, and the lines that strayed under its headings."""
    scenario: list[Line] = []
    vitals: dict[str, str] = {}
    tasks: dict[str, None] = {}
    strays = []
    for line in (*sections["scenario"], *sections["vitals"], *unwrapped(sections["tasks"])):
        if readings := _readings(line.text):
            vitals = vitals | readings | vitals
        elif not scenario and _opens(line, sections):
            scenario.append(line)
        elif is_key(line):
            strays.append(line)
        elif _TASK.match(line.text):
            tasks[line.text] = None
        elif scenario and line in sections["scenario"] and _extends(scenario, line):
            scenario.append(line)
        elif not says_nothing(line.labelled[1]):
            strays.append(line)
    if not scenario:
        return None, strays
    text = " ".join(line.text for line in scenario).removeprefix("Patient: ")
    return Doorway(scenario=text, vitals=vitals, tasks=tuple(tasks)), strays


def complaint_in(scenario: str) -> str:
    for pattern in _COMPLAINTS:
        if found := pattern.search(scenario[:500]):
            return capitalized(sentences(found[1])[0].rstrip("."))
    return ""


def setting_of(scenario: str) -> str:
    return next((name for name, cue in _SETTINGS.items() if re.search(cue, scenario)), "")


def _readings(text: str) -> dict[str, str]:
    before, *pieces = _VITAL.split(text)
    if before.strip():
        return {}
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return {label: reading.strip(" ,;") for label, reading in pairs}


def _opens(line: Line, sections: Sections) -> bool:
    is_label = line.text.endswith(":") or is_key_heading(line) or is_maneuver(line)
    return not is_label and line in sections["scenario"]


def _extends(scenario: list[Line], line: Line) -> bool:
    """The scenario is the first paragraph."""
    if line.number != scenario[-1].number + 1 or line.bullet != scenario[-1].bullet:
        return False
    return not (line.labelled[0] and ends_sentence(scenario[-1].text))
