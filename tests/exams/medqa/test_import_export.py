"""`osce import`, and `osce export --format medqa-cs`."""

import ast
import json
import shutil
from functools import partial
from pathlib import Path

import pytest

import osce
from osce.core.errors import InputError
from osce.exams.medqa.importing import import_runs
from tests.actors import WRIST
from tests.command import osce_command
from tests.exams.medqa.rows import (
    MODELS,
    SCORES,
    VERDICTS,
    export,
    new_rows,
    play,
    read,
    run,
    store,
    write,
)


def imported(student, exam):
    result = osce_command("import", write(student, exam), "--out", "runs", "--json")
    assert result.status == 0, result
    return {summary["student"]: summary for summary in result.json["runs"]}


def as_it_is(row):
    pass


def with_result(row):
    if "ground_truth_output" not in row:
        row["result"] = row.pop("output")


def with_result_beside_output(row):
    if "ground_truth_output" not in row:
        row["result"] = {"old": row["output"].pop("old")}


def with_string_ids(row):
    row.update({key: str(row[key]) for key in ("unique_id", "case_id", "conversation_turn_id")})


def with_repr_input(row):
    row["input"] = repr(row["input"])


def with_hub_nulls(row):
    row["input"] = dict.fromkeys(["question", "pred", "pre_closure", "target"]) | row["input"]
    row["output"]["absent"] = None
    row["note"] = {"kept": [1.5, "\ud83d"]}


@pytest.mark.parametrize(
    "variant",
    [
        as_it_is,
        with_result,
        with_result_beside_output,
        with_string_ids,
        with_repr_input,
        with_hub_nulls,
    ],
)
def test_every_variant_imports_exports_equal_and_takes_a_new_model(server, variant):
    rows = store(*store(*new_rows()), model="org/other")
    for row in (*rows[0], *rows[1]):
        variant(row)
    runs = imported(*rows)
    assert list(runs) == ["old", "org/other"]
    for summary in runs.values():
        assert (summary["status"], summary["calls"]) == ("complete", 0)
        assert summary["scores"] == pytest.approx(SCORES)
    server.reply = play
    assert run(*MODELS).json["scores"] == pytest.approx(SCORES)
    shutil.rmtree("data")
    assert export("runs/old") == export("runs/old", "runs/org-other") == rows

    exam = export("run")[1]
    inputs = ast.literal_eval(exam[0]["input"]) if variant is with_repr_input else exam[0]["input"]
    assert list(inputs["question"]) == ["old", "org/other", "gpt-4o"]
    assert exam[0].keys() == rows[1][0].keys()
    again = osce_command("import", "out", "--json").json["runs"]
    assert [summary["scores"] for summary in again] == [pytest.approx(SCORES)] * 3


def test_each_examiner_is_a_grading_and_the_fullest_is_the_default():
    rows = store(*store(*new_rows()), examiner="harsh", verdicts=VERDICTS | {"qa": {"score": 0}})
    del rows[1][-1]["output"]["old"]["harsh"]
    assert imported(*rows)["old"]["examiner"] == "judge"
    harsh = osce.load_run("runs/old", "harsh")
    assert (harsh.scores["qa"], harsh.unscored) == (0, 1)
    assert export("runs/old") == rows


def test_a_stored_total_keeps_the_maximum_that_it_was_published_with():
    stored = json.dumps({"total score": "42/56", "quality score": 4, "accuracy": "75.00%"})
    rows = store(*new_rows(), verdicts=VERDICTS | {"diagnosis": stored})
    assert imported(*rows)["old"]["scores"]["diagnosis"] == 75
    assert osce.load_run("runs/old").manifest.settings.options == {
        "stored_maxima": {"1": 56, "2": 56}
    }


def test_holes_and_unreadable_verdicts_are_unscored_and_resume_calls_nobody(server):
    student, exam = store(*new_rows(cases=(1, 2, 3)), examiner="gpt-4")
    for n in (1, *range(12, 18)):
        student[n]["output"], exam[n]["output"], exam[n]["input"]["question"] = {}, {}, {}
        exam[n]["input"]["pred"] = {}
    exam[10]["output"]["old"]["gpt-4"] = "I cannot say."
    summary = imported(student, exam)["old"]
    assert (summary["status"], summary["unscored"]) == ("incomplete", 2)
    scores = [(a["scores"]["qa"], a["scores"]["closure"]) for a in summary["attempts"]]
    assert scores == [(None, 40), (100, None)]
    resumed = osce_command("resume", "runs/old")
    assert resumed.status and "imported" in resumed.err and not server.requests
    assert export("runs/old") == (student, exam)


def test_a_regrade_calls_no_student_and_is_exported_beside_the_stored_verdicts(server):
    student, exam = store(*new_rows(), examiner="gpt-4")
    exam[0]["input"]["question"] = {}
    imported(student, exam)
    server.reply = partial(play, MARK_qa_1_1="Score: 0")
    regraded = osce_command("regrade", "runs/old", "--examiner", "gpt-4", "--json").json
    assert (regraded["calls"], regraded["scores"]["qa"]) == (12, pytest.approx(250 / 3))
    first = export("runs/old")[1][0]
    assert first["output"] == {"old": {"gpt-4": VERDICTS["qa"], "gpt-4-2": "Score: 0"}}
    assert first["input"]["question"] == {"old": "old says 1"}


