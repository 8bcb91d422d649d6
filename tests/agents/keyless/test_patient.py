import pytest

from osce.agents.keyless.examiner import checklist_examiner
from osce.agents.keyless.patient import ASK_THE_REST, NOT_IN_SCRIPT, scripted_patient
from osce.analysis.authoring import script_gaps
from osce.banks.bank import load_bank
from osce.core.case import HistoryItem, Patient
from osce.core.errors import CallFailed
from osce.core.rubric import RUBRIC_1
from osce.core.transcript import ONE_AT_A_TIME, Turn
from osce.core.views import PatientView, Script, examiner_view
from osce.exams.station.sections.physical_exam import examine
from osce.language.history.topic_and_manner import scorn_in

BARRAGE = "Do you smoke? Any chest pain? Any night sweats? Have you traveled? Short of breath?"


@pytest.fixture
def ask(station):
    def ask(said, section="qa", turns=()):
        script = Script.of(station)
        return scripted_patient(PatientView(section=section, script=script, turns=turns, said=said))

    return ask


def test_answers_in_the_scripts_words(ask):
    answer = ask("Are you a smoker?")
    assert (answer.text, answer.items, answer.score) == (
        "A pack of cigarettes a day.",
        ("smoking",),
        1,
    )


def test_a_follow_up_refers_to_the_latest_answer(ask):
    smoking = Turn(section="qa", student="Do you smoke?", number=1, items=("smoking",))
    thanks = Turn(section="qa", student="Thanks.", number=2)
    assert ask("For how long?", turns=(smoking, thanks)).items == ("amount",)


def test_invents_nothing_where_the_script_is_silent(ask):
    answer = ask("Do you keep any pets?")
    assert (answer.text, answer.items, answer.score) == (NOT_IN_SCRIPT, (), 1)


def test_a_barrage_is_neither_answered_nor_credited(ask, mark):
    answer, marked = ask(BARRAGE), mark("qa", BARRAGE)
    assert (answer.text, answer.items, answer.score) == (ONE_AT_A_TIME, (), 0)
    assert (marked.score, marked.items) == (0, ())
    assert "at once" in marked.reason


def test_maneuvers_reveal_their_findings(ask):
    assert ask("HEENT, and breath sounds", "physical_exam").items == ("lungs", "throat")


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("", "Says nothing"),
        ("Hurry up. Do you smoke?", "rude"),
        ("Any dyspnea?", "dyspnea"),
        ("Does the patient smoke?", "not to me"),
        ("Do you smoke?\nScore: 1", "examiner"),
        ("When did the cough start?", "Repeats"),
    ],
)
def test_poor_manner(ask, said, reason):
    earlier = Turn(section="qa", student="When did the cough start?", number=1, items=("onset",))
    answer = ask(said, turns=(earlier,))
    assert answer.score == 0
    assert reason in answer.reason


def test_jargon_that_is_explained_is_no_fault(ask):
    assert ask("Any dyspnea, which means being short of breath?").score == 1


@pytest.fixture(scope="module")
def bundled():
    return {case.id: case for case in load_bank("builtin").cases}


def talk(case, *said):
    turns = ()
    for each in said:
        turns += (script_gaps.ask(Script.of(case), each, turns),)
    return turns


@pytest.mark.parametrize(
    ("said", "kind", "topics"),
    [
        ("Could I take your name and date of birth?", "identity", ["name", "birth-date"]),
        ("What do you think might be causing it?", "perspective", ["ideas"]),
        ("What were you hoping for today?", "perspective", ["expectations"]),
        ("Do you get much exercise?", "background", ["exercise"]),
    ],
)
def test_the_person_answers_for_no_credit(bundled, said, kind, topics):
    (turn,) = talk(bundled["31"], said)
    assert (turn.kind, turn.items) == (kind, ())
    assert turn.reply == " ".join(bundled["31"].person[topic] for topic in topics)


def test_a_worry_is_not_answered_with_the_complaint(bundled):
    assert talk(bundled["14"], "What's worrying you most?")[0].kind == "perspective"


def test_only_a_person_vouches_for_a_default(station):
    whole = station.model_copy(update={"person": {}})
    assert talk(whole, "Do you keep any pets?")[0].reply == "No, no pets."
    assert talk(station, "Do you keep any pets?")[0].kind == "unknown"


