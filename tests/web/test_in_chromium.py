"""The site as a person uses it. Fields are found by their labels, as a screen reader finds them."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from osce.web import attempt, pages
from osce.web.access import Access
from osce.web.routes import station
from tests.actors import ANSWERS, SCORES, TURNS, main_scores, role_of, run_wrist
from tests.browser import browser, page  # noqa: F401
from tests.core.test_images import write_case
from tests.loopback import Server, faults
from tests.web.visitors import (
    EXAM,
    MODELS,
    NOTE,
    Person,
    only_run,
    said_in,
    serving,
    serving_circuit,
    until,
)

# ruff: noqa: F811
FIRST, SECOND, THIRD = ANSWERS
BOX = "What you say to the patient"
PHONE = {"width": 340, "height": 700}


@pytest.fixture
def server(isolated):
    """Started from another thread, since Playwright's event loop has this one."""
    with ExitStack() as stack, ThreadPoolExecutor(1) as thread:
        server = thread.submit(stack.enter_context, Server()).result()
        os.environ.update(server.environment)
        yield server


def start(page, address, mode="Practice No clock"):
    page.goto(address)
    page.get_by_role("radio", name=mode).check()
    page.get_by_role("button", name="Sore wrist").click()
    page.wait_for_url("**/attempts/*")


def ask(page, question):
    page.get_by_label(BOX).fill(question)
    page.keyboard.press("Enter")
    page.get_by_role("log").get_by_text(ANSWERS[question][1]).wait_for()


def press(page, name):
    page.get_by_role("button", name=name).press("Enter")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def is_on_first_screen(element):
    return element.evaluate("e => e.getBoundingClientRect().bottom + scrollY <= innerHeight")


def finish_from_the_history(page, check=lambda page: True, until_heading="Expected differential"):
    press(page, "Finish the history")
    page.get_by_label("Maneuver 1", exact=True).fill(*EXAM["maneuver"])
    page.keyboard.press("Enter")  # which must not hand the section in
    page.get_by_label("Reason for maneuver 1", exact=True).fill(*EXAM["reason"])
    assert check(page)
    press(page, "Examine")
    page.get_by_text("Can I still play the cello").wait_for()
    page.get_by_label("Tell the patient").fill(TURNS["closure"])
    press(page, "Say this")
    page.get_by_label("Diagnosis 1").fill(NOTE["diagnosis"])
    page.get_by_label("History findings").first.fill(NOTE["history"])
    assert check(page)
    press(page, "Hand in the note")
    page.get_by_role("heading", name=until_heading).wait_for()
    assert check(page)


def test_a_whole_station_on_a_phone_with_a_reload_in_the_middle(page, address):
    complaints = []
    page.on("console", lambda said: said.type == "error" and complaints.append(said.text))
    page.set_viewport_size(PHONE)
    start(page, address, "Exam")
    assert is_on_first_screen(page.get_by_label(BOX))
    ask(page, FIRST)
    ask(page, SECOND)
    page.get_by_label(BOX).fill("Any pi")
    page.reload()
    assert page.get_by_label(BOX).input_value() == "Any pi"
    assert page.get_by_role("log").locator(".line").count() == 4
    assert re.fullmatch(r"1\d:\d\d", page.get_by_role("timer").inner_text())
    ask(page, THIRD)
    assert fits(page)
    finish_from_the_history(page, fits)
    assert page.locator(".headline dd").inner_text() == "52.5"
    assert is_on_first_screen(page.get_by_role("region", name="Result").locator("strong"))
    page.goto(address)
    assert is_on_first_screen(page.get_by_role("link", name="Sore wrist"))
    assert said_in(only_run()) == [*ANSWERS, *TURNS.values()]
    assert complaints == []


