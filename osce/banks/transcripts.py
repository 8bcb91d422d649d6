"""Consultations that were held elsewhere, from labelled text, subtitles, chat JSON or a table."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from osce.banks.marking_criteria import LISTS, TABLES, Criterion, criteria_in
from osce.core.errors import InputError
from osce.core.files.json import parse_values
from osce.core.files.tables import column_name, read_sheets
from osce.core.files.text import read_text
from osce.core.text import one_line, well_formed, words
from osce.core.transcript import END_OF_HISTORY, Record, SectionName

MOST_CHARACTERS = 200_000
"""In one consultation: about three hours of talk."""
_MOST_MARKUP = 5
"""How many times longer than its words a text may be, with labels and times."""
SUFFIXES = (".txt", ".md", ".vtt", ".srt", ".json", ".jsonl", *TABLES)

# The keys of a message and of a consultation, which are also the columns of a table.
_SPEAKER = ("speaker", "role", "from", "sender", "who", "speaker_name", "author", "name")
_WORDS = ("text", "content", "utterance", "message", "value", "words", "speech", "said")
_SIDES = ("doctor", "clinician", "student", "assistant", "patient", "user")
_WHOLE = ("messages", "conversation", "conversations", "transcript", "dialogue")
_DIALOGUE = (*_WHOLE, "turns", "utterances", "segments", "prompt")
_LAST_REPLY = ("completion", "response")
_CONTEXT = ("context", "vignette", "scenario")
_VISITS = ("conversation", "transcript", "consultation", "encounter", "session", "dialogue")
_VISIT_ID = tuple(f"{visit}_id" for visit in _VISITS)
_GROUP = (*_VISIT_ID, *_VISITS, "file")

_ROLES = {
    "doctor": r"d|(?:doctor|dr|doc|physician|clinician|gp|provider)\b.*",
    "student": r"(?:medical )?(?:student|candidate|examinee|trainee|resident|interviewer)\b.*",
    "assistant": r"assistant|ai|bot|chatbot|model|gpt|agent",
    "user": r"user|human",
    "patient": r"p|pt|sp|client|caller|(?:(?:simulated|standardi[sz]ed) )?patient"
    r"(?: (?!education|instructions|note|history|information|name|id)\w+)?|(?:mrs?|ms|miss) .+",
    "other": r"mother|father|mum|mom|dad|parent|wife|husband|partner|son|daughter|carer|relative"
    r"|nurse|interpreter|examiner|tool|function|findings|results|(?:speaker|spk) ?\w{1,2}",
    "context": r"system|developer|context",
}
_HEADING = re.compile(
    r"(?:\w+ )*(?:history|exam|examination|diagnosis|differential|plan|assessment|impression"
    r"|reasons?|findings?|notes?|summary|options?|steps?|examine|order|treat|finish)(?: \w+)?"
)
_TIME = r"[\[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?:\s?[ap]m)?[\])]?"
_LABEL = re.compile(
    rf"""[\s>#*_•-]{{0,12}} (?:\d{{1,4}}[.)]\s{{1,3}})? (?:{_TIME}[\s–-]{{0,4}})? [*_]{{0,2}}
    (?: \[(?P<bracketed>[^\W\d][\w .-]{{0,30}}):?\] [*_]{{0,2}} :?
      | (?P<plain>[^\W\d][\w.'’-]{{0,24}}(?:,?\ [\w.'’-]{{1,24}}){{0,3}}) [*_]{{0,2}}
        (?:\s{{0,3}}(?:{_TIME}|\([^()]{{0,40}}\)))? [*_]{{0,2}}
        \s{{0,3}} [:：](?!//) [*_]{{0,2}} )""",
    re.VERBOSE | re.IGNORECASE,
)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_VOICE = re.compile(r"<v(?:\.[^\s>]{1,40})? ([^<>]{1,80})>")

# How each task of a station opens in osce's own chat export.
_TASKS = {
    "Take the history. You have": "qa",
    "Examine the patient. In one reply": "physical_exam",
    "You may now order tests.": "workup",
    "Close the visit, speaking": "closure",
    "You have left the room.": "diagnosis",
    "The consultation is yours. Take one": "",
}


class Speech(Record):
    text: str
    speaker: str = ""
    """Empty for the doctor."""
    section: SectionName = ""
    """Where the file says which part of a station the words belong to."""


@dataclass(frozen=True, kw_only=True)
class Recording:
    id: str
    where: str
    lines: tuple[Speech, ...]
    context: str
    criteria: tuple[Criterion, ...]
    case: str
    """The station, and below who sat it, if this is osce's own export."""
    student: str


class _Utterance(NamedTuple):
    label: str
    text: str
    section: SectionName = ""


@dataclass
class _Found:
    """One consultation in a file, before it is known who the doctor is."""

    where: str
    utterances: list[_Utterance]
    fields: Mapping[str, Any] = field(default_factory=dict)


def read_transcripts(
    paths: Sequence[str | Path], doctors: Collection[str], warnings: list[str], skip: Path | None
) -> list[Recording]:
    """`doctors` are the doctor's labels, where the user gave any. A folder's `skip` is not read."""
    recordings: dict[str, Recording] = {}
    for path in dict.fromkeys(file for each in paths for file in _files(each, skip, warnings)):
        found = list(_consultations(path, doctors, warnings))
        if not found:
            raise InputError(f"{path} holds no consultation. Check that it was saved.")
        for number, each in enumerate(found, 1):
            own = _first(each.fields, ("id", "prompt_id", *_VISIT_ID))
            name = path.stem if len(found) == 1 else f"{path.stem}-{number}"
            names = (own or name, f"{path.parent.name}/{path.name}", f"{name}-{len(recordings)}")
            ids = (one_line(str(name), 80) for name in names)
            free = next((i for i in ids if i and i not in recordings), f"#{len(recordings)}")
            recordings[free] = _recording(free, each, doctors, warnings)
    return list(recordings.values())


def _files(given: str | Path, skip: Path | None, warnings: list[str]) -> list[Path]:
    path = Path(given).expanduser()
    if not path.is_dir():
        return [path]
    inside = [p for p in sorted(path.iterdir()) if not p.name.startswith((".", "~$"))]
    files = [
        p
        for p in inside
        if p.is_file() and p.suffix.lower() in SUFFIXES and p.resolve() != skip
        if p.stem.upper() not in ("README", "LICENSE", "LICENCE")
    ]
    if not files:
        raise InputError(f"{path} holds no transcript. Name a folder with {', '.join(SUFFIXES)}.")
    if others := [p.name for p in inside if p not in files]:
        warnings.append(f"Not read as transcripts in {path}: {one_line(', '.join(others))}.")
    return files


def _consultations(path: Path, doctors: Collection[str], warnings: list[str]) -> Iterator[_Found]:
    records: list[tuple[str, Any]]
    if path.suffix.lower() in TABLES:
        sheets = read_sheets(path, [(*_SPEAKER, *_WHOLE, "doctor")])
        records = [(f"{s.where}:{row.line}", row.cells) for s in sheets for row in s.rows]
    else:
        text = _COLOUR.sub("", read_text(path)).replace("\xa0", " ")
        if not (path.suffix.lower().startswith(".json") or re.match(r'[\s\[]*\{\s*"', text)):
            _check_length(len(text) // _MOST_MARKUP, str(path))
            yield _Found(str(path), _labelled(_without_cues(text), doctors))
            return
        records = [(f"{path}:{line}", value) for line, value in parse_values(text, path)]
        if len(records) == 1 and isinstance(records[0][1], list):
            records = [(f"{path}, entry {n}", each) for n, each in enumerate(records[0][1], 1)]
    loose: dict[str, list[_Utterance]] = defaultdict(list)
    for where, record in records:
        fields = {"messages": record} if isinstance(record, list) else _fields(record, where)
        if _first(fields, _DIALOGUE) and not any(key in fields for key in _SPEAKER[:3]):
            yield _whole(fields, where, doctors, warnings)
        else:
            loose[str(_first(fields, _GROUP))] += _utterances(fields, where, warnings)
    for name, utterances in loose.items():
        yield _Found(f"{path}, {name}" if name else str(path), utterances, {"id": name})


def _fields(record: Any, where: str) -> dict[str, Any]:
    if not isinstance(record, dict):
        raise InputError(f'{where}: this is no message. Write {{"role": ..., "content": ...}}.')
    return {column_name(key): value for key, value in record.items()}


def _first(fields: Mapping[str, Any], keys: Sequence[str]) -> Any:
    return next((fields[key] for key in keys if fields.get(key) not in (None, "", [])), "")


def _whole(
    fields: Mapping[str, Any], where: str, doctors: Collection[str], warnings: list[str]
) -> _Found:
    """A record that holds a whole consultation."""
    dialogue, reply = _first(fields, _DIALOGUE), _first(fields, _LAST_REPLY)
    if isinstance(dialogue, str) and not reply:
        return _Found(where, _labelled(dialogue, doctors), fields)
    messages = [*_as_messages(dialogue, "user"), *_as_messages(reply, "assistant")]
    spoken = [u for each in messages for u in _utterances(_fields(each, where), where, warnings)]
    return _Found(where, list(_without_tasks(spoken)) if _is_ours(fields) else spoken, fields)


def _as_messages(value: Any, role: str) -> list[Any]:
    if isinstance(value, str):
        return [{"role": role, "content": value}] if value else []
    return value if isinstance(value, list) else [value]


def _utterances(fields: Mapping[str, Any], where: str, warnings: list[str]) -> list[_Utterance]:
    """Of one message, or of one exchange such as {"doctor": ..., "patient": ...}."""
    if any(key in fields for key in _SPEAKER) and any(key in fields for key in _WORDS):
        pairs = [(_first(fields, _SPEAKER), _first(fields, _WORDS))]
    elif not (pairs := [(key, value or "") for key, value in fields.items() if key in _SIDES]):
        raise InputError(
            f"{where}: no speaker and words among {one_line(', '.join(fields), 100) or 'nothing'}. "
            "Name them speaker and text, or role and content."
        )
    if fields.get("tool_calls"):
        warnings.append(f"{where}: a call of a tool is not marked.")
    spoken = [_Utterance(str(who), _text(said, where, warnings)) for who, said in pairs]
    if any(each.text and not words(each.label) for each in spoken):
        raise InputError(f"{where}: these words have no speaker. Fill it in.")
    return spoken


def _text(content: Any, where: str, warnings: list[str]) -> str:
    if isinstance(content, list):
        return "\n".join(_text(part, where, warnings) for part in content)
    if isinstance(content, dict) and not (content := content.get("text", "")):
        warnings.append(f"{where}: a part that is not text, such as an image, is not marked.")
    return str(content)


def _is_ours(fields: Mapping[str, Any]) -> bool:
    return fields.keys() >= {"messages", "scores", "case", "run"}


def _without_tasks(chat: Sequence[_Utterance]) -> Iterator[_Utterance]:
    """osce's own chat, less its instructions to the student, which tell each turn's section."""
    section, begun = "", set()
    for label, text, _ in chat:
        if label == "assistant":
            # A section that was set and left empty is not absent.
            if text != END_OF_HISTORY or section not in begun:
                yield _Utterance("Doctor", "(silence)" if text == END_OF_HISTORY else text, section)
            begun.add(section)
        elif label == "user":
            starts = sorted(
                (text.find(task), name) for task, name in _TASKS.items() if task in text
            )
            heard = re.sub(r"\(\w+ left: [\d.]+\)", "", text[: starts[0][0]] if starts else text)
            section = starts[-1][1] if starts else section
            if "Doctor: " in heard:  # The record of a skipped section, which earns nothing.
                heard, _, record = heard.partition("Doctor: ")
                yield _Utterance("context", f"On record:\nDoctor: {record}")
            who, _, reply = heard.partition(": ")
            yield _Utterance(who, reply) if _role(who) else _Utterance("Patient", heard)
            yield _Utterance("Patient", text.partition("as well, who asks: ")[2])
        else:
            yield _Utterance(label, text.rpartition("The note on the door:")[2])


def _without_cues(text: str) -> str:
    """WebVTT or SubRip as labelled lines. Any other text is left as it is."""
    if not re.match(r"\s*(?:WEBVTT|\d+\s*\n[\d:,. ]+-->)", text):
        return text
    lines, is_cue = [], False
    for line in text.split("\n"):
        if "-->" in line or not line.strip():
            is_cue = "-->" in line
        elif is_cue:
            voiced = _VOICE.sub(lambda voice: f"\n{' '.join(words(voice[1])[:4]).title()}: ", line)
            lines.append(html.unescape(re.sub(r"<[^<>]*>", "", voiced)).strip())
    return "".join(f"\n{line}" if _LABEL.match(line) else f" {line}" for line in lines)


def _labelled(text: str, doctors: Collection[str]) -> list[_Utterance]:
    """What stands before the first speaker is context. A line without one goes on from the last."""
    lines = [(line, _LABEL.match(line)) for line in text.split("\n")]
    counts = Counter(found["plain"] or found["bracketed"] for _, found in lines if found)
    named = {column_name(doctor) for doctor in doctors}
    speakers = {label for label in counts if _role(label) or column_name(label) in named}
    # An unknown label may be a heading within a turn, such as "Abdomen:", unless it comes again.
    known = {_role(label) for label in speakers} - {"context"}
    has_both_sides = len(known) > 1 or sum(count > 1 for count in counts.values()) > 1
    speakers.update(
        label
        for label, count in counts.items()
        if not _HEADING.fullmatch(" ".join(words(label)))
        if count > 1 or not has_both_sides
    )
    turns: list[tuple[str, list[str]]] = [("context", [])]
    for line, found in lines:
        if found and (label := found["plain"] or found["bracketed"]) in speakers:
            turns.append((label, [line[found.end() :]]))
        else:
            turns[-1][1].append(line)
    return [_Utterance(label, "\n".join(said)) for label, said in turns]


def _role(label: str) -> str:
    name = " ".join(words(label))
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name)), "")


