"""The runs folder. A page names a run by a key from this listing, and never by a path."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from osce.core.hashing import digest
from osce.core.rubric import Scores
from osce.core.text import well_formed
from osce.engine.attempt import Attempt
from osce.engine.journal.folder import MANIFEST, AttemptId
from osce.engine.journal.manifest import Manifest
from osce.engine.run import Run, load_run

_DEEPEST = 4


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """An attempt, in brief."""

    id: AttemptId
    title: str
    is_finished: bool
    turns: int
    """Those that an examiner marks."""
    marked_by: Mapping[str, int]
    """How many of them each person has marked."""


@dataclass(frozen=True, kw_only=True)
class Summary:
    manifest: Manifest
    examiner: str
    status: str
    headline: str
    unit: str
    scores: Scores
    sheets: tuple[Sheet, ...]

    @property
    def is_being_sat(self) -> bool:
        is_person = self.manifest.student.kind == "person"
        return is_person and not all(sheet.is_finished for sheet in self.sheets)


@dataclass(frozen=True)
class Shelved:
    path: Path
    name: str
    summary: Summary | None
    damage: str = ""

    @property
    def key(self) -> str:
        return digest(self.name)

    @property
    def created(self) -> datetime | None:
        return self.summary.manifest.created if self.summary else None


class Shelf:
    def __init__(self, root: Path) -> None:
        self._root = root

    def runs(self) -> list[Shelved]:
        """Newest first, and the damaged last."""
        found = [self.at(path) for path in _run_folders(self._root, _DEEPEST)]
        return sorted(found, key=lambda run: -run.created.timestamp() if run.created else 0)

    def find(self, key: str) -> Shelved | None:
        paths = _run_folders(self._root, _DEEPEST)
        return next((self.at(path) for path in paths if digest(self._name(path)) == key), None)

    def at(self, path: Path) -> Shelved:
        try:
            return Shelved(path, self._name(path), _summary(path, _stamp(path)))
        except Exception as error:  # Whatever is wrong with one run, the others are listed.
            return Shelved(path, self._name(path), None, well_formed(str(error)))

    def _name(self, path: Path) -> str:
        return well_formed(path.relative_to(self._root).as_posix())


def title_of(run: Run, attempt: Attempt) -> str:
    return run.exam.opening(run.cases[attempt.case]).title


def _run_folders(folder: Path, depth: int) -> Iterator[Path]:
    """Links are not followed, since they may lead out of the runs folder."""
    try:
        inside = sorted(e.name for e in os.scandir(folder) if e.is_dir(follow_symlinks=False))
    except OSError:
        return
    for path in (folder / name for name in inside):
        if any(os.access(path / part, os.F_OK) for part in (MANIFEST, "gradings")):
            yield path
        elif depth > 1:
            yield from _run_folders(path, depth - 1)


def _stamp(run: Path) -> int:
    """Changes when any of the run's files does."""
    files = [(path, path.lstat()) for path in sorted(run.rglob("*.json*"))]
    return hash(tuple((path, stat.st_size, stat.st_mtime_ns) for path, stat in files))


@lru_cache(maxsize=4096)
def _summary(path: Path, stamp: int) -> Summary:
    run = load_run(path)
    people = {each.name: each.label for each in run.folder.gradings() if each.by_people}
    return Summary(
        manifest=run.manifest.model_copy(update={"prompts": {}}),
        examiner=run.grading.label,
        status=run.status,
        headline=run.exam.headline,
        unit=run.exam.unit,
        scores=run.scores,
        sheets=tuple(_sheet(run, attempt, people) for attempt in run.attempts),
    )


def _sheet(run: Run, attempt: Attempt, people: Mapping[str, str]) -> Sheet:
    state = attempt.state
    return Sheet(
        id=attempt.id,
        title=title_of(run, attempt),
        is_finished=state.finished,
        turns=sum(turn.is_marked for turn in state.turns),
        marked_by={marker: len(state.marks[grading]) for grading, marker in people.items()},
    )
