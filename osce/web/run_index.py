"""The runs folder. A page names a run by a key from this listing, and never by a path."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from osce.agents.cast import ANONYMOUS
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.core.outcome import Outcome
from osce.core.rubric import Scores
from osce.core.text import well_formed
from osce.engine.journal.folder import MANIFEST, AttemptId
from osce.engine.journal.manifest import Manifest
from osce.engine.presentation.transcript import Missed
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run, load_run
from osce.web.attempt_info import AttemptInfo, read_attempt_info
from osce.web.review import reviewed

_DEEPEST = 4


@dataclass(frozen=True, kw_only=True)
class AttemptOverview:
    """What a list shows of an attempt."""

    id: AttemptId
    title: str
    station: str
    """The id of the station whose key it shows."""
    is_finished: bool
    turns: int
    """Those that an examiner marks."""
    marked_by: Mapping[str, int]
    """How many of them each person has marked."""
    unscored: int
    scores: Scores
    """With `outcome`, as a teacher's review leaves them."""
    outcome: Outcome | None
    missed: Sequence[Missed]
    """Only of an attempt in the browser."""


@dataclass(frozen=True, kw_only=True)
class RunOverview:
    manifest: Manifest
    info: AttemptInfo | None
    examiner: str
    status: str
    headline: str
    unit: str
    scores: Scores
    attempts: tuple[AttemptOverview, ...]

    @property
    def mode(self) -> str:
        """exam, practice or terminal for a person, and otherwise empty."""
        return (
            self.info.mode if self.info else "terminal" * (self.manifest.student.kind == "person")
        )

    @property
    def score(self) -> float | None:
        return (self.attempts[0].scores if self.info else self.scores)[self.headline]

    @property
    def is_being_sat(self) -> bool:
        is_person = self.manifest.student.kind == "person"
        return is_person and not all(attempt.is_finished for attempt in self.attempts)


@dataclass(frozen=True)
class ListedRun:
    path: Path
    name: str
    summary: RunOverview | None
    damage: str = ""

    @property
    def key(self) -> str:
        return digest(self.name)

    @property
    def created(self) -> datetime | None:
        return self.summary.manifest.created if self.summary else None


class RunIndex:
    def __init__(self, root: Path) -> None:
        self._root = root

    def runs(self) -> list[ListedRun]:
        """Newest first, and the damaged last."""
        found = [self.at(path) for path in _run_folders(self._root, _DEEPEST)]
        return sorted(found, key=lambda run: -run.created.timestamp() if run.created else 0)

    def find(self, key: str) -> ListedRun | None:
        paths = _run_folders(self._root, _DEEPEST)
        return next((self.at(path) for path in paths if digest(self._name(path)) == key), None)

    def at(self, path: Path) -> ListedRun:
        try:
            return ListedRun(path, self._name(path), _summary(path, _stamp(path)))
        except Exception as error:  # Whatever is wrong with one run, the others are listed.
            return ListedRun(path, self._name(path), None, well_formed(str(error)))

    def _name(self, path: Path) -> str:
        return well_formed(path.relative_to(self._root).as_posix())


def title_of(run: Run, attempt: Attempt) -> str:
    return run.exam.opening(run.cases[attempt.case]).title


def tries_of(runs: Sequence[ListedRun]) -> dict[str, int]:
    """By run, which try at its case it is for that browser or name. `runs` are newest first."""
    earlier: dict[tuple[str, str], set[str]] = defaultdict(set)
    tries = {}
    for run in reversed(runs):
        if run.summary and (info := run.summary.info):
            case, name = run.summary.attempts[0].id.case, run.summary.manifest.student.name
            who = {info.owner, name.casefold()} - {ANONYMOUS}
            for each in who:
                earlier[case, each].add(run.name)
            tries[run.name] = len(set().union(*(earlier[case, each] for each in who)))
    return tries


def _station_of(run: Run, attempt: Attempt) -> str:
    station = run.exam.station(run.cases[attempt.case])
    return station.id if station else attempt.case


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
def _summary(path: Path, stamp: int) -> RunOverview:
    run = load_run(path)
    people = {each.name: each.label for each in run.folder.gradings() if each.by_people}
    info = None
    with suppress(InputError):  # The marks can be read without it.
        info = read_attempt_info(path)
    return RunOverview(
        info=info,
        manifest=run.manifest.model_copy(update={"prompts": {}}),
        examiner=run.grading.label,
        status=run.status,
        headline=run.exam.headline,
        unit=run.exam.unit,
        scores=run.scores,
        attempts=tuple(_overview(run, attempt, people, info) for attempt in run.attempts),
    )


def _overview(
    run: Run, attempt: Attempt, people: Mapping[str, str], info: AttemptInfo | None
) -> AttemptOverview:
    state, counted = attempt.state, reviewed(run, attempt, info.reviews if info else ())
    return AttemptOverview(
        id=attempt.id,
        title=title_of(run, attempt),
        station=_station_of(run, attempt),
        is_finished=state.finished,
        turns=sum(turn.is_marked for turn in state.turns),
        marked_by={marker: len(state.marks[grading]) for grading, marker in people.items()},
        unscored=attempt.unscored,
        scores=counted.scores,
        outcome=counted.outcome,
        missed=(info and run.exam.missed(run.cases[attempt.case], attempt)) or (),
    )
