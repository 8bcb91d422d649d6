"""A circuit, for its candidates and for the teacher."""

import asyncio
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import ValidationError
from starlette.datastructures import ImmutableMultiDict

from osce.core.text import counted, one_line
from osce.engine.presentation.transcript import transcript_of
from osce.engine.saved_run import load_run
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_info import Review
from osce.web.circuit_results import CircuitResults, workbook
from osce.web.forms import MOST_IN_A_NAME, BadForm, Form, line_of
from osce.web.pages import PageVisit, Posted, Visiting, go_to
from osce.web.review import reviewed
from osce.web.routes.login import sign_in

candidates = APIRouter()
teachers = APIRouter(prefix="/circuit")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_REVIEW_FAULTS = {
    "by": "A review is saved under a name. Give yours.",
    "overall": "Give an overall score from 0 to 100, or leave it empty.",
}


async def _results(visit: Visiting) -> CircuitResults:
    assert visit.site.circuit
    return CircuitResults(visit.site.circuit, visit.site.attempts, visit.site.run_index)


Results = Annotated[CircuitResults, Depends(_results)]


@candidates.get("/")
async def own_stations(visit: Visiting, results: Results) -> Response:
    if not (candidate := visit.candidate):
        return visit.page("candidate", candidate=None, notice="")
    options = visit.site.attempts.options
    own = visit.site.attempts.by_case(candidate.owner)
    is_released = results.circuit.is_released
    return visit.page(
        "candidate",
        candidate=candidate,
        stations=[(own.get(case), options.times(case)) for case in results.circuit.file.cases],
        standing=await asyncio.to_thread(results.standing_of, candidate) if is_released else None,
    )


@candidates.post("/code")
async def enter(request: Request, visit: Visiting, form: Posted, results: Results) -> Response:
    wrong, address = visit.site.wrong_tokens, visit.visitor.address
    if wrong.is_spent(address):
        notice = "Too many wrong codes. Wait a minute, and try again."
        return visit.page("candidate", 429, candidate=None, notice=notice)
    if not (candidate := results.circuit.with_code(form.get("code", ""))):
        wrong.allows(address)
        notice = "That code is not right. Check it against your slip."
        return visit.page("candidate", 403, candidate=None, notice=notice)
    return sign_in(request, candidate.secret, visit.site.access.token, "/")


@candidates.post("/attempts")
async def start(visit: Visiting, form: Posted, results: Results) -> Response:
    """The form names the station, so that a stale tab cannot start the next one's clock."""
    attempts, candidate, circuit = visit.site.attempts, visit.candidate, results.circuit
    if candidate is None or circuit.is_released:
        return go_to("/")
    done = attempts.finished_cases(candidate.owner)
    left = [(n, case) for n, case in enumerate(circuit.file.cases, 1) if case not in done]
    if not left or form.get("station") != str(left[0][0]):
        return go_to("/")
    case = attempts.cases[left[0][1]]
    attempt = await attempts.admit(candidate.owner, candidate.name, case, "exam", False)
    return go_to(f"/attempts/{attempt.info.id}")


@teachers.get("")
def the_class(visit: Visiting, results: Results, marker: str = "") -> Response:
    return visit.page("circuit", results=results, marker=marker)


@teachers.get("/codes")
def codes(request: Request, visit: Visiting) -> Response:
    token = visit.site.access.token
    address = str(request.base_url) + (f"?{urlencode({'token': token})}" if token else "")
    return visit.page("codes", address=address)


@teachers.get("/results.xlsx")
def download(results: Results) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{results.circuit.folder.name}.xlsx"'}
    return Response(workbook(results), headers=headers, media_type=_XLSX)


