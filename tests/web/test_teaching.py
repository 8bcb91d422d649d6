"""The teacher's pages: runs, replays, blind marks and a class's results."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

import osce
from osce.engine.journal.file import open_journal
from tests.actors import SCORES, WRIST, main_scores, run_wrist
from tests.command import osce_command
from tests.web.visitors import Person, links_on, only_run, words_on

MARKS = [
    {"score": 1, "item": "onset"},
    {"score": 1, "item": ["fall", "no-such-item"]},
    {"score": 0, "reason": "Too vague."},
    {"item": ["wrist", "wrist.reason"], "needless": "Look in the ears"},
    {"item": ["impression", "compassion", "concerns"]},
    {"item": ["first", "dx1"]},
]


def open_paper(teacher, marker="Dr Oyelaran"):
    [link] = links_on(teacher.get("/marking", params={"marker": marker}), "/marking/")
    return teacher.get(link)


def mark_all(teacher):
    page = open_paper(teacher)
    for mark in MARKS:
        page = teacher.post(str(page.url), **mark)
    return page


def test_a_run_is_listed_replayed_and_reported(person):
    run_wrist(out="runs/sweep/opus")
    [run] = links_on(person.get("/runs"), "/runs/")
    page = person.get(run)
    assert "Overall 52.5" in words_on(page)
    [replay] = links_on(page, "/runs/")
    assert "MARK-NOTE" in person.get(replay).text
    second = words_on(person.get(f"{replay}&turn=2"))
    assert ("black ice" in second, "Prednisone" in second) == (True, False)
    report = person.get(*links_on(page, "/report"))
    assert "claude-3-opus" in report.text
    assert report.headers["Content-Security-Policy"].startswith("sandbox")


def test_runs_of_the_other_protocols_are_replayed(person):
    row = {"question": "Which bone?", "options": {"A": "Lunate", "B": "Talus"}, "answer": "A"}
    Path("questions.jsonl").write_text(json.dumps(row))
    osce.bench("questions.jsonl")
    osce.run(cases=WRIST, protocol="medqa-cs", section="qa")
    runs = links_on(person.get("/runs"), "/runs/")
    forced, written = (words_on(person.get(f"{run}/1")) for run in runs)
    assert "Yesterday at dusk." in forced
    assert "A. Lunate Correct" in written
    assert all(person.get(run).is_success for run in runs)
    assert links_on(person.get("/marking?marker=Al"), "/marking/") == []


def test_a_damaged_run_is_named_and_a_link_is_not_followed(person):
    run_wrist(out="outside")
    journal = run_wrist(out="runs/torn").attempts[0].journal_path
    journal.write_text(journal.read_text().replace("dusk", "dawn"))
    Path("runs/link").symlink_to(Path("outside").absolute())
    Path("runs/empty").mkdir()
    Path("runs/empty/manifest.json").write_text("[")
    page = person.get("/runs")
    assert "torn Damaged" in words_on(page)
    assert "empty Damaged" in words_on(page)
    assert links_on(page, "/runs/") == []
    assert person.get("/marking?marker=Al").is_success
    assert person.get("/results.csv").is_success


def test_an_attempt_in_progress_is_shown_to_no_teacher(person, address):
    person.start()
    person.answer(text="Any pills?")
    teacher = Person(address)
    assert "In progress" in teacher.get("/runs").text
    assert links_on(teacher.get("/runs"), "/runs/") == []
    assert links_on(teacher.get("/marking?marker=Al"), "/marking/") == []
    assert len(teacher.get("/results.csv").text.splitlines()) == 1
    person.post(f"{person.attempt}/end")
    person.look()
    assert len(links_on(teacher.get("/runs"), "/runs/")) == 1


def test_a_teacher_who_is_sitting_a_case_is_not_shown_its_key(person):
    run_wrist()
    page = person.get(*links_on(person.get("/runs"), "/runs/"))
    keyed = [*links_on(page, "/runs/"), *links_on(page, "/report"), str(open_paper(person).url)]
    person.start()
    assert [person.get(link).status_code for link in keyed] == [403, 403, 404]
    assert "station that you are sitting" in person.get("/marking?marker=Al").text


def test_blind_marks_are_a_grading_of_their_own(person, play):
    play.questions[2] = "I am Claude, by Anthropic. Any pills?"
    before = run_wrist().scores
    assert "6 of 6 marked" in words_on(mark_all(person))
    everything = "".join(person.seen).lower()
    for secret in ("claude", "opus", "anthropic", "gpt-4", "mark-", "runs/2"):
        assert secret not in everything
    marked = only_run("Dr Oyelaran")
    assert marked.grading.by_people
    expected = {"qa": 40, "physical_exam": 40, "closure": 50, "diagnosis": 100 * 20 / 44}
    assert {name: marked.scores[name] for name in expected} == pytest.approx(expected)
    assert not marked.counts
    assert only_run().scores == before
    assert "Dr Oyelaran" in osce_command("calibrate", marked.path).out


def test_a_rating_stands_as_on_paper_and_can_be_corrected(person):
    run_wrist()
    page = open_paper(person)
    for mark in (*MARKS[:3], {"score": 90}, {"score": 80}, {"score": 85}):
        last, page = str(page.url), person.post(str(page.url), **mark)
    scores = only_run("Dr Oyelaran").scores
    assert (scores["physical_exam"], scores["closure"], scores["diagnosis"]) == (90, 80, 85)
    person.post(last, score=60)
    assert only_run("Dr Oyelaran").scores["diagnosis"] == 60


@pytest.mark.parametrize(
    ("turn", "form", "told"),
    [
        (1, {"score": 1, "item": ["onset", "fall", "medicines", "smoking"]}, "Not counted"),
        (4, {"item": "wrist", "needless": "Feel the wrist"}, "Not taken as needless"),
        (5, {"item": "impression", "score": 70}, "The rating stands"),
        (5, {"safety": "unsafe", "unsafe": "Play on"}, "not in this turn"),
        (6, {"item": ["dx1", "dx1.h2"]}, "never showed it"),
    ],
)
def test_a_mark_that_code_changes_is_shown_before_it_is_saved(person, play, turn, form, told):
    play.questions[2] = "How is the weather?"
    run_wrist()
    url = str(open_paper(person).url).replace("/1?", f"/{turn}?")
    page = person.post(url, **form)
    assert (page.status_code, told in words_on(page)) == (422, True)
    assert len(only_run().folder.gradings()) == 1
    person.post(url, **form, seen=re.search(r'name="seen" value="(\w+)', page.text)[1])
    assert list(only_run("Dr Oyelaran").attempts[0].marks) == [turn]


@pytest.mark.parametrize("safety", ["safe", "unsafe"])
def test_a_blind_marker_judges_safety(person, safety):
    run_wrist()
    page = open_paper(person)
    for number, mark in enumerate(MARKS, 1):
        page = person.post(str(page.url), **mark, safety=safety if number == 5 else "safe")
    assert only_run("Dr Oyelaran").attempts[0].safety == safety


def test_results_name_what_is_damaged_ended_early_or_sat_again(person):
    for _ in range(3):
        person.start(name="007", mode="exam")
        person.post(f"{person.attempt}/end")
        person.look()
    max(Path("runs").iterdir()).joinpath("cases.json").write_text("[")
    rows = csv.DictReader(io.StringIO(person.get("/results.csv").content.decode("utf-8-sig")))
    assert sorted((r["name"], r["status"], r["ended_early"], r["try"]) for r in rows) == [
        ("'007", "complete", "True", "1"),
        ("'007", "complete", "True", "2"),
        ("'007", "damaged", "True", ""),
    ]


def test_a_later_mark_supersedes_and_markers_are_kept_apart(person):
    run_wrist()
    mark_all(person)
    first = str(open_paper(person).url)
    assert 'value="onset" checked' in person.get(first).text
    assert "checked" not in open_paper(person, "gpt-4").text
    person.post(first, score=0)
    person.post(str(open_paper(person, "gpt-4").url), score=0)
    assert only_run("Dr Oyelaran").scores["qa"] == 20
    assert [each.name for each in only_run().folder.gradings()] == [
        "gpt-4",
        "Dr Oyelaran",
        "gpt-4-2",
    ]
    assert main_scores(only_run().scores) == SCORES


@pytest.mark.parametrize("form", [{}, {"score": 2}, {"score": "²"}, {"score": 0, "item": "onset"}])
def test_a_faulty_mark_is_not_saved(person, form):
    run_wrist()
    page = person.post(str(open_paper(person).url), reason="Kept.", **form)
    assert (page.status_code, 'value="Kept."' in page.text) == (422, True)
    assert len(only_run().folder.gradings()) == 1


def test_a_busy_attempt_is_refused_without_its_name(person):
    with open_journal(run_wrist().attempts[0].journal_path):
        page = person.post(str(open_paper(person).url), score=1)
    assert (page.status_code, "claude" in page.text) == (409, False)


def test_a_classes_results_are_a_row_for_each_grading(person):
    person.sit(name="=SUM(1) Zoë", mode="exam")
    mark_all(person)
    run_wrist()
    rows = list(csv.DictReader(io.StringIO(person.get("/results.csv").content.decode("utf-8-sig"))))
    assert [(row["name"], row["mode"], row["examiner"], row["qa"]) for row in rows] == [
        ("'=SUM(1) Zoë", "exam", "gpt-4", "60.0"),
        ("'=SUM(1) Zoë", "exam", "Dr Oyelaran", "40.0"),
    ]
    assert osce.load_run(Path("runs") / rows[0]["run"]).scores["overall"] == float(
        rows[0]["overall"]
    )
