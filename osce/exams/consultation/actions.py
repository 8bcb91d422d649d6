"""A student's actions: how each is written and read, its section, and the time that it takes."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.rubric import Rubric
from osce.core.section import SECTIONS, Section
from osce.core.text import words
from osce.core.transcript import END_OF_HISTORY, SectionName, Turn
from osce.core.views import ExaminerView, StudentView, Verdict
from osce.engine.journal.records import Said
from osce.exams.consultation.reactions import helpful_triggers
from osce.exams.station.sections.history import courteous_history
from osce.exams.station.sections.workup import WorkupSection
from osce.language.parsing.cleaning import without_thinking
from osce.language.parsing.student_turn import own_words, split_end
from osce.language.sentences import plain_lines

USUAL_MINUTES = 35
_WORDS_A_MINUTE = 150
_MINUTES_AFTER_THE_HISTORY = 8
_LABELS = {
    "qa": "Say",
    "physical_exam": "Examine",
    "orders": "Order",
    "treatment": "Treat",
    "note": "Finish",
}
_SECTION_OF = {label.lower(): section for section, label in _LABELS.items()} | {
    "ask": "qa",
    "exam": "physical_exam",
    "investigate": "orders",
    "prescribe": "treatment",
}
_LABEL = re.compile(
    rf"^[^\w\n]{{0,6}}({'|'.join(_SECTION_OF)})[*_` ]{{0,4}}(?:[:：][*_`]{{0,3}}|\Z)", re.I | re.M
)
_IS_REASONABLE = "0 or 1. Give 1 if it is reasonable for this patient, given what was known."
_HOW = "Speak, or begin your turn with Examine:, Order:, Treat: or Finish:."


class ActionSection(Section):
    """What the student is asked in. A turn stays in it only if it does nothing in the room."""

    name, title = "consultation", "Consultation"
    is_marked = False
    repeats = True
    replier = "Examiner"
    form = "line"
    actions = {
        "Say": "Ask or tell the patient",
        "Examine": "Maneuver - because reason",
        "Order": "Tests, by name",
        "Treat": "What you give, with any dose",
    }
    hint = (
        "Speak to the patient, or write Examine: MANEUVER - because REASON, Order: TESTS, or "
        f"Treat: WHAT YOU GIVE. Type {END_OF_HISTORY} to leave and write your note."
    )

    def reference(self, case: Case, view: StudentView) -> str:
        """Tests and triggers come first, since a patient may be getting worse."""
        greeting, *questions = courteous_history(case)
        actions = [
            greeting,
            written("orders", SECTIONS["workup"].reference(case, view)),
            *(trigger.example for trigger in helpful_triggers(case)),
            *questions,
            written("physical_exam", SECTIONS["physical_exam"].reference(case, view)),
            SECTIONS["closure"].reference(case, view),
            written("note", SECTIONS["note"].reference(case, view)),
        ]
        return [action for action in actions if action][len(view.turns)]

    def keyless_turn(self, student: Callable[[StudentView], str], view: StudentView) -> str:
        """It asks until it ends the history, and then examines, orders, explains and finishes."""

        def in_section(name: SectionName) -> str:
            return student(replace(view, section=name))

        done = [turn.section for turn in view.turns]
        if "orders" in done[:-1]:
            return SECTIONS["note"].keyless_turn(student, view)
        if "orders" in done:
            return in_section("closure")
        if "physical_exam" in done:
            return f"Order: {in_section('workup')}"
        has_time = (view.minutes_left or 0) > _MINUTES_AFTER_THE_HISTORY and view.turns_left > 4
        if has_time and (question := in_section("qa")) != END_OF_HISTORY:
            return question
        return f"Examine: {in_section('physical_exam')}"


class OrdersSection(WorkupSection):
    name, title, position = "orders", "Tests", None
    is_marked = patient_answers = True
    max_score = 1

    def scale(self, rubric: Rubric) -> str:
        return _IS_REASONABLE


class TreatmentSection(Section):
    name, title = "treatment", "Treatment"
    patient_answers = gives_findings = True
    implied_verb = "Give "
    max_score = 1
    replier = "Nurse"

    def scale(self, rubric: Rubric) -> str:
        return _IS_REASONABLE

    def respond(
        self, turn: Turn, earlier: Sequence[Turn], case: Case, texts: Mapping[str, str]
    ) -> Turn:
        return turn.model_copy(update={"reply": "Done."})


class NoteSection(Section):
    """Its mark holds the differential, and the closure items of the whole consultation."""

    name, title = "note", "Note"
    patient_answers = holds_plan = True
    form = "differential"
    hint = (
        "Write your note: up to three diagnoses, each with the evidence for and against it, "
        "and then the plan and its urgency."
    )

    def reference(self, case: Case, view: StudentView) -> str:
        urgency = (case.closure and case.closure.urgency) or "routine"
        plan = f"Plan: as explained to the patient. Urgency: {urgency.replace('_', ' ')}."
        return f"{SECTIONS['diagnosis'].reference(case, view)}\n\n{plan}".strip()

    def keyless_turn(self, student: Callable[[StudentView], str], view: StudentView) -> str:
        return f"Finish: {student(replace(view, section='diagnosis'))}"

    def checklist(self, case: Case) -> dict[str, str]:
        return SECTIONS["diagnosis"].checklist(case) | SECTIONS["closure"].checklist(case)

    def scale(self, rubric: Rubric) -> str:
        return (
            "0 to 100, for the diagnosis, the explanation and the plan alike. Diagnoses count "
            "only in the note, an explanation only if it was said to the patient, and a step of "
            "the plan whether it was said, ordered, given or written."
        )

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        return SECTIONS["diagnosis"].check(mark, verdict, view)


SECTIONS.add(ActionSection(), OrdersSection(), TreatmentSection(), NoteSection())
LEAVES = "You leave the room."


def read_action(text: str) -> tuple[SectionName, str, str]:
    """The action's section and words, and the reply if it does nothing in the room."""
    if found := _read_literal(text):
        return *found, ""
    text = without_thinking(text)
    labels = list(_LABEL.finditer(text))
    sections = [_SECTION_OF[label[1].lower()] for label in labels]
    opens = bool(labels) and not text[: labels[0].start()].strip()
    if opens and sections[0] == "note":  # A note has headings of its own, such as `Exam:`.
        note = text[labels[0].end() :].strip()
        return ("note", note, "") if note else ("consultation", text, LEAVES)
    section = sections[0] if opens else "qa"
    if set(sections) - {section}:
        return "consultation", text, f"Nothing was done: take one kind of action a turn. {_HOW}"
    said, ends = split_end(own_words(_LABEL.sub("", text), is_spoken=section == "qa"))
    if words(said):
        return section, said, ""
    return "consultation", text, LEAVES if ends else f"Nothing was done: nothing was named. {_HOW}"


