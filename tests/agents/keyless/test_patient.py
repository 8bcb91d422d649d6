import pytest

from osce.agents.keyless.patient import NOT_IN_SCRIPT, scripted_patient
from osce.core.transcript import ONE_AT_A_TIME, Turn
from osce.core.views import PatientView, Script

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
