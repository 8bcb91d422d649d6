"""Signing in and out."""

from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response

from osce.web.access import PASS_COOKIE, cookie, new_secret, pass_for
from osce.web.pages import PageVisit, Posted, Visiting, go_to

router = APIRouter()


class TokenNeeded(Exception):
    """The visitor is shown the form that asks for one."""


async def students_only(request: Request, visit: Visiting) -> None:
    if visit.visitor.rank == "stranger" or _linked_token(request, visit):
        raise TokenNeeded


async def teachers_only(request: Request, visit: Visiting) -> None:
    if _linked_token(request, visit):
        raise TokenNeeded
    if visit.visitor.rank == "teacher":
        return
    if not visit.site.access.teacher_token:
        raise HTTPException(
            403, "This page is the teacher's. Start with --teacher-token to open it."
        )
    raise TokenNeeded


def challenge(request: Request, visit: PageVisit) -> Response:
    """For a page that the visitor may not see yet. A link to it can carry the token."""
    if token := _linked_token(request, visit):
        return _enter(request, visit, token)
    return _ask_for_token(visit, 401 if visit.visitor.rank == "stranger" else 403)


def _linked_token(request: Request, visit: PageVisit) -> str:
    is_wanted = visit.site.access.token or visit.site.access.teacher_token
    return request.query_params.get("token", "") if is_wanted and request.method == "GET" else ""


def _ask_for_token(visit: PageVisit, status: int, notice: str = "") -> Response:
    return visit.page("enter", status, notice=notice)


@router.get("/enter")
async def token_form(visit: Visiting) -> Response:
    return _ask_for_token(visit, 200)


@router.post("/enter")
async def enter(request: Request, visit: Visiting, form: Posted) -> Response:
    return _enter(request, visit, form.get("token", "").strip())


def _enter(request: Request, visit: PageVisit, token: str) -> Response:
    site, visitor = visit.site, visit.visitor
    if site.wrong_tokens.is_spent(visitor.address):
        return _ask_for_token(visit, 429, "Too many wrong tokens. Wait a minute, and try again.")
    if not site.access.accepts(token):
        site.wrong_tokens.allows(visitor.address)
        return _ask_for_token(visit, 403, "That token is not right. Check it, and try again.")
    is_teacher = token == site.access.teacher_token
    # A student who follows a teacher must not be given the teacher's own attempts.
    secret = new_secret() if visitor.rank == "teacher" and not is_teacher else visitor.secret
    return sign_in(request, secret, token, visit.teachers_page if is_teacher else "/")


def sign_in(request: Request, secret: str, token: str, url: str) -> Response:
    """Make this browser the one with that secret, and with what that token opens."""
    request.state.visitor = replace(request.state.visitor, secret=secret)
    response = go_to(url)
    given = pass_for(secret, token) if token else ""
    response.headers.append("Set-Cookie", cookie(request, PASS_COOKIE, given))
    return response


@router.post("/leave")
async def sign_out(request: Request, visit: Visiting, form: Posted) -> Response:
    if visit.withheld and not visit.site.circuit and "anyway" not in form:
        return visit.page(
            "choice",
            409,
            heading="You have an attempt in progress",
            message="Once you sign out, this browser cannot go back to it.",
            back=("/", "Stay signed in"),
            onward=("/leave", "Sign out anyway", {"anyway": "1"}),
        )
    response = sign_in(request, new_secret(), "", "/")
    response.headers["Clear-Site-Data"] = '"storage"'
    return response
