import shutil
from pathlib import Path
from statistics import fmean

import pytest

import osce
from tests.actors import WRIST
from tests.command import osce_command

REST = ["END", "I listen to the heart.", "Goodbye.", "Flu."]


def save(out, ids, question="When did it start?", **options):
    """Returns each episode's `overall`."""
    totals = []
    for case in ids:
        with osce.Environment(case, out=out, **options) as env:
            env.reset()
            totals.append(sum(env.step(action)[1] for action in [question, *REST]))
    return totals


def test_episodes_load_as_one_run_with_the_case_as_the_unit():
    first, other = save("out", [12, 3])
    (again,) = save("out", [12], "Hello.")
    run = osce.load_run("out")
    assert [(a.case, a.repeat, a.scores["overall"]) for a in run.attempts] == [
        ("3", 0, other),
        ("12", 0, first),
        ("12", 1, again),
    ]
    assert first != again
    assert run.scores["overall"] == pytest.approx(fmean([other, fmean([first, again])]))
    assert (run.status, run.estimate("overall").units) == ("complete", 2)
    assert osce.load_run(run).to_dict() == run.to_dict()


def test_the_commands_take_a_folder_of_episodes():
    save("before", [1, 2, 2], "Hello.", name="old")
    save("after", [1, 2], name="new")
    (pair,) = osce_command("compare", "before", "after", "--json").json["pairs"]
    assert {pair["first"], pair["second"]} == {"old", "new"}
    assert len(osce_command("report", "before", "after", "--json").json["runs"]) == 2
    assert len(osce_command("replay", "before", "--json").json["attempts"]) == 3
    assert osce_command("export", "before", "--out", "all.csv").status == 0
    assert len(osce.compare("before").runs) == 3


def test_an_episode_left_midway_is_unscored_and_one_never_begun_is_no_attempt():
    (total,) = save("out", [12])
    with osce.Environment(12, out="out") as env:
        env.reset()
        env.step("Hello.")
        env.reset()
    run = osce.load_run("out")
    assert [attempt.scores["overall"] for attempt in run.attempts] == [total, None]
    assert (run.status, run.scores["overall"]) == ("incomplete", total)


@pytest.mark.parametrize("change", [{"name": "other"}, {"max_turns": 9}, {"rubric": 1}])
def test_episodes_played_differently_are_never_pooled(change):
    save("out", [1, 2])
    save("out", [1, 2], **change)
    with pytest.raises(osce.InputError, match="holds 2 runs"):
        osce.load_run("out")
    assert [len(run.attempts) for run in osce.compare("out").runs.values()] == [2, 2]


def test_an_edited_case_is_not_a_repeat():
    case = Path(shutil.copy(WRIST, "wrist.yaml"))
    save("out", [None], cases=case)
    case.write_text(case.read_text("utf-8").replace("dusk", "dawn"), "utf-8")
    save("out", [None], cases=case)
    with pytest.raises(osce.InputError, match="holds 2 runs"):
        osce.load_run("out")


def test_a_regrade_marks_every_episode():
    def harsh(view):
        return osce.Verdict(score=0, items=())

    save("out", [1, 12])
    regraded = osce.regrade("out", harsh)
    assert (regraded.status, regraded.scores["qa"]) == ("complete", 0)
    assert {osce.load_run(path).grading.name for path in Path("out").iterdir()} == {"harsh"}
    assert osce.load_run("out@checklist").scores["qa"] > 0
    save("out", [2])
    assert osce.load_run("out").grading.name == "checklist"
