"""The server: listening, getting ready, the site's routes and who may use each, and error pages."""

import gc
import os
import socket
import sys
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import uvicorn
from fastapi import Depends, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from osce.core.errors import InputError, OsceError
from osce.engine.exam import EXAMS
from osce.engine.remaining_work import check_ready
from osce.engine.watcher import Watcher
from osce.web.access import Access, Guard
from osce.web.attempt_index import ServeOptions, learn_script, open_attempts
from osce.web.pages import TEMPLATES, Site, visit_of
from osce.web.routes import circuit, home, login, marking, runs, station
from osce.web.run_index import RunIndex


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such host"
        raise InputError(
            f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from error
    # Connections inherit this. Without it, each page's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(
    options: ServeOptions,
    access: Access,
    listener: socket.socket,
    log: Watcher,
    ready: Callable[[], None],
) -> None:
    """Until Ctrl-C."""
    check_writable(options.folder, "--runs")
    check_ready(options.plan.cast, options.plan.grading.limits)
    if options.circuit:
        options.circuit.open()
    app = create_app(options, access, log)
    _warm_up(options)
    # Each write to a socket lets a busy thread in, which by default then has 5 ms.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        ready()
        http_server(app).run([listener])


def http_server(app: ASGIApp) -> uvicorn.Server:
    config = uvicorn.Config(
        app, log_level="warning", server_header=False, ws="none", timeout_graceful_shutdown=5
    )
    return uvicorn.Server(config)


def check_writable(runs: Path, flag: str) -> None:
    try:
        runs.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=runs).close()
    except OSError as error:
        raise InputError(
            f"Cannot write in {runs}: {error.strerror}. Use another {flag}."
        ) from error


def _warm_up(options: ServeOptions) -> None:
    """Do now what would otherwise hold up the first people to arrive."""
    EXAMS[options.plan.manifest.protocol].graph()
    for name in TEMPLATES.list_templates():
        TEMPLATES.get_template(name)
    if options.plan.cast.needs_matcher:
        for case in options.plan.cases if options.circuit else options.plan.cases[:1]:
            learn_script(case)
    gc.freeze()  # A full collection would otherwise walk every library, while replies wait.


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