def turn_of(said: Said) -> Turn:
    """Once the note is asked for, whatever is written is the note."""
    section, action, reply = read_action(said.text)
    if said.section == "note" and section != "note":
        section, action, reply = "note", "" if reply == LEAVES else without_thinking(said.text), ""
    elif said.ending == "over_budget":
        reply = LEAVES
    return said.as_turn(action, reply=reply).model_copy(update={"section": section})


def written(section: SectionName, said: str) -> str:
    """The action as a student writes it. Empty if it has no words."""
    return f"{_LABELS[section]}: {said}" if said and section in _LABELS.keys() - {"qa"} else said


def literal(section: SectionName, said: str) -> str:
    """The action in a form that is read as it stands: no label or `END` in it has any effect."""
    return json.dumps({_LABELS[section].lower(): said}, ensure_ascii=False)


def _read_literal(text: str) -> tuple[SectionName, str] | None:
    with suppress(ValueError, RecursionError):
        said = json.loads(text.partition(": ")[2][:-1])
        for section in _LABELS:
            if isinstance(said, str) and literal(section, said) == text:
                return section, said
    return None


def unlabelled(section: SectionName, said: str) -> str:
    """Without the action's own label, which a student may write out of habit."""
    label = _LABEL.match(said := said.strip())
    is_own = label and _SECTION_OF[label[1].lower()] == section
    return said[label.end() :].strip() if label and is_own else said


def minutes_taken(turn: Turn) -> float:
    """Tests are run side by side, so a round takes as long however many it has."""
    if turn.section == "qa":
        return max(1, turn.asked or 0, round(2 * len(words(turn.student)) / _WORDS_A_MINUTE)) / 2
    if turn.section == "physical_exam":
        return max(1, len(plain_lines(turn.student)), len(turn.items or ())) / 2
    return {"orders": 2, "treatment": 1, "consultation": 0.5, "note": 0}[turn.section]


def minute_after(turn: Turn, earlier: Sequence[Turn]) -> float:
    return ((earlier and earlier[-1].minute) or 0) + minutes_taken(turn)


def minutes_left(case: Case, turns: Sequence[Turn]) -> float:
    return max(0, (case.minutes or USUAL_MINUTES) - ((turns and turns[-1].minute) or 0))