def _recording(
    name: str, found: _Found, doctors: Collection[str], warnings: list[str]
) -> Recording:
    fields, where = found.fields, found.where
    said = [
        u._replace(text=well_formed(u.text).strip()) for u in found.utterances if u.text.strip()
    ]
    context = [well_formed(str(_first(fields, _CONTEXT)))]
    context += [each.text for each in said if _role(each.label) == "context"]
    _check_length(len(context[0]) + sum(len(each.text) for each in said), where)
    said = [each for each in said if _role(each.label) != "context"]
    is_ours = _is_ours(fields)
    own = None if is_ours else _first(fields, LISTS)
    marked = {"doctor"} if is_ours else _doctor(said, doctors, bool(own), where)
    others = {column_name(u.label): u.label for u in said if column_name(u.label) not in marked}
    if sum(not _role(label) for label in others.values()) > (len(others) == 1):
        listed = one_line(", ".join(others.values()), 200)
        warnings.append(f"{where}: read as speakers other than the doctor: {listed}.")

    def voice(each: _Utterance) -> tuple[str, SectionName]:
        label = others.get(column_name(each.label), "")
        is_patient = label and (len(others) == 1 or _role(label) in ("patient", "user"))
        return "Patient" if is_patient else one_line(label, 40), each.section

    return Recording(
        id=name,
        where=where,
        lines=tuple(
            Speech(text="\n".join(each.text for each in run), speaker=speaker, section=section)
            for (speaker, section), run in groupby(said, voice)
        ),
        context="\n\n".join(filter(None, context)),
        criteria=criteria_in(own, where, warnings) if own else (),
        case=str(fields["case"]) if is_ours else "",
        student=str(fields.get("student", "")) if is_ours else "",
    )


