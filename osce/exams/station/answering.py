"""From a patient's answer to a turn of the transcript."""

import asyncio
from dataclasses import replace

from osce.agents.agent import Agent
from osce.agents.handle import Model
from osce.core.case import Case
from osce.core.text import well_formed
from osce.core.transcript import Manner, Turn
from osce.core.views import Answer, PatientView
from osce.exams.station.sections import findings_text
from osce.language.parsing.answer import parse_answer


async def answer(patient: Agent, model: Model, view: PatientView, turn: Turn, case: Case) -> Turn:
    given = _as_answer(await patient(view, model))
    examining = view.section == "physical_exam"
    lacking = given.items is None if examining else view.section == "qa" and not given.text
    if lacking:
        given = await _filled_in(given, view)
    items = _known_items(given, view)
    marked = given.score in (0, 1)
    return turn.model_copy(
        update={
            "reply": findings_text(case, items or ()) if examining else well_formed(given.text),
            "items": items,
            "manner": Manner(score=given.score or 0, reason=given.reason) if marked else None,
            "filled_in": lacking,
        }
    )


def _as_answer(given: object) -> Answer:
    if isinstance(given, str):
        return parse_answer(given)
    if not isinstance(given, Answer):
        raise TypeError(f"A patient returns text or an osce.Answer, not {type(given).__name__}.")
    return given


async def _filled_in(given: Answer, view: PatientView) -> Answer:
    from osce.agents.keyless.patient import scripted_patient

    # In a thread, because the first use loads the embedding model.
    scripted = await asyncio.to_thread(scripted_patient, view)
    return replace(given, text=scripted.text, items=scripted.items)


def _known_items(given: Answer, view: PatientView) -> tuple[str, ...] | None:
    if view.section == "closure":
        return ()
    if given.items is None:
        return None
    known = {i.id for i in (view.script.history if view.section == "qa" else view.script.findings)}
    return tuple(item for item in dict.fromkeys(map(str.lower, given.items)) if item in known)
