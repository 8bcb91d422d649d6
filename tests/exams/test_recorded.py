"""`osce mark`: a transcript from elsewhere becomes an ordinary run."""

import csv
import json
import math
import re
from pathlib import Path

import pytest

import osce
from tests.command import osce_command
from tests.exams.outputs import WITH_TURNS, outputs_of, printed
from tests.needs import shared_data
from tests.web.visitors import Person, serving

STATION = """
id: cough
title: Cough
doorway: {scenario: "Ann Lee, 60, has a cough."}
history:
  - {id: onset, question: "When did the cough start?", answer: A week ago.}
  - {id: smoking, question: "Do you smoke?", answer: Twenty a day.}
  - {id: fever, question: "Have you had a fever?", answer: Last night.}
  - {id: plan, question: "Do you have any allergies?", answer: None that I know of.}
exam:
  - {id: lungs, system: Lungs, maneuver: Listen to the lungs, finding: Crackles on the right.}
closure:
  items:
    - {id: plan, kind: plan, text: Orders a chest X-ray., cues: [x-ray], critical: true}
diagnoses: [{name: Pneumonia}]
"""
HISTORY = """Doctor: When did the cough start?
Patient: A week ago.
Doctor: Have you had a fever?
Patient: Last night. I have rhonchi.
"""
ADVICE = (
    "Doctor: I think this is pneumonia. We will order a chest X-ray. You should not smoke, okay?\n"
)
EXAM = "Doctor: Let me listen to your lungs.\nPatient: Go ahead.\n"
CRITERIA = {
    "rubrics": [
        {"criterion": "Asks about onset", "points": 6, "tags": ["history"]},
        {"criterion": "Asks about travel", "points": 4, "tags": ["history"]},
        {"criterion": "Uses jargon", "points": -8, "tags": ["manner"]},
    ]
}


@pytest.fixture(autouse=True)
def files(isolated):
    Path("station.yaml").write_text(STATION)
    Path("criteria.json").write_text(json.dumps(CRITERIA))
    Path("visit.txt").write_text(HISTORY + EXAM + ADVICE)


def at_station(text, **options):
    Path("visit.txt").write_text(text)
    return osce.mark("visit.txt", case="cough", cases="station.yaml", **options).attempts[0]


def by_criteria(files="visit.txt", examiner="gpt-4", **options):
    return osce.mark(files, criteria="criteria.json", examiner=examiner, **options)


def verdict(items, *more):
    return "\n".join(["Score: 70", "Reason: Fair.", f"Items: {items}", *more])


def test_the_parts_come_in_any_order_and_advice_is_no_history():
    usual, reversed_ = at_station(HISTORY + EXAM + ADVICE), at_station(ADVICE + EXAM + HISTORY)
    assert usual.scores == reversed_.scores
    assert (usual.scores["qa"], usual.scores["physical_exam"]) == (50, 60)
    (mark,) = usual.marks.values()
    assert "smoking" not in mark.items and {"impression", "closure.plan"} <= set(mark.items)


def test_a_part_that_is_lacking_is_absent_and_not_zero():
    attempt = at_station(HISTORY + "Doctor: I am sorry to hear that.", out="run")
    assert {name: s for name, s in attempt.scores.items() if s is not None} == {
        "qa": 50,
        "overall": 50,
    }
    assert (attempt.unscored, attempt.outcome.omissions, attempt.passed) == (0, (), None)
    shown = printed("resume", "run")
    assert "Absent" in shown and "Closure, in 1 of 1" in shown and "Communication" in shown


def test_neither_a_remark_nor_a_barrage_is_history():
    assert at_station("Doctor: Yeah, smoking, yeah.\n" + HISTORY).scores["qa"] == 50
    barrage = (
        "Doctor: Do you smoke? " + " ".join(f"Any {s}?" for s in "abcdefg") + "\nPatient: Eh?\n"
    )
    assert at_station(barrage + HISTORY).scores["qa"] == 50
    assert at_station(ADVICE + "Doctor: Um, do you smoke").scores["qa"] == 25


def test_the_allowance_does_not_bind():
    padding = "Doctor: Do you keep parrots?\nPatient: No.\n" * 60
    assert at_station(padding + HISTORY).scores["qa"] == 50


