import json
from pathlib import Path

import pytest

import osce
from osce.banks.bank import load_bank
from tests.banks.questions.samples import as_csv

TOLD = [
    "A 61-year-old woman presents with a sore calf.",
    "It began two days ago.",
    "She denies fever or cough.",
    "She smokes ten cigarettes a day.",
    "On examination, the left leg is swollen.",
    "It is warm.",
    "Ultrasound shows a vein that does not compress.",
]
ASKED, KEY = "What is the most likely diagnosis?", "Deep vein thrombosis (DVT)"
MEDIQ = {
    "id": 7,
    "question": ASKED,
    "context": TOLD,
    "options": {"A": "Cellulitis", "B": KEY},
    "answer": KEY,
    "answer_idx": "B",
    "facts": [f"{number}. {fact}" for number, fact in enumerate(TOLD, 1)],
    "patient": {"age": "61 years", "gender": "Female"},
}
CRAFT = {"case_vignette": " ".join(TOLD), "choice_1": "Gout", "choice_2": KEY, "answer": KEY}
NEJM = {
    "image_url": "leg.png",
    "question": " ".join([*TOLD, ASKED]),
    "patient_info": "For your role as a patient, here is what to say: - **Age**: You are 61. "
    "- It began two days ago. - You smoke ten cigarettes a day. Remember, you know no results.",
    "physical_exams": TOLD[-1],
    "answers": [{"text": "Gout", "correct": False}, {"text": KEY, "correct": True}],
}


def bank(name, text):
    Path(name).write_text(text)
    return load_bank(name)


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.jsonl", json.dumps(MEDIQ)), ("a.csv", as_csv([CRAFT])), ("a.json", json.dumps([NEJM]))],
    ids=["mediq", "craft-md", "nejm"],
)
def test_a_vignette_is_cut_into_a_station_that_can_be_sat(name, text):
    [case] = bank(name, text).cases
    answers = {item.id: item.answer for item in case.history}
    assert (case.doorway.scenario, case.patient.age, case.patient.sex) == (TOLD[0], 61, "female")
    assert answers["onset"] == TOLD[1]
    assert "ten cigarettes" in answers["tobacco"]
    for hidden in ("swollen", "Ultrasound", "role", "Remember", "*", "diagnosis"):
        assert hidden not in " ".join(answers.values())
    assert " ".join(item.finding for item in case.exam) == " ".join(TOLD[4:6])
    assert [(test.name, test.result) for test in case.tests] == [("Ultrasound", TOLD[6])]
    assert "DVT" in case.diagnoses[0].names
    assert osce.run(cases=name, student="reference").scores["diagnosis"] == 100


def test_an_answer_that_is_no_diagnosis_is_not_made_one():
    found = bank("a.jsonl", json.dumps(MEDIQ | {"question": "Which test confirms the diagnosis?"}))
    assert found.cases[0].diagnoses == ()
    assert "asks for no diagnosis" in found.warnings[-1]


def test_what_is_not_used_is_named_once():
    [warning] = bank("a.json", json.dumps([NEJM, NEJM])).warnings
    assert warning.endswith("nor are these columns: image_url")
