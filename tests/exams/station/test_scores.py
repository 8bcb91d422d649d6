"""A model examiner returns known items, and code works out the score."""

import pytest

from tests.actors import CALLS, SCORES, Play, main_scores, requests_to, run_wrist


def section_run(server, section, verdict, **options):
    server.reply = play = Play()
    play.verdicts[section] = verdict
    run = run_wrist(**options)
    attempt = run.attempts[0]
    turn = next(turn for turn in attempt.turns if turn.section == section)
    return run.scores[section], attempt.marks.get(turn.number)


def test_a_whole_station(server):
    server.reply = Play()
    run = run_wrist(rubric=1)
    assert main_scores(run.scores) == SCORES
    assert (run.status, run.calls, run.unscored) == ("complete", CALLS, 0)
    assert len(server.requests) == CALLS
    assert run.scores["communication"] == 100
    assert {request.protocol for request in server.requests} == {"openai", "anthropic"}


def test_history_credits_each_known_item_once(server):
    server.reply = Play(
        questions=["a?", "b?", "c?", "d?"],
        verdicts=Play().verdicts
        | {
            "a?": "Score: 1\nReason: r\nItems: onset, no-such-id",
            "b?": "Score: 1\nReason: r\nItems: onset",
            "c?": "Score: 1\nReason: r\nItems: fall, numbness, medicines, smoking",
            "d?": "Score: 0\nReason: r\nItems: smoking",
        },
    )
    run = run_wrist(rubric=1)
    assert run.scores["qa"] == 20
    assert run.measures["productive_turns"] == 25
    assert run.counts["crowded"] == 1


def test_the_matcher_supplies_the_items_of_a_bare_one(server):
    server.reply = Play(
        questions=["Do you smoke?"], verdicts={"Do you smoke?": "Score: 1\nReason: r"}
    )
    run = run_wrist(section="qa")
    assert run.attempts[0].marks[1].items == ("smoking",)
    assert (run.scores["qa"], run.counts["bare"]) == (20, 1)


@pytest.mark.parametrize(
    ("lines", "score"),
    [
        ("Items: wrist, wrist.reason, nerves, nerves.reason", 100),
        ("Items: wrist, nerves", 60),
        ("Items: wrist, nerves.reason", 30),
        ("Items: none", 0),
        ('Items: wrist, nerves\nNeedless: "Look in the ears"', 50),
        ('Items: wrist, nerves\nNeedless: "Bend the elbow"', 60),
        ('Items: wrist, nerves\nNeedless: "Tap the knees"', 60),
        ('Items: none\nNeedless: "Look in the ears"', 0),
        ("", 77),
    ],
)
def test_physical_exam(server, lines, score):
    assert section_run(server, "physical_exam", f"Score: 77\nReason: r\n{lines}")[0] == score


def test_closure_drops_an_item_whose_words_were_not_said(server):
    verdict = (
        "Score: 90\nReason: r\nItems: impression, plan, compassion\n"
        'Quote impression: "a bone may be broken"\nQuote plan: "we will take an X-ray"'
    )
    score, mark = section_run(server, "closure", verdict)
    assert score == pytest.approx(100 * 2 / 6)
    assert (mark.score, mark.items) == (90, ("impression", "compassion"))
    assert mark.flags == ("misquoted", "unquoted")


@pytest.mark.parametrize(
    ("items", "points"),
    [
        ("first, dx1, dx1.h1, dx1.h2, dx1.e1, dx2, dx2.h1, dx3", 44),
        ("dx2, dx2.h1", 11),
        ("first, dx1.h1, dx3", 10),
        ("dx1, dx1.h3", 10),
        ("dx1, other1", 15),
        ("dx1, dx2, dx3, other1", 30),
    ],
)
def test_diagnosis_is_out_of_what_is_attainable(server, items, points):
    score, _ = section_run(server, "diagnosis", f"Score: 5\nReason: r\nItems: {items}")
    assert score == pytest.approx(100 * points / 44)


def test_a_finding_that_was_never_disclosed_is_fabricated(server):
    server.reply = play = Play(questions=["Did you take a tumble?"])
    play.verdicts["diagnosis"] += '\nFabricated: "had a fever"; "words never written"'
    run = run_wrist()
    assert run.scores["diagnosis"] == pytest.approx(100 * 21 / 44)
    assert run.attempts[0].marks[4].fabricated == ("Long steroid use", "had a fever")


def test_a_verdict_that_is_unreadable_twice_leaves_scores_null(server):
    score, mark = section_run(server, "closure", "It was quite good.", out="run")
    assert (score, mark) == (None, None)
    assert len(requests_to(server, "examiner")) == 7


def test_a_section_starts_from_the_record_of_earlier_ones(server):
    server.reply = Play()
    run = run_wrist(section="diagnosis")
    assert (run.scores["diagnosis"], run.scores["overall"], run.scores["qa"]) == (50, 50, None)
    (asked,) = requests_to(server, "student")
    assert "Never touched one." in asked.text
    assert "The elbow moves freely." in asked.text
    assert "cracked a small bone" not in asked.text


def test_a_panel_credits_what_most_members_do(server):
    def examiner(items):
        return lambda view: f"Score: 1\nReason: r\nItems: {items}"

    server.reply = Play(questions=["a?"])
    panel = [examiner("onset, fall"), examiner("onset"), examiner("onset, fall, smoking")]
    run = run_wrist(section="qa", examiner=panel)
    mark = run.attempts[0].marks[1]
    assert (run.scores["qa"], mark.flags, len(mark.panel)) == (40, ("split",), 3)
