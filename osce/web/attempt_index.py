"""The stations on offer, and everyone's attempts at them."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from weakref import WeakValueDictionary

from osce.agents.cast import Role
from osce.core.case import Case
from osce.core.errors import CallFailed, InputError, OsceError, RunStopped
from osce.core.views import PatientView, Script
from osce.engine.gateway import CapReached, Gateway, open_gateway
from osce.engine.journal.folder import RunFolder, new_run_path
from osce.engine.plan import Plan
from osce.engine.watcher import Watcher
from osce.models.target import Target
from osce.models.types import Reply, Request
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_info import INFO_FILE, AttemptInfo, Mode, read_attempt_info
from osce.web.circuit import Circuit

IDLE_SECONDS = 600
MOST_AWAKE = 300
"""Each holds a file open."""
ROUND_SECONDS = 0.5


@dataclass(frozen=True, kw_only=True)
class ServeOptions:
    """What the server was started with."""

    plan: Plan
    """Of a run of every station. Each attempt is that plan, cut down to one."""
    runs: Path
    minutes: float
    note_minutes: float
    circuit: Circuit | None = None

    @property
    def folder(self) -> Path:
        """Where this server's attempts are."""
        return self.circuit.folder if self.circuit else self.runs

    def times(self, case: str) -> tuple[float, float]:
        """The minutes of the encounter and of the note."""
        if self.circuit is None:
            return self.minutes, self.note_minutes
        file = self.circuit.file
        station = file.stations[file.cases.index(case)]
        return (
            station.minutes or file.minutes or self.minutes,
            station.note_minutes or file.note_minutes or self.note_minutes,
        )


class _ClassGateway(Gateway):
    """A rejected key fails only its own calls, so the patient goes on without the examiner."""

    async def complete(self, target: Target, request: Request) -> Reply:
        try:
            return await super().complete(target, request)
        except RunStopped as error:
            if error is not self.reason or isinstance(error, CapReached):
                raise
            self.reopen()
            raise CallFailed(str(error)) from None


