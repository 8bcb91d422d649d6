"""The labelled questions that the scripted patient is fitted to and measured on."""

import csv
import json
import os
import re
import zlib
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from osce.banks.bank import load_bank
from osce.core.case import HistoryItem
from osce.core.text import words
from osce.language.sentences import split_sentences

DATA = Path(__file__).parent / "data"
SHARED = Path(os.environ.get("OSCE_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
DIALOGUES = range(47)
HELD_OUT_DIALOGUES = DIALOGUES[35:]

History = tuple[HistoryItem, ...]


class Question(NamedTuple):
    history: History
    asked: str
    lines: frozenset[str]
    """The ids that answer it: none if it is off the script, several if it is compound."""
    tolerated: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()
    """The shared topics that it raises and no line answers."""


@cache
def sheets() -> dict[int, History]:
    bank = load_bank(SHARED / "medqa-cs" / "med-student.json")
    return {int(case.id): case.history for case in bank.cases}


@cache
def bundled() -> dict[int, History]:
    return {int(case.id): case.history for case in load_bank("builtin").cases}


def given_questions() -> Iterator[Question]:
    """The 150 that come with the test data."""
    for row in map(json.loads, (SHARED / "medqa-cs/questions.jsonl").read_bytes().splitlines()):
        history = sheets()[row["case_id"]]
        lines, tolerated = (_ids_of(history, row[key]) for key in ("lines", "tolerated"))
        yield Question(history, row["asked"], lines, tolerated)


def spoken_questions(name: str) -> Iterator[Question]:
    """`real`, by the clinicians of PriMock57, or `risk`, which are tactful and model-written."""
    for row in map(json.loads, (SHARED / f"speech/{name}.jsonl").read_bytes().splitlines()):
        lines, tolerated = frozenset(row["lines"]), frozenset(row["tolerated"])
        yield Question(bundled()[int(row["case"])], row["asked"], lines, tolerated)


def own_questions(part: str) -> Iterator[Question]:
    """Those of data/questions-PART.txt, whose first lines say what they are."""
    history: History = ()
    transcript: list[str] = []
    for row in (DATA / f"questions-{part}.txt").read_text("utf-8").splitlines():
        if header := re.fullmatch(r"\[(bundled )?(\d+)(?: (\w+))?\]", row):
            history = (bundled() if header[1] else sheets())[int(header[2])]
            transcript = _transcript(header[3]) if header[3] else []
        elif row == "[script]":
            history = ()
        elif row.startswith("> "):
            fields = zip(("id", "topic", "question", "answer"), row[2:].split(" | "), strict=True)
            history += (HistoryItem.model_validate(dict(fields)),)
        elif not row.startswith("#"):
            label, _, asked = row.partition(": ")
            lines, _, tolerated = label.removeprefix("-").partition("~")
            yield Question(
                history,
                transcript[int(asked) - 1].removeprefix("Doctor: ") if transcript else asked,
                _named(history, lines),
                _named(history, tolerated.replace("~", "")),
                frozenset(re.findall(r"@(\S+)", lines)),
            )


def _transcript(name: str) -> list[str]:
    return (SHARED / f"primock57/{name}.txt").read_text("utf-8").splitlines()


def _named(history: History, label: str) -> frozenset[str]:
    names = (name for name in label.split() if not name.startswith("@"))
    return frozenset(history[int(name)].id if name.isdigit() else name for name in names)


def fitted_questions(reserved: bool) -> list[Question]:
    """All that the shipped weights are fitted to: model-written, or from PriMock57 (CC BY 4.0).

    The encoder never sees the reserved ones, so the later fits learn how it reads new questions
    and, from a third of the small scripts, new lines.
    """
    spoken = (*spoken_questions("real"), *spoken_questions("risk"), *own_questions("primock57"))
    small = list(own_questions("scripts"))
    unseen = list(dict.fromkeys(question.history[0] for question in small))[::3]
    return [
        *(q for q in (*own_questions("bundled"), *spoken) if is_reserved(q.asked) == reserved),
        *(q for q in small if (q.history[0] in unseen) == reserved),
    ]


def civil_sentences(reserved: bool) -> list[str]:
    """Doctors' sentences of which we know only that they show no scorn."""
    labelled = re.findall(r"(\w+_\w+)\]", (DATA / "questions-primock57.txt").read_text("utf-8"))
    lines = (line for name in dict.fromkeys(labelled) for line in _transcript(name))
    turns = [line.removeprefix("Doctor: ") for line in lines if line.startswith("Doctor: ")]
    turns += [q.asked for q in own_questions("bundled") if "scorn" not in q.topics]
    said = dict.fromkeys(s for turn in turns for s in split_sentences(turn) if s.endswith("."))
    found = [s for s in said if 4 <= len(words(s)) <= 30 and is_reserved(s) == reserved]
    remarks = (DATA / "remarks-civil.txt").read_text("utf-8").splitlines()[1:]
    return found + remarks if reserved else found


def is_reserved(text: str) -> bool:
    return zlib.crc32(text.encode()) % 5 == 0


def student_questions(asked_in: Container[int], known_from: Container[int]) -> Iterator[Question]:
    """What real students typed in some dialogues, with other dialogues' as `also_asked`."""
    script, rows = (_rows(f"virtual-patient/{name}.csv") for name in ("script", "questions"))
    known = [row for row in rows if int(row["dialogue"]) in known_from]
    ids = {line["question"]: f"line-{number}" for number, line in enumerate(script)}
    history = tuple(
        HistoryItem(
            id=ids[line["question"]],
            question=line["question"],
            answer=line["answer"] or "-",
            also_asked=tuple(row["asked"] for row in known if row["question"] == line["question"]),
        )
        for line in script
    )
    for row in rows:
        if int(row["dialogue"]) in asked_in:
            yield Question(history, row["asked"], frozenset([ids[row["question"]]]))


def _rows(name: str) -> list[dict[str, str]]:
    with (SHARED / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def _ids_of(history: History, lines: list[dict[str, str]]) -> frozenset[str]:
    def shared_words(item: HistoryItem, line: dict[str, str]) -> float:
        ours = set(words(f"{item.question} {item.answer}"))
        theirs = set(words(f"{line['question']} {line['answer']}"))
        return len(ours & theirs) / len(ours | theirs)

    return frozenset(max(history, key=lambda item: shared_words(item, line)).id for line in lines)
