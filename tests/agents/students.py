"""Keyless roles for the wrist station, so that these tests do not depend on the matcher."""

import osce
from tests.actors import ANSWERS, TURNS, WRIST, Play

ACTIONS = [*ANSWERS, "END", *TURNS.values()]


def scripted(view):
    """Says what the loopback student says."""
    if view.section == "qa":
        return [*ANSWERS, "END"][len(view.turns)]
    return TURNS.get(view.section, "END")


def patient(view):
    item, words = ANSWERS.get(view.said, ("none", "I see."))
    return osce.Answer(words, ("wrist",) if view.section == "physical_exam" else (item,), 1)


def examiner(view):
    said = view.turn.student
    if view.section == "qa":
        return osce.Verdict(int(said in ANSWERS), "", (ANSWERS.get(said, ("none",))[0],))
    return Play().verdicts[view.section]


JUDGES = {"cases": WRIST, "patient": patient, "examiner": examiner}


def run(**options):
    return osce.run(**JUDGES | options)


def said(result):
    return [turn.student for turn in result.attempts[0].turns]
