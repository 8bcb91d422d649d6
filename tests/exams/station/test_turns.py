"""How a station takes odd replies."""

import pytest

import osce
from osce.core.errors import InputError
from osce.language.parsing.student_turn import own_words, split_end
from tests.actors import WRIST, Play, requests_to, role_of, run_wrist
from tests.loopback import faults


def with_reply(server, role, reply):
    play = Play()
    server.reply = lambda request: reply if role_of(request) == role else play(request)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("END", ("", True)),
        ("**Done.**", ("", True)),
        ("Thank you.\n\n[END]", ("Thank you.", True)),
        ("Anything else? END", ("Anything else?", True)),
        ("END<|im_end|>", ("", True)),
        ("**Doctor:** END", ("", True)),
        ("END - that is all I need.", ("", True)),
        ("Thank you. END. Now the examination.", ("Thank you.", True)),
        ("END\nLet us move on.", ("", True)),
        ("END-STAGE kidney disease?", ("END-STAGE kidney disease?", False)),
        ("Doctor: Any fever?\n**Patient:** No.\nDoctor: END", ("Any fever?", False)),
        ("Any fever? Patient: No. Doctor: Good.", ("Any fever?", False)),
        ("Patient: It hurts.\nStudent: Where?", ("Where?", False)),
        ("Tell me: where is it?", ("Tell me: where is it?", False)),
        ("When did the pain end?", ("When did the pain end?", False)),
        ("What have you done", ("What have you done", False)),
    ],
)
def test_ending_the_history(text, expected):
    assert split_end(own_words(text)) == expected


def test_only_invented_dialogue_is_cut_from_a_section_of_one_turn(server):
    text = "It is sprained.\nPatient: Noor\nDoctor: Sam"
    with_reply(server, "student", text)
    *_, closure, note = run_wrist(max_turns=1).attempts[0].turns
    assert (closure.student, note.student) == ("It is sprained.", text)
    assert own_words("Wrist\nPatient: seated", is_spoken=False) == "Wrist\nPatient: seated"


def test_a_resume_keeps_turns_that_an_earlier_version_read_otherwise(server, monkeypatch):
    play = Play()
    student = iter(["END, thanks", "Did you fall?", "END", faults.NO_CREDIT])
    server.reply = lambda request: next(student) if role_of(request) == "student" else play(request)
    with monkeypatch.context() as earlier:
        earlier.setattr("osce.exams.station.encounter.split_end", _only_a_bare_end)
        stopped = run_wrist()
    server.reply = lambda request: "Wrist" if role_of(request) == "student" else play(request)
    run = osce.resume(stopped)
    spoken = [turn.student for turn in run.attempts[0].turns]
    assert spoken == ["END, thanks", "Did you fall?", "Wrist", "Wrist", "Wrist"]
    assert (run.status, run.spend["student"].calls) == ("complete", 6)


def _only_a_bare_end(text):
    return ("", True) if text == "END" else (text, False)


@pytest.mark.parametrize("first", ["", faults.cut("My script also has a fall, which I")], ids=repr)
def test_a_patient_that_gives_no_answer_is_asked_again(server, first):
    play, left = Play(), [first]
    server.reply = lambda r: left.pop() if left and role_of(r) == "patient" else play(r)
    run = run_wrist(section="qa", max_turns=1)
    assert (run.status, run.spend["patient"].calls) == ("complete", 2)
    assert "script" not in run.attempts[0].turns[0].reply


def test_a_bare_verdict_without_the_matcher_stops_with_the_remedy(server, monkeypatch, caplog):
    def unavailable(view):
        raise InputError("Cannot download the embedding model.")

    with_reply(server, "examiner", "Score: 1")
    monkeypatch.setattr("osce.agents.keyless.examiner.history_items", unavailable)
    run = run_wrist(section="qa")
    assert "names no items" in run.stopped and "Cannot download" in run.stopped
    assert (run.scores["qa"], len(caplog.records)) == (None, 1)


def test_the_turn_limit_ends_the_history(server):
    server.reply = Play()
    turns = run_wrist(max_turns=2).attempts[0].turns
    assert [turn.section for turn in turns] == ["qa", "qa", "physical_exam", "closure", "diagnosis"]


@pytest.mark.parametrize(
    ("reply", "counted"),
    [("", "empty"), ("<think>hm", "empty"), (faults.REFUSAL, "refused"), (faults.cut("Wh"), "cut")],
)
def test_a_students_non_answer_is_its_turn(server, reply, counted):
    with_reply(server, "student", reply)
    run = run_wrist(max_turns=2)
    assert (run.status, run.scores["overall"], run.counts[counted]) == ("complete", 0, 5)


def test_an_answer_without_a_mark_stands(server):
    with_reply(server, "patient", "Since yesterday.")
    run = run_wrist(section="qa")
    assert run.attempts[0].turns[0].reply == "Since yesterday."
    assert (run.status, run.scores["communication"]) == ("complete", None)


def test_the_script_fills_in_for_a_patient_that_only_marks(server):
    with_reply(server, "patient", "Score: 1\nReason: Polite.")
    run = run_wrist(section="qa", max_turns=1)
    assert run.attempts[0].turns[0].reply == "Yesterday at dusk."
    assert run.counts["filled_in"] == 1


@pytest.mark.parametrize("role", ["patient", "examiner"])
def test_a_judge_that_refuses_is_no_score(server, role):
    with_reply(server, role, faults.REFUSAL)
    run = run_wrist()
    assert (run.status, run.scores["qa"], run.scores["overall"]) == ("incomplete", None, None)
    assert run.attempts[0].failures[0].kind == "refused"
    server.reply = Play()
    assert osce.resume(run).scores["overall"] == 52.5


def test_the_patient_defaults_to_the_examiners_model(server):
    server.reply = lambda request: "Yes.\nScore: 0\nReason: r\nItems: none"
    run = osce.run(cases=WRIST, student="claude-3-opus", examiner="gpt-4", max_turns=1)
    assert run.to_dict()["patient"] == "gpt-4"


def test_a_prompt_can_be_replaced(server, tmp_path):
    server.reply = Play()
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/student.md").write_bytes("Be brief {x}.\r\n{{ doorway }}".encode("utf-16"))
    run_wrist(prompts="mine")
    assert requests_to(server, "student")[0].text.startswith("Be brief {x}.\nNoor Ekdahl")


def test_a_token_budget_holds_on_a_server_that_counts_no_tokens(server):
    with_reply(server, "student", faults.raw('{"choices": [{"message": {"content": "Why?"}}]}'))
    run = run_wrist(student="openai:uncounted", max_tokens=50, max_turns=5)
    assert (run.spend["student"].calls, run.counts["over_budget"]) == (1, 3)


def test_a_traceback_holds_only_the_users_frames():
    def asks(view, model):
        return model.ask("No model is named.")

    (failure,) = osce.run(cases=WRIST, strategy=asks).attempts[0].failures
    assert "in asks" in failure.traceback
    assert "model_handle.py" not in failure.traceback