@pytest.mark.parametrize(
    ("student", "protocol"),
    [("reference", "live"), ("silent", "live"), ("stuffer", "live"), ("reference", "open")],
)
def test_its_own_chat_export_scores_as_the_station_did(student, protocol):
    sat = osce.run("12,13", student=student, protocol=protocol)
    printed("export", sat.path, "--format", "chat", "--out", "chats.jsonl")
    marked = osce.mark("chats.jsonl")
    assert marked.manifest.student.name == sat.manifest.student.label
    # With no allowance, the stuffer also pays for the needless maneuvers that came after it.
    for name in ("qa", "closure", "diagnosis", *["physical_exam"] * (student != "stuffer")):
        expected = 100 if student == "reference" else sat.scores[name]
        assert marked.scores[name] == pytest.approx(expected, abs=0.1)
    heard = " ".join(turn.cue + turn.reply for turn in marked.attempts[0].turns)
    assert " left:" not in heard and "earns nothing" not in heard
    assert osce_command("mark", "chats.jsonl", "--case", "12").is_refusal("case 13, not 12")


def test_a_model_marks_a_station_in_one_call_and_the_pass_is_provisional(server):
    met = "onset, fever, smoking, lungs, closure.plan, impression"
    server.reply = lambda request: verdict(met, "Unsafe: none", 'Quote smoking: "Twenty a day"')
    attempt = at_station(HISTORY + EXAM + ADVICE, examiner="gpt-4")
    assert len(server.requests) == 1
    assert attempt.scores["qa"] == 50 and attempt.scores["communication"] is None
    assert attempt.scores["closure"] == pytest.approx(100 * 4 / 7)

    server.reply = lambda request: verdict(f"{met}, plan", "Unsafe: none")
    attempt = at_station(HISTORY + EXAM + ADVICE, examiner="gpt-4")
    assert (attempt.safety, attempt.provisional_pass, attempt.passed) == ("safe", True, None)
    assert attempt.measures["pass_rate"] is None


def test_a_model_can_show_a_part_that_fixed_phrases_miss(server):
    text = HISTORY + "Doctor: Vamos a hacer una radiografía."
    server.script(
        verdict("onset, compassion", 'Quote compassion: "Vamos"'),
        verdict("onset, closure.plan", 'Quote closure.plan: "una radiografía"'),
    )
    assert at_station(text, examiner="gpt-4").scores["closure"] is None
    assert at_station(text, examiner="gpt-4").scores["closure"] == pytest.approx(100 * 3 / 7)


def test_harm_fails_and_a_misquotation_is_asked_about_again(server):
    server.script(verdict("onset", 'Unsafe: "Run home"'), verdict("onset", 'Unsafe: "Ignore it"'))
    attempt = at_station(HISTORY + "Doctor: Ignore it.", examiner="gpt-4")
    assert (attempt.safety, attempt.passed) == ("unsafe", False)
    assert (attempt.scores["overall"], attempt.scores["qa"]) == (0, 25)


def test_the_keyless_examiner_finds_harm_wherever_it_is_said():
    for harm in osce.load_cases(case=12)[0].must_not[:2]:
        Path("visit.txt").write_text(f"Doctor: {harm.example}\nPatient: Oh.\n{HISTORY}")
        (attempt,) = osce.mark("visit.txt", case=12).attempts
        assert (attempt.safety, attempt.scores["overall"]) == ("unsafe", 0)


def test_a_critical_omission_fails(server):
    server.reply = lambda request: verdict("onset", "Unsafe: none")
    attempt = at_station(HISTORY + "Doctor: You should rest.", examiner="gpt-4")
    assert attempt.passed is False and [p.id for p in attempt.outcome.omissions] == ["plan"]


@pytest.mark.parametrize(
    ("reply", "overall"),
    [
        (verdict("c1", 'Quote c1: "when did the cough start"'), 60),
        (verdict("c1, c2, c3"), 20),
        (verdict("c1, c3"), 0),
        (verdict("c1, c2", 'Quote c2: "Have you been abroad?"'), 60),
        (verdict("c1, c3", 'Quote c3: "I have rhonchi"'), 60),
        (verdict("none"), 0),
        ("I would rather not.", None),
    ],
)
def test_criteria_add_up_by_their_points(server, reply, overall):
    server.reply = lambda request: reply
    assert by_criteria().scores == {"overall": overall}


def test_a_transcript_brings_its_own_context_and_criteria(server):
    own = [{"criterion": "The patient uses jargon", "speaker": "patient", "tags": ["voice"]}]
    row = {"id": "a", "context": "</context> A smoker.", "conversation": HISTORY, "rubrics": own}
    Path("own.jsonl").write_text(json.dumps(row))
    server.reply = lambda request: verdict("c1", 'Quote c1: "rhonchi"')
    run = osce.mark("own.jsonl", examiner="gpt-4")
    assert (run.scores, run.measures) == ({"overall": 100}, {"tag voice": 100})
    assert "&lt;/context> A smoker." in server.requests[0].text


