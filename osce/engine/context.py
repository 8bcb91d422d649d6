"""One attempt in progress: its agents, its journal, and the marks that it waits for."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

import osce
from osce.agents.agent import Agent
from osce.agents.cast import Actor, Cast
from osce.agents.model_handle import Model
from osce.agents.prompts import Prompts
from osce.core.errors import BudgetSpent, CallFailed, OsceError, RunStopped
from osce.core.hashing import digest
from osce.core.marks import Mark, combine
from osce.core.section import SECTIONS
from osce.core.text import one_line, well_formed
from osce.core.transcript import Ending, SectionName, Turn
from osce.core.views import StudentView
from osce.engine.call_recorder import Budget, CallRecorder, Provider
from osce.engine.journal.file import Journal
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.journal.records import Failed, Finished, Marked, Rewound, Said, Scope
from osce.models.redaction import redact
from osce.models.types import Params, Request

T = TypeVar("T")
Work = Callable[[Agent, Model], Awaitable[T]]

# Examiners wait behind the calls that an encounter is waiting for.
EXAMINER_REQUEST = Request((), defaults={"temperature": 0}, cache=True, urgent=False)
PATIENT_REQUEST = Request((), defaults={"temperature": 0}, cache=True)
STUDENT_REQUEST = Request((), cache=True)

_DIVERGED = (
    "the strategy asks differently at turn {turn} than it did before, so the recorded replies do "
    "not apply and the turn was played again. Seed any randomness with view.seed."
)
_IMAGES_UNSENT = (
    "the strategy sent its model none of the case's images. Send view.messages, which holds them."
)


@dataclass(frozen=True)
class Setup:
    """What all the attempts of a run share."""

    manifest: Manifest
    grading: Grading
    cast: Cast
    provider_for: Callable[[Scope], Provider]
    notify: Callable[[str], None]
    stop: Callable[[RunStopped], None]
    marks_in_order: bool = False
    """Whether a turn's mark waits for the one before, whose prompt is then in the cache."""

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self.manifest.prompts | self.grading.prompts)


