"""The layouts of published question files, and the options for any other."""

import json
import re
from pathlib import Path

import pytest

import osce
from osce.banks.questions.bank import load_questions
from osce.core.errors import InputError
from osce.exams.choice.plan import plan_bench
from tests.banks.questions.samples import HUB, VALIDATION, saved

STEM, TEXTS = "Which organ makes bile?", ["Spleen", "Liver", "Kidney"]
OPTIONS = dict(zip("ABC", TEXTS, strict=True))
ROW = {"question": STEM, "options": OPTIONS, "answer": "B"}
LAYOUTS = {
    "flags.json": {
        "question": STEM,
        "answers": [{"text": text, "correct": text == "Liver"} for text in TEXTS],
    },
    "objects.json": {
        "question": f"{STEM}\nAnswer Choices: (A) Spleen (B) Liver (C) Kidney",
        "options": [{"letter": at, "content": text} for at, text in reversed(OPTIONS.items())],
        "label": ["B"],
    },
    "parallel.json": ROW | {"options": {"label": [*"ABC"], "text": TEXTS}},
    "prefixed.json": ROW | {"options": ["A) Spleen", "B) Liver", "C) Kidney"], "answer": "Liver"},
    "labelled.json": ROW | {"answer": "B. Liver"},
    "map.json": {"question": STEM, "answers": OPTIONS, "correct_answers": ["b"]},
    "problem.json": {"problem_text": STEM, "choices": TEXTS, "answer": ["b"]},
    "synonym.json": ROW | {"answer": "Hepar", "answer_idx": "B"},
    "nested.json": {"id": 1, "data": {"Question": STEM, "Options": OPTIONS, "Correct Option": "B"}},
    "craft.csv": f",case_vignette,choice_1,choice_2,choice_3,answer\n"
    f"0,{STEM},Spleen,Liver,Kidney,Liver",
    "mmlu.csv": f"{STEM},Spleen,Liver,Kidney,B",
    "plural.csv": f"Questions,A,B,Option C,Answers\n{STEM},Spleen,Liver,Kidney,Option B",
    "teacher.csv": f"Stem;Answer A;Answer B;Answer C;Correct Answer\n{STEM};Spleen;Liver;Kidney;b",
}


def load(name, content, **options):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return load_questions(name, **options)


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_question_and_uses_every_column(name):
    bank = load(name, LAYOUTS[name])
    assert [(q.stem, q.options, q.answer) for q in bank.questions] == [(STEM, OPTIONS, "B")]
    assert not any("not used" in warning for warning in bank.warnings)


@pytest.mark.parametrize("context", ["One. Two.", ["One.", "Two."], {"contexts": ["One.", "Two."]}])
def test_the_context_comes_before_the_question(context):
    assert load("a.json", ROW | {"context": context}).questions[0].stem == f"One. Two.\n\n{STEM}"
    assert load_questions("a.json", columns="context=").questions[0].stem == STEM


def test_rows_keyed_by_id_with_a_decision_are_yes_no_or_maybe():
    row = {"QUESTION": "So?", "CONTEXTS": ["Data."], "final_decision": "maybe", "LONG_ANSWER": "x"}
    [q] = load("a.json", {"77": row}).questions
    assert (q.id, q.stem, q.options[q.answer], len(q.options)) == ("77", "Data.\n\nSo?", "maybe", 3)


def numbered(*keys, column="cop"):
    return [{"question": STEM, "options": TEXTS, column: key} for key in keys]


@pytest.mark.parametrize("column", ["cop", "answer"])
@pytest.mark.parametrize(("keys", "letters"), [((0, 1), "AB"), ((1, 3), "AC")])
def test_the_answers_show_whether_they_count_from_0_or_1(column, keys, letters):
    assert [q.answer for q in load("a.json", numbered(*keys, column=column)).questions] == [
        *letters
    ]


@pytest.mark.parametrize(
    ("name", "content", "keys"),
    [
        ("a.json", numbered(1, 2), ["BC", "AB"]),
        ("a.csv", "question,A,B,C,answer\nGroup?,O,A,B,A", ["A", "B"]),
        ("a.csv", "Frage,W,X,Y,Lösung\nWas?,a1,b1,c1,b1", ["B"]),
    ],
)
def test_a_refusal_suggests_an_option_that_works(name, content, keys):
    with pytest.raises(InputError) as refusal:
        load(name, content)
    suggested = re.findall(r"--columns (\S+)", str(refusal.value))
    banks = [load_questions(name, columns=columns) for columns in suggested]
    assert ["".join(q.answer for q in bank.questions) for bank in banks] == keys


@pytest.mark.parametrize(("other", "key"), [("O", "B"), ("C", "A")])
def test_the_other_rows_show_whether_an_answer_is_a_letter_or_a_text(other, key):
    text = f"question,A,B,C,answer\nOne?,O,A,B,A\nTwo?,O,A,AB,{other}"
    assert load("a.csv", text).questions[0].answer == key


def test_a_slip_in_a_table_with_no_header_is_named_by_its_line():
    with pytest.raises(InputError, match=r"a\.csv:2: more cells"):
        load("a.csv", f"{LAYOUTS['mmlu.csv']}\nIn adults, which?,x,y,z,A")


def test_every_unused_column_is_named():
    saved(rows=[ROW | {"chart": "a.png", "hint": "", "explanation": "Because."}])
    [warning] = plan_bench("mine.json", "random").warnings
    assert warning.endswith("not used or sent: chart, explanation.")


def test_named_columns_are_kept_with_the_run():
    saved(rows=[{"Item": STEM, "Picks": TEXTS, "Gold": 2, "answer": "A"}])
    columns = {"question": "Item", "options": "Picks", "answer_number": "Gold"}
    run = osce.bench("mine.json", columns=columns)
    assert run.cases["1"].answer == "B"
    saved(rows=[{"Item": "Other?", "Picks": TEXTS, "Gold": 2}])
    assert [question.stem for question in run.exam.reload(run.manifest)] == ["Other?"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"columns": "questoin=x"}, "no field 'questoin'.*question"),
        ({"columns": "question"}, "question=COLUMN"),
        ({"columns": "context=gone"}, "no column 'gone'"),
        ({"split": "train"}, "no split 'train'"),
    ],
)
def test_an_option_that_cannot_apply_is_refused(options, words):
    with pytest.raises(InputError, match=words):
        load_questions(saved(), **options)


def test_another_split_has_a_name_of_its_own_and_is_not_its_own_examples():
    saved("set/test.json", HUB)
    saved("set/validation.json", VALIDATION)
    run = osce.bench("set", split="validation")
    assert (run.manifest.bank.name, len(run.cases)) == ("set-validation", 2)
    assert run.details["examples_used"] == 0
    assert "split" not in osce.bench("set", split="test").manifest.settings.options


def test_a_split_of_medbullets_sets_the_number_of_options():
    saved("set/op4_test.json", HUB)
    saved("set/op5_test.json", [ROW | {"options": [*"vwxyz"]}])
    assert load_questions("medbullets", "set", split="op5_test").info.name == "medbullets-5"
