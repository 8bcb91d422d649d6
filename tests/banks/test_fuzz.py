"""A damaged file is read or refused, and never crashes a reader. The damage is seeded."""

import csv
import io
import json
import random
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest

from osce.analysis.sweep.study_file import read_study
from osce.banks.bank import load_bank
from osce.banks.questions.bank import load_questions
from osce.core.errors import InputError
from osce.core.files.tables import read_table
from tests.banks.importers.test_vignettes import CRAFT, MEDIQ, NEJM
from tests.banks.questions.samples import AUTHORS, as_csv
from tests.banks.questions.test_layouts import LAYOUTS

ROUNDS = 150
PIECES = [*(bytes([byte]) for byte in b"\"',;\t\n #:.-[]{}!&*0\0\x8e\xff"), b"", b"null", b", "]
VALUES = [None, "", " ", "B", "²", ".", 0, -1, 2.5, True, [], [[]], ["A", 1], {}, {"text": []}]
STATION = 'Doorway: A cough.\nquestion,answer,marks,critical\nWhen?,"Now, here",2,x\nWhy?,So.,1,\n'
YAML = "id: a\ntitle: b # c\ndoorway: {scenario: d}\nhistory:\n- id: e\n  question: f\n  answer: g"


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["question", "answer"])
    book.active.append(["When?", 7])
    book.save(data)
    return data.getvalue()


def damaged(data, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.choice(PIECES) + data[at + rng.choice([0, 1, 5]) :]
    return data


def changed(value, rng):
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.2:
        return rng.choice(VALUES)
    copy = value.copy()
    at = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    copy[at] = changed(copy[at], rng)
    return copy


@pytest.mark.parametrize(
    ("read", "name", "content"),
    [
        (load_questions, "authors.csv", as_csv(AUTHORS).encode()),
        (load_questions, "mmlu.csv", LAYOUTS["mmlu.csv"].encode()),
        (load_questions, "mediq.jsonl", json.dumps(MEDIQ).encode()),
        (load_bank, "station.csv", STATION.encode()),
        (load_bank, "craft.csv", as_csv([CRAFT]).encode()),
        (load_bank, "case.yaml", YAML.encode()),
        (load_bank, "station.xlsx", workbook()),
        (read_study, "study.toml", b'students = ["checklist"]\n[limits]\nmax_cost = 1.5\n'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damaged_bytes(read, name, content):
    rng = random.Random(name)
    Path(name).write_bytes(content)
    assert read(name)
    for _ in range(ROUNDS):
        Path(name).write_bytes(damaged(content, rng))
        with suppress(InputError):
            read(name)


def test_values_of_the_wrong_shape():
    rng = random.Random(0)
    rows = [MEDIQ, NEJM, CRAFT, *(row for row in LAYOUTS.values() if isinstance(row, dict))]
    for _ in range(4 * ROUNDS):
        Path("a.json").write_text(json.dumps(changed(rng.choice(rows), rng)))
        with suppress(InputError):
            assert all(q.answer in q.options for q in load_questions("a.json").questions)
        with suppress(InputError):
            assert load_bank("a.json").cases


def test_a_table_that_a_program_wrote_is_read_exactly_or_refused():
    rng, read = random.Random(0), 0
    for _ in range(ROUNDS):
        parts = ["word", ", ", ",", '"', "\n", "; ", "\t", "7"]
        rows = [[f"x{''.join(rng.choices(parts, k=3))}y" for _ in "qa"] for _ in range(2)]
        with Path("a.csv").open("w", newline="") as file:
            csv.writer(file, delimiter=rng.choice(",;\t")).writerows([["q", "a"], *rows])
        with suppress(InputError):
            assert [[row["q"], row["a"]] for row in read_table("a.csv", ["q", "a"])] == rows
            read += 1
    assert read > 0.8 * ROUNDS
