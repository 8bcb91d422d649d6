"""Floors under the rates in docs/scripted-patient.md, so that no change quietly lowers them."""

from statistics import mean

import pytest

from benchmarks.matching_data import own_questions, spoken_questions
from osce.language.history import match_history
from tests.needs import shared_data


def share_exact(questions):
    def is_exact(question):
        found = set(match_history(question.history, question.asked).items)
        return found - (question.tolerated - question.lines) == question.lines

    return mean(map(is_exact, questions))


def test_questions_on_bundled_cases():
    questions = list(own_questions("blind"))
    assert share_exact(q for q in questions if q.lines) >= 0.93
    assert share_exact(q for q in questions if not q.lines) >= 0.95


@pytest.mark.parametrize(("name", "floor"), [("real", 0.92), ("risk", 0.88)])
def test_clinicians_words(name, floor):
    shared_data("speech")
    assert share_exact(spoken_questions(name)) >= floor
