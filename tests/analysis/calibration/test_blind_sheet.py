"""The blind sheet, out and back."""

import csv
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from scipy import stats

import osce
from osce.analysis.calibration.agreement import band
from tests.actors import WRIST, Play, run_wrist
from tests.command import osce_command
from tests.exams.medqa import rows as forced

EXAMINER = {"qa": 1, "physical_exam": 50, "closure": 50, "diagnosis": 50}


@pytest.fixture
def rows(server):
    server.reply = Play()
    run_wrist(out="run")
    return sheet_of("run")


def sheet_of(*runs):
    assert osce_command("export", *runs, "--format", "blind", "--out", "sheet.csv").status == 0
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save(rows, name="ana.csv", encoding="utf-8", **dialect):
    with Path(name).open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return name


def filled(rows, **scores):
    return [row | {"score": scores.get(row["section"], "")} for row in rows]


def brief(rows, **scores):
    """One line a row."""
    return [{"row": row["row"], "score": row["score"]} for row in filled(rows, **scores)]


def calibrate(*files, runs=("run",), flags=("--json",)):
    return osce_command("calibrate", *runs, *(p for f in files for p in ("--marks", f)), *flags)


def sections(*files, **options):
    return calibrate(*files, **options).json["comparisons"][0]["sections"]


def differences(*files, **options):
    return {name: found["difference"] for name, found in sections(*files, **options).items()}


def test_a_row_has_what_a_marker_needs(rows):
    assert [row["section"] for row in rows] == ["qa"] * 3 + list(EXAMINER)[1:]
    closure = rows[4]
    assert "sore wrist" in closure["context"]
    assert closure["context"].endswith("Patient: Can I still play the cello on Sunday?")
    assert "[compassion] Acknowledges" in closure["checklist"]
    assert closure["student"].startswith("I am sorry it hurts.")
    assert (closure["scale"][:8], closure["score"]) == ("0 to 100", "")
    assert all(re.fullmatch("[a-z]{6}-[a-z]{6}", row["row"]) for row in rows)


def test_it_is_blind_and_text_stays_text(server):
    server.reply = Play(questions=["=1+1, says Claude of Anthropic", "Any pills?"])
    run_wrist(out="run")
    assert "'=1+1, says [name] of [name]" in [row["student"] for row in sheet_of("run")]
    assert not re.search("claude|anthropic|gpt|MARK-", Path("sheet.csv").read_text("utf-8"), re.I)


def test_runs_are_shuffled_together():
    for name in "ab":
        osce.run(
            cases=WRIST, student=lambda view, n=name: n, max_turns=30, examiner="none", out=name
        )
    order = "".join(row["student"] for row in sheet_of("a", "b") if row["section"] == "qa")
    assert sorted(order) == ["a"] * 30 + ["b"] * 30
    assert order.count("ab") > 1


def test_a_filled_sheet_is_not_overwritten(rows):
    save(filled(rows, qa=1), "sheet.csv")
    result = osce_command("export", "run", "--format", "blind", "--out", "sheet.csv")
    assert result.is_refusal("already holds marks")


def test_the_section_score_is_compared_unless_the_rating_is_asked_for(rows):
    marks = save(filled(rows, **EXAMINER))
    assert differences(marks) == dict.fromkeys(EXAMINER, 0)
    by_rating = differences(marks, flags=("--json", "--rating"))
    assert by_rating == {"qa": 0, "physical_exam": 5, "closure": 10, "diagnosis": -10}


def test_statistics_and_the_worst_disagreement():
    ours, theirs = [10, 35, 50, 70, 95, 100], [15, 30, 90, 65, 80, 79]
    given = iter(range(6))
    osce.run(
        "1-6",
        section="closure",
        student=lambda view: f"Closure {next(given)}",
        patient=lambda view: "Thanks.",
        examiner=lambda view: f"Score: {ours[int(view.turn.student[-1])]}\nReason: So.",
        out="run",
    )
    marked = [r | {"score": theirs[int(r["student"][-1])], "reason": "Hm"} for r in sheet_of("run")]
    (found,) = calibrate(save(marked)).json["comparisons"]
    closure = found["sections"]["closure"]
    assert closure["pearson"]["value"] == pytest.approx(stats.pearsonr(ours, theirs).statistic)
    assert closure["kendall"]["value"] == pytest.approx(stats.kendalltau(ours, theirs).statistic)
    assert closure["pearson"]["low"] < closure["pearson"]["value"] < closure["pearson"]["high"]
    # Bands 0 1 2 3 4 4 against 0 1 4 3 4 3: four agree, and 8 of 36 would by chance.
    assert closure["agreement"]["value"] == pytest.approx(400 / 6)
    assert closure["kappa"]["value"] == pytest.approx((24 - 8) / (36 - 8))
    assert (found["worst"][0]["scores"], found["worst"][0]["reasons"]) == ([50, 90], ["So.", "Hm"])
    assert "Closure 2" in calibrate("ana.csv", flags=()).out


