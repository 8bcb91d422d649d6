import os
import re
from html import unescape
from pathlib import Path

import pytest

import osce
from osce.analysis.comparison.leaderboard import leaderboards, price
from osce.analysis.comparison.paired import estimate_of
from osce.analysis.report import charts
from osce.analysis.report.page import ExamReport, render_report
from tests.actors import WRIST, Play, run_wrist
from tests.analysis.report.sittings import sit, sit_written
from tests.command import osce_command


def words_of(*runs):
    markup = re.sub(r"<style>.*?</style>", "", render_report(runs), flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def part_of(*runs):
    [exam] = leaderboards(runs)
    return ExamReport(exam, 0)


def test_the_command_writes_the_page_and_prints_the_table():
    runs = sit("low", [10, 20, 30]), sit("high", [50, None, 70])
    result = osce_command("report", *(run.path for run in runs))
    assert result.status == 0
    assert re.search(r"high \(incomplete\) +1 +60\.0 .* 2 +1 +unknown", result.out)
    assert result.out.index("high") < result.out.index("low")
    assert Path("report.html").read_text("utf-8") == render_report(runs)


def test_json_is_one_object():
    printed = osce_command("report", sit("one", [10, 30]).path, "--out", "a/b.html", "--json").json
    [row] = printed["runs"]
    assert (printed["report"], row["score"], row["cases"]) == ("a/b.html", 20, 2)
    assert row["low"] < 20 < row["high"]


def test_a_report_never_overwrites_a_run():
    path = sit("one", [10]).path
    assert osce_command("report", path, "--out", path / "cases.json").is_refusal("belongs to")
    assert osce_command("report", path, "--out", path).status == 0
    assert (path / "report.html").is_file()
    assert osce.load_run(path).scores["qa"] == 10


def test_a_station_has_both_marks_its_misses_and_its_methods(server):
    server.reply = Play()
    run = run_wrist()
    page = words_of(run)
    assert "Did you take a tumble? Patient I slipped on black ice. 1 MARK-MANNER 1 MARK" in page
    assert "Missed: Numbness; Tobacco" in page
    for fact in ("anthropic:claude-3-opus-20240229", "Examiner openai:gpt-4", osce.__version__):
        assert fact in page
    assert f"Run on {run.manifest.created:%Y-%m-%d}" in page
    assert " ".join(run.grading.prompts["examiner_qa"].split()) in page
    for private in (server.openai_key, server.anthropic_key, os.fspath(Path.cwd())):
        assert private not in page


def test_critical_misses_fabrications_and_bare_marks_are_shown(server):
    server.reply = Play(questions=["When did it begin?"])
    server.reply.verdicts["closure"] = "Score: 60\nReason: Fine."
    server.reply.verdicts["diagnosis"] += '\nFabricated: "had a fever"'
    run = run_wrist()
    part = part_of(run)
    assert [(miss.section, miss.text) for miss in part.misses] == [("qa", "Injury")]
    assert "had a fever" in part.fabrications[0].words
    assert "1 mark given without items" in words_of(run)


def test_a_patient_that_names_the_diagnosis_is_shown():
    def patient(view):
        return osce.Answer("I think it is a scaphoid fracture.", items=(), score=1)

    page = words_of(osce.run(cases=WRIST, patient=patient, section="qa", max_turns=1))
    assert re.search(r"Case wrist, turn 1 .*scaphoid fracture\. Names a diagnosis", page)


def test_a_workup_stands_beside_diagnostic_accuracy():
    page = words_of(osce.run(case=1, student="reference", workup=True))
    assert re.search(r"Work-up Student Leading diagnosis.* Tests ordered.* illustrative", page)


def test_coverage_is_the_mean_over_cases_and_ends_at_the_history_score():
    run = sit("one", [[10, 30], [40, None]], repeats=2)
    [entry] = part_of(run).entries
    assert charts.coverage(entry) == pytest.approx([0, 10, 17.5, 25, 30])
    assert run.scores["qa"] == 30


def test_the_heat_map_puts_the_hardest_first_and_keeps_unscored_apart():
    rows = part_of(sit("high", [90, 60, 80]), sit("low", [30, 0, None])).heat
    assert [[cell.score for cell in row.cells] for row in rows] == [[60, 0], [80, None], [90, 30]]
    assert rows[1].cells[1].shade != rows[0].cells[1].shade


def test_an_unknown_cost_is_not_plotted_as_zero(server):
    server.reply = Play()
    part = part_of(run_wrist(), run_wrist(student="openai:unpriced"), run_wrist(student="silent"))
    assert [entry.name for entry in part.by_cost.left_out] == ["openai:unpriced"]
    assert [dot.entry.name for dot in part.by_cost.dots] == ["silent (control)", "claude-3-opus"]
    assert len(part.by_tokens.dots) == 3


def test_a_small_price_is_not_rounded_to_nothing():
    assert [*map(price, (0.0000123, 0.05, 0, None))] == ["$0.000012", "$0.0500", "$0.00", "unknown"]


def test_an_amount_has_an_interval_without_a_ceiling():
    found = estimate_of(sit("one", [40, 50, 60]), "history_turns")
    assert (found.low, found.mean, found.high) == pytest.approx((2.516, 5, 7.484), abs=1e-3)


def test_written_scores_stand_beside_station_scores(server):
    server.reply = Play()
    station = run_wrist()
    server.reply = lambda request: "\\boxed{B}" if "of 0?" in request.text else "\\boxed{A}"
    written = sit_written(4, "anthropic:claude-3-opus-20240229")
    page = words_of(written, station)
    assert "Accuracy claude-3-opus-20240229 A 52.5 B 75.0 30.1–95.4" in page
    assert page.count("Leaderboard") == 2
    assert "A. Asthma B. Gout C. Mumps" in page
    assert "0 Chose B; the key is A." in page


@pytest.mark.parametrize(
    ("second", "conclusion"),
    [
        ([10, 20, 0, 10, 30, 20, 10], "It is ahead of b by more than chance."),
        ([90, 60, 90, 60, 90, 60, 70], "It is tied with b. Against b, 7 cases could have detected"),
    ],
)
def test_the_summary_claims_only_what_the_test_shows(second, conclusion):
    summary = " ".join(part_of(sit("a", [80] * 7), sit("b", second)).summary())
    assert summary.startswith("a has the highest mean: 80.0")
    assert conclusion in summary


def test_a_run_with_nothing_scored():
    page = words_of(sit("one", [None, None]))
    assert "Nothing has been scored." in page
    assert "2 of 2 attempts incomplete; 2 turns unscored" in page
    assert "Unscored. The examiner is away." in page


def test_across_exams_has_no_column_that_none_of_its_students_sat():
    sittings = [
        ("checklist", "qa"),
        ("checklist", "closure"),
        ("silent", "diagnosis"),
    ]
    runs = [
        osce.run(case=12, student=student, section=section, max_turns=1)
        for student, section in sittings
    ]
    table = render_report(runs).partition('<section id="across">')[2].partition("</section>")[0]
    assert "closure only" in table and "diagnosis only" not in table