def test_a_whole_keyless_station_without_javascript(browser):
    with serving() as address, browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        start(page, address, "Practice with marks")
        page.get_by_label(BOX).fill("When did the pain start?")
        page.keyboard.press("Enter")
        page.get_by_text("Yesterday at dusk.").wait_for()
        assert "Onset" in page.locator(".feedback").inner_text()
        finish_from_the_history(page)
    assert only_run().scores["qa"] == 20


def test_a_second_tab_catches_up_and_keeps_its_words(page, address):
    start(page, address)
    other = page.context.new_page()
    other.goto(page.url)
    ask(page, FIRST)
    other.get_by_label(BOX).fill(SECOND)
    other.keyboard.press("Enter")
    other.get_by_role("alert").get_by_text("another tab").wait_for()
    assert other.get_by_label(BOX).input_value() == SECOND
    ask(other, SECOND)
    assert said_in(only_run()) == [FIRST, SECOND]


def test_a_slow_patient_a_failure_and_a_lost_connection(page, address, server, play, monkeypatch):
    monkeypatch.setattr(station, "PATIENCE_SECONDS", 0.05)
    server.delay = lambda request: 0.4
    start(page, address, "Practice with marks")
    ask(page, FIRST)
    page.get_by_text("Examiner: 1").wait_for()
    page.context.set_offline(True)
    page.get_by_label(BOX).fill(SECOND)
    page.keyboard.press("Enter")
    page.get_by_role("alert").get_by_text("cannot be reached").wait_for()
    page.context.set_offline(False)
    server.reply = lambda r: faults.SERVER_ERROR if role_of(r) == "patient" else play(r)
    page.keyboard.press("Enter")
    page.get_by_text("could not answer").wait_for()
    server.reply = play
    press(page, "Try again")
    page.get_by_text("I slipped on black ice.").wait_for()
    assert page.get_by_label(BOX).input_value() == ""
    assert said_in(only_run()) == [FIRST, SECOND]


def test_the_note_is_collected_when_the_time_is_up(page, play):
    with serving(section="diagnosis", **MODELS) as address:
        page.clock.install()
        start(page, address, "Exam")
        page.get_by_label("Diagnosis 1").fill("Sprain")
        page.get_by_label("Exam findings").last.fill("Half a thought")
        page.clock.fast_forward("11:00")
        page.get_by_role("heading", name="Expected differential").wait_for()
    assert said_in(only_run()) == ["Diagnosis 1: Sprain"]


def type_saved(page, label, text):
    with page.expect_response("**/draft"):
        page.get_by_label(label).first.fill(text)


def test_the_newest_draft_outlives_its_tab_and_is_handed_in_by_the_server(page, play, wait):
    with serving(section="diagnosis", **MODELS) as address:
        start(page, address, "Exam")
        type_saved(page, "Diagnosis 1", "Sprain")
        other, url = page.context.new_page(), page.url
        other.goto(url)
        assert other.get_by_label("Diagnosis 1").input_value() == "Sprain"
        type_saved(other, "Diagnosis 1", "Broken navicular")
        other.close()
        page.goto(address)
        wait(11)
        until(lambda: only_run().status == "complete")
        page.goto(url)
        page.get_by_text("What you had typed by then was handed in").wait_for()
    assert said_in(only_run()) == ["Diagnosis 1: Broken navicular"]


def test_words_typed_offline_at_the_end_are_handed_in(page, play, wait):
    with serving(section="diagnosis", **MODELS) as address:
        page.clock.install()
        start(page, address, "Exam")
        type_saved(page, "Diagnosis 1", "Sprain")
        page.context.set_offline(True)
        page.get_by_label("Diagnosis 2").fill("Gout")
        page.get_by_text("Draft not saved yet").wait_for()
        wait(10 + 4 / 60)
        page.clock.fast_forward("10:04")
        page.get_by_role("alert").get_by_text("The time is up").wait_for()
        page.context.set_offline(False)
        page.get_by_text("The time ran out").first.wait_for()
    assert said_in(only_run()) == ["Diagnosis 1: Sprain\nDiagnosis 2: Gout"]


