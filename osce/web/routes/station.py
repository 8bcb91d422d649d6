"""Sitting a station, and its debrief."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response
from starlette.datastructures import ImmutableMultiDict

from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.engine.presentation import transcript_of
from osce.engine.run import load_run
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_info import GRACE_SECONDS
from osce.web.forms import MOST_IN_A_QUESTION, BadForm, Form, answer_in, typed_in
from osce.web.pages import Posted, Visit, Visiting, go_to
from osce.web.station_page import station_page

router = APIRouter(prefix="/attempts/{attempt_id}")

PATIENCE_SECONDS = 3
"""How long a request waits for the patient. After that, the page says so and looks again."""

_NO_DRAFT: Form = ImmutableMultiDict()


async def _own_attempt(attempt_id: str, visit: Visiting) -> BrowserAttempt:
    attempt = visit.site.attempts.find(visit.visitor.id, attempt_id)
    if attempt is None:
        raise HTTPException(404, "There is no such attempt in this browser.")
    await attempt.visit(PATIENCE_SECONDS)
    return attempt


OwnAttempt = Annotated[BrowserAttempt, Depends(_own_attempt)]


@router.get("")
async def show(visit: Visiting, attempt: OwnAttempt) -> Response:
    if attempt.is_finished and not attempt.is_working:
        return await asyncio.to_thread(_debrief, visit, attempt, _earlier(visit, attempt))
    return _station(visit, attempt)


# In these the form comes before the attempt, so that nothing is awaited between the two.
@router.post("")
async def answer(visit: Visiting, form: Posted, attempt: OwnAttempt) -> Response:
    try:
        if not visit.site.messages.allows(visit.visitor.id):
            raise BadForm(
                "That is too many messages at once. Wait a moment, and send it again.", 429
            )
        if attempt.view and form.get("step") == str(attempt.step):
            attempt.say(answer_in(form, attempt.view.section))
            await attempt.visit(PATIENCE_SECONDS)
        elif not (attempt.is_finished or _is_repeat(attempt, form)):
            raise BadForm(_why_late(attempt), 409)
    except BadForm as fault:
        return _station(visit, attempt, form, fault)
    return _back_to(attempt)


@router.post("/retry")
async def retry(visit: Visiting, form: Posted, attempt: OwnAttempt) -> Response:
    if not visit.site.messages.allows(visit.visitor.id):
        raise HTTPException(429, "That is too many tries at once. Wait a moment.")
    if "reword" in form:
        attempt.take_back()
    visit.site.attempts.try_again(attempt)
    return _back_to(attempt)


@router.post("/end")
async def end(attempt: OwnAttempt) -> Response:
    attempt.give_up()
    return _back_to(attempt)


def _back_to(attempt: BrowserAttempt) -> Response:
    return go_to(f"/attempts/{attempt.info.id}")


def _is_repeat(attempt: BrowserAttempt, form: Form) -> bool:
    """Whether the journal already has this very answer, as after a double click."""
    answered = {str(step): said for step, said in enumerate(attempt.state.said.values())}
    said = answered.get(form.get("step", ""))
    return said is not None and said.text == answer_in(form, said.section)


def _why_late(attempt: BrowserAttempt) -> str:
    if attempt.info.timed_out:
        return "That was not added, because the time for it had run out."
    return "That was not added, because the station had moved on, perhaps in another tab."


def _station(
    visit: Visit, attempt: BrowserAttempt, draft: Form = _NO_DRAFT, fault: BadForm | None = None
) -> Response:
    station = station_page(attempt)
    fits = draft.get("section") == station.stage
    return visit.page(
        "station",
        fault.status if fault else 200,
        station=station,
        notice=str(fault or ""),
        draft=draft if fits else _NO_DRAFT,
        unsent="" if fits else typed_in(draft),
        most_items=MOST_ITEMS_A_TURN,
        most_characters=MOST_IN_A_QUESTION,
        grace=GRACE_SECONDS,
    )


def _earlier(visit: Visit, attempt: BrowserAttempt) -> list[BrowserAttempt]:
    case = attempt.id_in_run.case
    if case in visit.withheld:
        raise HTTPException(
            403, "You are sitting this station again. Its debriefs open at the end."
        )
    return [
        other
        for other in visit.site.attempts.owned_by(visit.visitor.id)
        if other.id_in_run.case == case and other.info.started < attempt.info.started
    ]


def _debrief(visit: Visit, attempt: BrowserAttempt, earlier: list[BrowserAttempt]) -> Response:
    run = load_run(attempt.folder.path, attempt.grading.name)
    result = run.attempts[0]
    case = run.cases[result.case]
    summaries = [(other, visit.site.run_index.at(other.folder.path).summary) for other in earlier]
    return visit.page(
        "debrief",
        info=attempt.info,
        run=run,
        attempt=result,
        case=case,
        transcript=transcript_of(run, result),
        earlier=[pair for pair in summaries if pair[1]],
        on_offer=case.id in visit.site.attempts.cases,
    )