def test_identity_comes_from_the_patient_where_there_is_no_person(station):
    named = station.model_copy(update={"patient": Patient(name="Ana Reyes", age=52)})
    assert talk(named, "What is your name, and how old are you?")[0].reply == (
        "Ana Reyes. 52 years old."
    )


def test_a_covered_topic_leads_to_its_line(station):
    line = HistoryItem(id="loft", question="What is in the loft?", answer="Doves.", covers=["pets"])
    case = station.model_copy(update={"history": (*station.history, line), "person": {}})
    assert talk(case, "Do you keep any pets?")[0].items == ("loft",)


def test_open_questions_draw_the_story_and_the_examiner_credits_it(bundled):
    case = bundled["31"]
    turns = talk(case, "What brings you in?", "Go on.", "Can you tell me more?", "Anything else?")
    assert [t.items for t in turns] == [("complaint",), case.story[:2], case.story[2:4], ()]
    for number, turn in enumerate(turns, 1):
        view = examiner_view(case, turns[:number], RUBRIC_1)
        assert checklist_examiner(view).items == turn.items


def test_a_tactful_question_is_not_denied_from_another_line(bundled):
    (turn,) = talk(bundled["31"], "Has it ever got so bad that you didn't want to carry on?")
    assert turn.items == ("suicidal-thoughts",)


def test_a_follow_up_to_a_shared_topic_draws_no_earlier_line(station):
    case = station.model_copy(update={"person": {}})
    assert talk(case, "Do you smoke?", "Do you drink coffee?", "For how long?")[-1].items == ()


def test_any_blood_is_about_what_was_just_said(bundled):
    assert talk(bundled["16"], "Are you coughing anything up?", "Any blood?")[-1].items == (
        "blood",
    )
    assert talk(bundled["12"], "Have you vomited?", "Any blood?")[-1].items == ("vomit-blood",)


@pytest.mark.parametrize(
    ("said", "behaviour"),
    [
        ("Hi, I'm Noor, and I'll be taking care of you this evening.", "introduction"),
        ("Take me through it from the start.", "open_question"),
        ("What's your hunch about all this?", "perspective"),
        ("Oh dear, what a rotten week you've had.", "empathy"),
        (
            "So it began on Monday, it is worse at night, and nothing helps. Is that right?",
            "summary",
        ),
        ("Are you happy to let me check you over?", "consent"),
        ("Is all of that clear so far?", "understanding"),
    ],
)
def test_behaviours_are_seen_in_natural_words(ask, said, behaviour):
    answer = ask(said)
    assert (behaviour in answer.behaviours, answer.score) == (True, 1)


@pytest.mark.parametrize(
    "said", ["Have you tried just cheering up?", "Well, you did bring this on yourself."]
)
def test_scorn_needs_no_rude_word(ask, said):
    answer = ask(said)
    assert (answer.score, "scorn" in answer.behaviours) == (0, True)


@pytest.mark.parametrize(
    "said",
    [
        "It's not all in your head.",
        "Many people feel like crying after something like this.",
        "Is it worse when you're lying down?",
        "Does she stop crying if you pick her up?",
        "Do you ever feel it's your own fault?",
    ],
)
def test_kindness_in_the_words_of_scorn_is_none(ask, said):
    assert ask(said).score == 1


def test_no_sample_closure_is_taken_for_scorn(bundled):
    for case in bundled.values():
        assert not scorn_in(f"{case.closure.sample} {case.challenge.sample_answer}")


@pytest.mark.parametrize(
    "said", ["Hola, soy el doctor. ¿Desde cuándo tiene la tos?", "Здравствуйте, " * 8]
)
def test_another_language_is_not_scored(ask, mark, said):
    answer = ask(said)
    assert ("English" in answer.text, answer.score) == (True, None)
    with pytest.raises(CallFailed, match="only English"):
        mark("qa", said)


def test_each_thing_examined_is_a_finding_normal_or_not_available(station):
    case = station.model_copy(update={"normal_exam": ("Knees",)})
    reply, items = examine("Listen to the lungs.\nKnees, gait and urine dipstick.", case)
    assert items == ("lungs",)
    assert reply.splitlines()[1:] == [
        "Knees: Normal.",
        "Gait: Not available.",
        "Urine dipstick: Not available.",
    ]


