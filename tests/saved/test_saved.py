"""What an earlier release stored must open whole. Never regenerate these folders.

Beside each run is the JSON that its release printed. Later releases may add keys to it.
"""

import json
import shutil
from pathlib import Path

import pytest

import osce
from osce.agents import prompts
from tests.actors import CALLS, SCORES, WRIST, Play, main_scores
from tests.command import osce_command
from tests.loopback import faults

HERE = Path(__file__).parent
RUNS = sorted(path.parent for path in HERE.glob("format-*/*/manifest.json"))


def assert_holds(now, then, where="run"):
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key], f"{where}.{key}")
    elif isinstance(then, list):
        for position, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where}[{position}]")
    else:
        is_cost = where.endswith("cost_usd") and then is not None
        assert now == (pytest.approx(then) if is_cost else then), where


def test_every_kind_of_run_is_kept():
    assert {osce.load_run(run).to_dict()["protocol"] for run in RUNS} == {
        "live",
        "medqa-cs",
        "choice",
        "open",
        "transcript",
    }


@pytest.mark.parametrize("run", RUNS, ids=lambda run: f"{run.parent.name}/{run.name}")
def test_a_saved_run_opens_whole(run):
    printed = json.loads(run.with_suffix(".json").read_text("utf-8"))
    assert_holds(osce_command("replay", run, "--json").json, printed)
    assert osce_command("replay", run).status == 0
    assert osce_command("report", run).status == 0


def test_replay_alone_shows_the_recorded_station():
    shown = osce_command("replay")
    assert (shown.status, "Case 12" in shown.out, "Passed." in shown.out) == (0, True, True)


def test_a_stopped_run_of_format_2_resumes_without_paying_twice(server):
    server.reply = Play()
    shutil.copytree(HERE / "format-2/stopped", "run")
    paid = osce.load_run("run").calls
    assert (osce.resume("run").status, paid + len(server.requests)) == ("complete", CALLS)


def test_a_stopped_run_resumes_without_paying_twice(server):
    server.reply = Play()
    shutil.copytree(HERE / "format-1/stopped", "run")
    paid = osce.load_run("run").calls
    resumed = osce.resume("run")
    assert (main_scores(resumed.scores), paid + len(server.requests)) == (SCORES, CALLS)
    assert (resumed.manifest.format, resumed.grading.rubric.version) == (2, 1)


@pytest.mark.parametrize("source", ["builtin", "file"])
def test_an_upgrade_of_prompts_and_cases_does_not_block_a_resume(server, monkeypatch, source):
    server.reply = lambda request: faults.BAD_KEY
    cases = WRIST if source == "file" else None
    osce.run("wrist" if cases else 1, cases=cases, student="gpt-4", section="closure", out="run")
    upgraded = {name: f"New. {text}" for name, text in prompts.bundled_prompts().items()}
    monkeypatch.setattr(prompts, "bundled_prompts", lambda: upgraded)
    monkeypatch.setattr(osce.Case, "__eq__", lambda *_: False)
    server.reply = lambda request: "Rest."
    assert osce.resume("run").status == "complete"
    assert "New." not in server.requests[-1].text


def test_reading_a_run_changes_nothing_and_a_regrade_keeps_its_scores():
    shutil.copytree(HERE / "format-1/live", "run")
    before = osce.load_run("run")
    assert before.manifest.format == 1
    regraded = osce.regrade("run", "checklist")
    assert (regraded.manifest.format, regraded.grading.rubric.version) == (2, 1)
    assert osce.load_run("run", before.grading.name).scores == before.scores


def test_a_saved_case_file_opens():
    (case,) = osce.load_cases(HERE / "format-1/case.yaml")
    assert (case.format, case.must_not, case.person) == (2, (), None)
    assert (len(case.history), len(case.exam), len(case.closure.items)) == (5, 2, 3)
    assert case.diagnoses[0].history[0].items == ("swimming", "swimming-often")


def test_a_saved_case_file_of_format_2_opens():
    (case,) = osce.load_cases(HERE / "format-2/case.yaml")
    assert (case.must_not[0].id, case.closure.urgency) == ("syringe", "within_days")
    assert (case.story, case.person["work"]) == (("onset",), "I'm a dispatcher.")
