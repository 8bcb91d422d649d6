"""An audit by a model. Its calls have journals of their own, beside the run's."""

import asyncio
from functools import partial
from pathlib import Path

from osce.agents.handle import Model
from osce.agents.prompts import Prompts, load_prompts
from osce.analysis.audit.findings import TITLES, Audit, Faults
from osce.analysis.audit.judge import judge_reply
from osce.analysis.audit.replies import Reply, replies_in
from osce.core.errors import CallFailed, InputError, RunStopped
from osce.core.hashing import digest
from osce.engine.attempt import Attempt
from osce.engine.context import EXAMINER_REQUEST, failure_record
from osce.engine.drive import execute
from osce.engine.gateway import Gateway, bill_of, unpriced
from osce.engine.journal.file import AttemptBusy, Journal, open_journal, read_journal
from osce.engine.journal.folder import AttemptId, slug
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Scope
from osce.engine.plan import checked
from osce.engine.recorder import CallRecorder
from osce.engine.run import Run
from osce.engine.watcher import Watcher
from osce.models import resolve
from osce.models.spend import Spend

AUDITS = "audits"


class JudgedAudit:
    """To do it again is to resume it: recorded answers are read, and only the rest are paid for."""

    def __init__(
        self, run: Run, judge: object, prompts: str | Path | None = None, **limits: object
    ) -> None:
        self._run = run
        self._target = resolve(judge)
        self._prompts = Prompts(load_prompts(prompts))
        self._limits = checked(Limits, **limits)
        self._target.require_key()
        if self._limits.cap is not None and not self._target.priced:
            raise InputError(unpriced(self._target))
        spec = self._target.spec
        same_model = digest([spec.provider, spec.id, spec.params])[:8]
        self._folder = run.path / AUDITS / f"{slug(spec.id)}-{same_model}"
        self._faults: dict[tuple[AttemptId, int], Faults] = {}
        self.name = spec.name

    async def run(self, watcher: Watcher) -> str:
        """Returns why it stopped early, if it did."""
        self._folder.parent.mkdir(exist_ok=True)
        spent = bill_of(map(self._journal_path, self._run.attempts)).dollars
        steps = (partial(self._take, each, watcher) for each in self._run.attempts)
        return await execute(steps, [self._target], self._limits, watcher.notice, spent, models=1)

    def result(self) -> Audit:
        note = f"Judged by {self.name}, which can err: read the replies."
        audit = Audit.blank(dict.fromkeys(TITLES, note))
        for attempt in self._run.attempts:
            for reply in replies_in(self._run, attempt):
                faults = self._faults.get((reply.attempt, reply.turn.number))
                audit.add(reply, faults or dict.fromkeys(TITLES))
        return audit

    def spend(self) -> Spend:
        states = (read_journal(self._journal_path(each)) for each in self._run.attempts)
        return Spend.total(Spend.of(call.reply) for state in states for call in state.calls)

    def _journal_path(self, attempt: Attempt) -> Path:
        return self._folder / attempt.journal_path.name

    async def _take(self, attempt: Attempt, watcher: Watcher, gateway: Gateway) -> None:
        replies = list(replies_in(self._run, attempt))
        try:
            with open_journal(self._journal_path(attempt)) as journal:
                journal.listeners.append(partial(watcher.recorded, attempt.id))
                await asyncio.gather(*(self._judge(each, journal, gateway) for each in replies))
        except AttemptBusy as busy:
            watcher.notice(str(busy))
        watcher.attempt_over(attempt.id)

    async def _judge(self, reply: Reply, journal: Journal, gateway: Gateway) -> None:
        scope = Scope("examiner", reply.turn.section, reply.turn.number, AUDITS)
        model = Model(self._target, CallRecorder(scope, journal, gateway).send, EXAMINER_REQUEST)
        try:
            faults = await judge_reply(reply, model, self._prompts)
        except CallFailed as error:
            journal.append(failure_record(scope, error))
        except RunStopped as reason:
            gateway.stop(reason)
        else:
            self._faults[reply.attempt, reply.turn.number] = faults