def _check_length(characters: int, where: str) -> None:
    if characters > MOST_CHARACTERS:
        raise InputError(f"{where} is over {MOST_CHARACTERS:,} characters. Split it.")


def _doctor(
    said: Sequence[_Utterance], given: Collection[str], has_criteria: bool, where: str
) -> set[str]:
    """The doctor's labels, as `column_name` gives them."""
    roles = {column_name(each.label): _role(each.label) for each in said}
    if not roles:
        raise InputError(f"{where} has no speakers. Start each turn with Doctor: or Patient:.")
    if named := roles.keys() & map(column_name, given):
        return named
    doctors = {label for label, role in roles.items() if role in ("doctor", "student")}
    rest = {label for label, role in roles.items() if role != "patient"}
    if not doctors and len(rest) == 1 < len(roles):
        doctors = rest
    elif not doctors and "assistant" in roles.values():
        # In a chat with a simulated patient it is the user who asks the questions.
        asked = Counter(_role(each.label) for each in said if "?" in each.text)
        if has_criteria or asked["user"] <= 2 * asked["assistant"] + 1:
            doctors = {label for label, role in roles.items() if role == "assistant"}
    if doctors and not given and len({"doctor" if d in ("d", "dr") else d for d in doctors}) == 1:
        return doctors
    speakers = one_line(", ".join(dict.fromkeys(each.label for each in said)), 200)
    fault = f"nobody is called {' or '.join(given)}" if given else "it is unclear who the doctor is"
    raise InputError(f"{where}: {fault}. The speakers are {speakers}. Name one with --doctor.")
