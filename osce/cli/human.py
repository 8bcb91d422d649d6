"""`osce run --student human`: a person sits the station in the terminal."""

import asyncio
import sys
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, redirect_stdout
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
from osce.core.text import one_line
from osce.engine.gateway import open_gateway
from osce.engine.job import Job
from osce.engine.journal.file import read_journal
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.records import Entry, Failed
from osce.engine.resume import prepare_resume
from osce.engine.run import Run
from osce.engine.session import Sitting
from osce.exams.station.plan import plan_run
from osce.web.ticket import TICKET


def sit_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    """Returns the exit status."""
    if options.get("strategy"):
        raise InputError(f"The student '{HUMAN}' takes no strategy. Leave --strategy out.")
    if options.get("protocol", "live") != "live":
        raise InputError("A person sits live stations only. Leave --protocol out.")
    others = {name: value for name, value in options.items() if name != "student"}
    return _sit(lambda person: plan_run(**others, student=person).start(), as_json)


def resume_in_terminal(options: dict[str, Any], as_json: bool) -> int:
    return _sit(lambda person: prepare_resume(**options, student=person), as_json)


def is_sat_in_terminal(folder: RunFolder) -> bool:
    """An attempt that began in a browser goes on there, where its owner and clock are kept."""
    student = folder.manifest.student
    return (student.kind, student.name) == ("person", HUMAN) and not (folder.path / TICKET).exists()


class _Invigilator(Notices):
    """Says nothing of the examiner's failures, whose messages may quote a verdict."""

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        if isinstance(entry, Failed) and entry.scope.role != "examiner":
            super().recorded(attempt, entry)


class _Session:
    """The run goes on in a thread of its own, so that marking continues while the person types."""

    def __init__(self, prepare: Callable[[Actor], Job]) -> None:
        self._sitting = Sitting()
        self._attempt: AttemptId | None = None
        self._stopped = ""
        self.job = prepare(cast_person(HUMAN, self._sitting.student))

    def sit(self, terminal: Terminal) -> Run:
        with _loop_in_a_thread() as wait_for:
            try:
                view = wait_for(self._sitting.start(self._work()))
                while view and self._attempt:
                    terminal.enter(self._attempt, self.job.cases[self._attempt.case])
                    view = wait_for(self._sitting.say(terminal.answer(view)))
            except (KeyboardInterrupt, EOFError):
                terminal.leave()
            finally:
                wait_for(self._sitting.close())
        return self.job.result(self._stopped)

    async def _work(self) -> None:
        """One station after another, as far as the first that cannot be finished."""
        job, watcher = self.job, _Invigilator()
        for warning in job.warnings:
            watcher.notice(warning)
        async with open_gateway(job.limits, watcher.notice, job.spent) as gateway:
            for attempt in job.attempts:
                self._attempt = attempt
                await replace(job, attempts=[attempt]).work(gateway, watcher)
                self._stopped = str(gateway.reason or "")
                if self._stopped or not read_journal(job.folder.journal_path(attempt)).finished:
                    return


def _sit(prepare: Callable[[Actor], Job], as_json: bool) -> int:
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        session = _Session(prepare)
        console = new_console()
        print_heading(console, session.job.folder.manifest, session.job.grading)
        run = session.sit(Terminal(console))
    if as_json:
        print_json(_without_open_marks(run))
    else:
        _debrief(run, session.job)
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
    return summary | ({"intervals": {}, "counts": {}} if unfinished else {})


def _unfinished(run: Run) -> set[str]:
    return {attempt.case for attempt in run.attempts if not attempt.state.finished}


@contextmanager
def _loop_in_a_thread() -> Iterator[Callable[[Coroutine[Any, Any, Any]], Any]]:
    """Gives a function that runs a coroutine there, and waits for it."""
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    try:
        yield lambda work: asyncio.run_coroutine_threadsafe(work, loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
