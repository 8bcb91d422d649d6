"""The marking of a row: by its prompt for a model, and by the checklist for code."""

from functools import partial

from osce.agents.agent import Agent
from osce.agents.examiner import ModelExaminer, ask_for_verdict
from osce.agents.handle import Model
from osce.case import Case
from osce.checklist import checklist
from osce.errors import CallFailed
from osce.marks import Mark
from osce.messages import Message
from osce.models.types import Request
from osce.parsing.verdict import parse_verdict
from osce.protocols.forced.case import ForcedCase, Row
from osce.protocols.forced.stations import fixed_history
from osce.protocols.forced.verdicts import mark_of, read_verdict
from osce.protocols.forced.wording import examiner_prompt
from osce.protocols.live.marking import SILENCE, mark_from
from osce.protocols.room import Room
from osce.scoring import diagnosis_points, score_section
from osce.text import counted
from osce.transcript import Turn
from osce.verdict import Verdict, max_score
from osce.views import ExaminerView

EXAMINER_REQUEST = Request((), defaults={"temperature": 0}, urgent=False)


def mark_recorded(case: ForcedCase, room: Room) -> None:
    played = room.journal.state.played
    if room.setup.manifest.student.kind == "imported" and len(played) < len(case.rows):
        room.setup.notify(
            f"In {room.attempt}, the imported files have no answer to "
            f"{counted(len(case.rows) - len(played), 'row')}, and no call can supply one."
        )
    if any(examiner.kind == "imported" for examiner in room.setup.grading.examiners):
        return  # A model of the same name today is another examiner, and gets its own grading.
    for row in case.rows:
        if row.number in played:
            mark_row(case, row, room)


def mark_row(case: ForcedCase, row: Row, room: Room) -> None:
    turn = room.journal.state.played[row.number]

    async def mark(examiner: Agent, model: Model) -> Mark:
        if not turn.student.strip():
            return SILENCE
        if case.station and not isinstance(examiner, ModelExaminer):
            return await _by_checklist(case.station, row, turn, examiner, model)
        asked = [Message("user", examiner_prompt(case, row, room.setup.prompts, turn.student))]
        verdict = await ask_for_verdict(model, asked, asked, partial(read_verdict, row.section))
        return mark_of(verdict, row.section, case)

    room.examine(turn, mark, EXAMINER_REQUEST)


async def _by_checklist(station: Case, row: Row, turn: Turn, examiner: Agent, model: Model) -> Mark:
    """The live station's mark, on this protocol's scale."""
    turns = (*fixed_history(station, row), turn)
    view = ExaminerView(case=station, turns=turns, checklist=checklist(station, row.section))
    given = await examiner(view, model)
    top = max_score(row.section)
    verdict = parse_verdict(given, top) if isinstance(given, str) else given
    if not isinstance(verdict, Verdict) or not 0 <= verdict.score <= top:
        raise CallFailed(f"The examiner gave no verdict from 0 to {top}.", "unreadable")
    mark = await mark_from(verdict, view)
    return mark.model_copy(update=_rescaled(mark, station, row))


def _rescaled(mark: Mark, station: Case, row: Row) -> dict[str, object]:
    if row.section == "qa":
        asked = {item.id for item in station.history[: row.turn - 1]}
        if mark.items and asked.issuperset(mark.items):
            return {"score": 0.0, "reason": f"{mark.reason} That has been asked.", "items": ()}
        return {}
    percent = score_section(station, row.section, [mark])
    if row.section != "diagnosis":
        return {"score": percent}
    most = diagnosis_points(station, checklist(station, "diagnosis"))
    return {"score": round(percent * most / 100, 6)}
