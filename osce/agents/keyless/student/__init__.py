"""A student who asks every patient a general history."""

from osce.transcript import END_OF_HISTORY
from osce.views import StudentView


def checklist_student(view: StudentView) -> str:
    if view.section == "qa":
        questions = ("What brings you in today?", "When did it start?", END_OF_HISTORY)
        return questions[min(len(view.turns), 2)]
    if view.section == "physical_exam":
        return "Listen to the heart and lungs - because of the symptoms"
    if view.section == "closure":
        return "I am sorry you feel unwell. We will run some blood tests. Any questions?"
    return "Diagnosis 1: Viral infection"
