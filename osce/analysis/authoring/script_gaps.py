"""Trying questions on the scripted patient, and finding those that a script lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from osce.agents.keyless.patient import scripted_patient
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.text import one_line
from osce.core.transcript import Turn
from osce.core.views import PatientView, Script
from osce.engine.saved_run import Run


def ask(script: Script, question: str, earlier: tuple[Turn, ...] = ()) -> Turn:
    answer = scripted_patient(
        PatientView(section="qa", script=script, turns=earlier, said=question)
    )
    return Turn(
        number=len(earlier) + 1,
        section="qa",
        student=question,
        reply=answer.text,
        items=answer.items,
        kind=answer.kind,
    )


def unmatched_questions(runs: Iterable[Run]) -> dict[str, Counter[str]]:
    """By case, how often each question was asked and drew no line of the script."""
    unmatched: dict[str, Counter[str]] = defaultdict(Counter)
    for run in runs:
        if not run.manifest.patient:
            raise InputError(f"{run.path} had no patient to ask. Give a run of live stations.")
        for attempt in run.attempts:
            for turn in attempt.turns:
                if _found_no_line(turn, run.cases[attempt.case]):
                    unmatched[attempt.case][one_line(turn.student, 500)] += 1
    return dict(unmatched)


def _found_no_line(turn: Turn, case: Case) -> bool:
    """Courtesies, shared topics and barrages are left out: they need no line."""
    if turn.section != "qa" or turn.items or not turn.student:
        return False
    answer = ask(Script.of(case), turn.student)
    return answer.kind in ("unknown", "unsure") or (answer.kind == "line" and turn.items == ())
