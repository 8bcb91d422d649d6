"""`osce run --protocol medqa-cs` on files in the benchmark's format."""

import shutil
from functools import partial
from pathlib import Path

import pytest

import osce
from tests.command import osce_command
from tests.exams.medqa.rows import MODELS, NAMES, SCORES, first_lines, new_rows, play, run, write
from tests.hub import COMMIT, serving_hub
from tests.loopback import Answer, faults


@pytest.fixture(autouse=True)
def files(server):
    server.reply = play
    write(*new_rows())


def test_each_request_is_its_template_and_braces_in_values_stay_text(server):
    summary = run(*MODELS).json
    assert summary["scores"] == pytest.approx(SCORES)
    assert summary["measures"] == pytest.approx(
        {
            "diagnosis_points": 17,
            "published_maximum": 51,
            "attainable_maximum": 45,
            "diagnosis_of_attainable": 1700 / 45,
        }
    )
    sent = [request.messages for request in server.requests]
    asked = 'ASK qa 2 2\nA sore {toe} at 37°C.\nPatient: Answer 1.\nAs {"key": "..."} '
    assert [("user", asked)] in sent
    assert [("user", "MARK qa 2 2\nWhere?\n<Does {it} hurt?>")] in sent


def test_the_rows_of_one_case_run_at_once(server):
    server.delay = lambda request: 0.3
    run("--student", "gpt-4o", "--examiner", "none", "-c", 1, "--concurrency", 6)
    assert server.peak_in_flight == 6


def test_anthropic_gets_no_cache_marker_and_a_temperature_can_be_set(server):
    run("--student", "claude-3-opus", "--examiner", "none", "-s", "closure", "--temperature", 0.2)
    assert [request.body["temperature"] for request in server.requests] == [0.2, 0.2]
    assert "cache_control" not in str(server.requests[0].body)


@pytest.mark.parametrize(
    ("flags", "rows"),
    [
        (["-c", 2, "-s", "qa", "--turn", "2-9"], ["qa 2 2", "qa 2 3"]),
        (["-c", 1, "-s", "qa,closure", "--turn", "1,3"], ["closure 1 1", "qa 1 1", "qa 1 3"]),
        (["-c", "1-2", "-s", "qa", "--max-turns", 1], ["qa 1 1", "qa 2 1"]),
    ],
)
def test_rows_are_chosen_by_case_section_and_turn(server, flags, rows):
    summary = run(*MODELS, *flags).json
    assert first_lines(server) == [f"{who} {row}" for who in ("ASK", "MARK") for row in rows]
    assert (summary["scores"]["qa"], summary["scores"]["diagnosis"]) == (100, None)


def test_the_student_runs_alone_and_is_graded_after_the_files_are_gone(server):
    alone = run("--student", "gpt-4o", "--examiner", "none")
    assert (alone.status, alone.json["calls"], alone.json["scores"]["overall"]) == (0, 12, None)
    shutil.rmtree("data")
    assert osce_command("regrade", "run", "--examiner", "checklist").is_refusal("--examiner")
    graded = osce_command("regrade", "run", "--examiner", "gpt-4", "--json").json
    assert (graded["scores"], len(server.requests)) == (pytest.approx(SCORES), 24)
    shown = osce_command("replay", "run").out
    for words in ("Answer 2.", "Does {it} hurt?", "Foot: Press", "Apt.", "Attainable maximum: 45"):
        assert words in shown


def test_a_failed_row_stops_no_other_and_resume_asks_for_it_alone(server):
    server.reply = partial(play, ASK_qa_1_1=faults.error(500, "down"))
    first = run(*MODELS, "--retries", 0)
    scores = first.json["attempts"][0]["scores"]
    assert (first.status, first.json["unscored"]) == (1, 1)
    assert (scores["qa"], scores["closure"], scores["overall"]) == (None, 40, None)
    server.reply = play
    server.requests.clear()
    assert osce_command("resume", "run", "--json").json["scores"] == pytest.approx(SCORES)
    assert first_lines(server) == ["ASK qa 1 1", "MARK qa 1 1"]


def test_a_stop_loses_no_call_that_was_in_flight(server):
    server.reply = partial(play, ASK_qa_1_1=faults.BAD_KEY)
    server.delay = lambda request: 0.2 if request.text.startswith("ASK qa 1 1") else 0.5
    assert run(*MODELS, "-c", 1, "--concurrency", 6).json["calls"] == 5
    server.reply, server.delay = play, lambda request: 0
    assert osce_command("resume", "run", "--json").json["scores"] == pytest.approx(SCORES)
    assert len(server.requests) == 13


def test_a_journal_cut_at_any_line_resumes_to_the_same_scores(server):
    run(*MODELS, "-c", 1)
    (journal,) = Path("run/attempts").iterdir()
    lines = journal.read_bytes().splitlines(keepends=True)
    for kept in range(0, len(lines), 2):
        journal.write_bytes(b"".join(lines[:kept]))
        server.requests.clear()
        assert osce.resume("run").scores == pytest.approx(SCORES)
        assert len(server.requests) == 12 - sum(b'"type":"call"' in x for x in lines[:kept])


def test_resume_names_a_row_that_has_changed(server):
    server.reply = partial(play, ASK_qa_1_1=faults.error(500, "down"))
    run(*MODELS, "--retries", 0, "--turn", "1-2")
    student, exam = new_rows()
    student[7]["input"]["opening"] = "Another toe."
    write(student, exam)
    assert osce_command("resume", "run").is_refusal("changed: case 2.")