def test_answers_without_verdicts_import_ungraded():
    student, exam = new_rows()
    student[5]["output"] = {"old": "Gout"}
    summary = imported(student, exam)["old"]
    assert (summary["status"], summary["examiner"]) == ("complete", "none")
    assert "Gout" in osce_command("replay", "runs/old").out
    assert export("runs/old") == (student, exam)


def test_import_refuses_what_it_cannot_do():
    assert osce_command("import", write(*new_rows())).is_refusal("no student's answers")
    assert osce_command("import", WRIST).is_refusal("osce cases import")
    assert "Wrote runs" in osce_command("import", write(*store(*new_rows())), "--out", "runs").out
    assert osce_command("import", "data", "--out", "runs").is_refusal("overwrites nothing")


def test_part_of_a_run_is_added_to_the_whole_files(server):
    server.reply = play
    student, exam = store(*new_rows())
    run(*MODELS, "-c", 2, "-s", "diagnosis", cases=write(student, exam))
    written = export("run")
    assert (written[0][:-1], written[1][:-1]) == (student[:-1], exam[:-1])
    asked, marked = written[0][-1], written[1][-1]
    assert asked["output"]["gpt-4o"].startswith("Diagnosis #1: Gout\n")
    assert marked["input"]["pred"] == asked["output"]
    assert json.loads(marked["output"]["gpt-4o"]["gpt-4"]) == {
        "total score": "17/51",
        "quality score": 2,
        "reason": "One name.",
        "accuracy": "33.33%",
    }


def test_runs_merge_and_a_taken_name_is_not_overwritten(server, caplog):
    server.reply = play
    write(*store(*new_rows(), model="gpt-4o"))
    run(*MODELS, "-c", 1, out="a")
    run(*MODELS, "-c", 2, cases=write(*store(*new_rows(), model="third"), "other"), out="b")
    student, _ = export("a", "b")
    for row in (student[4], student[10]):
        assert row["output"] == {
            "gpt-4o": f"gpt-4o says {row['unique_id']}",
            "third": f"third says {row['unique_id']}",
            "gpt-4o-2": "It may be gout.",
        }
    assert "go under 'gpt-4o-2'" in caplog.text


def test_repeats_and_panels_come_back_with_their_scores(server):
    server.reply = play
    run(*MODELS, "--examiner", "gpt-4o-mini", "--repeats", 2, cases=write(*new_rows()))
    export("run")
    runs = osce_command("import", "out", "--json").json["runs"]
    assert [summary["student"] for summary in runs] == ["gpt-4o", "gpt-4o (repeat 1)"]
    assert [summary["scores"] for summary in runs] == [pytest.approx(SCORES)] * 2


def test_export_refuses_to_touch_the_input_or_to_mix_rows(server):
    server.reply = play
    rows = new_rows()
    run(*MODELS, "-s", "closure", cases=write(*rows))
    attempt = partial(osce_command, "export", "--format", "medqa-cs", "--out")
    assert attempt("data", "run").is_refusal("is an input")
    assert read("data") == rows
    rows[0][0]["input"]["opening"] = "Another toe."
    run(*MODELS, "-s", "closure", cases=write(*rows), out="edited")
    assert attempt("out", "run", "edited").is_refusal("another qa row for case 1")
    osce.run(cases=WRIST, student="silent", examiner="none", out="live")
    assert attempt("out", "live").is_refusal("--protocol medqa-cs")
    assert not Path("out").exists()


def as_the_script_names_them(student="med-student-12-25-08.json", exam="med-exam-12-25-08.json"):
    rows = store(*new_rows())
    Path("output").mkdir(exist_ok=True)
    for name, content in zip((student, exam), rows, strict=True):
        if name:
            Path("output", name).write_text(json.dumps(content))
    return rows


@pytest.mark.parametrize("given", ["", "med-student-12-25-07.json", "med-exam-12-25-08.json"])
def test_the_scripts_own_files_import_though_the_hour_turned_between_them(given):
    rows = as_the_script_names_them(student="med-student-12-25-07.json")
    result = osce_command("import", f"output/{given}", "--out", "runs", "--json")
    assert result.json["runs"][0]["scores"] == SCORES
    assert export("runs/old") == rows


@pytest.mark.parametrize("name", ["med-exam-12-25-08.json", "med-exam.json", "results.json"])
def test_the_examiners_file_alone_imports_regrades_and_exports(server, name):
    _, rows = as_the_script_names_them(student=None, exam=name)
    result = osce_command("import", f"output/{name}", "--out", "runs", "--json")
    assert result.json["runs"][0]["scores"] == SCORES
    osce_command("export", "runs/old", "--format", "medqa-cs", "--out", "out")
    assert {f.name: json.loads(f.read_text()) for f in Path("out").iterdir()} == {
        "med-exam.json": rows
    }
    server.reply = play
    regraded = osce_command("regrade", "runs/old", "--examiner", "gpt-4", "--json")
    assert (regraded.json["scores"], len(server.requests)) == (SCORES, 12)


def test_a_folder_of_several_results_is_not_guessed_at():
    as_the_script_names_them()
    as_the_script_names_them(student=None, exam="med-exam-12-25-09.json")
    with pytest.raises(InputError, match=r"08\.json, med-exam-12-25-09\.json.*Name the file"):
        import_runs("output")
