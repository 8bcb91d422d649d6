"""One person's attempt in the browser. Idle ones are reloaded from disk."""

import asyncio
import time
from contextlib import suppress
from functools import cached_property

from osce.agents.cast import cast_person
from osce.core.case import Case
from osce.core.section import SECTIONS, Section
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView
from osce.engine.exam import EXAMS
from osce.engine.gateway import Gateway
from osce.engine.journal.file import open_journal, read_journal
from osce.engine.journal.folder import RunFolder
from osce.engine.journal.records import AttemptState, Played, Rewound, Said, Scope
from osce.engine.resume import prepare_resume
from osce.engine.session import Session
from osce.engine.watcher import Watcher
from osce.models.redaction import redact
from osce.web.attempt_info import GRACE_SECONDS, LATE_SECONDS, AttemptInfo, Review, now
from osce.web.forms import BadForm, Drafts, answer_in, collected_from, silence_in, typed_in

SLOW_SECONDS = 10
"""After this the page says that a model is slow, and an attempt that must end stops waiting."""
NO_ANSWER = "(The patient could not answer.)"


class BrowserAttempt:
    def __init__(
        self, folder: RunFolder, info: AttemptInfo, gateway: Gateway, log: Watcher
    ) -> None:
        self.folder, self.info = folder, info
        self.id_in_run = next(folder.attempts())
        self.grading = folder.gradings()[0]
        self.last_visit = self._waiting_since = time.monotonic()
        self.is_awake = False
        self._gateway, self._log = gateway, log
        self._exam = EXAMS[folder.manifest.protocol]
        self._journal_path = folder.journal_path(self.id_in_run)
        self._session: Session | None = None
        self._case: Case | None = None
        self._finished = self.state.finished

    @property
    def case(self) -> Case:
        self._case = self._case or self.folder.cases(Case)[self.id_in_run.case]
        return self._case

    @cached_property
    def drafts(self) -> Drafts:
        return Drafts(self.folder.path)

    @property
    def marks_shown(self) -> bool:
        return self.folder.manifest.settings.marks_shown

    @property
    def state(self) -> AttemptState:
        return self._session.state if self._session else read_journal(self._journal_path)

    @property
    def view(self) -> StudentView | None:
        """What the person is to answer now."""
        return self._session.view if self._session else None

    @property
    def sections(self) -> list[Section]:
        return self._exam.stages(self.case, self.folder.manifest.settings)

    @property
    def section(self) -> Section:
        """The one that the person has reached."""
        sections, state = self.sections, self.state
        left = [each for each in sections if each.name not in state.ended] or sections[-1:]
        asked = {said.section for said in state.said.values()} | {self.view and self.view.section}
        return next((each for each in reversed(left) if each.name in asked), left[0])

    @property
    def step(self) -> int:
        """How many answers the journal has. A form carries it, so none can be taken twice."""
        return len(self.state.said)

    @property
    def is_finished(self) -> bool:
        return self._finished or bool(self._session and self._session.state.finished)

    @property
    def is_working(self) -> bool:
        """Whether the patient or the examiner is being waited for."""
        return bool(self._session and not self._session.view and not self._session.is_over)

    @property
    def is_slow(self) -> bool:
        return self.is_working and time.monotonic() - self._waiting_since > SLOW_SECONDS

    @property
    def is_stalled(self) -> bool:
        return self._has_stopped and not self.is_finished

    @property
    def _has_stopped(self) -> bool:
        return self.is_awake and (self._session is None or self._session.is_over)

    @property
    def unanswered(self) -> Said | None:
        """The person's last words, if the patient has yet to answer them."""
        state = self.state
        last = next(reversed(state.said.values()), None)
        is_open = last and last.turn not in state.played and last.section not in state.ended
        return last if last and is_open and last.text != END_OF_HISTORY else None

    @property
    def was_refused(self) -> bool:
        """Whether the patient's model refused those words, as it may however often it is asked."""
        said = self.unanswered
        turn = said and self._exam.unanswered(self.case, said, self.state.turns)
        failure = turn and self.state.failures.get(Scope("patient", turn.section, turn.number))
        return bool(self.is_stalled and failure and failure.kind == "refused")

    def belongs_to(self, owner: str) -> bool:
        """An attempt whose folder was deleted is nobody's."""
        return self.info.owner == owner and self.folder.path.is_dir()

    async def visit(self, seconds: float) -> None:
        """Wake up, and wait at most that long for the person's turn."""
        self.last_visit = time.monotonic()
        self._wake()
        await self.keep_time(GRACE_SECONDS)
        # Nothing is awaited after the last look, so no other request can take the turn meanwhile.
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._session and self.is_working:
                    await self._session.next_view()

    def say(self, text: str) -> None:
        assert self._session
        self._waiting_since = time.monotonic()
        self._session.answer(text)

    def collect(self) -> None:
        """Hand in the newest draft, as a paper is collected."""
        if self.view:
            self.say(self._collected(self.view))

    async def keep_time(self, grace: float = LATE_SECONDS) -> None:
        """End the section if its time is over. `grace` is allowed only where there is a draft."""
        if self.is_finished or not self._must_end:
            return
        self._wake()
        if self.is_stalled or self.is_slow:
            await self._go_on_unanswered()
        elif self.info.given_up or self.info.is_overdue(grace) or not self._has_draft:
            self.collect()

    async def give_up(self, by_teacher: bool = False) -> None:
        if not self.is_finished:
            self._amend(given_up=True, closed_by_teacher=by_teacher)
            await self._go_on_unanswered()

    def add_review(self, review: Review) -> None:
        self._amend(reviews=(*self.info.reviews, review))

    def try_again(self) -> None:
        """After a failure. The next visit goes on from the journal."""
        if self._has_stopped:
            self._forget()

    def take_back(self) -> None:
        """Withdraw the words that the patient's model refused."""
        if self.was_refused and (said := self.unanswered):
            with open_journal(self._journal_path) as journal:
                journal.append(Rewound(section=said.section, turn=said.turn))
            self._forget()

    async def sleep(self) -> None:
        if session := self._session:
            await session.close()
        if session is self._session:
            self._forget()

    def _forget(self) -> None:
        self._finished = self.is_finished
        self._session = self._case = None
        self.is_awake = False

    def _wake(self) -> None:
        """Go on with the roles that the run records, whatever the server was last started with."""
        if self.is_awake:
            return
        person = cast_person(self.folder.manifest.student.name)
        try:
            job = prepare_resume(
                self.folder.path, grading=self.grading.name, as_recorded=True, student=person
            )
            self._finished = not job.attempts or self._finished
            if job.attempts:
                self._session = Session(job, self._gateway, self._log, self._stand_in)
        except Exception as error:  # One attempt's trouble must not reach the others.
            self._log.notice(f"{self.folder.path} cannot go on: {redact(str(error))}")
        self.is_awake, self._waiting_since = True, time.monotonic()

    @property
    def _must_end(self) -> bool:
        return self.info.given_up or self.info.is_overdue()

    @property
    def _has_draft(self) -> bool:
        return bool(self.drafts.at(self.step).fields)

    async def _go_on_unanswered(self) -> None:
        """Stop waiting for the patient. The person's words stand, and are marked."""
        said = self.unanswered
        turn = said and self._exam.unanswered(self.case, said, self.state.turns)
        if turn is None or not SECTIONS[turn.section].patient_answers:
            return
        await self.sleep()
        if not self.is_awake and said == self.unanswered:
            with open_journal(self._journal_path) as journal:
                journal.append(Played(turn=turn.model_copy(update={"reply": NO_ANSWER})))
        self._wake()

    def _stand_in(self, view: StudentView) -> str | None:
        if SECTIONS[view.section].form == "differential" and not self.info.note_started:
            self._amend(note_started=now())
        return self._collected(view) if self._must_end and not self._has_draft else None

    def _collected(self, view: StudentView) -> str:
        if self.info.mode == "exam" and not (self.info.given_up or self.info.timed_out):
            self._amend(timed_out=True)
        section, draft, step = SECTIONS[view.section], self.drafts.at(self.step).form, self.step
        if section.repeats:
            self.drafts.set_aside(step + 1, typed_in(draft), "It had not been sent at the end.")
            return silence_in(section)
        try:
            return answer_in(draft, section)
        except BadForm:
            why = "Rows without a name, and words past the limit, were left out of this."
            self.drafts.set_aside(step + 1, typed_in(draft), why)
            return collected_from(draft, section)

    def _amend(self, **changes: object) -> None:
        info = self.info.model_copy(update=changes)
        info.save(self.folder.path)
        self.info = info
