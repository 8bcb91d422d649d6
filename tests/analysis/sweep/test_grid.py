import shutil
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import osce
from osce.analysis.sweep.sweep import plan_sweep
from tests.actors import WRIST
from tests.analysis.sweep.studies import (
    CALLS,
    ENCOUNTER,
    MARKS,
    QUESTIONS,
    SECOND_EXAMINER,
    SECOND_STUDENT,
    SWEEP,
    all_scores,
    sweep,
    write_study,
)
from tests.command import osce_command
from tests.engine.exams import EXAMINER, PATIENT, STUDENT, scores_of
from tests.loopback import faults


def test_each_cell_is_an_ordinary_run_and_examiners_share_its_encounters(till):
    result = sweep()
    assert (result.status, result.json["calls"], len(till.paid)) == (0, CALLS, CALLS)
    assert len(list(Path("runs/study").glob("*/manifest.json"))) == 4
    assert len(result.json["runs"]) == len(result.json["leaderboard"]) == 6
    cell = result.json["runs"][1]
    assert (cell["student"], cell["examiner"]) == (STUDENT, SECOND_EXAMINER)
    alone = osce.run(
        cases=WRIST,
        student=STUDENT,
        patient=PATIENT,
        examiner=SECOND_EXAMINER,
        max_turns=2,
        repeats=2,
    )
    assert scores_of(cell) == scores_of(alone.to_dict())
    assert osce_command("replay", cell["run"], "--json").json["scores"] == cell["scores"]


def test_a_second_sweep_has_nothing_to_pay_and_needs_no_key(till, monkeypatch):
    first = sweep().json
    monkeypatch.delenv("OPENAI_API_KEY")
    assert sweep().json == first
    assert len(till.paid) == CALLS
    shown = osce_command("sweep", "study.toml").out
    assert f"{CALLS} calls" in shown
    assert SECOND_STUDENT in shown


def test_a_grown_grid_adds_only_what_is_new(till):
    sweep(students=STUDENT, examiners=SECOND_EXAMINER, repeats=1, benchmarks=None)
    assert len(till.paid) == ENCOUNTER + MARKS
    assert sweep("--dry-run").json["calls"] == CALLS - ENCOUNTER - MARKS
    grown = sweep()
    assert len(till.paid) == CALLS
    assert all_scores(grown.json) == all_scores(sweep("--out", "whole").json)


def test_the_patient_stays_when_an_examiner_is_put_first(till):
    sweep(patient=None, examiners=["checklist", SECOND_EXAMINER], benchmarks=None, repeats=1)
    grown = sweep(patient=None, benchmarks=None, repeats=1)
    assert {run["patient"] for run in grown.json["runs"]} == {SECOND_EXAMINER}


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"max_turns": 3}, "max_turns (2 is now 3)"),
        ({"repeats": 1}, "repeats (2 is now 1)"),
        ({"patient": EXAMINER}, "The patient"),
        ({"n": 2}, "the choice of cases"),
        ({"use_think": True}, "use_think"),
        ({"prompts": "mine"}, "prompt examiner_again.md"),
    ],
)
def test_a_changed_setting_is_refused_by_name(till, changes, named):
    sweep("--max-cost", 0)
    Path("mine").mkdir()
    Path("mine/examiner_again.md").write_text("Once more.")
    assert sweep(**changes).is_refusal(named)
    assert not till.paid


def test_one_cap_covers_every_cell_and_every_sweep(server, till):
    whole = sweep("--out", "whole").json
    cap = whole["cost_usd"] / 2
    server.delay = lambda request: 0.002
    stopped = sweep(max_cost=cap, concurrency=1)
    assert stopped.status == 1
    assert "cost cap" in stopped.json["stopped"]
    assert cap <= stopped.json["cost_usd"] < 1.4 * cap
    assert sweep(max_cost=cap).json["calls"] == stopped.json["calls"]
    assert sweep(max_cost=cap, students="gpt-5.5").json["calls"] == 0
    assert all_scores(sweep("--max-cost", 100, max_cost=cap).json) == all_scores(whole)
    assert len(till.paid) == 2 * CALLS


def test_the_concurrency_is_the_studys(server, till):
    server.delay = lambda request: 0.01
    Path("own.py").write_text("def plain(view, model):\n    return model.ask(view.prompt)")
    only_questions = dict.fromkeys(["banks", "examiners", "patient", "max_turns"])
    strategies = ["direct", "own.py:plain"]
    result = sweep(students=STUDENT, strategies=strategies, concurrency=3, **only_questions)
    assert (len(result.json["runs"]), server.peak_in_flight) == (2, 3)


def test_a_failed_call_names_its_cell_and_is_made_good(server, till):
    server.reply = lambda r: faults.CONTEXT_OVERFLOW if r is server.requests[0] else till(r)
    partial = sweep()
    assert (partial.status, partial.json["unscored"]) == (1, 1)
    assert " of gpt-" in partial.err
    assert (sweep().status, len(till.paid)) == (0, CALLS)


def test_a_dry_run_needs_no_key_and_writes_nothing():
    found = sweep("--dry-run").json
    assert (found["calls"], len(found["cells"])) == (CALLS, 4)
    assert found["attempts"] == 2 * 2 * (1 + QUESTIONS)
    assert not Path("runs").exists()


