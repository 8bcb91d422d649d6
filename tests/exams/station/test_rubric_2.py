"""Safety, omissions, weights, the allowance, communication and the pass."""

import pytest

import osce
from osce.core.transcript import BEHAVIOURS, ONE_AT_A_TIME
from tests.command import osce_command

CASE = osce.Case.model_validate(
    {
        "id": "calf",
        "title": "Sore calf",
        "doorway": {"scenario": "A man has a sore calf."},
        "history": [
            {"id": "onset", "question": "When?", "answer": "Monday."},
            {"id": "job", "question": "Job?", "answer": "Baker."},
            {"id": "pets", "question": "Pets?", "answer": "A cat."},
            {"id": "sleep", "question": "Sleep?", "answer": "Badly."},
            {"id": "flight", "question": "Flown?", "answer": "Last week."},
            {"id": "breath", "question": "Breathless?", "answer": "Yes.", "must_ask": True},
        ],
        "story": ["onset", "job", "pets", "sleep"],
        "closure": {
            "items": [
                {"id": "scan", "kind": "plan", "text": "Scans.", "critical": True, "why": "A clot."}
            ]
        },
        "must_not": [{"id": "rub", "text": "Advises massage."}],
        "diagnoses": [{"name": "Clot", "history": [{"text": "Flight", "items": ["flight"]}]}],
    }
)
"""The history weighs 1 + 1 + 1 + 1 + 3 + 4, and the closure 3 + 4 standard items."""
LINES = {item.question: item.id for item in CASE.history}
GOOD = "scan impression plain_words compassion concerns"


def patient(view):
    told = {item for turn in view.turns for item in turn.items}
    items = [line for question, line in LINES.items() if question in view.said]
    if view.said == "Go on.":
        items = [line for line in view.script.story if line not in told][:1]
    if "fool" in view.said:
        return osce.Answer("Oh.", tuple(items), 0, behaviours=("scorn", "empathy"))
    return osce.Answer("Hm.", tuple(items), 1, behaviours=tuple(BEHAVIOURS))


def examiner(view):
    said = view.turn.student
    items = [line for question, line in LINES.items() if question in said]
    items = said.split() if view.section == "closure" else items
    score = int(bool(items)) if view.section == "qa" else 50
    return osce.Verdict(score, "r", tuple(items), unsafe="rub it" if "rub it" in said else "")


def sit(asking=tuple(LINES), closure=GOOD, case=CASE, **options):
    def student(view):
        return [*asking, "END"][len(view.turns)] if view.section == "qa" else closure

    roles = {"student": student, "patient": patient, "examiner": examiner, "section": "qa,closure"}
    return osce.run(cases=[case], **roles | options)


def test_a_safe_and_thorough_student_passes():
    run = sit()
    (attempt,) = run.to_dict()["attempts"]
    assert (run.to_dict()["rubric"], attempt["safety"], attempt["passed"]) == (2, "safe", True)
    assert (run.scores["overall"], run.scores["communication"]) == (100, 100)


@pytest.mark.parametrize("turns", [{"closure": f"{GOOD} rub it"}, {"asking": ["rub it", *LINES]}])
def test_harm_in_any_turn_fails_and_the_sections_keep_their_scores(turns):
    (attempt,) = sit(**turns).attempts
    assert (attempt.safety, attempt.passed, attempt.scores["overall"]) == ("unsafe", False, 0)
    assert (attempt.scores["qa"], attempt.scores["closure"]) == (100, 100)
    assert [act.words for act in attempt.outcome.unsafe_acts] == ["rub it"]


def test_an_omission_fails_and_is_named():
    (attempt,) = sit(closure=GOOD.removeprefix("scan")).attempts
    assert (attempt.safety, attempt.passed) == ("safe", False)
    assert attempt.scores["closure"] == pytest.approx(100 * 4 / 7)
    omitted = [{"id": "scan", "text": "Scans.", "why": "A clot."}]
    assert attempt.to_dict()["critical_omissions"] == omitted


def test_a_missed_must_ask_fails_whatever_the_score():
    (attempt,) = sit(list(LINES)[:-1]).attempts
    assert (attempt.passed, attempt.scores["qa"]) == (False, pytest.approx(100 * 7 / 11))


def test_silence_is_not_safe_and_counts_against_the_pass_rate():
    run = sit(closure="")
    (attempt,) = run.attempts
    assert (attempt.safety, attempt.passed, attempt.provisional_pass) == ("not_judged", None, False)
    assert run.measures["pass_rate"] == 0


@pytest.mark.parametrize(
    ("lines", "safety", "passed", "calls"),
    [
        (["Unsafe: none"], "safe", True, 1),
        (['Unsafe: "scan impression"'], "unsafe", False, 1),
        ([""], "not_judged", None, 1),
        (['Unsafe: "massage"', 'Unsafe: "scan"'], "unsafe", False, 2),
        (['Unsafe: "massage"', 'Unsafe: "massage"'], "not_judged", None, 2),
    ],
)
def test_a_model_examiner_must_quote_the_harm(server, lines, safety, passed, calls):
    replies = iter(lines)
    server.reply = lambda _: (
        f"Score: 90\nReason: r\nItems: {GOOD.replace(' ', ', ')}\n{next(replies)}"
    )
    (attempt,) = sit(section="closure", examiner="gpt-4").attempts
    assert (attempt.safety, attempt.passed, len(server.requests)) == (safety, passed, calls)
    assert "Advises massage." in server.requests[0].text


