"""Runs as tidy CSV or JSON Lines: a row for each attempt, turn or call by the student."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

from osce.analysis.export import file_at
from osce.analysis.export.spreadsheet import write_csv
from osce.core.files.atomic import write_atomically
from osce.core.marks import Mark
from osce.core.outcome import Outcome
from osce.engine.presentation.transcript import MarkedTurn, transcript_of
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.models.spend import Spend

Row = dict[str, Any]
RowKind = Literal["attempt", "turn", "call"]

IDENTITY = (
    *("run", "grading", "protocol", "bank", "student", "student_kind", "strategy"),
    *("patient", "persona", "examiner", "case", "repeat"),
)


def rows_of(runs: Sequence[Run], kind: RowKind) -> Iterator[Row]:
    """Every row has the same keys. What is unscored, unknown or does not apply is None."""
    scores = [name for run in runs for name in run.scores]
    measures = (name for run in runs for name in run.measures if name not in run.rate_names)
    figures = dict.fromkeys([*scores, *measures])
    for run in runs:
        is_recorded = run.manifest.student.kind not in ("client", "imported")
        for attempt in run.attempts:
            identity = _identity(run, attempt)
            rubric = {"rubric": run.grading.rubric.version}
            if kind == "turn":
                turns = transcript_of(run, attempt).turns
                yield from (identity | _turn(each) | rubric for each in turns)
            elif kind == "call":
                yield from (identity | call for call in attempt.trace)
            else:
                marked = _attempt(attempt, figures, is_recorded)
                yield identity | marked | rubric | _outcome(run, attempt)


def _identity(run: Run, attempt: Attempt) -> Row:
    manifest = run.manifest
    values = (
        *(str(run.path), run.grading.name, manifest.protocol, manifest.bank.name),
        *(manifest.student.name, manifest.student.kind, manifest.student.strategy or None),
        manifest.patient and manifest.patient.name,
        manifest.settings.persona or None,
        ", ".join(examiner.name for examiner in run.grading.examiners) or None,
        *(attempt.case, attempt.repeat),
    )
    return dict(zip(IDENTITY, values, strict=True))


def _attempt(attempt: Attempt, figures: Row, is_recorded: bool) -> Row:
    """What an imported student spent was never recorded, which is not to say that it was free."""
    total, student = Spend.total(attempt.spend.values()), attempt.spend.get("student", Spend())
    spend = _spend(total, "") | _spend(student, "student_")
    return {
        "status": attempt.status,
        **{name: attempt.scores.get(name, attempt.measures.get(name)) for name in figures},
        "unscored": attempt.unscored,
        "bare_marks": attempt.counts.get("bare", 0),
        "fabricated_findings": attempt.counts.get("fabricated", 0),
        **(spend if is_recorded else dict.fromkeys(spend)),
    }


def _outcome(run: Run, attempt: Attempt) -> Row:
    """The rates are left out, since a column's mean would skip the attempts not judged."""
    outcome = attempt.outcome or Outcome()
    station = run.exam.station(run.cases[attempt.case])
    return {
        "passed": outcome.passed,
        "provisional_pass": outcome.provisional_pass,
        "safety": outcome.safety,
        "unsafe": tuple(act.words for act in outcome.unsafe_acts),
        "critical_omissions": outcome.omissions and tuple(p.text for p in outcome.omissions),
        "tags": station.tags if station else (),
    }


def _spend(spend: Spend, prefix: str) -> Row:
    names = ("calls", "input_tokens", "output_tokens", "cost_usd")
    return {prefix + name: getattr(spend, name) for name in names}


def _turn(marked: MarkedTurn) -> Row:
    turn = marked.turn
    return {
        "turn": turn.number,
        "section": turn.section,
        "cue": turn.cue,
        "said": turn.student,
        "ending": turn.ending,
        "reply": turn.reply,
        "reply_items": turn.items if marked.chosen is None else None,
        "choice": marked.chosen or None,
        "orders": tuple(order.test for order in turn.orders),
        "manner_score": turn.manner and turn.manner.score,
        "manner_reason": turn.manner and turn.manner.reason,
        "unscored": int(marked.is_unscored),
        **_mark(marked.mark),
        "behaviours": turn.manner and turn.manner.behaviours,
    }


def _mark(mark: Mark | None) -> Row:
    names = ("score", "reason", "items", "needless", "fabricated", "flags", "safety", "unsafe")
    return {name: mark and getattr(mark, name) for name in names}


def export_csv(runs: Sequence[Run], out: Path, rows: RowKind = "attempt") -> list[Path]:
    path = file_at(out, f"{rows}s.csv")
    table = [{name: _cell(value) for name, value in row.items()} for row in rows_of(runs, rows)]
    write_csv(path, list(table[0] if table else IDENTITY), table)
    return [path]


def _cell(value: Any) -> Any:
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False) if value else None
    return "; ".join(value) if isinstance(value, tuple) else value


def export_jsonl(runs: Sequence[Run], out: Path, rows: RowKind = "attempt") -> list[Path]:
    path = file_at(out, f"{rows}s.jsonl")
    write_atomically(path, "".join(json.dumps(row) + "\n" for row in rows_of(runs, rows)))
    return [path]
