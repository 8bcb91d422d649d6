"""One person's attempt. Awake, it is a task that waits for them; asleep, it is only a folder."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from osce.agents.cast import cast_person
from osce.agents.handle import Model
from osce.core.case import Case
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView
from osce.engine.gateway import Gateway
from osce.engine.job import run_attempt
from osce.engine.journal.file import open_journal, read_journal
from osce.engine.journal.folder import RunFolder
from osce.engine.journal.records import AttemptState, Rewound, Said, Scope
from osce.engine.resume import prepare_resume
from osce.engine.session import Sitting
from osce.engine.watcher import Watcher
from osce.models import redact
from osce.web.keyless import Lulls
from osce.web.ticket import Ticket, now


@dataclass(frozen=True)
class Shared:
    """What all the seats use."""

    gateway: Gateway
    log: Watcher
    lulls: Lulls


class Seat:
    def __init__(self, folder: RunFolder, ticket: Ticket, shared: Shared) -> None:
        self.folder, self.ticket = folder, ticket
        self.attempt = next(folder.attempts())
        self.grading = folder.gradings()[0]
        self.last_visit = time.monotonic()
        self._shared = shared
        self._journal_path = folder.journal_path(self.attempt)
        self._sitting: Sitting | None = None
        self._state: AttemptState | None = None
        self._case: Case | None = None
        self._finished = self.state.finished

    @property
    def case(self) -> Case:
        self._case = self._case or self.folder.cases(Case)[self.attempt.case]
        return self._case

    @property
    def state(self) -> AttemptState:
        return self._state or read_journal(self._journal_path)

    @property
    def view(self) -> StudentView | None:
        """What the person is to answer now."""
        return self._sitting.view if self._sitting else None

    @property
    def step(self) -> int:
        """How many answers the journal has. A form carries it, so none can be taken twice."""
        return len(self.state.said)

    @property
    def is_finished(self) -> bool:
        return self._finished or bool(self._state and self._state.finished)

    @property
    def is_awake(self) -> bool:
        return self._sitting is not None

    @property
    def is_working(self) -> bool:
        """Whether the patient or the examiner is being waited for."""
        return bool(self._sitting and not self._sitting.view and not self._sitting.is_over)

    @property
    def is_stalled(self) -> bool:
        return bool(self._sitting and self._sitting.is_over and not self.is_finished)

    @property
    def unanswered(self) -> Said | None:
        """The person's last words, if the patient has yet to answer them."""
        state = self.state
        last = next(reversed(state.said.values()), None)
        is_open = last and last.turn not in state.played and last.section not in state.ended
        return last if is_open else None

    @property
    def was_refused(self) -> bool:
        """Whether the patient's model refused those words, as it may however often it is asked."""
        said = self.unanswered
        failure = said and self.state.failures.get(Scope("patient", said.section, said.turn))
        return bool(self.is_stalled and failure and failure.kind == "refused")

    def belongs_to(self, owner: str) -> bool:
        """An attempt whose folder was deleted is nobody's."""
        return self.ticket.owner == owner and self.folder.path.is_dir()

    async def visit(self, seconds: float) -> None:
        """Wake up, and wait at most that long for the person's turn."""
        self.last_visit = time.monotonic()
        sitting = self._wake()
        self.keep_time()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sitting.next_view()

    def say(self, text: str) -> None:
        assert self._sitting
        self._sitting.answer(text)

    def keep_time(self) -> None:
        """End the section if its time is over."""
        if not self.is_finished and (self.ticket.is_overdue or self.ticket.given_up):
            self._wake()
            if self.view:
                self.say(self._silence(self.view))

    def give_up(self) -> None:
        if not self.is_finished:
            self._amend(given_up=True)

    def try_again(self) -> None:
        """After a failure. The next visit goes on from the journal."""
        if self._sitting and self._sitting.is_over:
            self._forget()

    def take_back(self) -> None:
        """Withdraw the words that the patient's model refused."""
        if self.was_refused and (said := self.unanswered):
            with open_journal(self._journal_path) as journal:
                journal.append(Rewound(section=said.section, turn=said.turn))
            self._forget()

    async def sleep(self) -> None:
        if sitting := self._sitting:
            await sitting.close()
            if sitting is self._sitting:
                self._forget()

    def _forget(self) -> None:
        self._finished = self.is_finished
        self._sitting = self._state = self._case = None

    def _wake(self) -> Sitting:
        if self._sitting is None:
            self._sitting = Sitting()
            self._sitting.begin(self._sit())
        return self._sitting

    async def _sit(self) -> None:
        try:
            await self._resume()
        except Exception as error:  # One attempt's trouble must not reach the others.
            self._shared.log.notice(f"{self.folder.path} cannot go on: {redact(str(error))}")

    async def _resume(self) -> None:
        """With the roles that the run records, whatever the server was last started with."""
        person = cast_person(self.folder.manifest.student.name, self._student)
        job = prepare_resume(
            self.folder.path, grading=self.grading.name, as_recorded=True, student=person
        )
        self._finished = not job.attempts or self._finished
        if job.attempts:
            shared = self._shared
            job = replace(job, cast=shared.lulls.kept_by(job.cast))
            with open_journal(self._journal_path) as journal:
                self._state = journal.state
                journal.listeners.append(partial(shared.log.recorded, self.attempt))
                setup = job.setup(shared.gateway, shared.log)
                await run_attempt(setup, self.attempt, self.case, journal)

    async def _student(self, view: StudentView, model: Model) -> str:
        assert self._sitting
        if view.section == "diagnosis" and not self.ticket.note_started:
            self._amend(note_started=now())
        if self.ticket.is_overdue or self.ticket.given_up:
            return self._silence(view)
        return await self._sitting.student(view, model)

    def _silence(self, view: StudentView) -> str:
        if not (self.ticket.given_up or self.ticket.timed_out):
            self._amend(timed_out=True)
        return END_OF_HISTORY if view.section == "qa" else ""

    def _amend(self, **changes: object) -> None:
        ticket = self.ticket.model_copy(update=changes)
        ticket.save(self.folder.path)
        self.ticket = ticket