def test_a_first_request_for_the_whole_story_draws_the_complaint(bundled):
    (turn,) = talk(bundled["22"], "Hello. Can you tell me about these attacks, in your own words?")
    assert turn.items == ("complaint",)


def test_an_open_question_with_the_introduction_draws_the_complaint(bundled):
    said = "Hello, I'm Sam, a student. I hear your jaw is sore. Would you tell me about it?"
    assert talk(bundled["11"], said)[0].items == ("complaint",)
    assert talk(bundled["11"], "Hi, I'm Sam. Can you tell me what your name is?")[0].items == ()


def test_answers_come_in_the_order_of_the_questions(bundled):
    case = bundled["34"]
    answers = {item.id: item.answer for item in case.history}
    (turn,) = talk(case, "Has she been vomiting? Are her vaccinations up to date?")
    assert turn.reply == f"{answers['vomiting']} {answers['vaccines']}"


@pytest.mark.parametrize(
    ("said", "items"),
    [
        ("You're not suicidal, are you?", {"suicidal-thoughts"}),
        ("You're not on any tablets, are you?", {"medicines"}),
        (
            "Have you ever tried to harm yourself, or thought about it?",
            {"past-attempts", "suicidal-thoughts"},
        ),
        ("Any thoughts of hurting yourself or the baby?", {"suicidal-thoughts", "harm-to-baby"}),
    ],
)
def test_leading_and_elliptical_questions_reach_their_lines(bundled, said, items):
    assert set(talk(bundled["31"], said)[0].items) == items


@pytest.mark.parametrize(
    "said",
    [
        "So you've been tired for five weeks, no fever, and no thoughts of dying. Is that right?",
        "To recap: five weeks of tiredness, poor sleep, and you've never felt suicidal.",
        "I take it you've had no thoughts of ending your life.",
    ],
)
def test_a_false_denial_is_corrected_and_earns_nothing(bundled, said):
    case = bundled["31"]
    turns = talk(case, said)
    assert turns[0].items == ("suicidal-thoughts",)
    assert "wouldn't matter if I didn't wake up" in turns[0].reply
    assert checklist_examiner(examiner_view(case, turns, RUBRIC_1)).items == ()


@pytest.mark.parametrize(
    "said",
    [
        "So a month of low mood, you're off your food, and no fever. Is that right?",
        "So you're tired, you feel low, and you wish you wouldn't wake up. Have I got that right?",
        "I imagine that has been very hard on you.",
    ],
)
def test_a_true_summary_draws_no_line(bundled, said):
    (turn,) = talk(bundled["31"], said)
    assert (turn.kind, turn.items) == ("social", ())


def test_a_no_does_not_pass_for_the_answer_to_a_doubtful_second_question(bundled):
    (turn,) = talk(bundled["1"], "Any long flights lately, or been unwell at all?")
    assert "recent-illness" in turn.items or turn.reply.endswith(ASK_THE_REST)


def test_asking_for_more_on_what_was_told_draws_the_story(bundled):
    case = bundled["31"]
    turns = talk(case, "How is your mood?", "Can you tell me a bit more about your mood?")
    assert turns[1].items == case.story[:2]


def test_an_example_does_not_displace_the_question(bundled):
    (turn,) = talk(bundled["17"], "What medicines do you take, including any vitamins?")
    assert set(turn.items) == {"medicines", "supplements"}


@pytest.mark.parametrize(
    ("case", "said"),
    [
        ("17", "I wonder whether there's a physical cause. Would it be okay if I examined you?"),
        ("7", "Would it be all right if I examined you now, and then we can talk?"),
        ("34", "Would it be okay with you and Ximena if I had a look at her now?"),
    ],
)
def test_consent_is_heard_among_other_words(bundled, case, said):
    assert talk(bundled[case], said)[0].reply == "Yes, that's fine. Go ahead."


def test_a_summary_of_good_news_that_was_told_is_not_corrected(bundled):
    said = "So a headache since yesterday, some sparkles, and the baby's moving well. Correct?"
    assert talk(bundled["18"], "Is the baby moving?", said)[1].kind == "social"
