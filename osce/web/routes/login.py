"""Asking for a token."""

from fastapi import APIRouter, HTTPException, Request, Response

from osce.web.access import pass_for
from osce.web.guard import PASS_COOKIE, cookie
from osce.web.pages import Posted, Visit, Visiting, go_to

router = APIRouter()


class TokenNeeded(Exception):
    """The visitor is shown the form that asks for one."""


async def students_only(visit: Visiting) -> None:
    if visit.visitor.rank == "stranger":
        raise TokenNeeded


async def teachers_only(visit: Visiting) -> None:
    if visit.visitor.rank == "teacher":
        return
    if not visit.site.access.teacher_token:
        raise HTTPException(
            403, "This page is the teacher's. Start with --teacher-token to open it."
        )
    raise TokenNeeded


def challenge(request: Request, visit: Visit) -> Response:
    """For a page that the visitor may not see yet. A link to it can carry the token."""
    if request.method == "GET" and (token := request.query_params.get("token")):
        return _enter(request, visit, token)
    return _ask_for_token(visit, 401 if visit.visitor.rank == "stranger" else 403)


def _ask_for_token(visit: Visit, status: int, notice: str = "") -> Response:
    return visit.page("enter", status, notice=notice)


@router.get("/enter")
async def token_form(visit: Visiting) -> Response:
    return _ask_for_token(visit, 200)


@router.post("/enter")
async def enter(request: Request, visit: Visiting, form: Posted) -> Response:
    return _enter(request, visit, form.get("token", "").strip())


def _enter(request: Request, visit: Visit, token: str) -> Response:
    site, visitor = visit.site, visit.visitor
    if site.wrong_tokens.is_spent(visitor.address):
        return _ask_for_token(visit, 429, "Too many wrong tokens. Wait a minute, and try again.")
    if not site.access.accepts(token):
        site.wrong_tokens.allows(visitor.address)
        return _ask_for_token(visit, 403, "That token is not right. Check it, and try again.")
    given = pass_for(visitor.secret, token)
    response = go_to("/runs" if site.access.rank_of(visitor.secret, given) == "teacher" else "/")
    response.headers.append("Set-Cookie", cookie(request, PASS_COOKIE, given))
    return response
