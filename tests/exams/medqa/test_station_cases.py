"""The paper's protocol on our own stations."""

from pathlib import Path

import pytest

import osce
from osce.exams.medqa.scores import published_maximum, stored_maximum
from tests.actors import WRIST
from tests.command import osce_command
from tests.exams.medqa.rows import MODELS, export, run

VERDICTS = {
    "one question": "Score: 1\nReason: Apt.",
    "choice of examinations": '{"reason": "r", "overall score": 70}',
    "the closure": '{"reason": "r", "overall score": 40}',
    "written differential": '{"reason": "r", "total score": 22}',
}
SCORES = {"qa": 100, "physical_exam": 70, "closure": 40, "diagnosis": 100 * 22 / 52}
SCORES |= {"overall": sum(SCORES.values()) / 4, "communication": None}


def play(request):
    if request.model == "gpt-4o":
        return "Does {it} hurt?"
    return next(reply for cue, reply in VERDICTS.items() if cue in request.text[:120])


def test_models_get_the_script_as_history_and_the_student_never_sees_the_key(server):
    server.reply = play
    assert run(*MODELS, cases=WRIST).json["scores"] == SCORES
    asked = [request.text for request in server.requests if request.model == "gpt-4o"]
    assert [len(request.messages) for request in server.requests] == [1] * 16
    assert sum("black ice" in text for text in asked) == 6
    assert sum("base of the thumb" in text for text in asked) == 2
    for secret in ("Scaphoid", "cracked a small bone", "snuffbox", "needs rest"):
        assert not any(secret in text for text in asked)


def test_no_model_is_needed():
    result = osce_command("run", "--protocol", "medqa-cs", "--case", 12, "--json")
    assert (result.status, result.json["calls"]) == (0, 0)
    assert 0 < result.json["scores"]["overall"] < 100


@pytest.mark.parametrize(("student", "low", "high"), [("reference", 90, 100), ("silent", 0, 0)])
def test_the_controls_span_the_scale(student, low, high):
    assert low <= osce.run(12, protocol="medqa-cs", student=student).scores["overall"] <= high


def test_a_question_earns_nothing_once_the_history_has_it():
    done = osce.run(cases=WRIST, protocol="medqa-cs", strategy=lambda view: "Did you fall on it?")
    assert [done.attempts[0].marks[n].score for n in range(1, 6)] == [1, 1, 0, 0, 0]


def test_our_prompts_can_be_replaced(server):
    Path("mine").mkdir()
    Path("mine/forced_student_closure.md").write_text("Answer: {{ challenge_question }}")
    run(*MODELS[:3], "none", "-s", "closure", "--prompts", "mine", cases=WRIST)
    assert server.requests[0].text == "Answer: Can I still play the cello on Sunday?"


def test_an_export_can_be_imported_and_sends_the_same_requests(server):
    server.reply = play
    run(*MODELS, cases=WRIST)
    export("run")
    assert osce_command("import", "out", "--json").json["runs"][0]["scores"] == SCORES
    run(*MODELS, cases="out", out="again")
    texts = [request.text for request in server.requests]
    assert sorted(texts[:16]) == sorted(texts[16:])


def test_an_exported_total_is_out_of_what_the_original_script_would_count():
    run("-s", "diagnosis", "-c", "1,12,30", cases="builtin")
    _, rows = export("run")
    assert len(rows) == 3
    for row in rows:
        [verdict] = row["output"]["checklist"].values()
        assert stored_maximum(verdict) == published_maximum(row["input"]["target"])