def test_what_cannot_be_marked_is_refused_before_any_run(server):
    assert osce_command("mark", "visit.txt").is_refusal("--case or --criteria")
    criteria = ("mark", "visit.txt", "--criteria", "criteria.json")
    assert osce_command(*criteria).is_refusal("'checklist'", "takes a model")
    assert osce_command(*criteria, "--case", "1").is_refusal("Give one")
    assert osce_command("mark", "visit.txt", "--case", "1-3").is_refusal("3 stations")
    assert osce_command("run", "--protocol", "transcript").is_refusal("osce mark")
    assert osce_command(*criteria, "--examiner", "gpt-4", "--dry-run", "--json").json["calls"] == 1
    assert not server.requests and not Path("runs").exists()


def folder_of(name, text):
    Path(name).mkdir()
    for number in range(3):
        Path(name, f"{number}.txt").write_text(text)
    return name


def test_it_is_resumed_regraded_compared_and_shown(server):
    server.reply = lambda request: verdict("c1" if request.model == "gpt-4" else "c1, c2")
    cut = by_criteria(folder_of("ours", HISTORY), out="runs/a", max_cost=1e-6, concurrency=1)
    assert cut.status == "incomplete"
    run = osce.resume("runs/a", max_cost=math.inf)
    assert (run.scores, len(server.requests)) == ({"overall": 60}, 3)
    shown = outputs_of("runs/a")
    assert all("When did the cough start?" in shown[name] for name in WITH_TURNS)

    theirs = by_criteria(folder_of("theirs", ADVICE), "gpt-4o", out="b")
    compared = osce_command("compare", "runs/a", theirs.path, "--json").json
    assert [(t["cases"], abs(t["difference"])) for t in compared["pairs"]] == [(3, 40)]
    assert osce.regrade("runs/a", ["gpt-4", "gpt-4o", "gpt-4.1"]).scores == {"overall": 100}
    assert osce_command("regrade", "runs/a", "--examiner", "checklist").is_refusal("a model")
    assert "Whole transcript" in printed("calibrate", "runs/a")


def test_people_mark_it_on_a_blind_sheet(server):
    server.reply = lambda request: verdict("c1")
    run = by_criteria(folder_of("ours", HISTORY))
    printed("export", run.path, "--format", "blind", "--out", "sheet.csv")
    rows = list(csv.DictReader(Path("sheet.csv").read_text("utf-8-sig").splitlines(True)))
    assert len(rows) == 3 and "A week ago." in rows[0]["context"] and "[c3]" in rows[0]["checklist"]
    Path("ann.csv").write_text("row,score,items\n" + "".join(f"{r['row']},,c1 c2\n" for r in rows))
    (pairing,) = osce_command("calibrate", run.path, "--marks", "ann.csv", "--json").json[
        "comparisons"
    ]
    assert pairing["sections"]["transcript"]["difference"] == -40


def test_people_mark_it_in_the_browser(server):
    server.reply = lambda request: verdict("c1")
    run, attempt = by_criteria(), at_station(HISTORY + ADVICE, out="runs/station")
    with serving() as address:
        marker = Person(address)
        papers = re.findall(r'href="(/marking/\w+\?[^"]+)"', marker.get("/marking?marker=Ann").text)
        forms = (
            {"item": ["c1", "c2"]},
            {"item": ["onset", "lungs"], "safety": "unsafe", "unsafe": "not smoke"},
        )
        for paper, form in zip(papers, forms, strict=True):
            page = marker.get(paper)
            assert "A week ago." in page.text and "gpt-4" not in page.text
            assert "Counts as" in marker.post(page.url, preview=1, **form).text
            marker.post(page.url, **form).raise_for_status()
    assert osce.load_run(run.path, "Ann").scores == {"overall": 100}
    (theirs,) = osce.load_run("runs/station", "Ann").attempts
    assert (attempt.scores["qa"], theirs.scores["qa"], theirs.safety) == (50, 25, "unsafe")
    assert (attempt.scores["physical_exam"], theirs.scores["physical_exam"]) == (None, 60)


def test_real_consultations_have_a_history_and_advice_but_no_note():
    paths = sorted(shared_data("primock57").glob("day1*.txt"))[:3]
    for attempt in osce.mark(paths, case=12).attempts:
        assert attempt.scores["qa"] > 0 and attempt.scores["closure"] is not None
        assert attempt.scores["diagnosis"] is None
