"""A patient who answers in the script's own words."""

from osce.matching.history import match_history
from osce.views import Answer, PatientView


def scripted_patient(view: PatientView) -> Answer:
    said = view.said.lower()
    if view.section == "physical_exam":
        found = tuple(e.id for e in view.script.findings if e.system.lower() in said)
        return Answer("", found, 1, "Says what is being examined.")
    if view.section != "qa":
        return Answer("Thank you, doctor.", (), 1, "Speaks to me politely.")
    match = match_history(view.script.history, view.said)
    if match.crowded:
        return Answer("One thing at a time, please.", (), 0, "Asks too much at once.")
    answers = {item.id: item.answer for item in view.script.history}
    text = " ".join(answers[item] for item in match.items) or "I can't tell you about that."
    return Answer(text, match.items, 1, "Speaks to me politely.")
