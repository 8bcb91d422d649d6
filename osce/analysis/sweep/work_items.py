"""The items of a study's work, and running them. An item holds names only, and never a key."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from osce.agents.cast import Cast
from osce.engine.exam import EXAMS
from osce.engine.gateway import Gateway, concurrency_of
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Entry
from osce.engine.remaining_work import Job
from osce.engine.resume import same_examiners, same_players
from osce.engine.scheduler import drive
from osce.engine.watcher import Watcher


class CellWork(NamedTuple):
    """What is left in one cell."""

    path: str
    gradings: tuple[str, ...]
    has_encounters: bool


class WorkItem(NamedTuple):
    task: CellWork
    attempt: AttemptId

    @property
    def label(self) -> AttemptId:
        """Tells the attempt from those of other cells."""
        return self.attempt._replace(case=f"{self.attempt.case} of {Path(self.task.path).name}")


Jobs = Mapping[CellWork, Sequence[Job]]


def jobs_for(task: CellWork) -> list[Job]:
    """One for each grading. The first plays the encounters, and the others only mark them."""
    folder = RunFolder(task.path)
    cases = folder.cases(EXAMS[folder.manifest.protocol].case_type)
    student, patient = same_players(folder.manifest) if task.has_encounters else (None, None)
    jobs = []
    for grading in map(folder.grading, task.gradings):
        cast = Cast(student, patient, same_examiners(grading, None))
        jobs.append(
            Job(
                folder=folder, cases=cases, attempts=(), grading=grading, cast=cast, limits=Limits()
            )
        )
        student = patient = None
    return jobs


async def work_through(
    items: Sequence[WorkItem], jobs: Jobs, gateway: Gateway, limits: Limits, watcher: Watcher
) -> None:
    targets = [target for cell in jobs.values() for job in cell for target in job.cast.targets]
    gateway.pool.prepare(targets)

    async def take(item: WorkItem, gateway: Gateway) -> None:
        for job in jobs[item.task]:
            await job.take(item.attempt, _Labelled(item, watcher), gateway)
            if gateway.reason:
                return
        watcher.attempt_over(item.label)

    models = len({target.spec.name for target in targets})
    width = min(len(items), max(2, models) * concurrency_of(limits))
    await drive((partial(take, item) for item in items), width, gateway, watcher.notice)


class _Labelled(Watcher):
    def __init__(self, item: WorkItem, watcher: Watcher) -> None:
        self._label, self._watcher = item.label, watcher

    def notice(self, words: str) -> None:
        self._watcher.notice(words)

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        self._watcher.recorded(self._label, entry)
