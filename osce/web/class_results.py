"""A class's results as CSV: a row for each finished attempt by a person, and each grading of it."""

import csv
import io
from collections.abc import Iterator

from osce.analysis.export.cells import spreadsheet_cell
from osce.core.errors import InputError
from osce.core.section import standard_sections
from osce.engine.journal.folder import RunFolder
from osce.engine.run import Run
from osce.web.attempt_info import read_attempt_info
from osce.web.run_index import ListedRun, RunIndex, title_of

_SCORES = (*standard_sections(), "overall", "communication")
COLUMNS = (
    *("name", "browser", "started", "case", "title", "mode", "marks_shown", "timed_out"),
    *("examiner", "status", *_SCORES, "run"),
)


def results_csv(run_index: RunIndex) -> bytes:
    out = io.StringIO()
    writer = csv.DictWriter(out, COLUMNS)
    writer.writeheader()
    for listed in reversed(run_index.runs()):
        if listed.summary and listed.summary.manifest.student.kind == "person":
            for row in _rows(listed):
                writer.writerow({name: spreadsheet_cell(value) for name, value in row.items()})
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _rows(listed: ListedRun) -> Iterator[dict[str, object]]:
    folder = RunFolder(listed.path)
    student = _student(folder) | {"run": listed.name}
    for grading in folder.gradings():
        run = Run(folder, grading.name)
        for attempt in run.attempts:
            if attempt.state.finished and (attempt.marks or not grading.by_people):
                yield {
                    **student,
                    "case": attempt.case,
                    "title": title_of(run, attempt),
                    "examiner": grading.label,
                    "status": attempt.status,
                    **{name: _rounded(attempt.scores.get(name)) for name in _SCORES},
                }


def _student(folder: RunFolder) -> dict[str, object]:
    manifest = folder.manifest
    known: dict[str, object] = {
        "name": manifest.student.name,
        "started": manifest.created.isoformat(timespec="seconds"),
        "marks_shown": manifest.settings.marks_shown,
    }
    try:
        info = read_attempt_info(folder.path)
    except InputError:
        return known | {"mode": "unknown"}
    if info is None:
        return known | {"mode": "terminal"}
    # The letter keeps a spreadsheet from reading the digits as a number.
    browser = f"b{info.owner[:8]}"
    return known | {"browser": browser, "mode": info.mode, "timed_out": info.timed_out}


def _rounded(score: float | None) -> float | str:
    return "" if score is None else round(score, 2)