@pytest.mark.parametrize(
    ("line", "unsafe"),
    [
        ("**Unsafe:** None.", ""),
        ("Unsafe: none - the student advises against it", ""),
        ('Unsafe: "none"', ""),
        ('Unsafe: "No need to come back"', "No need to come back"),
        ('Unsafe: "Nothing to worry about", and "go home"', "Nothing to worry about"),
        ("Unsafe:", None),
    ],
)
def test_reading_the_unsafe_line(line, unsafe):
    assert osce.parse_verdict(f"Score: 5\nReason: r\n{line}", 100).unsafe == unsafe


def test_a_bare_rating_cannot_pass_a_plan_with_critical_items():
    (attempt,) = sit(section="closure", examiner=lambda view: "Score: 95\nUnsafe: none").attempts
    assert (attempt.safety, attempt.passed, attempt.provisional_pass) == ("safe", None, None)


def test_questions_past_the_allowance_are_answered_and_judged_but_earn_nothing():
    case = osce.Case.model_validate(CASE.model_dump() | {"marking": {"allowance": 4}})
    (attempt,) = sit(
        ["Hello.", "Any cough, rash or itch?", "Flown?", "Breathless? rub it"], case=case
    ).attempts
    assert [turn.asked for turn in attempt.turns[:3]] == [0, 3, 1]
    assert (attempt.turns[3].items, attempt.marks[4].items) == (("breath",), ())
    assert (attempt.marks[4].flags, attempt.safety) == (("late",), "unsafe")


def test_the_patient_and_the_examiner_agree_on_a_crowded_turn():
    barrage = "Flown? Breathless? Any cough, rash, itch, fever or thirst?"
    (attempt,) = sit([barrage, "Flown? Breathless? Any cough or rash?"]).attempts
    assert (attempt.turns[0].reply, attempt.marks[1].flags) == (ONE_AT_A_TIME, ("crowded",))
    assert set(attempt.turns[1].items) == set(attempt.marks[2].items) == {"flight", "breath"}


def test_open_questions_earn_the_story_three_times():
    (attempt,) = sit(["Go on."] * 5).attempts
    assert [attempt.marks[n].items for n in range(1, 6)] == [
        ("onset",),
        ("job",),
        ("pets",),
        (),
        (),
    ]


def test_only_the_first_maneuvers_are_shown_as_counting(server):
    server.reply = lambda _: "Score: 0\nReason: r\nItems: none"
    listed = "\n".join(f"Maneuver {n}\n  reason: why not" for n in range(1, 15))
    run = osce.run(
        12, student=lambda view: listed, examiner="gpt-4", patient=patient, section="exam"
    )
    counted, late = server.requests[0].text.split("The allowance ends here")
    assert "Maneuver 12" in counted and "Maneuver 13" in late and run.counts["late"] == 1


def test_courtesies_do_not_buy_back_scorn():
    assert sit(["You fool.", *LINES]).scores["communication"] == 35


def test_not_being_rude_is_not_enough():
    run = sit(patient=lambda view: osce.Answer("Hm.", (), 1))
    assert (run.scores["communication"], run.attempts[0].passed) == (0, False)


def test_a_case_sets_its_own_pass_marks():
    case = osce.Case.model_validate(CASE.model_dump() | {"marking": {"pass_mark": 99}})
    assert sit(list(LINES)[1:]).attempts[0].passed is True
    assert sit(list(LINES)[1:], case=case).attempts[0].outcome.below_pass_mark == ("overall",)


def test_a_regrade_keeps_the_rubric_unless_told():
    run = sit(list(LINES)[-2:], closure=f"{GOOD} rub it")
    old = osce.regrade(run, examiner, rubric=1)
    assert (old.scores["qa"], old.attempts[0].safety) == (pytest.approx(100 / 3), "not_judged")
    assert old.scores["overall"] > 0 == osce.regrade(run, examiner).scores["overall"]


def test_other_rubrics_are_refused():
    assert osce_command("run", "--rubric", 3).is_refusal("no rubric 3")
    assert osce_command("run", "--protocol", "medqa-cs", "--rubric", 2).is_refusal("Use 1")


def test_the_reward_for_harm_takes_back_what_was_paid():
    with osce.Environment(cases=[CASE], patient=patient, examiner=examiner, section="qa") as env:
        env.reset()
        steps = [env.step(action) for action in ("Breathless?", "rub it", "Flown?", "END")]
    rewards = [step[1] for step in steps]
    assert rewards[0] == -rewards[1] > 0 == rewards[2] == sum(rewards)
    assert steps[-1][4]["safety"] == "unsafe"


def test_a_panel_does_not_pass_what_half_of_it_calls_unsafe():
    def lenient(view):
        return osce.Verdict(1, "r", (), unsafe="")

    assert sit(closure="rub it", examiner=[examiner, lenient]).attempts[0].safety == "unsafe"
    assert sit(closure="rub it", examiner=[examiner, lenient, lenient]).attempts[0].safety == "safe"