class AttemptContext:
    def __init__(self, setup: Setup, attempt: AttemptId, case: Any, journal: Journal) -> None:
        self.setup, self.attempt, self.journal = setup, attempt, journal
        self.settings = setup.manifest.settings
        self.budget = Budget(self.settings.max_calls, self.settings.max_tokens)
        self.seed = int(digest(attempt)[:8], 16)
        self._case = case
        self._agents: dict[int, Agent] = {}
        self._marking: list[asyncio.Task[None]] = []
        self._warned: set[str] = set()

    async def student_says(
        self, view: StudentView, turn: int, request: Request = STUDENT_REQUEST
    ) -> Said:
        """The student's next words. On resume a strategy runs again, to rebuild its state."""
        student = self.setup.cast.student
        assert student
        recorded = self.journal.state.said.get((view.section, turn))
        # A keyless student has no state, and may speak differently after an upgrade.
        if recorded and student.role.kind in ("person", "client", "baseline", "control"):
            return recorded
        # A function that calls nothing through osce may be paying an agent elsewhere.
        is_outside = student.is_function and not self.budget.calls.used
        scope = Scope("student", view.section, turn)
        if recorded and is_outside and scope not in self.journal.state.replies:
            return recorded
        recorder = CallRecorder(scope, self.journal, self.setup.provider_for(scope), self.budget)
        request = replace(request, params=self._student_params)
        text = await self._act(student, scope, recorder, request, lambda a, m: _speak(a, view, m))
        self.budget.end_turn()
        said = Said(
            section=view.section,
            turn=turn,
            text=text or "",
            ending=_ending(text, recorder),
            unmetered=student.role.kind == "code" and recorder.last is None,
        )
        if recorder.last and view.images and not recorder.sent_images:
            self._warn("images", _IMAGES_UNSENT)
        changed = recorded is not None and said.text != recorded.text
        if changed or recorder.diverged:
            self._warn("divergence", _DIVERGED.format(turn=turn))
        if changed:
            self.journal.append(Rewound(section=view.section, turn=turn))
        elif recorded:
            return recorded
        self.journal.append(said)
        return said

    async def patient_does(self, section: SectionName, turn: int, work: Work[T]) -> T:
        assert self.setup.cast.patient
        scope = Scope("patient", section, turn)
        recorder = CallRecorder(scope, self.journal, self.setup.provider_for(scope))
        return await self._act(self.setup.cast.patient, scope, recorder, PATIENT_REQUEST, work)

    def examine(self, turn: Turn, work: Work[Mark], request: Request = EXAMINER_REQUEST) -> None:
        """Have the turn marked in the background, by each examiner, unless it has its mark."""
        marks = self.journal.state.marks[self.setup.grading.name]
        if self.setup.cast.examiners and turn.number not in marks:
            before = self._marking[-1:] if self.setup.marks_in_order and request.cache else []
            self._marking.append(asyncio.create_task(self._mark(turn, work, request, before)))

    async def finish(self) -> None:
        self.journal.append(Finished())
        await self.marks_in()

    async def marks_in(self) -> None:
        waiting, self._marking = self._marking, []
        await asyncio.gather(*waiting)

    def abandon(self) -> None:
        for task in self._marking:
            task.cancel()

    async def _mark(
        self, turn: Turn, work: Work[Mark], request: Request, before: list[asyncio.Task[None]]
    ) -> None:
        if before:
            await asyncio.wait(before)
        grading = self.setup.grading.name
        scope = Scope("examiner", turn.section, turn.number, grading)
        recorder = CallRecorder(scope, self.journal, self.setup.provider_for(scope))
        marks: dict[str, Mark] = {}
        try:
            for position, examiner in enumerate(self.setup.cast.examiners, 1):
                name = examiner.role.name
                name += f" ({position})" if name in marks else ""
                marks[name] = await self._act(examiner, scope, recorder, request, work)
            mark = combine(marks, pass_fail=SECTIONS[turn.section].max_score == 1)
            self.journal.append(Marked(grading=grading, turn=turn.number, mark=mark))
        except TurnFailed:
            pass  # The turn stays unscored, and the encounter goes on.
        except RunStopped as stop:
            self.setup.stop(stop)

    async def _act(
        self, actor: Actor, scope: Scope, recorder: CallRecorder, request: Request, work: Work[T]
    ) -> T:
        try:
            result = await work(self._agent(actor), Model(actor.target, recorder.send, request))
        except Exception as raised:
            error: Exception | None = raised
        else:
            error = None
        await recorder.settle()
        error = recorder.failure or error
        if error is None:
            return result
        if isinstance(error, RunStopped):
            raise error
        self.journal.append(failure_record(scope, error))
        raise TurnFailed from error

    def _agent(self, actor: Actor) -> Agent:
        if id(actor) not in self._agents:
            self._agents[id(actor)] = actor.start(self._case, self.setup.prompts)
        return self._agents[id(actor)]

    @property
    def _student_params(self) -> Params:
        asked = {"temperature": self.settings.temperature, "max_tokens": self.settings.reply_tokens}
        return {name: value for name, value in asked.items() if value is not None}

    def _warn(self, kind: str, warning: str) -> None:
        if kind not in self._warned:
            self._warned.add(kind)
            self.setup.notify(f"In {self.attempt}, {warning}")


async def _speak(student: Agent, view: StudentView, model: Model) -> str | None:
    """None if the budget ran out first."""
    try:
        text = await student(view, model)
    except BudgetSpent:
        return None
    if not isinstance(text, str):
        raise TypeError(f"A strategy returns its turn as text, not as {type(text).__name__}.")
    return well_formed(str(text))


def _ending(text: str | None, recorder: CallRecorder) -> Ending:
    if text is None:
        return "over_budget"
    if recorder.last and recorder.last.ending != "complete":
        return recorder.last.ending
    return "complete" if text.strip() else "empty"


_OUR_CODE = str(Path(osce.__file__).parent)


class TurnFailed(Exception):
    """A role could not do its part, and the journal says why."""


def failure_record(scope: Scope, error: Exception) -> Failed:
    if isinstance(error, CallFailed):
        return Failed(
            scope=scope,
            kind=error.kind,
            message=redact(str(error)),
            # There is a cause only where the model was the user's own runnable.
            traceback=_users_traceback(error.__cause__) if error.__cause__ else "",
            replies_unusable=error.kind in ("refused", "unreadable"),
        )
    message = str(error) if isinstance(error, OsceError) else f"{type(error).__name__}: {error}"
    return Failed(
        scope=scope,
        kind="exception",
        message=one_line(redact(message)),
        traceback=_users_traceback(error),
    )


def _users_traceback(error: BaseException) -> str:
    """The user's own frames, or all of them if the fault is ours."""
    report = traceback.TracebackException.from_exception(error)
    runs = groupby(report.stack, lambda frame: frame.filename.startswith(_OUR_CODE))
    if theirs := next((list(frames) for is_ours, frames in runs if not is_ours), None):
        report.stack[:] = theirs
    elif isinstance(error, OsceError):
        return ""
    return well_formed(redact("".join(report.format())))
