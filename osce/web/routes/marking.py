"""Marking blind. Nothing here may name a run, since its folder is named for the student."""

import asyncio
import re
from dataclasses import replace
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import ImmutableMultiDict

from osce.core.errors import OsceError
from osce.core.section import SECTIONS
from osce.core.text import one_line
from osce.core.transcript import MOST_ITEMS_A_TURN, Turn
from osce.core.views import Verdict
from osce.language.name_masking import MASK
from osce.web.blind_marking import CheckedMark, PaperMarking, marking_of, papers_on
from osce.web.forms import MOST_IN_A_NAME, MOST_IN_A_QUESTION, BadForm, Form, line_of
from osce.web.pages import Paged, PageVisit, Posted, Visiting, go_to

router = APIRouter(prefix="/marking")


@router.get("")
def papers(visit: Visiting, marker: str = "", page: int = 1) -> Response:
    marker = one_line(marker, MOST_IN_A_NAME)
    found = papers_on(visit.site.run_index, visit.withheld) if marker else []
    sitting = visit.site.attempts.in_progress(visit.visitor.id).values()
    return visit.page("papers", marker=marker, paged=Paged(found, page), sitting=sitting)


@router.get("/{key}")
def first_unmarked(visit: Visiting, key: str, marker: str = "") -> Response:
    marking = _open(visit, key, marker)
    return _go_on(marking, key, marking.next_unmarked() or marking.numbers[0])


@router.get("/{key}/{number}")
def one_turn(visit: Visiting, key: str, number: int, marker: str = "") -> Response:
    marking = _open(visit, key, marker, number)
    saved = marking.marks.get(number)
    form = _as_form(marking, number)
    return _page(visit, marking, key, number, form, CheckedMark(saved) if saved else None)


@router.post("/{key}/{number}")
async def save(visit: Visiting, form: Posted, key: str, number: int, marker: str = "") -> Response:
    marking = await asyncio.to_thread(_open, visit, key, marker, number)
    try:
        checked = await _checked(marking, number, form)
    except BadForm as fault:
        return _page(visit, marking, key, number, form, None, fault)
    if "preview" in form:
        return _page(visit, marking, key, number, form, checked)
    if checked.changes and form.get("seen") != checked.stamp:
        unseen = BadForm("Not saved yet. Read what will count, and save again to accept it.")
        return _page(visit, marking, key, number, form, checked, unseen)
    try:
        marking.save(number, checked.mark)
    except (OsceError, OSError):
        busy = BadForm("The mark was not saved: the attempt is in use, or the disk is full.", 409)
        return _page(visit, marking, key, number, form, checked, busy)
    return _go_on(marking, key, marking.next_unmarked(after=number))


def _open(visit: PageVisit, key: str, marker: str, number: int | None = None) -> PaperMarking:
    if not (marker := one_line(marker, MOST_IN_A_NAME)):
        raise HTTPException(422, "Marks are saved under a name. Give yours under Mark blind.")
    paper = next((p for p in papers_on(visit.site.run_index, visit.withheld) if p.key == key), None)
    if paper is None:
        raise HTTPException(404, "There is no such attempt, or you are sitting its station.")
    marking = marking_of(paper, marker)
    if number is not None and number not in marking.numbers:
        raise HTTPException(404, "This attempt has no such turn.")
    return marking


def _go_on(marking: PaperMarking, key: str, number: int | None) -> Response:
    place = f"/{key}/{number}" if number else ""
    return go_to(f"/marking{place}?{urlencode({'marker': marking.marker})}")


def _page(
    visit: PageVisit,
    marking: PaperMarking,
    key: str,
    number: int,
    form: Form,
    checked: CheckedMark | None,
    fault: BadForm | None = None,
) -> Response:
    return visit.page(
        "mark",
        fault.status if fault else 200,
        marking=marking,
        key=key,
        number=number,
        dialogue=marking.dialogue(number),
        form=form,
        checked=checked,
        notice=str(fault or ""),
        most_items=MOST_ITEMS_A_TURN,
    )


async def _checked(marking: PaperMarking, number: int, form: Form) -> CheckedMark:
    verdict = _verdict(form, marking.turn(number))
    checked = await marking.check(number, verdict)
    if checked.mark.items is None and ("item" in form or form.get("needless")):
        unused = "The rating stands, so the checklist is not saved. Clear the rating to use it."
        return replace(checked, changes=(unused, *checked.changes))
    return checked


def _verdict(form: Form, turn: Turn) -> Verdict:
    top, given = SECTIONS[turn.section].max_score, form.get("score", "").strip()
    items = tuple(form.getlist("item"))
    if (given or top == 1) and not (re.fullmatch(r"[0-9]{1,3}", given) and int(given) <= top):
        raise BadForm(f"Give a whole score from 0 to {top}.")
    if top == 1 and items and not int(given):
        raise BadForm("Items count only with a score of 1. Change the score, or untick them.")
    if len(reason := line_of(form.get("reason", ""))) > MOST_IN_A_QUESTION:
        raise BadForm(f"Shorten the reason to {MOST_IN_A_QUESTION:,} characters.", 413)
    is_bare = given == "1" and not items if top == 1 else bool(given)
    needless = filter(None, map(line_of, form.get("needless", "").split(";")))
    harm = line_of(form.get("unsafe", "")).replace(MASK, "…") or turn.student
    return Verdict(
        int(given or 0),
        reason,
        None if is_bare else items,
        needless=() if is_bare else tuple(needless),
        unsafe={"safe": "", "unsafe": harm}.get(form.get("safety", "")),
    )


def _as_form(marking: PaperMarking, number: int) -> Form:
    if (mark := marking.marks.get(number)) is None:
        return ImmutableMultiDict()
    is_given = mark.items is None or SECTIONS[marking.turn(number).section].max_score == 1
    fields = {
        "score": f"{mark.score:g}" if is_given else "",
        "reason": mark.reason,
        "needless": "; ".join(mark.needless),
        "safety": mark.safety,
        "unsafe": line_of(marking.blind(mark.unsafe)),
    }
    return ImmutableMultiDict([*fields.items(), *(("item", item) for item in mark.items or ())])
