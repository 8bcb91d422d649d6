"""A person sits a station, and whatever happens, no turn is lost or added."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from filelock import lock_descriptor

from osce.web import attempt_index
from tests.actors import ANSWERS, SCORES, TURNS, WRIST, main_scores, requests_to, role_of
from tests.command import osce_command, start_osce
from tests.loopback import faults
from tests.web.visitors import (
    MODELS,
    NOTE,
    Person,
    links_on,
    only_run,
    said_in,
    serving,
    stage_of,
    until,
    words_on,
)

FIRST, SECOND, _ = ANSWERS
KEY = (
    *("Scaphoid", "Distal radius", "Quervain", "snuffbox", "two-point", "Hand nerves", "median"),
    *("cracked a small bone", "this weekend", "Numbness", "Tobacco", "Never touched", "Cradle"),
    *("MARK", "dx1", "wrist.reason"),
)


def test_a_person_gets_the_same_scores_as_a_model_that_says_the_same(person):
    debrief = words_on(person.sit(name="Ana Núñez"))
    run = only_run()
    assert said_in(run) == [*ANSWERS, *TURNS.values()]
    assert (run.status, main_scores(run.scores)) == ("complete", SCORES)
    assert (run.manifest.student.name, run.manifest.student.kind) == ("Ana Núñez", "person")
    assert not run.manifest.settings.marks_shown
    for shown in ("Overall 52.5", "Scaphoid fracture", "MARK-NOTE", "MARK-MANNER", "Tobacco"):
        assert shown in debrief


@pytest.mark.parametrize("mode", ["exam", "practice", "marks"])
def test_nothing_of_the_key_is_sent_before_the_end(person, mode):
    person.get("/")
    person.start(mode=mode)
    person.up_to_the_note()
    everything = "".join(person.seen)
    assert [word for word in KEY if word in everything] == []
    assert ("Examiner: 55" in everything) == (mode == "marks")
    assert ('role="timer"' in everything) == (mode == "exam")
    assert only_run().manifest.settings.marks_shown == (mode == "marks")


def test_a_double_submit_adds_one_turn(person, server):
    person.start()
    form = person.form() | {"text": FIRST}
    server.delay = lambda request: 0.05
    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(lambda _: person.post(person.attempt, **form), range(4)))
    assert [page.status_code for page in pages] == [200] * 4
    person.look()
    assert said_in(only_run()) == [FIRST]
    assert len(requests_to(server, "patient")) == 1


def test_a_stale_tab_adds_nothing_and_keeps_its_words(person):
    person.start()
    stale = person.form()
    person.answer(text=FIRST)
    page = person.post(person.attempt, **stale, text=SECOND)
    assert page.status_code == 409
    assert f'value="{SECOND}"' in page.text
    person.answer(skip=1)
    assert SECOND in words_on(person.post(person.attempt, **stale, text=SECOND))
    assert said_in(only_run()) == [FIRST]


def test_starting_twice_gives_one_attempt(play):
    with serving(cases="builtin", case="1-4", **MODELS) as address:
        person = Person(address)
        started = {person.post("/attempts", draw="7f").url.path for _ in range(3)}
        assert links_on(person.get("/"), "/attempts/") == list(started)
    assert len(only_run().cases) == 1


@pytest.mark.parametrize("fault", [faults.SERVER_ERROR, faults.NO_CREDIT])
def test_a_failed_call_is_tried_again_without_retyping(person, server, play, fault):
    person.start()
    server.reply = lambda request: fault
    page = person.answer(text=FIRST)
    assert (stage_of(page), FIRST in page.text) == ("stalled", True)
    server.reply = play
    person.post(f"{person.attempt}/retry")
    assert "Yesterday at dusk." in person.look().text
    assert said_in(only_run()) == [FIRST]


def test_words_that_the_patients_model_refuses_can_be_taken_back(person, server, play):
    server.reply = lambda request: faults.REFUSAL if "poison" in request.text else play(request)
    person.start()
    assert "Put it another way" in person.answer(text="Any poison at home?").text
    person.post(f"{person.attempt}/retry", reword=1)
    person.answer(text=FIRST)
    assert said_in(only_run()) == [FIRST]


@pytest.mark.parametrize("fault", [faults.SERVER_ERROR, faults.NO_CREDIT])
def test_turns_that_the_examiner_failed_on_can_be_marked_again(person, server, play, fault):
    server.reply = lambda r: fault if role_of(r) == "examiner" else play(r)
    assert "could not mark 6 turns" in words_on(person.sit())
    server.reply = play
    person.post(f"{person.attempt}/retry")
    assert "Overall 52.5" in words_on(person.look())


def test_an_idle_attempt_sleeps_and_wakes_without_a_call_twice(person, server, monkeypatch):
    person.start()
    person.answer(text=FIRST)
    until(lambda: only_run().attempts[0].marks)
    monkeypatch.setattr(attempt_index, "IDLE_SECONDS", 0)
    until(lambda: is_free(only_run().attempts[0].journal_path))
    monkeypatch.setattr(attempt_index, "IDLE_SECONDS", 600)
    person.answer(text=SECOND)
    assert said_in(only_run()) == [FIRST, SECOND]
    assert len(requests_to(server, "patient")) == 2


def is_free(path):
    with path.open("a") as file:
        return lock_descriptor(file.fileno(), blocking=False)


def test_a_killed_server_loses_nothing_and_keeps_the_runs_own_roles(server, play):
    flags = ("--cases", WRIST, "--patient", "gpt-4o", "--examiner", "gpt-4")
    with start_osce("serve", "--port", 0, *flags) as process:
        try:
            person = Person(re.search(r"http://\S+", process.stdout.readline())[0])
            person.start(mode="exam")
            person.answer(text=FIRST)
            server.reply = lambda r: faults.HANG if role_of(r) == "patient" else play(r)
            form = person.form() | {"text": SECOND}
            person.client.post(person.attempt, data=form, follow_redirects=False)
        finally:
            process.kill()
    server.reply = play
    with serving(patient="gpt-4", examiner="none", minutes=90) as address:
        page = person.moved_to(address).look()
        assert "I slipped on black ice." in page.text
        assert float(re.search(r'data-seconds="([\d.]+)', page.text)[1]) < 15 * 60
        assert Person(address).get(person.attempt).status_code == 404
    assert said_in(only_run()) == [FIRST, SECOND]


def test_the_clock_ends_the_encounter_and_then_the_note(person, wait):
    person.start(mode="exam")
    person.answer(text=FIRST)
    late = person.form() | {"text": SECOND}
    wait(16)
    assert "time for it had run out" in person.post(person.attempt, **late).text
    assert stage_of(person.look()) == "diagnosis"
    wait(9)
    assert stage_of(person.look()) == "diagnosis"
    wait(2)
    until(lambda: only_run().status == "complete")  # with nobody looking
    assert "the time ran out" in person.look().text
    assert said_in(only_run()) == [FIRST, "", "", ""]
    assert only_run().scores["overall"] == 5


def test_the_clock_takes_the_newest_draft_and_shows_what_it_left_out(person):
    person.start(mode="exam")
    person.up_to_the_note()
    form = person.form()
    newer = {"diagnosis": ["Gout", ""], "exam": ["", "A red toe"], "typed": 200}
    assert person.post(f"{person.attempt}/draft", **form, **newer).status_code == 204
    debrief = person.post(person.attempt, **form, diagnosis="Sprain", typed=100, collected=1)
    assert said_in(only_run())[-1] == "Diagnosis 1: Gout"
    for shown in ("A red toe", "Sprain", "The time ran out"):
        assert shown in words_on(debrief)
    assert person.post(f"{person.attempt}/draft", **form, **newer).status_code == 409


def test_practice_has_no_clock_and_can_be_ended(person, wait):
    person.start(mode="practice")
    wait(600)
    person.answer(text=FIRST)
    person.post(f"{person.attempt}/end")
    assert "ended early" in person.look().text
    assert said_in(only_run()) == [FIRST, "", "", ""]


def test_the_debrief_lists_earlier_attempts_but_is_shut_during_a_later_one(person):
    person.sit()
    first = person.attempt
    person.start()
    assert person.get(first).status_code == 403
    person.post(f"{person.attempt}/end")
    assert links_on(person.look(), "/attempts/") == [first]
    assert "Critical items missed History Injury" in words_on(person.look())
    assert person.get(first).status_code == 200


def test_a_faulty_form_comes_back_filled_in(person):
    person.start()
    assert person.answer(text=" ").status_code == 422
    long = person.answer(text="é" * 2001)
    assert (long.status_code, "é" * 2001 in long.text) == (413, True)
    person.up_to_the_note()
    page = person.answer(diagnosis=["Sprain", ""], history=["", "fell on ice"])
    assert page.status_code == 422
    assert 'value="Sprain"' in page.text
    assert ">fell on ice</textarea>" in page.text
    person.answer(**NOTE)
    assert main_scores(only_run().scores) == SCORES


def test_a_deleted_attempt_does_not_bar_a_new_one(person):
    person.start()
    shutil.rmtree(only_run().path)
    assert person.get(person.attempt).status_code == 404
    assert stage_of(person.start()) == "qa"


def test_the_runs_folder_holds_no_secret_and_the_terminal_cannot_take_over(person):
    person.start()
    run = only_run()
    saved = "".join(path.read_text() for path in Path("runs").rglob("*.json*"))
    assert person.client.cookies["osce_browser"] not in saved
    assert json.loads((run.path / "sitting.json").read_text())["format"] == 1
    assert osce_command("resume", run.path).is_refusal("Go on where it was started")


def test_an_open_consultation_survives_a_patient_who_refuses(server, play):
    server.reply = lambda request: faults.REFUSAL if "poison" in request.text else play(request)
    with serving(protocol="open", **MODELS) as address:
        person = Person(address)
        person.start()
        assert "Put it another way" in person.answer(action="Treat", text="poison").text
        person.post(f"{person.attempt}/end")
        person.look()
    turns = only_run().attempts[0].turns
    assert [(turn.section, turn.student, turn.minute) for turn in turns] == [
        ("treatment", "poison", 1),
        ("consultation", "END", 1.5),
        ("note", "", 1.5),
    ]