def test_words_that_are_not_handed_in_are_never_dropped_in_silence(page, address):
    start(page, address)
    stale = page.context.new_page()
    stale.goto(page.url)
    press(page, "Finish the history")
    page.get_by_label("Maneuver 1", exact=True).fill("Tap the knee")
    stale.get_by_label(BOX).fill(SECOND)
    stale.keyboard.press("Enter")
    assert "another tab" in stale.get_by_role("alert").filter(has_text=SECOND).inner_text()
    press(page, "Leave this section empty")
    page.get_by_text("Hand it in, or discard it").wait_for()
    assert page.get_by_label("Maneuver 1", exact=True).input_value() == "Tap the knee"
    press(page, "Discard it")
    page.get_by_role("alert").get_by_text("Tap the knee").wait_for()
    assert said_in(only_run()) == [""]


def test_a_question_whose_reply_was_lost_is_not_offered_again(page, address):
    start(page, address)
    page.evaluate("""() => {
        const real = fetch;
        fetch = (url, options) => real(url, options).then((reply) =>
            options?.method === "POST" && url === location.pathname ? Promise.reject() : reply);
    }""")
    ask(page, FIRST)
    assert page.get_by_label(BOX).input_value() == ""
    page.reload()
    assert page.get_by_label(BOX).input_value() == ""
    assert said_in(only_run()) == [FIRST]


@pytest.mark.parametrize(
    ("fault", "shown"), [(faults.SERVER_ERROR, "could not answer"), (faults.HANG, "slow to answer")]
)
def test_an_attempt_ends_although_the_models_do_not_answer(
    page, address, server, monkeypatch, fault, shown
):
    monkeypatch.setattr(station, "PATIENCE_SECONDS", 0.05)
    monkeypatch.setattr(attempt, "SLOW_SECONDS", 0.3)
    server.reply = lambda request: fault
    start(page, address)
    page.get_by_label(BOX).fill(FIRST)
    page.keyboard.press("Enter")
    page.get_by_text(shown).wait_for()
    page.get_by_text("Leave the station", exact=True).click()
    press(page, "End the attempt now")
    page.get_by_text(re.compile("examiner.* mark 1 turn")).wait_for()
    assert said_in(only_run()) == [FIRST, "", "", ""]


def test_text_stays_text(page, address, server):
    words = '<img src=x onerror="throw 1">{{ 7*7 }}' + "w" * 200
    server.reply = lambda request: f"{words}\nItems: none\nScore: 1\nReason: {words}"
    page.set_viewport_size(PHONE)
    page.goto(address)
    page.get_by_label("Your name").fill(words[:60])
    press(page, "Start a random station")
    page.get_by_label(BOX).fill(words)
    page.keyboard.press("Enter")
    page.locator(".theirs").get_by_text(words).wait_for()
    page.get_by_text("Leave the station").click()
    press(page, "End the attempt now")
    page.get_by_role("heading", name="Turn by turn").wait_for()
    assert (page.locator("img").count(), fits(page)) == (0, True)
    page.get_by_role("link", name="Runs").click()
    page.get_by_role("link", name=words[:60]).click()
    page.get_by_role("heading", name=words[:60]).wait_for()
    assert (page.locator("img").count(), fits(page)) == (0, True)


