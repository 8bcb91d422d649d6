"""The labelled questions that the scripted patient is fitted to and measured on."""

import csv
import json
import os
import random
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from osce.banks.bank import load_bank
from osce.core.case import HistoryItem
from osce.core.text import words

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
    """Ours. `part` is `tuning` or `held-out`, on the other sheets, or `blind`, on bundled cases."""
    history: History = ()
    for row in (DATA / f"questions-{part}.txt").read_text("utf-8").splitlines():
        if row.startswith("["):
            bank, _, case = row.strip("[]").rpartition(" ")
            history = (bundled() if bank else sheets())[int(case)]
        elif not row.startswith("#"):
            label, _, asked = row.partition(": ")
            lines, _, tolerated = label.removeprefix("-").partition("~")
            yield Question(history, asked, _named(history, lines), _named(history, tolerated))


def _named(history: History, label: str) -> frozenset[str]:
    return frozenset(history[int(name)].id if name.isdigit() else name for name in label.split())


def bundled_questions(held_out: bool, alone: bool, place: int = -1) -> Iterator[Question]:
    """Each bundled line's wording at `place` in `also_asked`, asked of a script that lacks it.

    With `alone`, the script keeps only each line's own question. A fifth of the lines are taken
    out, which makes their wordings off-script. Every fourth case is held out.
    """
    for case in load_bank("builtin").cases:
        if (int(case.id) % 4 == 0) != held_out:
            continue
        chance = random.Random(f"{case.id} {alone} {place}")
        asked_of = {i.id: i.also_asked if alone else i.also_asked[place:][:1] for i in case.history}
        dropped = {item.id for item in case.history[1:] if chance.random() < 0.2}
        history = tuple(
            item.model_copy(
                update={
                    "also_asked": tuple(w for w in item.also_asked if w not in asked_of[item.id])
                }
                | ({"covers": ()} if alone else {})
            )
            for item in case.history
            if item.id not in dropped
        )
        for item in case.history:
            # A follow-up's parent, or its own follow-up, is a fair answer once it is gone.
            kin = {other.id for other in history if item.id == other.follows} | {item.follows or ""}
            for asked in asked_of[item.id]:
                if item.id in dropped:
                    yield Question(history, asked, frozenset(), frozenset(kin))
                else:
                    yield Question(history, asked, frozenset([item.id]))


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
