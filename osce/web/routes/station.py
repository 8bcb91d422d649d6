"""Sitting a station, and its debrief."""

import asyncio
import time
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response

from osce.core.section import SECTIONS, Section
from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.engine.presentation.transcript import transcript_of
from osce.engine.saved_run import load_run
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_info import GRACE_SECONDS
from osce.web.forms import (
    MOST_IN_A_QUESTION,
    BadForm,
    Form,
    answer_in,
    collected_from,
    silence_in,
    typed_in,
)
from osce.web.pages import PageVisit, Posted, Visiting, go_to
from osce.web.review import advice_on, reviewed
from osce.web.station_page import station_page

router = APIRouter(prefix="/attempts/{attempt_id}")

THINGS_TO_DO_BETTER = 3
PATIENCE_SECONDS = 3
"""How long a request waits for the patient. After that, the page says so and looks again."""


async def _own_attempt(attempt_id: str, visit: Visiting) -> BrowserAttempt:
    attempt = visit.site.attempts.find(visit.visitor.id, attempt_id)
    if attempt is None:
        raise HTTPException(404, "There is no such attempt in this browser.")
    return attempt


OwnAttempt = Annotated[BrowserAttempt, Depends(_own_attempt)]


@router.get("")
async def show(visit: Visiting, attempt: OwnAttempt) -> Response:
    await attempt.visit(0 if attempt.is_finished and attempt.is_slow else PATIENCE_SECONDS)
    if attempt.is_finished and visit.site.circuit and not visit.site.circuit.is_released:
        return go_to("/")
    if attempt.is_finished and (attempt.is_slow or not attempt.is_working):
        return await asyncio.to_thread(_debrief, visit, attempt, _earlier(visit, attempt))
    return _station(visit, attempt)


@router.post("/draft")
async def keep_draft(visit: Visiting, form: Posted, attempt: OwnAttempt) -> Response:
    if not visit.site.drafts.allows(visit.visitor.id):
        return Response(status_code=429)
    if not _is_current(attempt, form):
        return Response(status_code=409)
    attempt.drafts.keep(attempt.step, form)
    return Response(status_code=204)


@router.post("")
async def answer(visit: Visiting, form: Posted, attempt: OwnAttempt) -> Response:
    if _is_current(attempt, form) and "skip" not in form:
        attempt.drafts.keep(attempt.step, form)  # First, since the clock may be about to collect.
    await attempt.visit(PATIENCE_SECONDS)
    try:
        if not visit.site.messages.allows(visit.visitor.id):
            raise BadForm("That is too many messages at once. Wait a moment, and send again.", 429)
        if "collected" in form and _is_current(attempt, form):
            attempt.collect()
            await attempt.visit(PATIENCE_SECONDS)
        if attempt.view and _is_current(attempt, form):
            _hand_in(attempt, form, SECTIONS[attempt.view.section])
            await attempt.visit(PATIENCE_SECONDS)
        elif _is_current(attempt, form):
            raise BadForm("The station was not ready for that. It is kept: send it again.", 409)
        elif not _is_repeat(attempt, form):
            _refuse_late(attempt, form)
    except BadForm as fault:
        return _station(visit, attempt, form, fault)
    return _back_to(attempt)


@router.post("/retry")
async def retry(visit: Visiting, form: Posted, attempt: OwnAttempt) -> Response:
    if not visit.site.messages.allows(visit.visitor.id):
        raise HTTPException(429, "That is too many tries at once. Wait a moment.")
    await attempt.visit(PATIENCE_SECONDS)
    if "reword" in form:
        attempt.take_back()
    visit.site.attempts.try_again(attempt)
    return _back_to(attempt)


@router.post("/end")
async def end(attempt: OwnAttempt) -> Response:
    await attempt.give_up()
    return _back_to(attempt)


def _back_to(attempt: BrowserAttempt) -> Response:
    return go_to(f"/attempts/{attempt.info.id}")


def _is_current(attempt: BrowserAttempt, form: Form) -> bool:
    return form.get("step") == str(attempt.step) and not attempt.is_finished


def _hand_in(attempt: BrowserAttempt, form: Form, section: Section) -> None:
    text = answer_in(form, section)
    if "skip" in form:
        left = typed_in(form) or typed_in(attempt.drafts.at(attempt.step).form)
        attempt.drafts.set_aside(attempt.step + 1, left, "You left the section without it.")
    attempt.say(text)


def _is_repeat(attempt: BrowserAttempt, form: Form) -> bool:
    """Whether the journal already has this very answer, as after a double click."""
    answered = {str(step): said for step, said in enumerate(attempt.state.said.values())}
    if (said := answered.get(form.get("step", ""))) is None:
        return False
    section = SECTIONS[said.section]
    return said.text == (silence_in(section) if "skip" in form else collected_from(form, section))


def _refuse_late(attempt: BrowserAttempt, form: Form) -> None:
    """The words go back into their form if it is still there, and are otherwise set aside."""
    why = "That was not added, because the station had moved on, perhaps in another tab."
    if attempt.info.timed_out:
        why = "That was not added, because the time for it had run out."
    if not (attempt.view and attempt.view.section == form.get("section")):
        attempt.drafts.set_aside(attempt.step, typed_in(form), why)
    elif "skip" not in form:
        attempt.drafts.keep(attempt.step, form)
    if not attempt.is_finished:
        raise BadForm(why, 409)


def _station(
    visit: PageVisit,
    attempt: BrowserAttempt,
    sent: Form | None = None,
    fault: BadForm | None = None,
) -> Response:
    station = station_page(attempt)
    fits = sent is not None and sent.get("section") == station.stage
    is_set_aside = any(each.why == str(fault) for each in station.unsent[-1:]) and not fits
    return visit.page(
        "station",
        fault.status if fault else 200,
        station=station,
        notice="" if is_set_aside else str(fault or ""),
        draft=sent if fits else station.draft.form,
        typed=time.time() if fits else station.draft.typed,
        now=time.time(),
        most_items=MOST_ITEMS_A_TURN,
        most_characters=MOST_IN_A_QUESTION,
        grace=GRACE_SECONDS,
    )


def _earlier(visit: PageVisit, attempt: BrowserAttempt) -> list[BrowserAttempt]:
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


def _debrief(visit: PageVisit, attempt: BrowserAttempt, earlier: list[BrowserAttempt]) -> Response:
    run = load_run(attempt.folder.path, attempt.grading.name)
    result = reviewed(run, run.attempts[0], attempt.info.reviews)
    transcript = transcript_of(run, result)
    case = run.cases[result.case]
    summaries = [(other, visit.site.run_index.at(other.folder.path).summary) for other in earlier]
    return visit.page(
        "debrief",
        info=attempt.info,
        unsent=attempt.drafts.unsent,
        is_marking=attempt.is_working,
        run=run,
        attempt=result,
        case=case,
        transcript=transcript,
        advice=list(islice(advice_on(transcript), THINGS_TO_DO_BETTER)),
        earlier=[pair for pair in summaries if pair[1]],
        on_offer=case.id in visit.site.attempts.cases and not visit.site.circuit,
    )
