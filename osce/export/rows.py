"""Runs as tidy rows: one an attempt, or one a turn."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from osce.marks import Mark
from osce.results.attempt import Attempt
from osce.results.run import Run
from osce.spend import Spend
from osce.transcript import Turn

Row = dict[str, Any]
RowKind = Literal["attempt", "turn"]

IDENTITY = (
    *("run", "grading", "protocol", "bank", "student", "student_kind", "strategy"),
    *("patient", "persona", "examiner", "case", "repeat"),
)


def rows_of(runs: Sequence[Run], kind: RowKind) -> Iterator[Row]:
    """Every row has the same keys. What is unscored, unknown or does not apply is None."""
    scores = [name for run in runs for name in run.scores]
    figures = dict.fromkeys([*scores, *(name for run in runs for name in run.measures)])
    for run in runs:
        for attempt in run.attempts:
            identity = _identity(run, attempt)
            if kind == "turn":
                yield from (identity | _turn(turn, attempt) for turn in attempt.turns)
            else:
                yield identity | _attempt(attempt, figures)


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


def _attempt(attempt: Attempt, figures: Row) -> Row:
    total, student = Spend.total(attempt.spend.values()), attempt.spend.get("student", Spend())
    return {
        "status": attempt.status,
        **figures | attempt.scores | attempt.measures,
        "unscored": attempt.unscored,
        "bare_marks": attempt.counts.get("bare", 0),
        "fabricated_findings": attempt.counts.get("fabricated", 0),
        **_spend(total, ""),
        **_spend(student, "student_"),
    }


def _spend(spend: Spend, prefix: str) -> Row:
    names = ("calls", "input_tokens", "output_tokens", "cost_usd")
    return {prefix + name: getattr(spend, name) for name in names}


def _turn(turn: Turn, attempt: Attempt) -> Row:
    mark = attempt.marks.get(turn.number)
    return {
        "turn": turn.number,
        "section": turn.section,
        "cue": turn.cue,
        "said": turn.student,
        "ending": turn.ending,
        "reply": turn.reply,
        "reply_items": turn.items,
        "orders": turn.orders,
        "manner_score": turn.manner and turn.manner.score,
        "manner_reason": turn.manner and turn.manner.reason,
        "unscored": int(turn.is_marked and mark is None),
        **_mark(mark),
    }


def _mark(mark: Mark | None) -> Row:
    names = ("score", "reason", "items", "needless", "fabricated", "flags")
    return {name: mark and getattr(mark, name) for name in names}
