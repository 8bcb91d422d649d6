"""`osce run`, `replay` and `regrade`, as typed."""

import os
import shutil
from pathlib import Path

import pytest

from tests.actors import CALLS, FLAGS, SCORES, WRIST, Play, main_scores, requests_to
from tests.command import osce_command
from tests.loopback import faults


def test_the_first_line_of_the_readme_needs_no_key():
    result = osce_command("run", "--case", 12)
    assert result.status == 0
    (folder,) = Path("runs").iterdir()
    for words in ("builtin", "checklist (baseline)", "Doctor 1", "Overall", "Missed", str(folder)):
        assert words in result.out


def test_json_is_alone_on_stdout(server):
    server.reply = Play()
    result = osce_command("run", *FLAGS, "--repeats", 2, "--out", "mine", "--json")
    summary = result.json
    assert (result.status, summary["run"], summary["status"]) == (0, "mine", "complete")
    assert (summary["calls"], summary["unscored"]) == (2 * CALLS, 0)
    assert main_scores(summary["scores"]) == SCORES
    assert [(a["case"], a["repeat"]) for a in summary["attempts"]] == [("wrist", 0), ("wrist", 1)]


def test_replay_needs_no_model_and_no_case_file(server):
    server.reply = Play()
    shutil.copy(WRIST, "case.yaml")
    first = osce_command("run", *FLAGS, "--cases", "case.yaml", "--out", "run", "--json")
    Path("case.yaml").unlink()
    shutil.move("run", "moved")
    shown = osce_command("replay", "moved").out
    for words in ("Did you take a tumble?", "black ice", "MARK-MANNER", "MARK-CLOSURE", "52.5"):
        assert words in shown
    assert osce_command("replay", "moved", "--json").json["scores"] == first.json["scores"]
    assert len(server.requests) == CALLS


def test_a_models_text_stays_text_in_the_terminal(server):
    server.reply = Play(questions=["\x1b[2J[bold]Hello[/nonsense] \x07:smile: \ud83d"])
    shown = osce_command("run", *FLAGS, "--out", "run").out + osce_command("replay", "run").out
    assert shown.count("[bold]Hello[/nonsense] :smile:") == 2
    assert not {"\x1b", "\x07"} & set(shown)


def test_a_regrade_adds_marks_and_keeps_the_old(server):
    server.reply = play = Play()
    osce_command("run", *FLAGS, "--out", "run")
    before = {path: path.read_bytes() for path in Path("run").rglob("*.json*")}
    server.requests.clear()
    play.verdicts["physical_exam"] = "Score: 0\nReason: r\nItems: none"
    regraded = osce_command("regrade", "run", "--examiner", "gpt-4", "--json").json
    assert (regraded["grading"], regraded["scores"]["overall"]) == ("gpt-4-2", 40)
    assert server.requests == requests_to(server, "examiner")
    assert all(path.read_bytes().startswith(data) for path, data in before.items())
    assert osce_command("replay", "run", "--json").json["scores"]["overall"] == 40
    assert osce_command("replay", "run@gpt-4", "--json").json["scores"]["overall"] == 52.5


def test_marks_can_be_left_for_later(server):
    server.reply = Play()
    result = osce_command("run", *FLAGS[:-1], "none", "--out", "run", "--json")
    assert (result.status, result.json["scores"]["overall"]) == (0, None)
    regraded = osce_command("regrade", "run", "--examiner", "gpt-4", "--json")
    assert main_scores(regraded.json["scores"]) == SCORES


def test_a_shut_down_model_stops_the_run_and_names_current_ones(server):
    server.reply = lambda request: faults.UNKNOWN_MODEL
    result = osce_command("run", *FLAGS, "--json")
    assert (result.status, result.json["status"]) == (1, "incomplete")
    assert server.requests[0].model == "claude-3-opus-20240229"
    for words in ("2026-01-05", "claude-sonnet", "osce resume"):
        assert words in result.err.splitlines()[-1]


def test_a_missing_key_is_reported_before_any_call():
    del os.environ["ANTHROPIC_BASE_URL"]
    assert osce_command("run", "--student", "claude-3-opus").is_refusal("ANTHROPIC_API_KEY")
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("run --case 99", "99"),
        ("run --student claud-3-opus", "claude-3-opus"),
        ("run --student random", "osce bench"),
        ("run --studnet x", "--student"),
        ("run --section histroy", "histroy"),
        ("run --max-turns 0", "--max-turns"),
        ("run --max-cost nan", "--max-cost"),
        ("run --cases nowhere", "nowhere"),
        ("run --prompts nowhere", "nowhere"),
        ("run --persona terse", "--patient"),
        ("run --strategy nothing", "direct"),
        ("run --case 13 --section physical_exam", "13"),
        ("replay nowhere", "nowhere"),
        ("rnu", "run"),
    ],
)
def test_a_mistake_gets_one_line(arguments, named):
    assert osce_command(*arguments.split()).is_refusal(named)
    assert not Path("runs").exists()


@pytest.mark.parametrize(
    ("name", "text", "named"),
    [
        ("studnet.md", "Hello", "student.md"),
        ("student.md", "{{ diagnoses }}", "diagnoses"),
        ("student.md", "Hello\n{% if %}", "line 2"),
    ],
)
def test_a_wrong_prompt_is_named_before_the_run(name, text, named):
    Path("mine").mkdir()
    Path("mine", name).write_text(text)
    assert osce_command("run", "--prompts", "mine").is_refusal(name, named)


def test_copied_prompts_run_as_they_are(server):
    server.reply = Play()
    assert osce_command("prompts", "mine").status == 0
    assert osce_command("prompts", "mine").is_refusal("not overwritten")
    assert osce_command("run", *FLAGS, "--prompts", "mine", "--json").json["calls"] == CALLS
