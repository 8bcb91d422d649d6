"""A class's results as CSV: a row for each finished attempt by a person, and each grading of it."""

import re
from collections.abc import Iterator

from osce.analysis.export.spreadsheet import as_csv
from osce.core.errors import InputError
from osce.core.section import standard_sections
from osce.engine.journal.folder import RunFolder
from osce.engine.presentation.result import decision_of
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.web.attempt_info import read_attempt_info
from osce.web.review import reviewed
from osce.web.run_index import ListedRun, RunIndex, title_of, tries_of

_SCORES = (*standard_sections(), "overall", "communication")
COLUMNS = (
    *("name", "browser", "started", "case", "title", "mode", "marks_shown", "timed_out"),
    *("examiner", "status", *_SCORES, "run", "ended_early", "try", "result", "safety", "note"),
    "management",
)
_READ_AS_ANOTHER_VALUE = re.compile(r"0\d+|\d{12,}|\d+[eE][+-]?\d+|\d+([-/.:]\d+)+")


def results_csv(run_index: RunIndex) -> str:
    runs = run_index.runs()
    tries = tries_of(runs)
    rows = (
        row | {"run": listed.name, "try": tries.get(listed.name)}
        for listed in reversed(runs)
        for row in _rows(listed)
    )
    return as_csv(COLUMNS, ({name: _cell(value) for name, value in row.items()} for row in rows))


def _cell(value: object) -> object:
    """A name or an id such as 007 gains an apostrophe, as a formula does."""
    if isinstance(value, str) and _READ_AS_ANOTHER_VALUE.fullmatch(value):
        return f"'{value}"
    return round(value, 2) if isinstance(value, float) else value


def _rows(listed: ListedRun) -> Iterator[dict[str, object]]:
    try:
        folder = RunFolder(listed.path)
    except InputError:
        yield {"status": "damaged", "note": listed.damage}
        return
    if folder.manifest.student.kind != "person":
        return
    student = _student(folder)
    if listed.summary is None:
        yield student | {"status": "damaged", "note": listed.damage}
        return
    for grading in folder.gradings():
        run = Run(folder, grading.name)
        for attempt in run.attempts:
            if attempt.state.finished and (attempt.marks or not grading.by_people):
                yield student | _result(run, attempt) | {"examiner": grading.label}
    if reviews := listed.summary.info.reviews if listed.summary.info else ():
        run, review = Run(folder), reviews[-1]
        result = _result(run, reviewed(run, run.attempts[0], reviews))
        yield student | result | {"examiner": f"{review.by} (review)", "note": review.reason}


def _result(run: Run, attempt: Attempt) -> dict[str, object]:
    return {
        "case": attempt.case,
        "title": title_of(run, attempt),
        "status": attempt.status,
        "result": attempt.outcome and decision_of(attempt.outcome),
        "safety": attempt.safety,
        **{name: attempt.scores.get(name) for name in (*_SCORES, "management")},
    }


def _student(folder: RunFolder) -> dict[str, object]:
    manifest = folder.manifest
    known: dict[str, object] = {
        "name": manifest.student.name,
        # In the server's zone, as the pages and the run's name are.
        "started": manifest.created.astimezone().isoformat(timespec="seconds"),
        "marks_shown": manifest.settings.marks_shown,
    }
    try:
        info = read_attempt_info(folder.path)
    except InputError as error:
        return known | {"mode": "unknown", "note": str(error)}
    if info is None:
        return known | {"mode": "terminal"}
    return known | {
        "browser": f"b{info.owner[:8]}",  # The letter keeps it from being read as a number.
        "mode": info.mode,
        "timed_out": info.timed_out,
        "ended_early": info.given_up,
    }
