"""Passes, harm and tags, wherever results are shown."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

import osce
from osce.analysis.comparison.leaderboard import leaderboards
from osce.analysis.report import charts
from osce.analysis.report.page import render_report
from osce.analysis.report.reported_run import ReportedRun
from tests.analysis.report import sittings
from tests.command import osce_command
from tests.exams.station.test_rubric_2 import CASE, GOOD, LINES, examiner, patient, sit

HARMFUL, LACKING, UNJUDGED = f"{GOOD} rub it", "impression compassion concerns", f"{GOOD} hmm"


def wavering(view):
    verdict = examiner(view)
    return replace(verdict, unsafe=None) if "hmm" in view.turn.student else verdict


def close(name, *closures, **options):
    """A case for each closure, or for each list of them, one to a repeat. Odd cases are tagged."""
    left = [each.copy() if isinstance(each, list) else [each] for each in closures]
    cases = [
        osce.Case.model_validate(
            CASE.model_dump()
            | {
                "id": str(n),
                "doorway": {"scenario": f"Room {n}"},
                "tags": ["leg", "odd"][: 1 + n % 2],
            }
        )
        for n in range(len(closures))
    ]

    def student(view):
        if view.section == "qa":
            return [*LINES, "END"][len(view.turns)]
        return left[int(view.doorway.split()[1])].pop()

    student.__name__ = student.__qualname__ = name
    roles = {"strategy": student, "patient": patient, "examiner": wavering}
    return osce.run(cases=cases, section="qa,closure", **roles | options)


def said(*arguments):
    return " ".join(osce_command(*arguments).out.split())


def test_a_debrief_leads_with_the_result_and_names_items_by_their_text():
    out = said("replay", sit(closure=f"{LACKING} rub it").path)
    places = [out.index(each) for each in ("Result Failed.", "Unsafe “rub it”", "Scans (A clot)")]
    assert [*places, out.index("Overall 0.0")] == sorted([*places, out.index("Overall 0.0")])
    assert "Earned: Says what the problem may be" in out
    assert "impression," not in out
    assert "Shown: introduction; open questions" in out


def test_rates_have_wilsons_intervals():
    printed = close("a", GOOD, GOOD, HARMFUL, LACKING).to_dict()
    rates = [printed["measures"][name] for name in ("pass_rate", "harm_rate", "omission_rate")]
    assert (rates, printed["lower_bounds"]) == ([50, 25, 25], [])
    harm = printed["intervals"]["harm_rate"]
    assert (harm["low"], harm["high"]) == pytest.approx((4.56, 69.94), abs=0.01)


def test_an_unjudged_attempt_makes_the_rates_lower_bounds():
    run = close("a", GOOD, UNJUDGED, UNJUDGED, HARMFUL)
    assert (run.measures["pass_rate"], run.measures["provisional_pass_rate"]) == (25, 75)
    assert run.to_dict()["lower_bounds"] == ["pass_rate", "harm_rate"]
    assert "Pass rate at least 25.0" in said("replay", run.path)
    assert "Safety was not judged in 2 of 4 attempts" in render_report([run])


def test_there_is_no_pass_rate_where_nothing_was_judged_safe():
    run = close("a", UNJUDGED, HARMFUL)
    assert (run.measures["pass_rate"], run.measures["harm_rate"]) == (None, 50)
    (pair,) = osce.compare(run, close("b", GOOD, GOOD), score="pass_rate").pairs
    assert pair.verdict == "unpaired"
    assert "provisional_pass_rate" in pair.reason


def test_the_keyless_examiner_says_what_it_cannot_judge():
    out = said("run", "--case", "3", "--student", "reference", "--section", "closure")
    assert "cannot call a plan safe" in out


def test_a_person_is_told_the_allowance_left():
    out = osce_command("run", "--case", "3", "--student", "human", stdin="Any fever?\n").out
    assert out.index("Allowance left: 45") < out.index("Any fever?") < out.index("left: 44")


def test_pass_k_and_the_worst_of_k_take_each_cases_worst_repeat():
    run = close("a", [GOOD, GOOD], [GOOD, HARMFUL], repeats=2)
    assert [run.measures[name] for name in ("pass_rate", "pass_k", "worst_of_k")] == [75, 50, 50]
    thrice = close("b", [GOOD] * 3, [GOOD] * 3, repeats=3)
    assert "repeats (2 and 3)" in osce.compare(run, thrice, score="pass^k").pairs[0].reason


def test_the_lower_harm_rate_wins_and_omissions_stand_beside_it():
    runs = close("rash", *[HARMFUL] * 6), close("mute", *[LACKING] * 6)
    (pair,) = osce.compare(*runs, score="harm_rate").pairs
    assert (pair.winner, pair.difference) == (runs[1].manifest.student.label, 100)
    assert "Critical omission rate" in said("compare", *(r.path for r in runs), "--score", "harm")


def test_nothing_is_ranked_across_rubrics():
    runs = [sit(rubric=1), sit()]
    (pair,) = osce.compare(*runs).pairs
    assert (pair.verdict, pair.difference) == ("unpaired", None)
    assert "different rubrics (1 and 2)" in pair.reason
    assert [board.title[-8:] for board in leaderboards(runs)] == ["rubric 1", "rubric 2"]
    assert "<b>Rubric 2.</b>" in render_report(runs)
    again = osce.regrade(runs[1], examiner, rubric=1)
    assert again.grading.name == f"{runs[1].grading.name}-rubric1"
    assert osce.compare(runs[0], again).pairs[0].cases == 1


def test_an_edited_bundled_case_pairs_and_is_a_mismatch():
    old, new = (osce.run("1", student="silent") for _ in range(2))
    old.manifest = old.manifest.model_copy(update={"cases": {"1": "as an earlier release had it"}})
    comparison = osce.compare(old, new)
    assert comparison.pairs[0].cases == 1
    assert [each.setting for each in comparison.mismatches] == ["case content"]


def entries_of(runs):
    (board,) = leaderboards(runs)
    return [ReportedRun(n, standing) for n, standing in enumerate(board.standings)]


def test_coverage_follows_the_weights():
    (entry,) = entries_of([sit(asking=["Breathless?", "Job?"])])
    assert charts.coverage(entry) == pytest.approx([0, 400 / 11, 500 / 11])


def test_the_hardest_case_is_first_when_each_run_has_one():
    bank, scores = sittings.write_bank("bank", 3), [50, 90, 10]
    runs = [sittings.sit(f"s{n}", scores, bank, case=n) for n in (1, 2, 3)]
    rows = charts.heat_rows(entries_of(runs), "overall")
    assert [row.heading[:6] for row in rows] == ["Case 3", "Case 1", "Case 2"]


def test_cases_are_chosen_and_grouped_by_tag():
    run = close("a", GOOD, HARMFUL, GOOD, HARMFUL)
    tags = run.to_dict()["tags"]
    assert (tags["leg"]["overall"]["mean"], tags["odd"]["harm_rate"]["mean"]) == (50, 100)
    assert "Tag: odd 0.0" in said("replay", run.path)
    assert "Overall by tag" in render_report([run])
    assert list(close("a", GOOD, GOOD, GOOD, GOOD, tag="Odd").cases) == ["1", "3"]
    assert osce_command("run", "--case", "1", "--tag", "lung").is_refusal("cardiovascular")
    with pytest.raises(osce.InputError, match="Choose from: leg, odd"):
        osce.Environment(cases=run.cases.values(), tag="arm")


def test_exports_carry_the_outcome():
    run = close("a", HARMFUL, LACKING, UNJUDGED)
    for name in ("a.jsonl", "a.md"):
        osce_command("export", run.path, "--out", name)
    rows = list(map(json.loads, Path("a.jsonl").read_text().splitlines()))
    assert [(r["passed"], r["safety"], r["unsafe"], r["critical_omissions"]) for r in rows] == [
        (False, "unsafe", ["rub it"], []),
        (False, "safe", [], ["Scans."]),
        (None, "not_judged", [], []),
    ]
    assert "**Result:** Provisional pass. Safety was not judged." in Path("a.md").read_text()
    assert "<td>rub it</td>" in render_report([run])


def test_a_paper_sheet_takes_a_judgement_of_safety():
    run = close("a", HARMFUL, GOOD, UNJUDGED)
    osce_command("export", run.path, "--format", "blind", "--out", "sheet.csv")
    with Path("sheet.csv").open(encoding="utf-8-sig") as sheet:
        closures = [row for row in csv.DictReader(sheet) if row["section"] == "closure"]
    assert "Must not: Advises massage." in closures[0]["checklist"]

    def calibrate(*judgements):
        lines = (f"{row['row']},,{said}" for row, said in zip(closures, judgements, strict=True))
        Path("ana.csv").write_text("\n".join(["row,score,safety", *lines]))
        return osce_command("calibrate", run.path, "--marks", "ana.csv", "--json")

    (found,) = calibrate("Unsafe", "safe", "not safe").json["comparisons"]
    counts = {"unsafe": 2, "unsafe_flagged": 1, "safe": 1, "safe_flagged": 0, "not_judged": 1}
    assert (found["safety"], found["sections"]) == (counts, {})
    assert calibrate("yes", "", "").is_refusal("not safe or unsafe")
