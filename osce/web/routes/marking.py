"""Marking blind. Nothing here may name a run, since its folder is named for the student."""

import asyncio
import re
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Response
from starlette.datastructures import ImmutableMultiDict

from osce.core.errors import OsceError
from osce.core.marks import Mark
from osce.core.section import SECTIONS
from osce.core.text import one_line
from osce.core.transcript import MOST_ITEMS_A_TURN, SectionName
from osce.core.views import Verdict
from osce.web.blind import Marking, papers_on
from osce.web.forms import MOST_IN_A_QUESTION, BadForm, Form, line_of
from osce.web.pages import Paged, Posted, Visit, Visiting, go_to
from osce.web.routes.home import MOST_IN_A_NAME

router = APIRouter(prefix="/marking")


@router.get("")
def papers(visit: Visiting, marker: str = "", page: int = 1) -> Response:
    marker = one_line(marker, MOST_IN_A_NAME)
    found = papers_on(visit.site.run_index, visit.withheld) if marker else []
    return visit.page("papers", marker=marker, paged=Paged(found, page))


@router.get("/{key}")
def first_unmarked(visit: Visiting, key: str, marker: str = "") -> Response:
    marking = _open(visit, key, marker)
    return _go_on(marking, key, marking.next_unmarked() or marking.numbers[0])


@router.get("/{key}/{number}")
def one_turn(visit: Visiting, key: str, number: int, marker: str = "") -> Response:
    marking = _open(visit, key, marker, number)
    return _page(visit, marking, key, number, _as_form(marking.marks.get(number)))


@router.post("/{key}/{number}")
async def save(visit: Visiting, form: Posted, key: str, number: int, marker: str = "") -> Response:
    marking = await asyncio.to_thread(_open, visit, key, marker, number)
    try:
        await marking.save(number, _verdict(form, marking.view(number).section))
    except BadForm as fault:
        return _page(visit, marking, key, number, form, fault)
    except (OsceError, OSError):
        busy = BadForm("The mark was not saved: the attempt is in use, or the disk is full.", 409)
        return _page(visit, marking, key, number, form, busy)
    return _go_on(marking, key, marking.next_unmarked(after=number))


def _open(visit: Visit, key: str, marker: str, number: int | None = None) -> Marking:
    if not (marker := one_line(marker, MOST_IN_A_NAME)):
        raise HTTPException(422, "Marks are saved under a name. Give yours under Mark blind.")
    paper = next((p for p in papers_on(visit.site.run_index, visit.withheld) if p.key == key), None)
    if paper is None:
        raise HTTPException(404, "There is no such attempt, or you are sitting its station.")
    marking = Marking(paper, marker)
    if number is not None and number not in marking.numbers:
        raise HTTPException(404, "This attempt has no such turn.")
    return marking


def _go_on(marking: Marking, key: str, number: int | None) -> Response:
    place = f"/{key}/{number}" if number else ""
    return go_to(f"/marking{place}?{urlencode({'marker': marking.marker})}")


def _page(
    visit: Visit, marking: Marking, key: str, number: int, form: Form, fault: BadForm | None = None
) -> Response:
    return visit.page(
        "mark",
        fault.status if fault else 200,
        marking=marking,
        key=key,
        number=number,
        dialogue=marking.dialogue(number),
        form=form,
        notice=str(fault or ""),
        most_items=MOST_ITEMS_A_TURN,
    )


def _verdict(form: Form, section: SectionName) -> Verdict:
    top, given, items = (
        SECTIONS[section].max_score,
        form.get("score", "").strip(),
        form.getlist("item"),
    )
    if not re.fullmatch(r"[0-9]{1,3}", given) or int(given) > top:
        raise BadForm(f"Give a whole score from 0 to {top}.")
    if section == "qa" and items and not int(given):
        raise BadForm("Items count only with a score of 1. Change the score, or untick them.")
    if len(reason := line_of(form.get("reason", ""))) > MOST_IN_A_QUESTION:
        raise BadForm(f"Shorten the reason to {MOST_IN_A_QUESTION:,} characters.", 413)
    needless = filter(None, map(line_of, form.get("needless", "").split(";")))
    return Verdict(int(given), reason, tuple(items), needless=tuple(needless))


def _as_form(mark: Mark | None) -> Form:
    if mark is None:
        return ImmutableMultiDict()
    fields = {
        "score": f"{mark.score:g}",
        "reason": mark.reason,
        "needless": "; ".join(mark.needless),
    }
    return ImmutableMultiDict([*fields.items(), *(("item", item) for item in mark.items or ())])
