"""Pieces of a study's work, and the doing of them. A piece holds names only, and never a key."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from osce.agents.cast import Cast
from osce.engine.drive import drive
from osce.engine.exam import EXAMS
from osce.engine.gateway import Gateway, concurrency_of
from osce.engine.job import Job
from osce.engine.journal.folder import AttemptId, RunFolder
from osce.engine.journal.manifest import Limits
from osce.engine.journal.records import Entry
from osce.engine.resume import same_examiners, same_players
from osce.engine.watcher import Watcher


class Task(NamedTuple):
    """What is left in one cell."""

    path: str
    gradings: tuple[str, ...]
    has_encounters: bool


class Piece(NamedTuple):
    task: Task
    attempt: AttemptId

    @property
    def label(self) -> AttemptId:
        """Tells the attempt from those of other cells."""
        return self.attempt._replace(case=f"{self.attempt.case} of {Path(self.task.path).name}")


Jobs = Mapping[Task, Sequence[Job]]


def jobs_for(task: Task) -> list[Job]:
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
    pieces: Sequence[Piece], jobs: Jobs, gateway: Gateway, limits: Limits, watcher: Watcher
) -> None:
    targets = [target for cell in jobs.values() for job in cell for target in job.cast.targets]
    gateway.pool.prepare(targets)

    async def take(piece: Piece, gateway: Gateway) -> None:
        for job in jobs[piece.task]:
            await job.take(piece.attempt, _Labelled(piece, watcher), gateway)
            if gateway.reason:
                return
        watcher.attempt_over(piece.label)

    models = len({target.spec.name for target in targets})
    width = min(len(pieces), max(2, models) * concurrency_of(limits))
    await drive((partial(take, piece) for piece in pieces), width, gateway, watcher.notice)


class _Labelled(Watcher):
    def __init__(self, piece: Piece, watcher: Watcher) -> None:
        self._label, self._watcher = piece.label, watcher

    def notice(self, words: str) -> None:
        self._watcher.notice(words)

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        self._watcher.recorded(self._label, entry)
