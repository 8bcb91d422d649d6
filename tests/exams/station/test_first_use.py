"""The slips of a first hour with the command, and what the terminal makes of plain servers."""

import pytest

import osce
from osce.engine.presentation.labels import brief
from tests.actors import FLAGS, WRIST, Play
from tests.analysis.report.sittings import sit
from tests.command import osce_command


@pytest.mark.parametrize("flag", ["--case", "--student", "--patient", "--examiner", "--out"])
def test_an_empty_value_is_not_the_default(flag):
    assert osce_command("run", flag, "").is_refusal(f"{flag} is empty")


@pytest.mark.parametrize(
    ("role", "name", "keyless"),
    [
        ("patient", "checklist", "scripted"),
        ("patient", "none", "scripted"),
        ("examiner", "scripted", "checklist"),
        ("student", "scripted", "checklist"),
    ],
)
def test_a_keyless_name_in_the_wrong_role_is_told_the_right_one(role, name, keyless):
    result = osce_command("run", "--case", 12, f"--{role}", name)
    assert result.is_refusal(f"'{name}' cannot be the {role}", f"keyless '{keyless}'")


def test_none_cannot_join_a_panel():
    result = osce_command("run", "--case", 12, "--examiner", "none", "--examiner", "checklist")
    assert result.is_refusal("cannot sit on a panel")


def test_an_unknown_keyword_gets_a_guess_only_if_one_is_near():
    with pytest.raises(osce.InputError, match="Did you mean 'examiner'"):
        osce.run(examinr="checklist")
    with pytest.raises(osce.InputError, match=r"Choose from: .*max_turns"):
        osce.run(verbose=True)


def test_a_folder_of_runs_stands_for_them_all(tmp_path):
    (tmp_path / "all").mkdir()
    for name, scores in (("a", [90, 80]), ("b", [10, 20])):
        sit(name, scores).path.rename(tmp_path / "all" / name)
    folder = tmp_path / "all"
    assert osce_command("compare", folder, "--json").json["pairs"][0]["difference"] == 70
    assert [r["score"] for r in osce_command("report", folder, "--json").json["runs"]] == [85, 15]
    osce_command("export", folder, "--out", tmp_path / "rows.jsonl")
    assert (tmp_path / "rows.jsonl").read_text().count("\n") == 4
    with pytest.raises(osce.InputError, match="an argument of its own"):
        osce.compare([folder / "a", folder / "b"])


def test_no_row_is_padded_and_no_model_is_named_twice(server):
    server.reply = Play()
    lines = osce_command("run", *FLAGS, "--student", "openai/student").out.splitlines()
    assert "Student    openai/student" in lines
    assert [line for line in lines if line.endswith("  ")] == []


def test_tokens_that_nobody_counted_are_not_shown_as_none():
    from langchain_core.language_models.fake_chat_models import FakeListChatModel

    student = FakeListChatModel(responses=["Where does it hurt?"])
    run = osce.run(cases=WRIST, student=student, section="closure", examiner="none")
    shown = osce_command("replay", run.path).out
    assert "student: 1 call, tokens not reported" in shown
    assert f"osce regrade {run.path} --examiner" in shown


def test_unanswered_questions_have_no_breakdown(tmp_path):
    rows = "".join(f"Which {key}?,x,y,{key}\n" for key in "AB")
    (tmp_path / "mine.csv").write_text("question,A,B,answer\n" + rows)
    run = osce.bench(tmp_path / "mine.csv", strategy=lambda view: 1 / 0)
    shown = osce_command("replay", run.path).out
    assert "Unscored   2 answers" in shown and "Key at" not in shown


def test_measures_are_brief():
    assert [brief(value) for value in (3, 2.001, 50.5, 12345.0)] == ["3", "2", "50.5", "12,345"]
