"""The one message that the student, or the examiner, is sent for a row."""

from osce.agents.prompts import Prompts
from osce.agents.quoting import quoted
from osce.core.messages import Message
from osce.core.transcript import Exchange, SectionName
from osce.core.views import StudentView
from osce.exams.medqa.case import CaseRow, MedqaCase, fill
from osce.exams.medqa.station_cases import (
    NOTHING,
    examiner_inputs,
    fixed_history,
    student_inputs,
)

# The files do not say how these inputs are laid out, so each is shown as one exchange.
_ON_RECORD: dict[str, tuple[SectionName, str]] = {
    "chat_history": ("qa", "(takes the history)"),
    "pre_closure": ("physical_exam", "(examines the patient)"),
}


def student_view(case: MedqaCase, row: CaseRow, prompts: Prompts, seed: int) -> StudentView:
    if case.station:
        inputs = student_inputs(case.station, row)
        prompt = prompts.render(f"forced_student_{row.section}", **inputs)
        turns = tuple(turn.exchange for turn in fixed_history(case.station, row))
    else:
        assert row.student
        inputs = case.inputs(row.student)
        prompt = fill(case.template(row.student), inputs)
        turns = _on_record(inputs)
    return StudentView(
        section=row.section,
        doorway=inputs.get("opening", ""),
        task=prompt,
        messages=(Message("user", prompt),),
        turns=turns,
        question=row.cue if row.section == "closure" else "",
        seed=seed,
    )


def examiner_prompt(case: MedqaCase, row: CaseRow, prompts: Prompts, answer: str) -> str:
    if case.station:
        inputs = examiner_inputs(case.station, row)
        inputs[row.answer_name] = quoted("student", answer)
        return prompts.render(f"forced_examiner_{row.section}", **inputs)
    assert row.examiner
    return fill(case.template(row.examiner), case.inputs(row.examiner) | {row.answer_name: answer})


def _on_record(inputs: dict[str, str]) -> tuple[Exchange, ...]:
    return tuple(
        Exchange(section=section, student=action, reply=inputs[name])
        for name, (section, action) in _ON_RECORD.items()
        if inputs.get(name, NOTHING).strip() != NOTHING
    )
