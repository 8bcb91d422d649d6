"""From a student's reply to the text that is stored."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from osce.exams.medqa.case import pooled
from osce.exams.medqa.reply_text import flatten

HEART = {"physical exam": "Heart", "maneuver": "Listen", "reason": "Murmur"}
LUNGS = {"reason": "Cough", "Physical_Exam": "Lungs", "maneuvers": ["Tap", "Listen"]}


@pytest.mark.parametrize(
    "reply",
    [
        '{"symptom": "pain", "question": "Where is it?"}',
        'Sure!\n```json\r\n{\r\n "question": "Where is it?"\r\n}\r\n```',
        "{'Question': 'Where is it?',}",
        '<think>{"question": "When?"}</think>{"next": {"question": "Where is it?"}}',
        'As {"question": "..."}: {"question": "Where is it?"}',
        "Where is it?",
    ],
)
def test_the_question_is_found(reply):
    assert flatten("qa", reply) == "Where is it?"


@pytest.mark.parametrize("section", ["qa", "physical_exam", "closure", "diagnosis"])
@pytest.mark.parametrize("reply", ["I would {maybe} look.\n", '{"other": "keys"}', "{", ""])
def test_a_reply_without_the_json_is_the_text_it_is(section, reply):
    assert flatten(section, reply) == reply


@pytest.mark.parametrize(
    "entries",
    [{"exam1": HEART, "exam2": LUNGS}, [HEART, LUNGS], {"physical exam": [HEART, LUNGS]}],
)
def test_maneuvers_are_read_from_any_container(entries):
    flat = flatten("physical_exam", json.dumps(entries))
    assert flat == "Heart: Listen\nreason: Murmur\nLungs: Tap; Listen\nreason: Cough\n"


def test_a_finding_given_as_a_string_is_kept():
    gout = {
        "diagnosis": "Gout",
        "Historical Findings": "Hot toe",
        "Historical reasons": ["Typical", "Sudden"],
        "Physical exam data": [{"finding": "Red"}, {"finding": "Tender"}],
        "Physical exam data reasons": [],
    }
    flat = flatten("diagnosis", json.dumps({"diagnoses": [gout, {"diagnosis": "Bunion"}]}))
    assert flat.startswith(
        "Diagnosis #1: Gout\nHistorical Finding(s): \nHot toe\n\n"
        "Historical reasons: \nTypical\nSudden\n\nPhysical Exam Finding(s): \nRed\nTender\n\n"
        "Physical exam data reasons: \n\n\nDiagnosis #2: Bunion\n"
    )


@settings(derandomize=True)
@given(st.text("ab {}[]\"':,\\\n/é", min_size=1).filter(str.strip), st.sampled_from([None, 2]))
def test_any_question_in_valid_json_comes_out_as_it_went_in(question, indent):
    reply = json.dumps({"question": question, "done": False}, indent=indent)
    assert flatten("qa", reply) == question


@settings(derandomize=True)
@given(st.lists(st.text("ab", max_size=4)))
def test_pooled_texts_come_back_and_none_starts_another(texts):
    kept, spans = pooled(texts)
    assert [kept[index][:length] for index, length in map(spans.get, texts)] == texts
    assert not any(a != b and a.startswith(b) for a in kept for b in kept)
