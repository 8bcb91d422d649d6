"""Attempts played through the real graph and prompts, with made-up replies and no model.

Only the number and the size of the requests mean anything.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from osce.agents.agent import Agent, inline
from osce.agents.cast import Actor, Cast, RoleName
from osce.agents.model_handle import Model
from osce.agents.prompts import Prompts
from osce.core.errors import BudgetSpent
from osce.core.section import SECTIONS
from osce.core.transcript import END_OF_HISTORY, SectionName
from osce.core.views import StudentView
from osce.engine.call_recorder import Provider
from osce.engine.context import Setup
from osce.engine.exam import EXAMS
from osce.engine.journal.file import Journal
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.records import Scope
from osce.engine.plan import Plan
from osce.engine.remaining_work import run_attempt
from osce.models.catalog import cache_rule
from osce.models.prices import BATCH_SHARE
from osce.models.spend import CHARACTERS_A_TOKEN, Spend, by_role, characters
from osce.models.target import Target, price
from osce.models.types import Reply, Request, Usage

SHORT_REPLY = 40
"""Tokens in each reply during the history, and in all of the patient's."""
LONG_REPLY = 250

_MOST_CALLS_A_TURN = 50  # A strategy may ask until it likes the reply, and never like ours.
_FORMS: dict[RoleName, str] = {
    "student": "{}",
    "patient": "{}\nItems: none\nScore: 1\nReason: The doctor asks politely and in plain words.",
    "examiner": "Score: 0\nReason: {}\nItems: none",
}


@dataclass
class PretendProvider:
    cached: bool
    """Whether the start of a prompt is read from a cache when it has been sent before."""
    share: float
    """Of the usual price."""
    role: RoleName = "student"
    section: SectionName = ""
    prefixes: set[int] = field(default_factory=set)
    _calls: int = field(default=0, init=False)

    def at(self, scope: Scope) -> Provider:
        return replace(self, role=scope.role, section=scope.section)

    async def complete(self, target: Target, request: Request) -> Reply:
        self._calls += 1
        if self._calls > _MOST_CALLS_A_TURN:
            raise BudgetSpent(f"It made over {_MOST_CALLS_A_TURN} calls in one turn.")
        role, section = self.role, self.section
        limit = {**target.spec.params, **request.params}.get("max_tokens")
        written = min(_tokens(role, section), limit if isinstance(limit, int) else LONG_REPLY)
        usage = self._prompt(target, request).model_copy(update={"output_tokens": written})
        cost = price(target, usage)
        return Reply(text=_words(role, section), usage=usage, cost_usd=cost and cost * self.share)

    def _prompt(self, target: Target, request: Request) -> Usage:
        rule = cache_rule(target.spec.id)
        caches = self.cached and ((request.cache and target.cache_field) or not rule.charges_writes)
        length = size = read = kept = 0
        prefix = hash(target.spec.id)
        for message in request.messages:
            length += characters(message)
            size, prefix = length // CHARACTERS_A_TOKEN + 1, hash((prefix, message))
            if caches and size >= rule.least:
                read, kept = size - size % rule.step if prefix in self.prefixes else read, size
                self.prefixes.add(prefix)
        written = kept - read if rule.charges_writes else 0
        return Usage(input_tokens=size, cache_read_tokens=read, cache_write_tokens=written)


class DryRun:
    def __init__(self, plan: Plan, history_turns: int, cached: bool) -> None:
        self.spend: dict[str, Spend] = {}
        self.strategy_error: Exception | None = None
        self._history_turns = history_turns
        players = Cast(
            plan.cast.student and self._student(plan.cast.student),
            plan.cast.patient and _patient(plan.cast.patient),
            tuple(examiner for examiner in plan.cast.examiners if examiner.target),
        )
        provider = PretendProvider(cached, BATCH_SHARE if plan.grading.limits.batch else 1)
        self._setup = Setup(plan.manifest, plan.grading, players, provider.at, _ignore, _ignore)

    async def play(self, case: Any) -> None:
        journal = Journal()
        await run_attempt(self._setup, AttemptId(case.id), case, journal)
        spent = ((call.scope.role, Spend.of(call.reply)) for call in journal.state.calls)
        self.spend = by_role([*self.spend.items(), *spent])

    def _student(self, student: Actor) -> Actor:
        if student.role.kind in ("baseline", "control"):
            return student

        def start(case: Any, prompts: Prompts) -> Agent:
            # Code that was given no model may pay for one of its own, so it is not run.
            strategy = student.start(case, prompts) if student.target else None
            return lambda view, model: self._turn(strategy, view, model)

        return replace(student, start=start)

    async def _turn(self, strategy: Agent | None, view: StudentView, model: Model) -> str:
        """The strategy makes its calls, but the words and the length of the history are ours."""
        try:
            if strategy:
                await strategy(view, model)
        except Exception as error:
            self.strategy_error = self.strategy_error or error
        manifest = self._setup.manifest
        is_history = SECTIONS[view.section].form == "line" and EXAMS[manifest.protocol].is_dialogue
        if is_history and manifest.settings.max_turns - view.turns_left >= self._history_turns:
            return END_OF_HISTORY
        return _words("student", view.section)


def _patient(patient: Actor) -> Actor:
    stand_in = inline(lambda view: _words("patient", view.section))
    return patient if patient.target else replace(patient, start=lambda case, prompts: stand_in)


def _tokens(role: RoleName, section: SectionName) -> int:
    return SHORT_REPLY if SECTIONS[section].form == "line" or role == "patient" else LONG_REPLY


def _words(role: RoleName, section: SectionName) -> str:
    form, tokens = _FORMS[role], _tokens(role, section)
    return form.format(("tell me " * tokens)[: tokens * CHARACTERS_A_TOKEN - len(form)])


def _ignore(_: object) -> None:
    pass