def test_options_go_to_the_cells_that_they_apply_to():
    write_study(
        students=[STUDENT, "silent"],
        strategies=["direct", "reflective"],
        protocols=["live", "medqa-cs"],
        personas=["none", "anxious"],
        benchmarks=None,
    )
    manifests = [cell.plans[0].manifest for cell in plan_sweep("study.toml").cells]
    kinds = Counter((manifest.protocol, manifest.settings.persona) for manifest in manifests)
    assert kinds == {("live", ""): 3, ("live", "anxious"): 3, ("medqa-cs", ""): 3}


def test_a_file_as_people_write_it():
    Path("here").mkdir()
    shutil.copy(WRIST, "here/wrist.yaml")
    Path("here/study.toml").write_text(
        "\ufeff```toml\r\n[grid]\r\n"
        'Model =\xa0“silent”\r\n"Max-Turns" = "3"\r\nsections = ["qa"]\r\n'
        'banks = ["wrist.yaml", "wrist.yaml", { name = "builtin", cases = [1, 2] }]\r\n'
        "[limits]\r\nmax_cost = 5\r\n```",
        "utf-8",
    )
    planned = plan_sweep("here/study.toml")
    manifests = [cell.plans[0].manifest for cell in planned.cells]
    assert [list(manifest.cases) for manifest in manifests] == [["wrist"], ["1", "2"]]
    assert (manifests[0].settings.max_turns, planned.limits.max_cost) == (3, 5)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"studnets": ["x"]}, "Unknown key 'studnets'. Did you mean 'student'?"),
        ({"model": "x"}, "'students' and 'model'"),
        ({"students": [STUDENT, "gtp-4"]}, "Unknown model 'gtp-4'"),
        ({"students": []}, "empty"),
        ({"students": [3]}, "'student' cannot be 3"),
        ({"students": "human"}, "A person"),
        ({"strategies": ["direct", "lost.py:f"]}, "lost.py"),
        ({"benchmarks": ["questions.json", "lost.json"]}, "lost.json"),
        ({"repeats": 0}, "'repeats' cannot be 0"),
        ({"repeats": True}, "'repeats' cannot be True"),
        ({"temperature": [0, 1]}, "one value"),
        ({"max_cost": -1}, "'max_cost' cannot be -1"),
        ({"banks": None}, "applies to no cell"),
        ({"workers": 2}, "--workers"),
        ({"students": [STUDENT, "openai:mine"], "max_cost": 5}, "mine is unknown"),
    ],
)
def test_everything_is_checked_before_the_first_call(server, changes, named):
    assert sweep(**changes).is_refusal(named)
    assert not server.requests
    assert not Path("runs").exists()


@pytest.mark.parametrize(("text", "named"), [("", "empty"), ("students = [", "not valid TOML")])
def test_a_broken_file_is_named(text, named):
    Path("study.toml").write_text(text)
    assert osce_command(*SWEEP).is_refusal("study.toml", named)


def test_two_sweeps_do_not_share_a_folder(server):
    write_study()
    with plan_sweep("study.toml").opened():
        assert osce_command(*SWEEP).is_refusal("Another sweep")


def test_a_cluster_without_dask_is_one_line(monkeypatch):
    monkeypatch.setattr("osce.cli.terminal.sweep.find_spec", lambda name: None)
    assert sweep("--workers", 2).is_refusal(".[cluster]")


def test_patients_prompts_and_turn_limits_are_axes():
    Path("terse").mkdir()
    Path("terse/examiner_again.md").write_text("Once more.")
    write_study(
        students=STUDENT,
        patient=[PATIENT, "scripted"],
        prompts=["default", "terse"],
        max_turns=[2, 3],
    )
    manifests = [cell.plans[0].manifest for cell in plan_sweep("study.toml").cells]
    folders = [None, str(Path("terse").resolve())]
    stations = [m for m in manifests if m.patient]
    assert [(m.patient.name, m.prompts_folder, m.settings.max_turns) for m in stations] == list(
        product([PATIENT, "scripted"], folders, [2, 3])
    )
    assert [m.prompts_folder for m in manifests if not m.patient] == folders


def test_a_cell_keeps_its_folder_as_a_value_becomes_a_list_and_back(till):
    def folders(**changes):
        small = {"students": STUDENT, "examiners": EXAMINER, "benchmarks": None, "repeats": 1}
        return [run["run"] for run in sweep(**small, **changes).json["runs"]]

    (first,) = folders()
    shorter, same = folders(max_turns=[1, 2])
    assert same == first and "turns-1" in shorter
    assert folders(max_turns=[1, 2], patient=["scripted", PATIENT])[2:] == [shorter, first]
    paid = len(till.paid)
    assert (folders(max_turns=1), folders(), len(till.paid)) == ([shorter], [first], paid)


def test_agents_sit_once_beside_models_under_each_strategy(till):
    Path("own.py").write_text(
        "from langchain_core.language_models import FakeListChatModel\n"
        "agent = FakeListChatModel(responses=['END'])\n"
        "def plain(view):\n    return 'END'\n"
    )
    result = sweep(
        students=[STUDENT, "own.py:agent", "own.py:plain", "silent"],
        strategies=["direct", "reflective"],
        examiners=EXAMINER,
        benchmarks=None,
        repeats=1,
    )
    students = [run["student"] for run in result.json["runs"]]
    assert (result.status, len(set(students)), len(students)) == (0, 5, 5)
    assert students[:2] == [STUDENT, f"{STUDENT} + reflective"]
