"""What an environment's episodes share: the plan, and the way out to the models."""

from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from osce.agents.cast import Actor
from osce.agents.role import Role
from osce.core.case import Case
from osce.core.errors import InputError
from osce.engine.context import Setup
from osce.engine.gateway import Gateway, open_gateway
from osce.engine.job import check_ready, run_attempt
from osce.engine.journal.file import Journal, open_journal
from osce.engine.journal.folder import AttemptId, RunFolder, new_run_path
from osce.engine.journal.manifest import Manifest
from osce.engine.plan import Plan
from osce.engine.session import Sitting
from osce.engine.watcher import Watcher
from osce.environment.episode import Episode


class Venue:
    def __init__(self, plan: Plan, student: str, out: str | Path | None) -> None:
        if not plan.cast.examiners:
            raise InputError("Rewards come from an examiner. Name one, or leave the option out.")
        check_ready(plan.cast, plan.grading.limits)
        self._log = Watcher()
        for warning in plan.warnings:
            self._log.notice(warning)
        self._plan = plan
        self._student = Role(name=student, kind="code")
        self._out = None if out is None else Path(out).expanduser()
        self._gateway: Gateway | None = None
        self._spent = 0.0
        self._held_for_all = AsyncExitStack()
        self._held_for_episode = AsyncExitStack()

    async def begin(self, case: Case) -> Episode:
        """Leave the last episode, and play a new one up to the student's first turn."""
        await self._held_for_episode.aclose()
        gateway = await self._open_gateway()
        manifest, sitting = self._manifest(case), Sitting()
        student = Actor(self._student, lambda case, prompts: sitting.student)
        cast = replace(self._plan.cast, student=student)
        setup = Setup(manifest, self._plan.grading, cast, gateway, self._log.notice, gateway.stop)
        journal, run = self._record(manifest, case)
        self._held_for_episode.push_async_callback(sitting.close)
        episode = Episode(case, setup, journal, sitting, gateway, run)
        await episode.begin(run_attempt(setup, AttemptId(case.id), case, journal))
        return episode

    async def close(self) -> None:
        await self._held_for_episode.aclose()
        await self._held_for_all.aclose()
        if self._gateway:
            self._spent, self._gateway = self._gateway.spent, None

    async def _open_gateway(self) -> Gateway:
        if self._gateway and self._gateway.reason:
            await self.close()  # What stopped it, such as a lack of credit, may be mended by now.
        if self._gateway is None:
            opening = open_gateway(self._plan.grading.limits, self._log.notice, self._spent)
            self._gateway = await self._held_for_all.enter_async_context(opening)
            self._gateway.pool.prepare(self._plan.cast.targets)
        return self._gateway

    def _manifest(self, case: Case) -> Manifest:
        manifest = self._plan.manifest
        return manifest.model_copy(
            update={
                "created": datetime.now(UTC),
                "student": self._student,
                "settings": manifest.settings.model_copy(update={"marks_shown": True}),
                "cases": {case.id: manifest.cases[case.id]},
            }
        )

    def _record(self, manifest: Manifest, case: Case) -> tuple[Journal, Path | None]:
        if self._out is None:
            return Journal(), None
        path = new_run_path(manifest, self._out)
        folder = RunFolder.create(path, manifest, [case], self._plan.grading)
        opening = open_journal(folder.journal_path(AttemptId(case.id)))
        return self._held_for_episode.enter_context(opening), path
