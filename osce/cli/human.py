"""`osce run --student human`: a person sits the station in the terminal."""

import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, redirect_stdout
from dataclasses import replace
from typing import Any

import click

from osce.agents.cast import HUMAN, Actor, cast_person
from osce.cli.display.console import new_console, print_json
from osce.cli.display.dialogue import print_attempt
from osce.cli.display.summary import print_heading, print_summary
from osce.cli.display.watchers import Notices
from osce.cli.terminal import Terminal
from osce.core.errors import InputError
from osce.core.outcome import Outcome
from osce.core.text import one_line
from osce.engine.blocking import wait_in_background
from osce.engine.gateway import open_gateway
from osce.engine.job import Job
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.records import Entry, Failed
from osce.engine.plan import plan_run
from osce.engine.resume import prepare_resume
from osce.engine.run import Run
from osce.engine.session import Session
from osce.web.attempt_info import INFO_FILE


def sit_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    """Returns the exit status."""
    if options.get("strategy"):
        raise InputError(f"The student '{HUMAN}' takes no strategy. Leave --strategy out.")
    others = {name: value for name, value in options.items() if name != "student"}
    return _sit(lambda person: plan_run(**others, student=person).start(), as_json)


def resume_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    return _sit(lambda person: prepare_resume(**options, student=person), as_json)


def is_sat_in_terminal(folder: RunFolder) -> bool:
    """An attempt that began in a browser goes on there, where its owner and clock are kept."""
    student = folder.manifest.student
    return (student.kind, student.name) == ("person", HUMAN) and not (
        folder.path / INFO_FILE
    ).exists()


class _QuietOnMarks(Notices):
    """Says nothing of the examiner's failures, whose messages may quote a verdict."""

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        if isinstance(entry, Failed) and entry.scope.role != "examiner":
            super().recorded(attempt, entry)


def _sit_stations(job: Job, terminal: Terminal) -> Run:
    """One after another, as far as the first that cannot be finished.

    The sessions run in the background, so that marking continues while the person types.
    """
    watcher, held = _QuietOnMarks(), AsyncExitStack()
    for warning in job.warnings:
        watcher.notice(warning)
    opening = open_gateway(job.limits, watcher.notice, job.spent, job.cast.targets)
    gateway = wait_in_background(held.enter_async_context(opening))

    async def begin(attempt: AttemptId) -> Session:
        session = Session(replace(job, attempts=[attempt]), gateway, watcher)
        held.push_async_callback(session.close)
        return session

    try:
        for attempt in job.attempts:
            session = wait_in_background(begin(attempt))
            view = wait_in_background(session.next_view())
            while view and not gateway.reason:
                terminal.enter(attempt, job.cases[attempt.case])
                view = wait_in_background(session.say(terminal.answer(view)))
            if gateway.reason or not session.state.finished:
                break
    except (KeyboardInterrupt, EOFError):
        terminal.leave()
    finally:
        stopped = str(gateway.reason or "")
        wait_in_background(gateway.close("Interrupted."))
        wait_in_background(held.aclose())
    return job.result(stopped)


def _sit(prepare: Callable[[Actor], Job], as_json: bool) -> int:
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        job = prepare(cast_person(HUMAN))
        console = new_console()
        print_heading(console, job.folder.manifest, job.grading)
        run = _sit_stations(job, Terminal(console))
    if as_json:
        print_json(_without_open_marks(run))
    else:
        _debrief(run, job)
    if run.status == "incomplete":
        cause = f"Error: {run.stopped}" if run.stopped else "Your turns are saved."
        click.echo(one_line(f"{cause} To go on: osce resume {run.path}", 2000), err=True)
    return 0 if run.status == "complete" else 1


def _debrief(run: Run, job: Job) -> None:
    """Marks are shown only for a case that the person has nothing more to do at."""
    console, unfinished = new_console(), _unfinished(run)
    for attempt in run.attempts:
        if attempt.case not in unfinished and attempt.id in job.attempts:
            print_attempt(console, run, attempt)
    if not unfinished:
        print_summary(console, run)


def _without_open_marks(run: Run) -> dict[str, Any]:
    summary, unfinished = run.to_dict(), _unfinished(run)
    parts = [each for each in summary["attempts"] if each["case"] in unfinished]
    for part in (summary, *parts) if unfinished else ():
        part |= {"scores": dict.fromkeys(part["scores"]), "measures": {}}
    for part in parts:
        part |= Outcome().to_dict()
    withheld: dict[str, Any] = {"intervals": {}, "counts": {}, "tags": {}, "lower_bounds": []}
    return summary | withheld if unfinished else summary


def _unfinished(run: Run) -> set[str]:
    return {attempt.case for attempt in run.attempts if not attempt.state.finished}
