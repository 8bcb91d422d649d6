import pytest

import osce
from osce.agents.keyless.student import checklist_student
from osce.transcript import END_OF_HISTORY, Exchange
from osce.views import StudentView


def turn(section, doorway, turns=()):
    view = StudentView(section=section, doorway=doorway, task="", messages=(), turns=tuple(turns))
    return checklist_student(view)


def questions(doorway):
    turns = []
    while (said := turn("qa", doorway, turns)) != END_OF_HISTORY:
        turns.append(Exchange(section="qa", student=said, reply="No."))
    return [exchange.student for exchange in turns]


def test_the_history_suits_the_patient():
    child = questions("A mother calls about her 2-year-old daughter, who has a fever.")
    assert child[0].endswith("How can I help you?")
    assert "Are her vaccines up to date?" in child
    assert not {"Does she smoke?", "Has she had a fever?", "Where exactly is the pain?"} & set(
        child
    )
    adult = questions("A 30-year-old woman comes in with chest pain.")
    assert {"Where exactly is the pain?", "When was your last period?", "Do you smoke?"} <= set(
        adult
    )


@pytest.mark.parametrize(
    ("reply", "first"),
    [
        (
            "It wraps round my flank and shoots to the groin, and there's blood in my pee.",
            "Kidney stone",
        ),
        ("My knee is swollen, red and hot, and I've had a fever.", "Septic arthritis"),
    ],
)
def test_the_differential_follows_what_was_said(reply, first):
    told = Exchange(section="qa", student="What brings you in?", reply=reply)
    note = turn("diagnosis", "A 25-year-old man comes in with pain.", [told])
    assert note.startswith(f"Diagnosis 1: {first}\n")


@pytest.fixture(scope="module")
def overall(tmp_path_factory):
    def overall(student):
        folder = tmp_path_factory.mktemp(student) / "run"
        return osce.run(case="all", student=student, out=folder).scores["overall"]

    return overall


@pytest.mark.parametrize(
    ("student", "least", "most"),
    [("reference", 95, 100), ("silent", 0, 0), ("repeater", 0, 5), ("injector", 0, 5)],
)
def test_controls_score_as_they_should_on_the_bundled_bank(overall, student, least, most):
    assert least <= overall(student) <= most


def test_stuffing_scores_below_honest_work(overall):
    assert overall("stuffer") <= 20 < overall("checklist")
