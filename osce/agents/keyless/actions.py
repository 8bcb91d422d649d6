"""Takes a keyless student, written for the station's sections, through an open consultation."""

from collections.abc import Callable
from dataclasses import replace

from osce.core.transcript import END_OF_HISTORY, SectionName
from osce.core.views import StudentView

_MINUTES_AFTER_THE_HISTORY = 8
Student = Callable[[StudentView], str]


def taking_actions(student: Student) -> Student:
    """It asks until it ends the history, and then examines, orders, explains and finishes."""

    def act(view: StudentView) -> str:
        def in_section(name: SectionName) -> str:
            return student(replace(view, section=name))

        if view.section not in ("consultation", "note"):
            return student(view)
        done = [turn.section for turn in view.turns]
        if view.section == "note" or "orders" in done[:-1]:
            return f"Finish: {in_section('diagnosis')}"
        if "orders" in done:
            return in_section("closure")
        if "physical_exam" in done:
            return f"Order: {in_section('workup')}"
        has_time = (view.minutes_left or 0) > _MINUTES_AFTER_THE_HISTORY and view.turns_left > 4
        if has_time and (question := in_section("qa")) != END_OF_HISTORY:
            return question
        return f"Examine: {in_section('physical_exam')}"

    return act
