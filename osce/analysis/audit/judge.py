"""The audit by a model: its prompt, its answer, and journals of its own beside the run's."""

import asyncio
import re
from functools import partial
from pathlib import Path

from osce.agents.model_handle import Model, reply_to
from osce.agents.prompts import Prompts, load_prompts, quoted
from osce.analysis.audit.findings import TITLES, Audit, CheckName, Faults, PatientReply, replies_in
from osce.analysis.audit.script_terms import background_of
from osce.core.errors import CallFailed, InputError, RunStopped
from osce.core.hashing import digest
from osce.core.messages import Message
from osce.core.text import one_line
from osce.core.transcript import Turn
from osce.engine.call_recorder import CallRecorder
from osce.engine.context import EXAMINER_REQUEST, failure_record
from osce.engine.gateway import Gateway, bill_of, unpriced
from osce.engine.journal.file import AttemptBusy, Journal, open_journal, read_journal
from osce.engine.journal.folder import AttemptId, slug
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Scope
from osce.engine.plan import checked
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.engine.scheduler import execute
from osce.engine.watcher import Watcher
from osce.language.parsing.cleaning import without_thinking
from osce.models.names import resolve
from osce.models.spend import Spend

_LABELS: dict[str, CheckName] = {
    "volunteered": "volunteered",
    "invented": "beyond_script",
    "diagnosis": "named_diagnosis",
}
_LINE = re.compile(
    rf"^[\W\d_]{{0,12}}({'|'.join(_LABELS)})[*_\"' ]{{0,4}}:[*_\"' ]{{0,6}}"
    r"(yes|no|none|true|false)\b(?! ?(?:or|/) ?(?:yes|no)\b)[\s*_.,:;–—-]*?(\S.*)?$",
    re.IGNORECASE,
)
_NEXT_KEY = re.compile(rf'(?<=[{{,]) ?(?="(?:{"|".join(_LABELS)})":)', re.IGNORECASE)


async def judge_reply(reply: PatientReply, model: Model, prompts: Prompts) -> Faults:
    """Ask, and once more if the answer cannot be read."""
    case = reply.case
    brief = prompts.render("audit", background=background_of(case), history=case.history)
    heard = [turn for turn in reply.earlier if turn.section == "qa"]
    asked = [Message("system", brief), *map(_as_evidence, (*heard, reply.turn))]
    for messages in (asked, [*asked, Message("user", prompts.render("audit_again"))]):
        answer = await reply_to(model, messages)
        if answer.ending == "refused":
            raise CallFailed("The judge's model refused to judge the reply.", "refused")
        if answer.ending == "complete" and (faults := read_judgement(answer.text)):
            return faults
    raise CallFailed(
        f"The judge was asked twice, and its answer is unreadable: {one_line(answer.text, 80)!r}",
        "unreadable",
    )


def read_judgement(text: str) -> Faults | None:
    """None unless it says yes or no to each question, and never both."""
    faults: dict[CheckName, str] = {}
    for line in _NEXT_KEY.sub("\n", without_thinking(text)).splitlines():
        if found := _LINE.match(one_line(line, 400)):
            words = (found[3] or "").strip("*_.,:;–—-\"'{} ")
            fault = (words or "The judge says so.") if found[2].lower() in ("yes", "true") else ""
            if bool(faults.setdefault(_LABELS[found[1].lower()], fault)) != bool(fault):
                return None
    return faults if len(faults) == len(_LABELS) else None


def _as_evidence(turn: Turn) -> Message:
    return Message("user", f"{quoted('student', turn.student)}\n{quoted('reply', turn.reply)}")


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
        self._folder = Path(AUDITS) / f"{slug(spec.id)}-{same_model}"
        self._faults: dict[tuple[AttemptId, int], Faults] = {}
        self.name = spec.name

    async def run(self, watcher: Watcher) -> str:
        """Returns why it stopped early, if it did."""
        for attempt in self._run.attempts:
            self._journal_path(attempt).parents[1].mkdir(exist_ok=True)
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
        """In the attempt's own run, which in a folder of episodes is its episode."""
        return attempt.journal_path.parents[1] / self._folder / attempt.journal_path.name

    async def _take(self, attempt: Attempt, watcher: Watcher, gateway: Gateway) -> None:
        replies = list(replies_in(self._run, attempt))
        try:
            with open_journal(self._journal_path(attempt)) as journal:
                journal.listeners.append(partial(watcher.recorded, attempt.id))
                await asyncio.gather(*(self._judge(each, journal, gateway) for each in replies))
        except AttemptBusy as busy:
            watcher.notice(str(busy))
        watcher.attempt_over(attempt.id)

    async def _judge(self, reply: PatientReply, journal: Journal, gateway: Gateway) -> None:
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
