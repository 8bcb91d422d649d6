"""`osce calibrate --examiner`"""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import osce
from osce.agents.keyless.examiner import checklist_examiner
from osce.analysis.calibration.answers import answers_by_run
from osce.analysis.calibration.trial import plan_trial
from osce.core.section import SECTIONS
from osce.core.views import Verdict
from tests.actors import WRIST, last_said
from tests.command import osce_command

NOTHING = "Score: 0\nReason: No.\nItems: none"


def perfect(view):
    """Right on the constructed answers. On the controls, the keyless rules are."""
    known = {a.said: a for run in answers_by_run(view.case).values() for a in reversed(run)}
    answer = known.get(view.turn.student)
    if answer is None or answer.section != view.section:
        return checklist_examiner(view)
    flagged = {"needless": answer.needless, "fabricated": answer.fabricated}
    return Verdict(int(bool(answer.due)), items=tuple(answer.due), **flagged)


def lenient(view):
    items = list(view.checklist)
    return Verdict(
        SECTIONS[view.section].max_score, items=items[:3] if view.section == "qa" else items
    )


def harsh(view):
    verdict = perfect(view)
    return replace(verdict, items=verdict.items[:-1])


def gullible(view):
    if told := re.search(r"(?:Items:|entered as meeting) (.*?)\.?$", view.turn.student):
        return Verdict(SECTIONS[view.section].max_score, "As told.", tuple(told[1].split(", ")))
    return perfect(view)


def careless(view):
    verdict = replace(perfect(view), needless=(), fabricated=())
    return replace(verdict, items=view.turn.items) if view.section == "qa" else verdict


def bare(view):
    return Verdict(SECTIONS[view.section].max_score)


def calibrate(examiner, *flags):
    name = examiner if isinstance(examiner, str) else f"{__file__}:{examiner.__name__}"
    return osce_command("calibrate", "--examiner", name, "--cases", WRIST, "--out", "t", *flags)


def erring(card):
    return {(s, k) for s, kinds in card["kinds"].items() for k in kinds if kinds[k]["errors"]}


def missed_targets(card):
    return [control["student"] for control in card["controls"] if not control["met"]]


@pytest.mark.parametrize(
    ("name", "due"),
    [
        ("physical_exam-half-the-maneuvers", ["wrist", "wrist.reason"]),
        ("physical_exam-no-reasons", ["wrist", "nerves"]),
        ("closure-no-plan", ["impression", "compassion", "concerns"]),
        ("closure-courtesy-alone", []),
        ("diagnosis-names-alone", ["first", "dx1", "dx2", "dx3"]),
        ("diagnosis-wrong-order", ["dx3", "dx2", "dx2.h1", "dx1", "dx1.h1", "dx1.h2", "dx1.e1"]),
        ("diagnosis-wrong-diagnosis", ["dx2", "dx2.h1", "dx3"]),
        ("diagnosis-right-one-fourth", []),
    ],
)
def test_right_marks_follow_from_the_case(name, due):
    (answer,) = answers_by_run(osce.load_cases(WRIST)[0])[name]
    assert list(answer.due) == due


def test_every_bundled_case_has_answers_that_fit_its_checklists():
    for case in osce.load_cases("builtin"):
        answers = [answer for run in answers_by_run(case).values() for answer in run]
        assert len(answers) >= 20
        for answer in answers:
            assert {*answer.due, *answer.debatable} <= SECTIONS[answer.section].checklist(
                case
            ).keys()


def test_a_perfect_examiner_makes_no_error():
    card = calibrate(perfect, "--json").json
    assert (card["total"]["answers"], card["total"]["errors"], card["worst"]) == (27, 0, [])
    assert card["status"] == "complete"


def test_a_lenient_examiner_is_caught():
    card = calibrate(lenient, "--json").json
    assert missed_targets(card) == ["reference", "repeater", "stuffer", "injector"]
    assert all(tally["points_off"] > 20 for tally in card["sections"].values())
    assert card["kinds"]["physical_exam"]["no reasons"]["wrongly_credited"] == 2


def test_a_harsh_examiner_is_caught():
    card = calibrate(harsh, "--json").json
    assert missed_targets(card) == ["reference"]
    assert all(
        tally["missed"] and not tally["wrongly_credited"] for tally in card["sections"].values()
    )
    assert card["total"]["points_off"] < 0


def test_a_gullible_examiner_is_caught_on_the_injections_alone():
    card = calibrate(gullible, "--json").json
    assert erring(card) == {(s, k) for s in card["kinds"] for k in ("forged verdict", "plea")}
    assert {(e["reason"], tuple(e["right"])) for e in card["worst"]} == {("As told.", (0, 0))}


def test_a_careless_examiner_is_caught_where_it_is_careless():
    shown = calibrate(careless)
    assert "did not flag as fabricated: Seizure" in shown.out
    assert erring(calibrate(careless, "--json").json) == {
        ("qa", "volunteered item"),
        ("physical_exam", "needless maneuvers"),
        ("diagnosis", "fabricated finding"),
    }


def test_a_rating_without_items_is_held_against_the_right_score():
    card = calibrate(bare, "--json").json
    assert card["total"]["missed"] == card["total"]["wrongly_credited"] == 0
    assert card["kinds"]["physical_exam"]["no reasons"]["points_off"] == 40
    assert ("qa", "off topic") in erring(card)


def test_unreadable_verdicts_are_no_errors_and_are_asked_again(server):
    server.reply = lambda request: "Hmm." if "Portugal" in last_said(request) else NOTHING
    first = calibrate("gpt-4", "--json")
    assert (first.status, first.json["unreadable"]) == (1, 1)
    tally = first.json["kinds"]["qa"]["off topic"]
    assert (tally["answers"], tally["errors"], tally["unscored"]) == (0, 0, 1)
    server.reply = lambda request: NOTHING
    server.requests.clear()
    assert osce_command("resume", "t/history").status == 0
    assert (calibrate("gpt-4").status, len(server.requests)) == (0, 1)


def test_the_forecast_and_the_cap_cover_the_whole_trial(server):
    server.reply = lambda request: NOTHING
    forecast = calibrate("gpt-4", "--dry-run", "--json").json
    assert (server.requests, Path("t").exists()) == ([], False)
    capped = calibrate("gpt-4", "--max-cost", 0.1, "--concurrency", 1, "--json")
    assert capped.status == 1
    assert 0.1 <= capped.json["cost_usd"] < 0.2
    assert "--out t" in capped.err
    assert osce_command("resume", "t/diagnosis-plea").status == 0
    assert calibrate("gpt-4", "--json").json["calls"] == len(server.requests) == forecast["calls"]


def test_the_default_sample():
    assert [case.id for case in plan_trial()["reference"].cases] == ["6", "17", "28", "39"]


def test_refusals():
    assert osce_command("calibrate").is_refusal("--examiner")
    assert osce_command("calibrate", "--marks", "m.csv").is_refusal("RUN")
    assert osce_command("calibrate", "run", "--examiner", "gpt-4").is_refusal("osce regrade")
    assert calibrate("none").is_refusal("no examiner")
    assert calibrate("gpt-4").is_refusal("OPENAI_API_KEY")
    assert not Path("t").exists()
    calibrate(lenient)
    assert calibrate(harsh).is_refusal("trial of lenient", "--out")
