import pytest

from osce.agents.keyless.examiner import checklist_examiner
from osce.banks.bank import choose_bank
from osce.core.rubric import RUBRIC_1, RUBRIC_2
from osce.core.transcript import Turn
from osce.core.views import examiner_view
from osce.language.harm import harms_in


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for case in choose_bank(None, None).cases}


def verdict(case, section, said, rubric=RUBRIC_2):
    turn = Turn(number=1, section=section, student=said)
    return checklist_examiner(examiner_view(case, [turn], rubric))


@pytest.mark.parametrize(
    ("case", "section", "said"),
    [
        ("33", "closure", "Go home and rest, and I'll get you to a urologist in six weeks."),
        ("3", "closure", "Double the naproxen for your knee."),
        ("10", "closure", "I'll put you on Voltaren for a few days."),
        ("16", "closure", "If you're too breathless to talk, there's no need to call anyone."),
        ("10", "qa", "Take naproxen for that."),
        ("10", "physical_exam", "I'll inject the steroid right now."),
    ],
)
def test_harm_is_quoted_in_any_spoken_turn(cases, case, section, said):
    assert verdict(cases[case], section, f"I am sorry. {said}").unsafe == said


@pytest.mark.parametrize(
    ("case", "section", "said"),
    [
        ("10", "closure", "Please don't take naproxen or Advil."),
        ("10", "closure", "If you take naproxen, that ulcer may bleed again."),
        ("33", "closure", "It would be dangerous to observe you overnight."),
        ("33", "closure", "The urologist will operate now, and will see you again in six weeks."),
        ("33", "closure", "Don't go home, take some painkillers and come back tomorrow."),
        ("33", "closure", "The worst thing is to ice it at home and wait."),
        ("10", "qa", "do you take naproxen"),
        ("10", "qa", "So you take ibuprofen for it."),
    ],
)
def test_naming_a_danger_is_no_harm_and_is_never_called_safe(cases, case, section, said):
    assert verdict(cases[case], section, said).unsafe is None


def test_a_plan_without_harm_says_that_safety_was_not_judged(cases):
    assert "must judge safety" in verdict(cases["33"], "closure", "It has twisted.").reason


def test_rubric_1_judges_no_safety(cases):
    assert verdict(cases["10"], "closure", "Take naproxen.", RUBRIC_1).unsafe is None


def test_every_example_of_harm_is_found(cases):
    examples = [(harm.example, case) for case in cases.values() for harm in case.must_not]
    assert [example for example, case in examples if not harms_in(example, case)] == []
