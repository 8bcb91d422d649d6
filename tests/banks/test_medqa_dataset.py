import json

import pytest

from osce.banks.bank import load_bank
from osce.banks.importers.medqa_sheets.sheet import sheets_of
from osce.banks.medqa_dataset import read_dataset
from osce.core.errors import InputError
from tests.banks.importers.medqa_sample import sample_rows, write_pair
from tests.banks.importers.sheet_sample import OPENING, TARGET

NULLS = dict.fromkeys(["opening", "chat_history", "question", "pred", "target"])
VARIANTS = {
    "plain": lambda row: row,
    "text ids": lambda row: row | {key: str(row[key]) for key in row if key.endswith("_id")},
    "repr input": lambda row: row | {"input": repr(row["input"])},
    "json input": lambda row: row | {"input": json.dumps(row["input"])},
    "null keys": lambda row: row | {"input": NULLS | row["input"]},
    "null models": lambda row: row | {"output": row["output"] | {"other": None}},
    "result": lambda row: {
        key.replace("output", "result") if key == "output" else key: row[key] for key in row
    },
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_layout_gives_one_view_and_keeps_its_raw_rows(tmp_path, variant):
    student, exam = ([VARIANTS[variant](row) for row in rows] for rows in sample_rows())
    dataset = read_dataset(*write_pair(tmp_path, student, exam))
    assert [row.raw for row in (*dataset.student, *dataset.exam)] == [*student, *exam]
    asked, graded = dataset.student[0], dataset.exam[0]
    assert asked.key == graded.key == ("qa", "5", 1)
    assert (asked.inputs, asked.outputs) == (
        {"opening": "Hi", "chat_history": "N/A"},
        {"m": "Why?"},
    )
    assert (graded.answers, graded.outputs) == ({"m": "Why?"}, {"m": {"judge": "Score: 1"}})
    assert [(s.case_id, s.opening, s.target) for s in sheets_of(dataset)] == [
        ("5", OPENING, TARGET)
    ]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda s, e: (e, s), "are swapped"),
        (lambda s, e: (s, s), "med-exam.json holds the student's rows"),
        (lambda s, e: (s, e[:1]), "med-exam.json has no diagnosis row for case 5"),
        (lambda s, e: ([s[0] | {"input": "{'a': open('x')}"}], e), "unique_id 1: `input`"),
        (lambda s, e: ([*s, s[1] | {"unique_id": 3}], e), "unique_id 3 has the same section"),
    ],
)
def test_damaged_files_are_named(tmp_path, damage, message):
    with pytest.raises(InputError, match=message):
        sheets_of(read_dataset(*write_pair(tmp_path, *damage(*sample_rows()))))


def test_a_sheet_with_no_text_is_the_fault_of_that_case_alone(tmp_path):
    student, exam = sample_rows()
    for rows in (student, exam):
        rows.append(rows[1] | {"unique_id": 3, "case_id": 6, "input": {}})
    write_pair(tmp_path, student, exam)
    assert [case.id for case in load_bank(tmp_path, "5").cases] == ["5"]
    with pytest.raises(InputError, match="case 6 has no opening scenario"):
        load_bank(tmp_path, "6")


def test_a_cut_file_is_named(tmp_path):
    student, exam = write_pair(tmp_path, *sample_rows())
    exam.write_text(exam.read_text()[:-200])
    with pytest.raises(InputError, match=r"med-exam\.json:1: .* may be cut"):
        read_dataset(student, exam)


def test_a_hopeless_sheet_is_left_out_of_the_whole_bank(tmp_path):
    student, exam = ([*rows, *(row | {"case_id": 6} for row in rows)] for rows in sample_rows())
    student[-1]["input"] = {"opening": ""}
    write_pair(tmp_path, student, exam)
    bank = load_bank(tmp_path)
    assert [case.id for case in bank.cases] == ["5"]
    assert bank.warnings[-1].startswith("left out: ")
