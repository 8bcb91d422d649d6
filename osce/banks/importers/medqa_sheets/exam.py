"""Expected maneuvers and recorded findings, joined by system."""

import re
from dataclasses import dataclass, field

from osce.banks.importers import Ids
from osce.banks.importers.body_systems import SYSTEMS, other_names, system_name, systems_in
from osce.banks.importers.medqa_sheets.lines import Line, Warnings, unwrapped
from osce.banks.importers.prose import capitalized, says_no_exam, says_nothing
from osce.core.case import ExamItem

_ACTION = re.compile(
    r"\b(?:inspect|palpat|auscultat|percuss|examin(?!ee)|check|assess|look|test|exam\b)", re.I
)
_MANNERS = re.compile(r"(?:the )?examinee (?:washed|asked|used|did not)", re.IGNORECASE)
_UNLABELLED = re.compile(r"(.{2,40}?)(?: exam\w*\b| -| (?=\w+ed\b))(?: and| including| -)?(.*)")
_PART_OF_SYSTEM = re.compile(
    r"inspect|palpat|auscultat|percuss|motor|sens|reflex|dtr|cranial|gait|cerebell|strength|pulse"
    r"|range|rom\b|right|left|tone|coordination|romberg|special|mental status",
    re.IGNORECASE,
)
# A maneuver under one system's label may name what is recorded under another's.
_REACHED_BY = {
    "neck": "thyroid|carotid|lymph node|jvd",
    "nodes": "lymph",
    "lungs": "pulmonary|lung",
    "heart": "cardiac|heart",
}


@dataclass
class _ExamEntry:
    label: str
    line: Line
    texts: list[str]
    findings: list["_ExamEntry"] = field(default_factory=list)

    @property
    def systems(self) -> list[str]:
        """By the label, or by the next word where a scan has garbled the label."""
        return systems_in(self.label) or systems_in(self.text.partition(" ")[0])

    @property
    def text(self) -> str:
        *others, last = [text for text in self.texts if text] or [""]
        return " ".join([*(t if t[-1] in ".,;:" else f"{t};" for t in others), last])


def is_maneuver(line: Line) -> bool:
    """Whether a line, wherever it is, reads like `CV exam: auscultation`."""
    label, _ = line.labelled
    is_system = system_name(label) != label or len(label.split()) == 1 or " and " in label
    is_exam = set(systems_in(label)) - {"general", "vitals"}
    return bool(is_system and is_exam and _ACTION.search(line.text))


def read_exam(
    maneuver_lines: list[Line], finding_lines: list[Line], ids: Ids, warnings: Warnings
) -> list[ExamItem]:
    maneuvers = _maneuvers(maneuver_lines, warnings)
    unexpected = []
    for finding in _findings(finding_lines):
        if maneuver := _revealed_by(finding, maneuvers):
            maneuver.findings.append(finding)
        else:
            unexpected.append(_ExamEntry(finding.label, finding.line, [], [finding]))
    return [
        *(_item(entry, ids, expected=True) for entry in maneuvers),
        *(_item(entry, ids, expected=False) for entry in unexpected),
    ]


def _maneuvers(lines: list[Line], warnings: Warnings) -> list[_ExamEntry]:
    entries: dict[str, _ExamEntry] = {}
    last = None
    for line in unwrapped(lines):
        label, rest = _label_of_maneuver(line)
        if says_nothing(rest or line.text) or _MANNERS.match(line.text):
            continue
        if last and _is_under(last, line):
            last.texts.append(line.text)
        elif label:
            last = entries.setdefault(system_name(label).lower(), _ExamEntry(label, line, []))
            last.texts += [rest] if rest not in last.texts else []
        else:
            warnings.add(line, "not a maneuver")
    return list(entries.values())


def _label_of_maneuver(line: Line) -> tuple[str, str]:
    """No label for a remark, such as `The child is not here`."""
    label, rest = line.labelled
    if says_no_exam(rest or line.text) and not systems_in(label):
        return "", line.text
    if label:
        return label if systems_in(label) or _ACTION.search(line.text) or not rest else "", rest
    found = _UNLABELLED.match(line.text)
    if found and systems_in(found[1]) and len(found[1].split()) <= 4:
        return found[1], found[2].strip()
    is_name = len(line.text.split()) <= 4 or (len(line.text) < 80 and _ACTION.match(line.text))
    return (line.text.rstrip("."), "") if is_name else ("", line.text)


def _is_under(entry: _ExamEntry, line: Line) -> bool:
    """Whether the line is one of the steps that are listed, or wrapped, under a system."""
    if is_maneuver(line):
        return False
    if line.bullet:
        return line.indent > entry.line.indent or not entry.line.bullet
    is_system = line.labelled[0] or (systems_in(line.text.split()[0]) and _ACTION.search(line.text))
    return not line.after_gap and not is_system


def _findings(lines: list[Line]) -> list[_ExamEntry]:
    entries: dict[str, _ExamEntry] = {}
    last = None
    for line in unwrapped(lines):
        label, rest = line.labelled
        if last and not _starts_system(label, last):
            last.texts.append(line.text)
        elif label or not says_no_exam(rest):
            name = _usual_name(label)
            last = entries.setdefault(name.lower(), _ExamEntry(name, line, []))
            last.texts.append(rest)
    return [entry for entry in entries.values() if not says_no_exam(entry.text)]


def _starts_system(label: str, last: _ExamEntry) -> bool:
    if not label or len(label.split()) > 5:
        return False
    if _PART_OF_SYSTEM.match(label) or not systems_in(label):
        is_general = last.systems in (["general"], ["vitals"])
        is_neurological = label.lower().startswith("mental") and "nerves" not in last.systems
        return (
            is_general or is_neurological or not (_PART_OF_SYSTEM.search(label) or _is_list(last))
        )
    return True


def _is_list(entry: _ExamEntry) -> bool:
    """A system whose label has a line to itself, with its parts below."""
    return not entry.texts[0]


def _usual_name(label: str) -> str:
    systems = systems_in(label) if label else ["general"]
    is_common = systems in (["general"], ["vitals"])
    return capitalized(SYSTEMS[systems[0]].also_called if is_common else system_name(label))


def _revealed_by(finding: _ExamEntry, maneuvers: list[_ExamEntry]) -> _ExamEntry | None:
    """The maneuver of the same name, else of the same system, else of one that takes it in."""
    name, systems = finding.label.lower(), finding.systems
    kin = [other for system in systems for other in SYSTEMS[system].kin.split()]
    cues = [_REACHED_BY[system] for system in systems if system in _REACHED_BY]
    candidates = [
        *(m for m in maneuvers if system_name(m.label).lower() == name),
        *(m for m in maneuvers if name.removesuffix("s") in m.text.lower() and "joints" in systems),
        *(m for system in (*systems, *kin) for m in maneuvers if system in m.systems),
        *(m for cue in cues for m in maneuvers if re.search(cue, m.text, re.IGNORECASE)),
    ]
    return next(iter(candidates), None)


def _item(entry: _ExamEntry, ids: Ids, *, expected: bool) -> ExamItem:
    name = capitalized(system_name(entry.label))
    systems = [system for part in (entry, *entry.findings) for system in part.systems]
    texts = [f"{f.label}: {f.text}" if entry.findings[1:] else f.text for f in entry.findings]
    return ExamItem(
        id=ids.new(f"{name} exam" if expected else name, "exam"),
        system=name,
        maneuver=entry.text,
        also_called=other_names(name, systems),
        finding=" ".join(texts),
        expected=expected,
    )
