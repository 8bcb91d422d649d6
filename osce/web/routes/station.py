"""Sitting a station, and its debrief."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Response
from starlette.datastructures import ImmutableMultiDict

from osce.core.transcript import MOST_ITEMS_A_TURN
from osce.engine.run import load_run
from osce.exams.station.missed import missed_items
from osce.web.answers import MOST_IN_A_QUESTION, BadForm, Form, answer_in, typed_in
from osce.web.pages import Posted, Visit, Visiting, go_to
from osce.web.scene import scene_of
from osce.web.seat import Seat
from osce.web.ticket import GRACE_SECONDS

router = APIRouter(prefix="/attempts/{seat_id}")

PATIENCE_SECONDS = 3
"""How long a request waits for the patient. After that, the page says so and looks again."""

_NO_DRAFT: Form = ImmutableMultiDict()


async def _own_seat(seat_id: str, visit: Visiting) -> Seat:
    seat = visit.site.hall.seat(visit.visitor.id, seat_id)
    if seat is None:
        raise HTTPException(404, "There is no such attempt in this browser.")
    await seat.visit(PATIENCE_SECONDS)
    return seat


OwnSeat = Annotated[Seat, Depends(_own_seat)]


@router.get("")
async def show(visit: Visiting, seat: OwnSeat) -> Response:
    if seat.is_finished and not seat.is_working:
        return await asyncio.to_thread(_debrief, visit, seat, _earlier(visit, seat))
    return _station(visit, seat)


# In these the form comes before the seat, so that nothing is awaited between the two.
@router.post("")
async def answer(visit: Visiting, form: Posted, seat: OwnSeat) -> Response:
    try:
        if not visit.site.messages.allows(visit.visitor.id):
            raise BadForm(
                "That is too many messages at once. Wait a moment, and send it again.", 429
            )
        if seat.view and form.get("step") == str(seat.step):
            seat.say(answer_in(form, seat.view.section))
            await seat.visit(PATIENCE_SECONDS)
        elif not (seat.is_finished or _is_repeat(seat, form)):
            raise BadForm(_why_late(seat), 409)
    except BadForm as fault:
        return _station(visit, seat, form, fault)
    return _back_to(seat)


@router.post("/retry")
async def retry(visit: Visiting, form: Posted, seat: OwnSeat) -> Response:
    if not visit.site.messages.allows(visit.visitor.id):
        raise HTTPException(429, "That is too many tries at once. Wait a moment.")
    if "reword" in form:
        seat.take_back()
    visit.site.hall.try_again(seat)
    return _back_to(seat)


@router.post("/end")
async def end(seat: OwnSeat) -> Response:
    seat.give_up()
    return _back_to(seat)


def _back_to(seat: Seat) -> Response:
    return go_to(f"/attempts/{seat.ticket.id}")


def _is_repeat(seat: Seat, form: Form) -> bool:
    """Whether the journal already has this very answer, as after a double click."""
    answered = {str(step): said for step, said in enumerate(seat.state.said.values())}
    said = answered.get(form.get("step", ""))
    return said is not None and said.text == answer_in(form, said.section)


def _why_late(seat: Seat) -> str:
    if seat.ticket.timed_out:
        return "That was not added, because the time for it had run out."
    return "That was not added, because the station had moved on, perhaps in another tab."


def _station(
    visit: Visit, seat: Seat, draft: Form = _NO_DRAFT, fault: BadForm | None = None
) -> Response:
    scene = scene_of(seat)
    fits = draft.get("section") == scene.stage
    return visit.page(
        "station",
        fault.status if fault else 200,
        scene=scene,
        notice=str(fault or ""),
        draft=draft if fits else _NO_DRAFT,
        unsent="" if fits else typed_in(draft),
        most_items=MOST_ITEMS_A_TURN,
        most_characters=MOST_IN_A_QUESTION,
        grace=GRACE_SECONDS,
    )


def _earlier(visit: Visit, seat: Seat) -> list[Seat]:
    case = seat.attempt.case
    if case in visit.withheld:
        raise HTTPException(
            403, "You are sitting this station again. Its debriefs open at the end."
        )
    return [
        other
        for other in visit.site.hall.seats_of(visit.visitor.id)
        if other.attempt.case == case and other.ticket.started < seat.ticket.started
    ]


def _debrief(visit: Visit, seat: Seat, earlier: list[Seat]) -> Response:
    run = load_run(seat.folder.path, seat.grading.name)
    attempt = run.attempts[0]
    case = run.cases[attempt.case]
    summaries = [(other, visit.site.shelf.at(other.folder.path).summary) for other in earlier]
    return visit.page(
        "debrief",
        ticket=seat.ticket,
        run=run,
        attempt=attempt,
        case=case,
        missed=missed_items(case, attempt),
        earlier=[pair for pair in summaries if pair[1]],
        on_offer=case.id in visit.site.hall.cases,
    )
