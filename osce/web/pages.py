"""Rendering a page, and what a route needs from its request."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Generic, TypeVar

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.datastructures import ImmutableMultiDict

from osce.core.marks import FLAG_NOTES
from osce.core.section import SECTIONS
from osce.core.text import counted, printable
from osce.core.transcript import END_OF_HISTORY
from osce.engine.exam import EXAMS
from osce.engine.presentation.labels import brief, shown, title
from osce.engine.presentation.result import HEADLINES, decision_of
from osce.web.access import MOST_WRONG_TOKENS, Access, RateLimit, Visitor
from osce.web.attempt_index import AttemptIndex
from osce.web.circuit import Circuit, CircuitCandidate
from osce.web.forms import Form
from osce.web.run_index import RunIndex

ROWS_A_PAGE = 100

T = TypeVar("T")


@dataclass(frozen=True)
class Site:
    attempts: AttemptIndex
    run_index: RunIndex
    access: Access
    messages: RateLimit = field(default_factory=lambda: RateLimit(60))
    """By browser."""
    drafts: RateLimit = field(default_factory=lambda: RateLimit(600))
    """By browser."""
    starts: RateLimit = field(default_factory=lambda: RateLimit(120))
    """By address, which a whole class may share."""
    wrong_tokens: RateLimit = field(default_factory=lambda: RateLimit(MOST_WRONG_TOKENS))
    """By address."""

    @property
    def circuit(self) -> Circuit | None:
        return self.attempts.options.circuit


@dataclass(frozen=True)
class PageVisit:
    site: Site
    visitor: Visitor
    path: str

    @property
    def withheld(self) -> set[str]:
        """The cases that this browser is sitting, whose keys it must not be shown."""
        return set(self.site.attempts.in_progress(self.visitor.id))

    @property
    def candidate(self) -> CircuitCandidate | None:
        return self.site.circuit.by_owner.get(self.visitor.id) if self.site.circuit else None

    @property
    def teachers_page(self) -> str:
        return "/circuit" if self.site.circuit else "/runs"

    def page(self, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
        html = TEMPLATES.get_template(f"{template}.html").render(
            values,
            rank=self.visitor.rank,
            path=self.path,
            circuit=self.site.circuit,
            is_signed_in=not self.site.circuit or self.candidate or self.visitor.rank == "teacher",
        )
        return HTMLResponse(printable(html), status)


@dataclass(frozen=True)
class Paged(Generic[T]):
    """One page of a long list."""

    everything: Sequence[T]
    wanted: int

    @property
    def pages(self) -> int:
        return max(1, math.ceil(len(self.everything) / ROWS_A_PAGE))

    @property
    def number(self) -> int:
        return min(max(self.wanted, 1), self.pages)

    @property
    def rows(self) -> Sequence[T]:
        return self.everything[(self.number - 1) * ROWS_A_PAGE : self.number * ROWS_A_PAGE]


async def visit_of(request: Request) -> PageVisit:
    return PageVisit(request.app.state.site, request.state.visitor, request.url.path)


async def _form_of(request: Request) -> Form:
    form = await request.form(max_files=0)
    return ImmutableMultiDict([(name, str(value)) for name, value in form.multi_items()])


Visiting = Annotated[PageVisit, Depends(visit_of)]
Posted = Annotated[Form, Depends(_form_of)]


def go_to(url: str) -> RedirectResponse:
    return RedirectResponse(url, 303)


def _when(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def _clock(seconds: float) -> str:
    minutes, rest = divmod(max(0, math.ceil(seconds)), 60)
    return f"{minutes}:{rest:02}"


TEMPLATES = Environment(
    loader=PackageLoader("osce.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(
    score=shown,
    brief=brief,
    named=title,
    counted=counted,
    when=_when,
    clock=_clock,
    figure="{:.4g}".format,
)
TEMPLATES.globals.update(
    headlines=HEADLINES,
    decision_of=decision_of,
    end_word=END_OF_HISTORY,
    exams=EXAMS,
    sections=SECTIONS,
    flag_notes=FLAG_NOTES,
)
