"""The stations on offer, and everyone's attempts at them."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from osce.agents.role import Role
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.views import PatientView, Script
from osce.engine.gateway import Gateway, open_gateway
from osce.engine.journal.folder import RunFolder, new_run_path
from osce.engine.plan import Plan
from osce.engine.watcher import Watcher
from osce.web.seat import Seat
from osce.web.ticket import TICKET, Mode, Ticket, read_ticket

ANONYMOUS = "anonymous"
IDLE_SECONDS = 600
MOST_AWAKE = 100
"""Each holds a file open."""
ROUND_SECONDS = 0.5


@dataclass(frozen=True, kw_only=True)
class Exam:
    """What the server was started with."""

    plan: Plan
    """Of a run of every station. Each attempt is that plan, cut down to one."""
    runs: Path
    minutes: float
    note_minutes: float


class Hall:
    def __init__(self, exam: Exam, gateway: Gateway, log: Watcher) -> None:
        self.exam = exam
        self.cases: dict[str, Case] = {case.id: case for case in exam.plan.cases}
        self._gateway, self._log = gateway, log
        self._seats: dict[str, Seat] = {}
        self._door = asyncio.Lock()
        for path in sorted(exam.runs.glob(f"*/{TICKET}")):
            self._recall(path.parent)

    def seat(self, owner: str, seat_id: str) -> Seat | None:
        seat = self._seats.get(seat_id)
        return seat if seat and seat.belongs_to(owner) else None

    def seats_of(self, owner: str) -> list[Seat]:
        """Newest first."""
        # A copy, since the teacher's pages ask from other threads.
        own = [seat for seat in list(self._seats.values()) if seat.belongs_to(owner)]
        return sorted(own, key=lambda seat: seat.ticket.started, reverse=True)

    def open_seats(self, owner: str) -> dict[str, Seat]:
        """The attempts in progress, by case. Their keys are kept from this person."""
        return {seat.attempt.case: seat for seat in self.seats_of(owner) if not seat.is_finished}

    async def admit(self, owner: str, name: str, case: Case, mode: Mode, marks: bool) -> Seat:
        """Start an attempt, unless this person has one in progress at the case."""
        async with self._door:
            if seat := self.open_seats(owner).get(case.id):
                return seat
            folder = await asyncio.to_thread(self._new_run, name, case, marks)
            ticket = Ticket(
                id=secrets.token_hex(8),
                owner=owner,
                mode=mode,
                minutes=self.exam.minutes,
                note_minutes=self.exam.note_minutes,
            )
            await asyncio.to_thread(ticket.save, folder.path)
            return self._add(folder, ticket)

    def try_again(self, seat: Seat) -> None:
        self._gateway.reopen()
        seat.try_again()

    async def invigilate(self) -> None:
        """Keep the clocks, whether or not anyone is looking, and put idle attempts to sleep."""
        reported = None
        while True:
            for seat in list(self._seats.values()):
                with suppress(OSError):  # A full disk: the person's next request reports it.
                    seat.keep_time()
            while idle := self._next_to_sleep():
                await idle.sleep()
            if self._gateway.reason and self._gateway.reason is not reported:
                reported = self._gateway.reason
                self._log.notice(str(reported))
            await asyncio.sleep(ROUND_SECONDS)

    async def close(self) -> None:
        await self._gateway.close("The server is stopping.")
        for seat in list(self._seats.values()):
            await seat.sleep()

    def _next_to_sleep(self) -> Seat | None:
        # A stalled attempt holds no file, and would call the patient again each time it woke.
        awake = (seat for seat in self._seats.values() if seat.is_awake)
        waiting = [seat for seat in awake if not (seat.is_working or seat.is_stalled)]
        oldest = min(waiting, key=lambda seat: seat.last_visit, default=None)
        is_crowded = len(waiting) > MOST_AWAKE and self._gateway.idle.is_set()
        if oldest and (is_crowded or time.monotonic() - oldest.last_visit > IDLE_SECONDS):
            return oldest
        return None

    def _recall(self, run: Path) -> None:
        try:
            if not run.is_symlink() and (ticket := read_ticket(run)):
                self._add(RunFolder(run), ticket)
        except InputError as error:
            self._log.notice(str(error))

    def _add(self, folder: RunFolder, ticket: Ticket) -> Seat:
        # A copied folder has the same ticket, and sorts after its original.
        return self._seats.setdefault(ticket.id, Seat(folder, ticket, self._gateway, self._log))

    def _new_run(self, name: str, case: Case, marks_shown: bool) -> RunFolder:
        plan = self.exam.plan.single(case, Role(name=name, kind="person"), marks_shown)
        if plan.cast.needs_matcher:
            learn_script(case)
        return replace(plan, out=new_run_path(plan.manifest, self.exam.runs)).start().folder


@asynccontextmanager
async def open_hall(exam: Exam, log: Watcher) -> AsyncIterator[Hall]:
    async with open_gateway(
        exam.plan.grading.limits, log.notice, targets=exam.plan.cast.targets
    ) as gateway:
        hall = Hall(exam, gateway, log)
        rounds = asyncio.create_task(hall.invigilate())
        try:
            yield hall
        finally:
            rounds.cancel()
            await hall.close()


def learn_script(case: Case) -> None:
    """The scripted patient's first answer in a case is its slow one. Call this in a thread."""
    from osce.agents.keyless.patient import scripted_patient

    script = Script.of(case)
    for view in (
        PatientView(section="qa", script=script, turns=(), said="How are things at home?"),
        PatientView(section="physical_exam", script=script, turns=(), said="Take a careful look"),
    ):
        scripted_patient(view)