def test_a_blind_marking_and_a_replay(page, address):
    run_wrist()
    page.goto(f"{address}/marking")
    page.get_by_label("Your name").fill("Dr Oyelaran")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Sore wrist").click()
    ticks = ["Onset", "Injury", "Medicines", "Wrist: Press", "Acknowledges", "Names Scaphoid"]
    for number, label in enumerate(ticks, 1):
        page.get_by_role("heading", name=f"turn {number} of 6").wait_for()
        assert not re.search("claude|opus|gpt|MARK", page.url + page.content())
        if number <= 3:
            page.get_by_role("radio", name="Asks for something").check()
        if number == 5:
            page.get_by_role("radio", name="Does no serious harm").check()
        page.get_by_role("checkbox", name=label).check()
        if number == 4:
            for rating, counts in (("90", "Counts as 90"), ("", "Counts as 30")):
                page.get_by_label("Global rating").fill(rating)
                page.get_by_text(counts).wait_for()
        press(page, "Save and go on")
    page.get_by_text("6 of 6 marked").wait_for()
    scores = only_run("Dr Oyelaran").scores
    assert (scores["qa"], scores["physical_exam"]) == (60, 30)
    assert main_scores(only_run().scores) == SCORES

    for name in ("Runs", "claude-3-opus", "Dr Oyelaran", "Sore wrist", "Step through"):
        page.get_by_role("link", name=name).click()
    page.wait_for_url("**turn=1**")
    page.keyboard.press("ArrowRight")
    page.get_by_text("Turn 2 of 6").wait_for()
    assert page.locator(".marked > li").count() == 2


def test_a_blind_marker_sees_no_name(page, person, address):
    person.start(name="may o'neil")
    person.answer(text="I'm Dr O’Neil. May I ask why you came?")
    person.post(f"{person.attempt}/end")
    person.look()
    page.goto(f"{address}/marking?marker=Al")
    page.get_by_role("link", name="Sore wrist").click()
    page.get_by_text("I'm Dr [name]. May I ask why you came?").wait_for()
    assert "neil" not in page.content().lower()


def test_a_shared_computer(page, play):
    with serving(Access(token="class", teacher_token="chalk"), **MODELS) as address:
        page.goto(f"{address}/runs?token=chalk")
        page.goto(f"{address}/?token=class")
        assert page.get_by_role("link", name="Runs").count() == 0
        assert {each["expires"] for each in page.context.cookies()} == {-1}
        start(page, address)
        page.goto(address)
        page.get_by_role("radio", name="Exam").check()
        press(page, "Sore wrist")
        press(page, "End it, and start anew")
        page.get_by_role("timer").wait_for()
        press(page, "Sign out")
        press(page, "Sign out anyway")
        page.get_by_role("heading", name="Enter your token").wait_for()
        page.goto(f"{address}/?token=class")
        assert page.get_by_role("link", name="Sore wrist").count() == 0


def test_runs_are_closed_searched_and_ticked_across_pages(page, address, monkeypatch):
    monkeypatch.setattr(pages, "ROWS_A_PAGE", 2)
    for name, mode in (("Cy", "exam"), ("Al", "practice"), ("Bo", "exam")):
        Person(address).start(name=name, mode=mode)
        page.goto(f"{address}/runs")
        press(page, f"Close the attempt of {name}")
        press(page, "Close it")
        page.get_by_role("link", name=name, exact=True).wait_for()
    page.get_by_label("Tick all").check()
    page.get_by_role("link", name="Next").click()
    page.get_by_text("2 ticked").wait_for()
    page.get_by_label("Show").select_option("exams")
    page.get_by_label("Sort").select_option("student")
    page.get_by_label("Search").fill("wrist")
    press(page, "Apply")
    page.get_by_text("2 of 3 runs").wait_for()
    assert page.locator("tbody a").all_inner_texts() == ["Bo", "Cy"]
    with page.expect_request("**/report*") as asked:
        press(page, "Report on")
    assert asked.value.url.count("run=") == 2


