"""The site: its routes, who may use each, and its error pages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from osce.core.errors import OsceError
from osce.engine.watcher import Watcher
from osce.web.access import Access
from osce.web.attempt_index import ServeOptions, open_attempts
from osce.web.guard import Guard
from osce.web.pages import Site, visit_of
from osce.web.routes import circuit, home, login, marking, runs, station
from osce.web.run_index import RunIndex


def create_app(options: ServeOptions, access: Access, log: Watcher) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_attempts(options, log) as attempts:
            app.state.site = Site(attempts, RunIndex(options.runs), access)
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.log = log
    app.add_middleware(Guard, access=access)
    app.mount("/static", StaticFiles(packages=[("osce.web", "static")]))
    app.include_router(login.router)
    for router in (circuit.candidates if options.circuit else home.router, station.router):
        app.include_router(router, dependencies=[Depends(login.students_only)])
    for router in (runs.router, marking.router, *([circuit.teachers] if options.circuit else [])):
        app.include_router(router, dependencies=[Depends(login.teachers_only)])
    for kind in (login.TokenNeeded, HTTPException, RequestValidationError, OsceError, OSError):
        app.add_exception_handler(kind, _error_page)
    return app


async def _error_page(request: Request, error: Exception) -> Response:
    visit = await visit_of(request)
    if isinstance(error, login.TokenNeeded):
        return login.challenge(request, visit)
    if isinstance(error, HTTPException):
        return visit.page("error", error.status_code, message=error.detail)
    if isinstance(error, RequestValidationError):
        return visit.page("error", 404, message="There is no such page.")
    # The error names files, which is not for students, and would unblind a marker.
    if visit.visitor.rank == "teacher" and not visit.path.startswith("/marking"):
        return visit.page("error", 409, message=str(error))
    request.app.state.log.notice(str(error))
    message = "The files of this attempt cannot be read or written. The server's log says why."
    return visit.page("error", 409, message=message)
