"""Choosing a station."""

import asyncio
import random
import secrets

from fastapi import APIRouter, HTTPException, Request, Response

from osce.agents.cast import ANONYMOUS
from osce.core.case import Case
from osce.core.text import one_line
from osce.web.access import SECRET_COOKIE, cookie
from osce.web.attempt import SLOW_SECONDS, BrowserAttempt
from osce.web.attempt_info import Mode
from osce.web.forms import MOST_IN_A_NAME, Form
from osce.web.pages import PageVisit, Posted, Visiting, go_to

router = APIRouter()

DAYS_REMEMBERED = 180
_MOST_ATTEMPTS_LISTED = 50
# Each choice on the form: its mode, and whether marks are shown.
_CHOICES: dict[str, tuple[Mode, bool]] = {
    "exam": ("exam", False),
    "practice": ("practice", False),
    "marks": ("practice", True),
}


@router.get("/")
async def home(visit: Visiting) -> Response:
    attempts, run_index = visit.site.attempts, visit.site.run_index
    own = attempts.owned_by(visit.visitor.id)
    listed = [a for n, a in enumerate(own) if n < _MOST_ATTEMPTS_LISTED or not a.is_finished]
    summaries = await asyncio.to_thread(
        lambda: [run_index.at(a.folder.path).summary for a in listed]
    )
    name = own[0].folder.manifest.student.name if own else ""
    return visit.page(
        "home",
        exam=attempts.options,
        stations=[
            (case.specialty or "General", case.id, case.title) for case in attempts.cases.values()
        ],
        attempts=[pair for pair in zip(listed, summaries, strict=True) if pair[1]],
        name="" if name == ANONYMOUS else name,
        days_remembered=DAYS_REMEMBERED,
        draw=secrets.token_hex(8),
    )


@router.post("/attempts")
async def start(request: Request, visit: Visiting, form: Posted) -> Response:
    site, visitor = visit.site, visit.visitor
    if not (site.messages.allows(visitor.id) and site.starts.allows(visitor.address)):
        raise HTTPException(429, "Too many stations were started at once. Wait a moment.")
    if (choice := form.get("mode", "practice")) not in _CHOICES:
        raise HTTPException(422, "There is no such mode. Choose one on the home page.")
    name = one_line(form.get("name", ""), MOST_IN_A_NAME) or ANONYMOUS
    case, (mode, marks_shown) = _chosen(visit, form), _CHOICES[choice]
    earlier = site.attempts.in_progress(visitor.id).get(case.id)
    if earlier and (earlier.info.mode, earlier.marks_shown) != (mode, marks_shown):
        if "instead" not in form:
            return _ask_which(visit, earlier, {**form, "case": case.id, "instead": "1"})
        await earlier.give_up()
        await earlier.visit(2 * SLOW_SECONDS)
    attempt = await site.attempts.admit(visitor.id, name, case, mode, marks_shown)
    response = go_to(f"/attempts/{attempt.info.id}")
    if "remember" in form:
        kept = cookie(request, SECRET_COOKIE, visitor.secret, DAYS_REMEMBERED)
        response.headers.append("Set-Cookie", kept)
    return response


def _ask_which(visit: PageVisit, earlier: BrowserAttempt, fields: dict[str, str]) -> Response:
    return visit.page(
        "choice",
        409,
        heading="You have already begun this station",
        message=f"Your {earlier.info.mode} attempt at it is still open, in another mode.",
        back=(f"/attempts/{earlier.info.id}", "Continue it"),
        onward=("/attempts", "End it, and start anew", fields),
    )


def _chosen(visit: PageVisit, form: Form) -> Case:
    attempts = visit.site.attempts
    if wanted := form.get("case"):
        if wanted not in attempts.cases:
            raise HTTPException(404, "There is no such station. Choose one on the home page.")
        return attempts.cases[wanted]
    done = attempts.finished_cases(visit.visitor.id)
    fresh = [case for case in attempts.cases.values() if case.id not in done]
    # The form carries the seed, so that a double click draws the same station twice.
    return random.Random(form.get("draw")).choice(fresh or list(attempts.cases.values()))
