from pathlib import Path

import pytest
from scipy import stats

import osce
from osce.analysis.comparison.leaderboard import leaderboard
from osce.analysis.comparison.paired import compare
from tests.actors import WRIST, Play, run_wrist
from tests.analysis.report.sittings import examiner, sit, sit_written, write_bank
from tests.command import osce_command

STRONG = [90, 70, 80, 100, 60, 90, 80, 70, 90, 100]
CLOSE = [80, 80, 70, 100, 70, 80, 60, 80, 90, 90]
WEAK = [40, 30, 50, 30, 20, 60, 10, 30, 40, 50]


def settings_named(comparison):
    return {mismatch.setting for mismatch in comparison.mismatches}


def test_a_pair_agrees_with_scipy():
    [pair] = compare(sit("strong", STRONG), sit("close", CLOSE)).pairs
    expected = stats.ttest_rel(STRONG, CLOSE)
    assert pair.difference == pytest.approx(3)
    assert pair.p_value == pytest.approx(expected.pvalue)
    assert (pair.low, pair.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert (pair.verdict, pair.winner, pair.cases) == ("tie", None, 10)
    error = stats.sem([a - b for a, b in zip(STRONG, CLOSE, strict=True)])
    assert pair.detectable == pytest.approx(error * sum(stats.t.ppf([0.975, 0.8], 9)))


def test_three_runs_are_corrected_and_ties_share_a_rank():
    runs = [sit("weak", WEAK), sit("close", CLOSE), sit("strong", STRONG)]
    comparison = compare(*runs)
    assert [pair.winner for pair in comparison.pairs] == ["close", "strong", None]
    assert comparison.pairs[0].p_adjusted == pytest.approx(3 * comparison.pairs[0].p_value)
    assert comparison.mismatches == []
    assert "weak vs strong: -47.0 (" in repr(comparison)
    ranks = [(row["name"], row["rank"], row["score"]) for row in leaderboard(runs)]
    assert ranks == [("strong", 1, 83), ("close", 1, 80), ("weak", 3, 36)]


def test_repeats_are_averaged_within_a_case():
    first = sit("first", [[100, 0], [60, None], [20, 40]], repeats=2)
    [pair] = compare(first, sit("second", [0, 0, 0])).pairs
    assert (pair.cases, pair.unscored) == (3, 0)
    assert pair.difference == pytest.approx((50 + 60 + 30) / 3)


def test_unscored_and_unpaired_cases_are_counted_and_never_zero():
    whole, part = sit("whole", [50, None, 50, 50]), sit("part", [10, 10, 30, 0], case="1-3")
    comparison = compare(whole, part)
    [pair] = comparison.pairs
    assert (pair.difference, pair.cases, pair.unscored, pair.unpaired) == (30, 2, 1, 1)
    assert settings_named(comparison) == {"cases"}
    said = osce_command("compare", whole.path, part.path).out
    assert "2 cases paired, 1 unscored, 1 unpaired: too few to detect any difference." in said


def test_one_id_in_two_banks_is_never_paired():
    ours = sit("same", [100, 100], write_bank("ours", 2))
    theirs = sit("same", [0, 0], write_bank("theirs", 2, title="Rash"))
    comparison = compare(ours, theirs)
    [pair] = comparison.pairs
    assert (pair.verdict, pair.difference, pair.unpaired) == ("unpaired", None, 2)
    assert settings_named(comparison) == {"bank", "case content"}
    assert list(comparison.runs) == ["same [bank: ours]", "same [bank: theirs]"]
    assert [row["rank"] for row in leaderboard([ours, theirs])] == [1, 1]
    assert len({row["exam"] for row in leaderboard([ours, theirs])}) == 2


def test_only_the_edited_case_is_left_out():
    before = sit("before", [50, 50, 50])
    write_bank("bank", 1, title="Edited")
    comparison = compare(before, sit("after", [0, 40, 40], "bank"))
    [pair] = comparison.pairs
    assert (pair.difference, pair.cases, pair.unpaired) == (10, 2, 1)
    assert "of case 1 for before" in repr(comparison)


def test_a_copy_of_a_bank_is_the_same_bank():
    here, there = (sit(name, [10, 20], write_bank(name, 2)) for name in ("here", "there"))
    comparison = compare(here, there)
    assert (comparison.pairs[0].cases, comparison.mismatches) == (2, [])


@pytest.mark.parametrize(
    ("change", "setting"),
    [
        ({"max_turns": 2}, "turn limit"),
        ({"persona": "terse"}, "persona"),
        ({"patient": "scripted"}, "patient"),
        ({"examiner": "checklist"}, "examiner"),
        ({"section": "qa"}, "sections"),
        ({"max_calls": 50}, "call budget"),
        ({"max_tokens": 90_000}, "token budget"),
        ({"temperature": 0.5}, "temperature"),
        ({"prompts": "mine"}, "prompt examiner_again"),
    ],
)
def test_each_mismatch_is_named(server, change, setting):
    server.reply = Play()
    Path("mine").mkdir()
    Path("mine/examiner_again.md").write_text("Once more, please.")
    runs = run_wrist(), run_wrist(**change)
    assert settings_named(compare(*runs)) == {setting}
    assert setting in osce_command("compare", *(run.path for run in runs)).out


def test_two_names_for_one_model_are_no_mismatch(server):
    server.reply = Play()
    assert compare(run_wrist(), run_wrist(examiner="openai:gpt-4")).mismatches == []


def test_live_pairs_with_the_papers_protocol_on_the_same_stations(server):
    server.reply = lambda request: "Do you smoke?"
    common = {"cases": WRIST, "student": "gpt-4o", "section": "qa"}
    runs = osce.run(**common, max_turns=2, rubric=1), osce.run(**common, protocol="medqa-cs")
    comparison = compare(*runs)
    assert (comparison.pairs[0].cases, settings_named(comparison)) == (1, {"protocol"})
    assert [row["exam"].split(":")[0] for row in leaderboard(runs)] == [
        "Live stations",
        "MedQA-CS protocol",
    ]


def test_written_questions_pair_after_a_shuffle_and_never_with_stations(server):
    server.script("\\boxed{A}")
    plain, shuffled = sit_written(30, "gpt-4o"), sit_written(30, "gpt-4o", "--shuffle-answers")
    comparison = compare(plain, shuffled, sit("station", [50] * 3))
    assert comparison.score == "accuracy"
    assert [(pair.verdict, pair.cases) for pair in comparison.pairs] == [
        ("win", 30),
        ("unpaired", 0),
        ("unpaired", 0),
    ]
    assert {"shuffle answers", "protocol", "bank"} <= settings_named(comparison)


def test_two_gradings_of_one_run():
    def harsh(view):
        return osce.Verdict(0, items=())

    run = sit("student", STRONG)
    osce.regrade(run, examiner=harsh)
    result = osce_command("compare", f"{run.path}@{examiner.__name__}", run.path, "--json").json
    assert [each["score"] for each in result["runs"]] == [83, 0]
    assert result["pairs"][0]["winner"] == "student [examiner: examiner]"
    assert [each["setting"] for each in result["mismatches"]] == ["examiner"]


def test_a_run_ties_with_itself():
    run = sit("student", STRONG)
    assert "student [#1] vs student [#2]: tie" in osce_command("compare", run.path, run.path).out


@pytest.mark.parametrize(
    ("score", "difference"), [("qa", 47), ("History", 47), ("history-turns", 4.7)]
)
def test_a_score_is_chosen_by_name_or_title(score, difference):
    comparison = compare(sit("strong", STRONG), sit("weak", WEAK), score=score)
    assert comparison.pairs[0].difference == pytest.approx(difference)


def test_refusals():
    path = sit("student", [50]).path
    assert osce_command("compare", path).is_refusal("two or more")
    assert osce_command("compare", path, "nowhere").is_refusal("nowhere is not a run")
    assert osce_command("compare", path, path, "--score", "closure").is_refusal("qa, overall")
