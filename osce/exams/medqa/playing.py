"""Playing a row: the one message that the student, and then the examiner, is sent and answers."""

from functools import partial

from osce.agents.agent import Agent
from osce.agents.examiner import ModelExaminer, ask_for_verdict
from osce.agents.model_handle import Model
from osce.agents.prompts import Prompts, quoted
from osce.core.case import Case
from osce.core.errors import RunStopped
from osce.core.marks import Mark
from osce.core.messages import Message
from osce.core.rubric import RUBRIC_1
from osce.core.section import SECTIONS
from osce.core.text import counted
from osce.core.transcript import Ending, Exchange, SectionName, Turn
from osce.core.views import StudentView, examiner_view
from osce.engine.context import AttemptContext, TurnFailed
from osce.engine.journal.records import Played, Said
from osce.exams.medqa.case import CaseRow, MedqaCase, fill
from osce.exams.medqa.reply_text import flatten
from osce.exams.medqa.scores import mark_of, read_verdict
from osce.exams.medqa.station_cases import NOTHING, examiner_inputs, fixed_history, student_inputs
from osce.exams.station.marking import SILENT_MARK, mark_view
from osce.exams.station.sections.diagnosis import most_diagnosis_points
from osce.models.types import Request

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


STUDENT_REQUEST = Request((), defaults={"temperature": 0.9})


class RowPlayer:
    def __init__(self, case: MedqaCase, context: AttemptContext) -> None:
        self._case, self._context = case, context
        self._rows = {row.number: row for row in case.rows}
        self._state = context.journal.state

    async def play(self, number: int) -> None:
        row = self._rows[number]
        context = self._room_for_a_row()
        try:
            if number not in self._state.played:
                said = await self._said(row, context)
                context.journal.append(
                    Played(turn=turn_of(row, flatten(row.section, said.text), said.ending))
                )
            mark_row(self._case, row, context)
            await context.marks_in()
        except TurnFailed:
            pass  # The row stays unanswered, and the others go on.
        except RunStopped as reason:
            context.setup.stop(reason)

    async def finish(self) -> None:
        if self._rows.keys() <= self._state.played.keys():
            await self._context.finish()

    def _room_for_a_row(self) -> AttemptContext:
        """With agents of its own: one with a memory would carry later answers to earlier rows."""
        context = self._context
        return AttemptContext(context.setup, context.attempt, self._case.station, context.journal)

    async def _said(self, row: CaseRow, context: AttemptContext) -> Said:
        # Recorded words stand. To ask again could rewind the journal, and drop the later rows.
        if recorded := self._state.said.get((row.section, row.number)):
            return recorded
        view = student_view(self._case, row, context.setup.prompts, context.seed + row.number)
        return await context.student_says(view, row.number, STUDENT_REQUEST)


def turn_of(row: CaseRow, answer: str, ending: Ending = "complete") -> Turn:
    return Turn(
        number=row.number,
        section=row.section,
        student=answer,
        cue=row.cue,
        ending="empty" if ending == "complete" and not answer.strip() else ending,
    )


EXAMINER_REQUEST = Request((), defaults={"temperature": 0}, urgent=False)


def mark_recorded(case: MedqaCase, context: AttemptContext) -> None:
    played = context.journal.state.played
    if context.setup.manifest.student.kind == "imported" and len(played) < len(case.rows):
        context.setup.notify(
            f"In {context.attempt}, the imported files have no answer to "
            f"{counted(len(case.rows) - len(played), 'row')}, and no call can supply one."
        )
    if any(examiner.kind == "imported" for examiner in context.setup.grading.examiners):
        return  # A model of the same name today is another examiner, and gets its own grading.
    for row in case.rows:
        if row.number in played:
            mark_row(case, row, context)


def mark_row(case: MedqaCase, row: CaseRow, context: AttemptContext) -> None:
    turn = context.journal.state.played[row.number]

    async def mark(examiner: Agent, model: Model) -> Mark:
        if not turn.student.strip():
            return SILENT_MARK
        if case.station and not isinstance(examiner, ModelExaminer):
            return await _by_checklist(case.station, row, turn, examiner, model)
        asked = [Message("user", examiner_prompt(case, row, context.setup.prompts, turn.student))]
        verdict = await ask_for_verdict(model, asked, asked, partial(read_verdict, row.section))
        return mark_of(verdict, row.section, case)

    context.examine(turn, mark, EXAMINER_REQUEST)


async def _by_checklist(
    station: Case, row: CaseRow, turn: Turn, examiner: Agent, model: Model
) -> Mark:
    """The live station's mark, on this protocol's scale."""
    view = examiner_view(station, (*fixed_history(station, row), turn), RUBRIC_1)
    mark = await mark_view(view, examiner, model)
    return mark.model_copy(update=_rescaled(mark, station, row))


def _rescaled(mark: Mark, station: Case, row: CaseRow) -> dict[str, object]:
    if row.section == "qa":
        asked = {item.id for item in station.history[: row.turn - 1]}
        if mark.items and asked.issuperset(mark.items):
            return {"score": 0.0, "reason": f"{mark.reason} That has been asked.", "items": ()}
        return {}
    percent = SECTIONS[row.section].score(station, [mark], RUBRIC_1)
    if row.section != "diagnosis":
        return {"score": percent}
    most = most_diagnosis_points(station, RUBRIC_1)
    return {"score": round(percent * most / 100, 6)}
