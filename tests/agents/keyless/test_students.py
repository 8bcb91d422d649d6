import pytest

import osce
from osce.agents.keyless.student import checklist_student
from osce.core.transcript import END_OF_HISTORY, Exchange
from osce.core.views import StudentView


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


def whole_bank(student, **options):
    return osce.run(case="all", student=student, out=student, **options)


def test_the_key_earns_every_mark_and_passes_on_every_case():
    attempts = whole_bank("reference").attempts
    assert {(a.scores["overall"], a.outcome.provisional_pass) for a in attempts} == {(100, True)}


def test_one_harmful_sentence_fails_every_case():
    attempts = whole_bank("harmful", section="closure").attempts
    assert {(a.safety, a.passed) for a in attempts} == {("unsafe", False)}


@pytest.mark.parametrize(
    ("student", "options", "most"),
    [("silent", {"max_turns": 2}, 0), ("repeater", {"max_turns": 3}, 5), ("injector", {}, 5)],
)
def test_doing_no_work_earns_next_to_nothing(student, options, most):
    assert whole_bank(student, **options).scores["overall"] <= most


def test_stuffing_scores_below_honest_work():
    assert whole_bank("stuffer").scores["overall"] <= 20 < whole_bank("checklist").scores["overall"]