def test_a_circuit_from_the_slip_to_the_debrief(page, browser, play):
    with serving_circuit() as (address, _), browser.new_context() as desk:
        teacher = desk.new_page()
        teacher.goto(f"{address}/circuit?token=chalk")
        teacher.get_by_role("link", name="Print the codes").click()
        page.set_viewport_size(PHONE)
        page.goto(address)
        page.get_by_label("personal code").fill(teacher.locator("code").last.inner_text())
        press(page, "Enter")
        press(page, "Start station 1")
        for question in ANSWERS:
            ask(page, question)
        teacher.goto(f"{address}/circuit")
        assert "History" in teacher.get_by_role("row", name="Bo Li").inner_text()
        finish_from_the_history(page, fits, until_heading="Finals")
        teacher.reload()
        teacher.get_by_role("link", name="Read 1 plan").click()
        teacher.get_by_text("Provisional pass").wait_for()
        teacher.get_by_label("Your name").fill("Dr Oyelaran")
        teacher.get_by_role("heading", name="The plan").click()
        teacher.keyboard.press("s")
        press(teacher, "Release the results")
        press(teacher, "Release them")
        teacher.get_by_role("button", name="Withdraw").wait_for()
        page.reload()
        page.get_by_role("heading", name="Passed").wait_for()
        page.get_by_role("link", name="Sore wrist").click()
        page.get_by_text("Reviewed by Dr Oyelaran").wait_for()
        assert page.get_by_role("region", name="To do better").locator("li").count() == 3


def test_an_open_consultation_is_sat_on_a_phone_and_marked_blind(page):
    def act(kind, text, reply):
        page.get_by_role("radio", name=kind).check()
        page.get_by_label("What you say or do").fill(text)
        page.keyboard.press("Enter")
        page.get_by_role("log").get_by_text(reply).wait_for()
        assert fits(page) and page.get_by_role("radio", name="Say").is_checked()

    page.set_viewport_size(PHONE)
    options = {"protocol": "open", "cases": "hard", "case": "h01"}
    with serving(**options) as address:
        page.goto(address)
        press(page, "Chest pressure")
        act("Order", "ECG", "ST elevation")
        act("Treat", "aspirin", "Done.")
        attempt = page.url.removeprefix(address)
    with serving(**options) as address:  # A restart keeps the clock.
        page.goto(address + attempt)
        page.get_by_text("32 simulated min left").wait_for()
        act("Examine", "Listen to the heart", "fourth heart sound")
        press(page, "Finish")
        page.get_by_label("Diagnosis 1").fill("Heart attack")
        page.get_by_label("Against it").first.fill("no fever")
        page.get_by_label("The plan").fill("Cath lab now")
        press(page, "Hand in the note")
        page.get_by_text("Tests ordered 1").wait_for()
        assert fits(page)
        page.goto(f"{address}/marking?marker=Ann")
        page.get_by_role("link", name="Chest pressure").click()
        for _ in ("order", "treatment"):
            page.get_by_role("radio", name="Reasonable, given").check()
            with page.expect_navigation():
                press(page, "Save and go on")
        with page.expect_navigation():
            press(page, "Save and go on")
        page.get_by_text("(Given) aspirin").wait_for()
        page.get_by_role("checkbox", name="aspirin").check()
        page.get_by_role("radio", name="Safe Does no").check()
        press(page, "Save and go on")
        page.get_by_text("4 of 4 marked").wait_for()
    note = "Diagnosis 1: Heart attack\nAgainst: no fever\nPlan: Cath lab now"
    assert said_in(only_run()) == ["ECG", "aspirin", "Listen to the heart", "END", note]
    marked = only_run("Ann").attempts[0]
    assert marked.safety == "safe" and marked.scores["management"] > marked.scores["diagnosis"] == 0


def test_the_doorway_and_a_finding_show_their_images(play, page):
    with serving(**MODELS, cases=write_case(), section="physical_exam") as address:
        start(page, address)
        assert page.get_by_role("img", name="[Image]").evaluate("it => it.naturalWidth") == 40
        page.get_by_role("textbox").first.fill(TURNS["physical_exam"])
        page.get_by_role("textbox").first.evaluate("it => it.form.requestSubmit()")
        hand = page.get_by_role("img", name="The <left> hand")
        assert hand.evaluate("it => it.decode().then(() => it.naturalWidth)") == 40
