"""One attempt in progress: its agents, its journal, and the marks that it waits for."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from osce.agents.agent import Agent
from osce.agents.cast import Actor, Cast
from osce.agents.handle import Model
from osce.errors import BudgetSpent, RunStopped
from osce.hashing import digest
from osce.journal.file import Journal
from osce.journal.folder import AttemptId
from osce.journal.manifest import Grading, Manifest
from osce.journal.records import Finished, Marked, Rewound, Said, Scope
from osce.library.prompts import Prompts
from osce.marks import Mark
from osce.models.types import Params, Request
from osce.panel import combine
from osce.protocols.budget import Budget
from osce.protocols.failures import TurnFailed, failure_record
from osce.protocols.line import Line, Provider
from osce.text import well_formed
from osce.transcript import Ending, Section, Turn
from osce.views import StudentView

T = TypeVar("T")
Work = Callable[[Agent, Model], Awaitable[T]]

# Examiners wait behind the calls that an encounter is waiting for.
EXAMINER_REQUEST = Request((), defaults={"temperature": 0}, cache=True, urgent=False)
PATIENT_REQUEST = Request((), defaults={"temperature": 0}, cache=True)
STUDENT_REQUEST = Request((), cache=True)


@dataclass(frozen=True)
class Setup:
    """What all the attempts of a run share."""

    manifest: Manifest
    grading: Grading
    cast: Cast
    provider: Provider
    notify: Callable[[str], None]
    stop: Callable[[RunStopped], None]

    @cached_property
    def prompts(self) -> Prompts:
        return Prompts(self.manifest.prompts | self.grading.prompts)

    def provider_for(self, scope: Scope) -> Provider:
        return self.provider


class Room:
    def __init__(self, setup: Setup, attempt: AttemptId, case: Any, journal: Journal) -> None:
        self.setup, self.attempt, self.journal = setup, attempt, journal
        self.settings = setup.manifest.settings
        self.budget = Budget(self.settings.max_calls, self.settings.max_tokens)
        self.seed = int(digest(attempt)[:8], 16)
        self._case = case
        self._agents: dict[int, Agent] = {}
        self._marking: list[asyncio.Task[None]] = []
        self._warned = False

    async def student_says(
        self, view: StudentView, turn: int, request: Request = STUDENT_REQUEST
    ) -> Said:
        """The student's next words. On resume a strategy runs again, to rebuild its state."""
        student = self.setup.cast.student
        assert student
        recorded = self.journal.state.said.get((view.section, turn))
        if recorded and student.role.kind == "person":
            return recorded
        scope = Scope("student", view.section, turn)
        line = Line(scope, self.journal, self.setup.provider_for(scope), self.budget)
        request = replace(request, params=self._student_params)
        text = await self._act(student, scope, line, request, lambda a, m: _speak(a, view, m))
        self.budget.end_turn()
        said = Said(section=view.section, turn=turn, text=text or "", ending=_ending(text, line))
        changed = recorded is not None and said.text != recorded.text
        if changed or line.diverged:
            self._warn_of_divergence(turn)
        if changed:
            self.journal.append(Rewound(section=view.section, turn=turn))
        elif recorded:
            return recorded
        self.journal.append(said)
        return said

    async def patient_does(self, section: Section, turn: int, work: Work[T]) -> T:
        assert self.setup.cast.patient
        scope = Scope("patient", section, turn)
        line = Line(scope, self.journal, self.setup.provider_for(scope))
        return await self._act(self.setup.cast.patient, scope, line, PATIENT_REQUEST, work)

    def examine(self, turn: Turn, work: Work[Mark], request: Request = EXAMINER_REQUEST) -> None:
        """Have the turn marked in the background, by each examiner, unless it has its mark."""
        marks = self.journal.state.marks[self.setup.grading.name]
        if self.setup.cast.examiners and turn.number not in marks:
            self._marking.append(asyncio.create_task(self._mark(turn, work, request)))

    async def finish(self) -> None:
        self.journal.append(Finished())
        await self.marks_in()

    async def marks_in(self) -> None:
        waiting, self._marking = self._marking, []
        await asyncio.gather(*waiting)

    def abandon(self) -> None:
        for task in self._marking:
            task.cancel()

    async def _mark(self, turn: Turn, work: Work[Mark], request: Request) -> None:
        grading = self.setup.grading.name
        scope = Scope("examiner", turn.section, turn.number, grading)
        line = Line(scope, self.journal, self.setup.provider_for(scope))
        marks: dict[str, Mark] = {}
        try:
            for seat, examiner in enumerate(self.setup.cast.examiners, 1):
                name = examiner.role.name
                name += f" ({seat})" if name in marks else ""
                marks[name] = await self._act(examiner, scope, line, request, work)
            mark = combine(marks, pass_fail=turn.section == "qa")
            self.journal.append(Marked(grading=grading, turn=turn.number, mark=mark))
        except TurnFailed:
            pass  # The turn stays unscored, and the encounter goes on.
        except RunStopped as stop:
            self.setup.stop(stop)

    async def _act(
        self, actor: Actor, scope: Scope, line: Line, request: Request, work: Work[T]
    ) -> T:
        try:
            result = await work(self._agent(actor), Model(actor.target, line.send, request))
        except Exception as raised:
            error: Exception | None = raised
        else:
            error = None
        await line.settle()
        error = line.failure or error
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

    def _warn_of_divergence(self, turn: int) -> None:
        if not self._warned:
            self._warned = True
            self.setup.notify(
                f"In {self.attempt}, the strategy asks differently at turn {turn} than it did "
                "before, so the recorded replies do not apply and the turn was played again. "
                "Seed any randomness with view.seed."
            )


async def _speak(student: Agent, view: StudentView, model: Model) -> str | None:
    """None if the budget ran out first."""
    try:
        text = await student(view, model)
    except BudgetSpent:
        return None
    if not isinstance(text, str):
        raise TypeError(f"A strategy returns its turn as text, not as {type(text).__name__}.")
    return well_formed(text)


def _ending(text: str | None, line: Line) -> Ending:
    if text is None:
        return "over_budget"
    if line.last and line.last.ending != "complete":
        return line.last.ending
    return "complete" if text.strip() else "empty"