@teachers.post("/release")
async def release(visit: Visiting, form: Posted, results: Results) -> Response:
    if "withdraw" in form:
        results.circuit.release(False)
        return go_to("/circuit")
    entries = await asyncio.to_thread(lambda: results.entries)
    if any(entry.is_open for entry in entries):
        raise HTTPException(
            409, "Someone is still at a station. Wait for them, or close their attempt."
        )
    doubts = {
        "not been sat, and will count as failed": sum(not entry.attempt for entry in entries),
        "not been read for safety": len(results.unread),
    }
    if any(doubts.values()) and "anyway" not in form:
        return visit.page(
            "choice",
            409,
            heading="Release the results now?",
            message=" ".join(
                f"{counted(n, 'station')} {'has' if n == 1 else 'have'} {what}."
                for what, n in doubts.items()
                if n
            ),
            back=("/circuit", "Not yet"),
            onward=("/circuit/release", "Release them", {"anyway": "1"}),
        )
    results.circuit.release(True)
    return go_to("/circuit")


@teachers.post("/mark")
async def mark_again(visit: Visiting, results: Results) -> Response:
    for entry in await asyncio.to_thread(lambda: results.entries):
        if entry.attempt and entry.result and entry.result.unscored:
            visit.site.attempts.try_again(entry.attempt)
            await entry.attempt.visit(0)
    return go_to("/circuit")


@teachers.get("/review")
def next_unread(results: Results, marker: str = "") -> Response:
    unread = [entry.attempt.info.id for entry in results.unread if entry.attempt]
    place = f"/review/{unread[0]}" if unread else ""
    return go_to(f"/circuit{place}?{urlencode({'marker': marker})}")


@teachers.get("/review/{attempt_id}")
def one_attempt(visit: Visiting, results: Results, attempt_id: str, marker: str = "") -> Response:
    attempt = _finished(visit, attempt_id)
    last = attempt.info.reviews[-1].model_dump(exclude_none=True) if attempt.info.reviews else {}
    form = ImmutableMultiDict({name: str(value) for name, value in last.items()} | {"by": marker})
    return _review_page(visit, results, attempt, form)


@teachers.post("/review/{attempt_id}")
def review(visit: Visiting, form: Posted, results: Results, attempt_id: str) -> Response:
    attempt = _finished(visit, attempt_id)
    try:
        attempt.add_review(given := _review_in(form, attempt))
    except BadForm as fault:
        return _review_page(visit, results, attempt, form, fault)
    place = "/review" if "call" in form else f"/review/{attempt_id}"
    return go_to(f"/circuit{place}?{urlencode({'marker': given.by})}")


def _finished(visit: PageVisit, attempt_id: str) -> BrowserAttempt:
    attempt = visit.site.attempts.with_id(attempt_id)
    if not (attempt and attempt.is_finished):
        raise HTTPException(404, "There is no such finished attempt in this circuit.")
    return attempt


def _review_in(form: Form, attempt: BrowserAttempt) -> Review:
    """`call` is the button that judges safety and goes on to the next plan."""
    fields = {name: line_of(form.get(name, "")) for name in Review.model_fields if name != "at"}
    fields |= {"by": one_line(fields["by"], MOST_IN_A_NAME)}
    fields["safety"] = form.get("call") or fields["safety"]
    try:
        given = Review.model_validate({name: text for name, text in fields.items() if text})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise BadForm(_REVIEW_FAULTS.get(name, f"Correct or shorten the field '{name}'.")) from None
    replaces_marks = given.overall is not None or given.passed is not None
    if replaces_marks and not given.reason:
        raise BadForm("Your mark replaces the examiner's, on record. Give a reason for it.")
    safety = given.safety or load_run(attempt.folder.path).attempts[0].safety
    if safety == "unsafe" and (given.passed or given.overall):
        raise BadForm("An unsafe station fails and scores 0. Call it safe, or clear your mark.")
    return given


def _review_page(
    visit: PageVisit,
    results: CircuitResults,
    attempt: BrowserAttempt,
    form: Form,
    fault: BadForm | None = None,
) -> Response:
    run = load_run(attempt.folder.path)
    return visit.page(
        "review",
        fault.status if fault else 200,
        info=attempt.info,
        run=run,
        transcript=transcript_of(run, reviewed(run, run.attempts[0], attempt.info.reviews)),
        unread=len(results.unread),
        form=form,
        notice=str(fault or ""),
    )