def test_a_total_over_the_maximum_is_flagged_and_one_over_58_is_unscored(server):
    totals = {"MARK_diagnosis_1_1": '{"total score": 58}', "MARK_diagnosis_2_1": "Total score: 59"}
    server.reply = partial(play, **totals)
    summary = run(*MODELS, "-s", "diagnosis").json
    assert [a["scores"]["diagnosis"] for a in summary["attempts"]] == [5800 / 51, None]
    assert (summary["counts"], summary["status"]) == ({"over_maximum": 1}, "incomplete")
    first, second = (r.body for r in server.requests if r.text.startswith("MARK diagnosis 2"))
    assert first == second
    server.reply = partial(play, MARK_diagnosis_2_1="Total score: 55")
    interval = osce_command("resume", "run", "--json").json["intervals"]["diagnosis"]
    assert interval["low"] <= 5650 / 51 <= interval["high"]
    assert "110.8" in osce_command("replay", "run").out


def test_an_empty_reply_scores_nothing_and_a_cut_one_is_marked(server):
    server.reply = partial(play, ASK_qa_1_1="", ASK_qa_1_2=Answer('{"question": "Is it s', "cut"))
    summary = run(*MODELS, "-c", 1, "-s", "qa").json
    assert summary["scores"]["qa"] == pytest.approx(200 / 3)
    assert summary["counts"] == {"empty": 1, "cut": 1}
    assert "MARK qa 1 2\nWhere?\n<Is it s>" in [request.text for request in server.requests]


def test_rows_pair_by_their_ids_and_an_empty_ground_truth_is_counted(server):
    student, exam = new_rows()
    student[0]["ground_truth_output"], exam[0]["input"]["ground_truth"] = "", None
    server.reply = partial(play, MARK_qa_1_1="Score: 0")
    result = run(*MODELS, "-c", 1, cases=write(student, exam[::-1]))
    assert result.json["scores"]["qa"] == pytest.approx(200 / 3)
    assert "empty in 1 history row" in result.err


def test_a_strategy_remembers_nothing_of_other_rows():
    class Counting:
        seen = 0

        def __call__(self, view):
            self.seen += 1
            return f"{self.seen} {view.transcript.splitlines()[-1]}"

    done = osce.run(1, protocol="medqa-cs", cases="data", strategy=Counting, examiner="none")
    said = [turn.student for turn in done.attempts[0].turns[:3]]
    assert said[0] == "1 A sore {toe} at 37°C."
    assert said[2] == "1 Patient: Answer 2."


def test_the_official_files_come_from_the_hub(monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path / "cache") as hub:
        for kind, name in zip(("Student", "Exam"), NAMES, strict=True):
            hub.add(f"bio-nlp-umass/MedQA-CS-{kind}", name, Path("data", name).read_bytes())
        assert run(*MODELS, "--revision", "main", cases="medqa-cs").status == 0
    bank = osce.load_run("run").manifest.bank
    assert (bank.source, bank.revision) == ("medqa-cs", f"{COMMIT},{COMMIT}")


def with_template(text):
    return lambda student, exam: exam[3]["prompt"].update(template=text)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda student, exam: exam.pop(4), ["med-exam.json has no closure", "unique_id 5"]),
        (lambda student, exam: student.pop(1), ["med-student.json has no qa", "unique_id 2"]),
        (lambda student, exam: student.append(student[2]), ["med-student.json, unique_id 3"]),
        (
            lambda student, exam: student[8]["input"].update(opening=None),
            ["med-student.json, unique_id 9", "{opening}"],
        ),
        (with_template('{pred} {"a": 1}'), ["med-exam.json, unique_id 4"]),
        (with_template("{pred} {target.__class__}"), ["unique_id 4", "not a plain name"]),
        (with_template("{pred} {target[0]}"), ["unique_id 4", "not a plain name"]),
        (with_template("{pred:>999999999}"), ["unique_id 4", "not a plain name"]),
        (with_template("{pred} {"), ["unique_id 4", "cannot be rendered"]),
        (with_template("{target}"), ["unique_id 4", "no {pred}"]),
        (with_template(None), ["unique_id 4", "no prompt.template"]),
    ],
)
def test_a_faulty_row_is_named_before_any_call(server, spoil, words):
    rows = new_rows()
    spoil(*rows)
    assert run(*MODELS, cases=write(*rows)).is_refusal(*words)
    assert not server.requests and not Path("run").exists()


def test_swapped_and_cut_files_are_named(server):
    assert run(*MODELS, cases=write(*new_rows()[::-1])).is_refusal("swapped")
    path = Path(write(*new_rows()), NAMES[1])
    path.write_text(path.read_text().partition("MARK qa 2 1")[0])
    assert run(*MODELS).is_refusal("med-exam.json", "cut", "unique_id 7")
    assert not server.requests


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--student", "gpt-4o"], "--examiner"),
        (["--examiner", "gpt-4"], "--student"),
        (["--student", "human"], "--protocol live"),
        ([*MODELS, "--patient", "gpt-4"], "--patient"),
        ([*MODELS, "--persona", "terse"], "--persona"),
        ([*MODELS, "--workup"], "--workup"),
        ([*MODELS, "--max-calls", 5], "--max-calls"),
        ([*MODELS, "--prompts", "."], "own templates"),
        ([*MODELS, "--turn", "first"], "--turn"),
        ([*MODELS, "--turn", "4-9"], "--turn 4-9"),
        ([*MODELS, "--case", 3], "no case '3'"),
        ([*MODELS, "--turn", 1, "--protocol", "live"], "--max-turns"),
    ],
)
def test_an_option_that_cannot_work_is_refused(flags, words):
    assert run(*flags).is_refusal(words)