def test_bands():
    assert list(map(band, (0, 19.9, 20, 59.99999999, 80, 100, 104))) == [0, 0, 1, 3, 4, 4, 4]


def test_it_comes_back_as_people_save_it(rows):
    clean = sections(save(filled(rows, qa=0, closure=62.5)))
    assert {name: found["turns"] for name, found in clean.items()} == {"qa": 3, "closure": 1}
    typed = filled(rows[::-1], qa="No", closure="62,5 %", diagnosis="n/a")
    typed = [row | {"row": row["row"].upper()} for row in typed]
    assert sections(save(typed, encoding="utf-16", delimiter=";")) == clean
    assert sections(save(filled(rows, qa="0.0", closure="6.25E+01"))) == clean
    book = openpyxl.Workbook()
    for cells in [rows[0], *(row.values() for row in filled(rows, qa=0, closure=62.5))]:
        book.active.append(list(cells))
    book.save("ana.xlsx")
    shutil.move("run", "moved")
    assert sections("ana.xlsx", runs=["moved"]) == clean


def test_items_stand_in_for_a_score(rows):
    ticks = {"physical_exam": "[wrist], Wrist.reason; nerves", "closure": "none"}
    marks = save([row | {"items": ticks.get(row["section"], "")} for row in rows])
    assert differences(marks) == {"physical_exam": -30, "closure": 50}
    assert calibrate(save([rows[4] | {"items": "wit"}])).is_refusal("ana.csv:2", "'wit'")


@pytest.mark.parametrize(
    ("scores", "line"),
    [({"qa": 0.5}, 2), ({"closure": 101}, 6), ({"closure": -1}, 6), ({"diagnosis": "7/10"}, 7)],
)
def test_a_mark_off_the_scale_is_named_by_line(rows, scores, line):
    (score,) = scores.values()
    assert calibrate(save(brief(rows, **scores))).is_refusal(f"ana.csv:{line}: the score '{score}'")


def test_other_refusals(rows):
    marks = brief(rows, **EXAMINER)
    assert calibrate(save([*marks, {"row": "zzz", "score": 1}])).is_refusal("ana.csv:8", "'zzz'")
    assert calibrate(save([*marks, marks[0] | {"score": 0}])).is_refusal(":8", "another mark")
    assert calibrate("sheet.csv").is_refusal("no marks")
    assert calibrate().is_refusal("osce regrade", "--marks")


def test_several_markers_by_file_or_by_column(rows):
    ana, ben = brief(rows, qa=1), brief(rows, qa=0)
    by_file = calibrate(save(ana), save(ben, "ben.csv")).json["comparisons"]
    assert [(c["first"], c["second"], c["sections"]["qa"]["difference"]) for c in by_file] == [
        ("gpt-4", "ana", 0),
        ("gpt-4", "ben", 100),
        ("ana", "ben", 100),
    ]
    both = [r | {"marker": "ana"} for r in ana] + [r | {"marker": "ben"} for r in ben]
    assert calibrate(save(both, "all.csv")).json["comparisons"] == by_file


def test_medqa_cs_rows_are_marked_on_their_own_scale(server):
    server.reply = forced.play
    forced.write(*forced.new_rows())
    forced.run(*forced.MODELS)
    rows = sheet_of("run")
    assert rows[5]["scale"] == "0 to 51 points"
    assert rows[5]["context"] == "A sore {toe} at 37°C."
    assert "Diagnosis #1: Gout" in rows[5]["checklist"]
    marks = save(filled(rows, qa=1, physical_exam=60, closure=40, diagnosis="17/51"))
    assert differences(marks) == {"qa": 0, "physical_exam": 10, "closure": 0, "diagnosis": 0}
    assert calibrate(save(filled(rows, diagnosis=52))).is_refusal("0 to 51")


def test_a_station_played_as_rows_has_a_sheet():
    osce.run(cases=WRIST, protocol="medqa-cs", student=lambda view: "Hello?", out="run")
    closure = next(row for row in sheet_of("run") if row["section"] == "closure")
    assert closure["context"].endswith("Can I still play the cello on Sunday?")
    assert "Acknowledges how the patient feels" in closure["checklist"]
