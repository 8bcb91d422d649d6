"""What an earlier release stored must open whole. Never regenerate these folders.

Beside each run is the JSON that its release printed. Later releases may add keys to it.
"""

import json
import shutil
from pathlib import Path

import pytest

import osce
from tests.actors import CALLS, SCORES, Play, main_scores
from tests.command import osce_command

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
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


def test_every_kind_of_run_is_kept():
    assert {osce.load_run(run).to_dict()["protocol"] for run in RUNS} == {
        "live",
        "medqa-cs",
        "choice",
    }


@pytest.mark.parametrize("run", RUNS, ids=lambda run: f"{run.parent.name}/{run.name}")
def test_a_saved_run_opens_whole(run):
    printed = json.loads(run.with_suffix(".json").read_text("utf-8"))
    assert_holds(osce_command("replay", run, "--json").json, printed)
    assert osce_command("replay", run).status == 0
    assert osce_command("report", run).status == 0


def test_a_stopped_run_resumes_without_paying_twice(server):
    server.reply = Play()
    shutil.copytree(HERE / "format-1/stopped", "run")
    paid = osce.load_run("run").calls
    resumed = osce.resume("run", as_recorded=True)
    assert (main_scores(resumed.scores), paid + len(server.requests)) == (SCORES, CALLS)


def test_a_saved_case_file_opens():
    (case,) = osce.load_cases(HERE / "format-1/case.yaml")
    assert (len(case.history), len(case.exam), len(case.closure.items)) == (5, 2, 3)
    assert case.diagnoses[0].history[0].items == ("swimming", "swimming-often")
