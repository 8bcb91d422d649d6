"""One cell of the grid: a run folder, with a grading for each of the study's examiners."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from osce.agents.cast import Cast
from osce.analysis.sweep.work import Piece, Task
from osce.engine.changes import refuse_changed_grading, refuse_changed_plan, refuse_edited_manifest
from osce.engine.forecast import Forecast, forecast, scaled
from osce.engine.journal.folder import MANIFEST, AttemptId, RunFolder, require_unused
from osce.engine.journal.manifest import Grading
from osce.engine.plan import Plan
from osce.engine.run import Run


class Cell:
    def __init__(self, path: Path, plans: list[Plan]) -> None:
        """Find what is left to do, refusing a folder that was made with other settings."""
        self.path, self.plans = path, plans
        self._folder = RunFolder(path) if (path / MANIFEST).exists() else None
        if self._folder:
            refuse_edited_manifest(self._folder)
            refuse_changed_plan(self._folder, plans[0].manifest)
        else:
            require_unused(path)
        manifest = plans[0].manifest
        repeats = range(manifest.settings.repeats)
        self._attempts = [AttemptId(case, repeat) for repeat in repeats for case in manifest.cases]
        self._unplayed = set(self._attempts)
        self._names = [self._saved_name(plan.grading) for plan in plans]
        self._unmarked = [self._left_in(name) for name in self._names]

    @property
    def casts(self) -> Iterator[Cast]:
        """Those who still have work to do."""
        for plan, left in zip(self.plans, self._unmarked, strict=True):
            if left:
                yield plan.cast if self._unplayed else Cast(examiners=plan.cast.examiners)

    def forecast(self, effort: int) -> Iterator[Forecast]:
        """An attempt that was cut short counts in full."""
        for position, (plan, left) in enumerate(zip(self.plans, self._unmarked, strict=True)):
            if left:
                played = 0 if position else len(self._unplayed)
                yield _part_of(forecast(plan, effort), played, len(left))

    def open(self) -> list[Piece]:
        """Make the folder and the gradings that are missing, and list the work."""
        first = self.plans[0]
        if self._folder is None:
            # Without the cast, which is checked where the calls will be made.
            self._folder = replace(first, out=self.path, cast=Cast()).start().folder
        elif self._folder.manifest.settings.repeats < first.manifest.settings.repeats:
            self._folder.add_repeats(first.manifest.settings.repeats)
        self._names = [
            self._saved_name(plan.grading) or self._folder.add_grading(plan.grading).name
            for plan in self.plans
        ]
        unfinished = (n for n, left in zip(self._names, self._unmarked, strict=True) if n and left)
        task = Task(
            str(self.path.absolute()), tuple(dict.fromkeys(unfinished)), bool(self._unplayed)
        )
        left = set[AttemptId]().union(*self._unmarked)
        return [Piece(task, attempt) for attempt in self._attempts if attempt in left]

    def runs(self) -> list[Run]:
        return [Run(RunFolder(self.path), name) for name in dict.fromkeys(self._names)]

    def _saved_name(self, wanted: Grading) -> str | None:
        names = [examiner.name for examiner in wanted.examiners]
        saved = self._folder.gradings() if self._folder else []
        namesakes = [each for each in saved if [e.name for e in each.examiners] == names]
        if not namesakes:
            return None
        same = (
            g for g in namesakes if (g.examiners, g.prompts) == (wanted.examiners, wanted.prompts)
        )
        grading = next(same, namesakes[0])
        refuse_changed_grading(self.path, grading, wanted)
        return grading.name

    def _left_in(self, grading: str | None) -> set[AttemptId]:
        saved = Run(self._folder, grading).attempts if self._folder else []
        self._unplayed -= {a.id for a in saved if a.status == "complete" or a.state.finished}
        done = {attempt.id for attempt in saved if grading and attempt.status == "complete"}
        return set(self._attempts) - done


def _part_of(whole: Forecast, played: int, marked: int) -> Forecast:
    counts = {"student": played, "patient": played, "examiner": marked}
    shares = {role: count / whole.attempts for role, count in counts.items()}
    return replace(
        whole, attempts=played, spend=scaled(whole.spend, shares), high=scaled(whole.high, shares)
    )
