"""The teacher's view of saved runs. These routes read many files, so they run in threads."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import HTMLResponse

from osce.engine.presentation.result import decision_of
from osce.engine.presentation.transcript import transcript_of
from osce.engine.saved_run import Run, load_run
from osce.web.pages import Paged, PageVisit, Posted, Visiting, go_to
from osce.web.routes.station import PATIENCE_SECONDS
from osce.web.run_index import ListedRun, RunOverview, title_of, tries_of

router = APIRouter()

# The report has its styles and scripts inline, so it is kept apart from the site's own pages.
_REPORT_POLICY = (
    "sandbox allow-scripts allow-downloads; default-src 'none'; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)


_KINDS: dict[str, Callable[[RunOverview], object]] = {
    "exams": lambda run: run.mode == "exam",
    "practice": lambda run: run.mode == "practice",
    "in progress": lambda run: run.is_being_sat,
    "failed": lambda run: any(
        a.outcome and decision_of(a.outcome) == "failed" for a in run.attempts
    ),
    "unsafe": lambda run: any(a.outcome and a.outcome.unsafe_acts for a in run.attempts),
    "not by people": lambda run: not run.mode,
}
_ORDERS: dict[str, Callable[[RunOverview], Any]] = {
    "newest": lambda run: -run.manifest.created.timestamp(),
    "oldest": lambda run: run.manifest.created,
    "student": lambda run: run.manifest.student.label.casefold(),
    "case": lambda run: run.attempts[0].title,
    "highest score": lambda run: (run.score is None, -(run.score or 0)),
    "lowest score": lambda run: (run.score is None, run.score),
}


@router.get("/runs")
def runs(
    visit: Visiting, page: int = 1, q: str = "", show: str = "all", sort: str = "newest"
) -> Response:
    everything = visit.site.run_index.runs()
    found = [run for run in everything if _mentions(run, q)]
    if is_wanted := _KINDS.get(show):
        found = [run for run in found if run.summary and is_wanted(run.summary)]
    place = _ORDERS.get(sort, _ORDERS["newest"])
    found.sort(key=lambda run: (False, place(run.summary)) if run.summary else (True,))
    return visit.page(
        "runs",
        paged=Paged(found, page),
        total=len(everything),
        tries=tries_of(everything),
        query={"q": q, "show": show, "sort": sort},
        choices={"show": ["all", *_KINDS], "sort": _ORDERS},
    )


def _mentions(run: ListedRun, wanted: str) -> bool:
    texts = [run.name]
    if summary := run.summary:
        manifest = summary.manifest
        texts += [manifest.student.label, manifest.bank.name, manifest.protocol, summary.examiner]
        texts += [attempt.title for attempt in summary.attempts]
    return all(word in " ".join(texts).casefold() for word in wanted.casefold().split())


@router.post("/close/{attempt_id}")
async def close(visit: Visiting, form: Posted, attempt_id: str) -> Response:
    """End an abandoned attempt. Its draft is handed in."""
    attempt, back = visit.site.attempts.with_id(attempt_id), visit.teachers_page
    if attempt is None:
        raise HTTPException(
            404,
            "That attempt was not begun on this server. Start it as it was, and close it there.",
        )
    if "sure" not in form:
        return visit.page(
            "choice",
            heading=f"Close the attempt of {attempt.folder.manifest.student.name}?",
            message="It is marked as it stands, and cannot be opened again.",
            back=(back, "Leave it open"),
            onward=(visit.path, "Close it", {"sure": "1"}),
        )
    await attempt.give_up(by_teacher=True)
    await attempt.visit(PATIENCE_SECONDS)
    return go_to(back)


@router.get("/runs/{key}")
def one_run(visit: Visiting, key: str, grading: str | None = None, page: int = 1) -> Response:
    listed, run = _open(visit, key, grading)
    rows = [
        (position, attempt, title_of(run, attempt))
        for position, attempt in enumerate(run.attempts, 1)
    ]
    return visit.page(
        "run", listed=listed, run=run, summary=run.exam.summary(run), paged=Paged(rows, page)
    )


@router.get("/runs/{key}/{position}")
def replay(
    visit: Visiting, key: str, position: int, grading: str | None = None, turn: int | None = None
) -> Response:
    listed, run = _open(visit, key, grading)
    if not 1 <= position <= len(run.attempts):
        raise HTTPException(404, "This run has no such attempt.")
    attempt = run.attempts[position - 1]
    _refuse_while_sitting(visit, run, attempt.case)
    return visit.page(
        "replay",
        listed=listed,
        run=run,
        attempt=attempt,
        transcript=transcript_of(run, attempt),
        upto=len(attempt.turns) if turn is None else min(max(turn, 0), len(attempt.turns)),
        stepping=turn is not None,
    )


@router.get("/report")
def report(
    visit: Visiting,
    keys: Annotated[list[str] | None, Query(alias="run")] = None,
    grading: str | None = None,
) -> Response:
    from osce.analysis.report.page import render_report

    if not keys:
        raise HTTPException(422, "No run was chosen. Go back, and tick one or more.")
    chosen = [_open(visit, key, grading)[1] for key in dict.fromkeys(keys)]
    for run in chosen:
        _refuse_while_sitting(visit, run, *run.cases)
    return HTMLResponse(render_report(chosen), headers={"Content-Security-Policy": _REPORT_POLICY})


@router.get("/results.csv")
def results(visit: Visiting) -> Response:
    from osce.web.results_csv import results_csv

    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return Response(results_csv(visit.site.run_index), headers=headers, media_type="text/csv")


def _open(visit: PageVisit, key: str, grading: str | None) -> tuple[ListedRun, Run]:
    listed = visit.site.run_index.find(key)
    if listed is None:
        raise HTTPException(404, "There is no such run in the runs folder.")
    if listed.summary and listed.summary.is_being_sat:
        raise HTTPException(403, "Someone is still sitting this. It opens when they finish.")
    return listed, load_run(listed.path, grading)


def _refuse_while_sitting(visit: PageVisit, run: Run, *cases: str) -> None:
    """A question that shares its id with a station gives nothing away."""
    stations = filter(None, (run.exam.station(run.cases[case]) for case in cases))
    shown = cases if run.exam.unit == "case" else [station.id for station in stations]
    if sat := visit.withheld.intersection(shown):
        raise HTTPException(
            403,
            f"This page shows the key to station {min(sat)}, which you are sitting. "
            "Finish or end that attempt first.",
        )