class AttemptIndex:
    def __init__(self, options: ServeOptions, gateway: Gateway, log: Watcher) -> None:
        self.options = options
        self.cases: dict[str, Case] = {case.id: case for case in options.plan.cases}
        self._gateway, self._log = gateway, log
        self._by_id: dict[str, BrowserAttempt] = {}
        self._starting = WeakValueDictionary[str, asyncio.Lock]()
        for path in sorted(options.folder.glob(f"*/{INFO_FILE}")):
            self._recall(path.parent)

    @property
    def everyone(self) -> list[BrowserAttempt]:
        """A copy, since the teacher's pages ask from other threads."""
        return list(self._by_id.values())

    def with_id(self, attempt_id: str) -> BrowserAttempt | None:
        return self._by_id.get(attempt_id)

    def find(self, owner: str, attempt_id: str) -> BrowserAttempt | None:
        attempt = self.with_id(attempt_id)
        return attempt if attempt and attempt.belongs_to(owner) else None

    def owned_by(self, owner: str) -> list[BrowserAttempt]:
        """Newest first."""
        own = [attempt for attempt in self.everyone if attempt.belongs_to(owner)]
        return sorted(own, key=lambda attempt: attempt.info.started, reverse=True)

    def by_case(self, owner: str) -> dict[str, BrowserAttempt]:
        """The person's first attempt at each case."""
        return {attempt.id_in_run.case: attempt for attempt in self.owned_by(owner)}

    def finished_cases(self, owner: str) -> set[str]:
        return {attempt.id_in_run.case for attempt in self.owned_by(owner) if attempt.is_finished}

    def in_progress(self, owner: str) -> dict[str, BrowserAttempt]:
        """The attempts in progress, by case. Their keys are kept from this person."""
        return {
            attempt.id_in_run.case: attempt
            for attempt in self.owned_by(owner)
            if not attempt.is_finished
        }

    async def admit(
        self, owner: str, name: str, case: Case, mode: Mode, marks: bool
    ) -> BrowserAttempt:
        """Start an attempt, unless this person has one in progress at the case."""
        async with self._starting.setdefault(owner, asyncio.Lock()):
            if attempt := self.in_progress(owner).get(case.id):
                return attempt
            folder = await asyncio.to_thread(self._new_run, name, case, marks)
            minutes, note_minutes = self.options.times(case.id)
            info = AttemptInfo(
                id=secrets.token_hex(8),
                owner=owner,
                mode=mode,
                minutes=minutes,
                note_minutes=note_minutes,
            )
            await asyncio.to_thread(info.save, folder.path)
            return self._add(folder, info)

    def try_again(self, attempt: BrowserAttempt) -> None:
        self._gateway.reopen()
        attempt.try_again()

    async def keep_time(self) -> None:
        """Keep the clocks, whether or not anyone is looking, and put idle attempts to sleep."""
        reported = None
        while True:
            for attempt in self.everyone:
                with suppress(OSError, OsceError):  # The person's next request reports it.
                    await attempt.keep_time()
            while idle := self._next_to_sleep():
                await idle.sleep()
            if self._gateway.reason and self._gateway.reason is not reported:
                reported = self._gateway.reason
                self._log.notice(str(reported))
            await asyncio.sleep(ROUND_SECONDS)

    async def close(self) -> None:
        await self._gateway.close("The server is stopping.")
        for attempt in self.everyone:
            await attempt.sleep()

    def _next_to_sleep(self) -> BrowserAttempt | None:
        # A stalled attempt holds no file, and would call the patient again each time it woke.
        awake = (attempt for attempt in self._by_id.values() if attempt.is_awake)
        waiting = [attempt for attempt in awake if not (attempt.is_working or attempt.is_stalled)]
        oldest = min(waiting, key=lambda attempt: attempt.last_visit, default=None)
        is_crowded = len(waiting) > MOST_AWAKE and self._gateway.idle.is_set()
        if oldest and (is_crowded or time.monotonic() - oldest.last_visit > IDLE_SECONDS):
            return oldest
        return None

    def _recall(self, run: Path) -> None:
        try:
            if not run.is_symlink() and (info := read_attempt_info(run)):
                self._add(RunFolder(run), info)
        except InputError as error:
            self._log.notice(str(error))

    def _add(self, folder: RunFolder, info: AttemptInfo) -> BrowserAttempt:
        # A copied folder has the same info, and sorts after its original.
        return self._by_id.setdefault(
            info.id, BrowserAttempt(folder, info, self._gateway, self._log)
        )

    def _new_run(self, name: str, case: Case, marks_shown: bool) -> RunFolder:
        plan = self.options.plan.single(case, Role(name=name, kind="person"), marks_shown)
        if plan.cast.needs_matcher:
            learn_script(case)
        return replace(plan, out=new_run_path(plan.manifest, self.options.folder)).start().folder


@asynccontextmanager
async def open_attempts(options: ServeOptions, log: Watcher) -> AsyncIterator[AttemptIndex]:
    async with open_gateway(
        options.plan.grading.limits, log.notice, targets=options.plan.cast.targets
    ) as gateway:
        attempts = AttemptIndex(options, _ClassGateway(gateway.pool, gateway.max_cost), log)
        rounds = asyncio.create_task(attempts.keep_time())
        try:
            yield attempts
        finally:
            rounds.cancel()
            await attempts.close()


def learn_script(case: Case) -> None:
    """The scripted patient's first answer in a case is its slow one. Call this in a thread."""
    from osce.agents.keyless.patient import scripted_patient

    script = Script.of(case)
    for view in (
        PatientView(section="qa", script=script, turns=(), said="How are things at home?"),
        PatientView(section="physical_exam", script=script, turns=(), said="Take a careful look"),
    ):
        scripted_patient(view)
