"""The folder of a run."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, JsonValue, RootModel, ValidationError

from osce.core import images
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.hashing import digest
from osce.core.transcript import Record
from osce.engine.journal.file import cannot_write, read_journal
from osce.engine.journal.manifest import RUN_FORMAT, Grading, Manifest
from osce.engine.journal.records import Scope

RUNS = Path("runs")
MANIFEST = "manifest.json"
CASES = "cases.json"
BATCHES = "batches"
IMAGES = "images"
_UNFINISHED = ".creating"

M = TypeVar("M", bound=BaseModel)


class AttemptId(NamedTuple):
    case: str
    repeat: int = 0

    def __str__(self) -> str:
        return f"case {self.case}" + (f", repeat {self.repeat}" if self.repeat else "")


class SentBatch(Record):
    """A batch whose replies are not all in the journals yet."""

    label: str
    id: str = ""
    """The provider's. Without one, the batch may or may not have reached it."""
    sent: datetime
    model: str
    grading: str
    tokens: int
    dropped: tuple[str, ...]
    """The defaults that were left out of its requests."""
    rows: dict[str, tuple[AttemptId, Scope]]


class RunFolder:
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.manifest = _read_manifest(self.path)

    @classmethod
    def create(
        cls, path: Path, manifest: Manifest, cases: Sequence[BaseModel], grading: Grading
    ) -> "RunFolder":
        """Fill a new or empty folder. The manifest comes last: with it, the folder is a run."""
        manifest = manifest.model_copy(update={"hashes": manifest.current_hashes()})
        lines = ",\n".join(case.model_dump_json(exclude_defaults=True) for case in cases)
        try:
            with _claimed(path):
                write_atomically(path / CASES, f"[\n{lines}\n]\n")
                images.store(images.images_in(cases), path / IMAGES)
                _write_grading(_grading_path(path, 1, grading.name), grading)
                write_atomically(path / MANIFEST, manifest.model_dump_json(indent=1))
        except OSError as error:
            raise InputError(
                f"Cannot create the run in {path}: {error.strerror}. Choose another --out."
            ) from error
        return cls(path)

    def attempts(self) -> Iterator[AttemptId]:
        for repeat in range(self.manifest.settings.repeats):
            for case in self.manifest.cases:
                yield AttemptId(case, repeat)

    def journal_path(self, attempt: AttemptId) -> Path:
        # The position keeps apart ids that a file system would take for the same.
        name = f"{self._positions[attempt.case]:04}-{slug(attempt.case)}-{attempt.repeat}.jsonl"
        return self.path / "attempts" / name

    def cases(self, case_type: type[Any]) -> dict[str, Any]:
        images.find_stored(self.path / IMAGES)
        path = self.path / CASES
        stored = _parse(RootModel[list[JsonValue]], _read(path), path).root
        if len(stored) != len(self.manifest.cases):
            raise _damaged(path, f"it has {len(stored)} of {len(self.manifest.cases)} cases")
        cases = {}
        for (case_id, expected), fields in zip(self.manifest.cases.items(), stored, strict=True):
            if digest(fields) != expected:
                raise _damaged(path, f"case {case_id} has changed")
            cases[case_id] = _parse(case_type, json.dumps(fields).encode(), path)
        return cases

    def gradings(self) -> list[Grading]:
        """Oldest first."""
        return list(self._grading_files().values())

    def grading(self, name: str | None = None) -> Grading:
        """The one named, or else the latest that is not a person's."""
        gradings = self.gradings()
        if name is None:
            return [gradings[0], *(each for each in gradings if not each.by_people)][-1]
        for grading in gradings:
            if grading.name == name:
                return grading
        names = ", ".join(grading.name for grading in gradings)
        raise InputError(f"{self.path} has no grading '{name}'. It has: {names}.")

    def add_grading(self, grading: Grading) -> Grading:
        """Store it, with a number after its name if the name is taken."""
        taken = {each.name for each in self.gradings()}
        for attempt in self.attempts():  # A deleted grading's marks and replies are still there.
            state = read_journal(self.journal_path(attempt))
            taken.update(
                state.marks, (scope.grading for scope in (*state.replies, *state.failures))
            )
        name = next(name for name in numbered(grading.name) if name not in taken)
        grading = grading.model_copy(update={"name": name})
        self.upgrade()
        _write_grading(self._next_grading_path(name), grading)
        return grading

    def make_latest(self, name: str) -> None:
        """Move a grading after the others, so that commands use it unless told otherwise."""
        for path, grading in list(self._grading_files().items())[1:-1]:
            if grading.name == name:
                path.rename(self._next_grading_path(name))

    def batches(self) -> list[SentBatch]:
        paths = sorted((self.path / BATCHES).glob("*.json"))
        return [_parse(SentBatch, _read(path), path) for path in paths]

    def batch_path(self, batch: SentBatch) -> Path:
        return self.path / BATCHES / f"{slug(batch.label)}.json"

    def keep_batch(self, batch: SentBatch) -> None:
        path = self.batch_path(batch)
        try:
            write_atomically(path, batch.model_dump_json())
        except OSError as error:
            raise cannot_write(path, error) from error

    def drop_batch(self, batch: SentBatch) -> None:
        self.batch_path(batch).unlink(missing_ok=True)

    @contextmanager
    def holding_batches(self) -> Iterator[None]:
        """No journal is locked while a batch is waited for, so two processes would both send it."""
        from filelock import lock_descriptor

        (self.path / BATCHES).mkdir(exist_ok=True)
        with (self.path / BATCHES / ".lock").open("ab") as lock:
            if not lock_descriptor(lock.fileno(), blocking=False):
                raise InputError(
                    f"Another process is waiting for the batches of {self.path}. Let it end."
                )
            yield

    def add_repeats(self, repeats: int) -> None:
        """The one setting that can grow, since attempts are independent of each other."""
        settings = self.manifest.settings.model_copy(update={"repeats": repeats})
        grown = self.manifest.model_copy(update={"settings": settings})
        self._rewrite(grown.model_copy(update={"hashes": grown.current_hashes()}))

    def upgrade(self) -> None:
        """Before adding to an older run, so that an older osce refuses it by its format."""
        if self.manifest.format < RUN_FORMAT:
            self._rewrite(self.manifest)

    def _grading_files(self) -> dict[Path, Grading]:
        folder = self.path / "gradings"
        paths = sorted(folder.glob("[0-9]*.json"))
        if not paths:
            raise _damaged(folder, "it holds no grading")
        return {path: _parse(Grading, _read(path), path) for path in paths}

    def _next_grading_path(self, name: str) -> Path:
        last = re.split(r"\D", max(self._grading_files()).name)[0]
        return _grading_path(self.path, int(last) + 1, name)

    def _rewrite(self, manifest: Manifest) -> None:
        self.manifest = manifest.model_copy(update={"format": RUN_FORMAT})
        write_atomically(self.path / MANIFEST, self.manifest.model_dump_json(indent=1))

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {case: position for position, case in enumerate(self.manifest.cases, 1)}


def new_run_path(manifest: Manifest, parent: Path = RUNS) -> Path:
    """Create an empty folder named for the time and the student."""
    stem = f"{manifest.created.astimezone():%Y%m%d-%H%M%S}-{slug(manifest.student.name)}"
    names = numbered(stem)
    while True:
        path = parent / next(names)
        try:
            path.mkdir(parents=True)
        except OSError as error:
            if not path.is_dir():
                raise InputError(f"Cannot create {path}: {error.strerror}. Use --out.") from error
        else:
            return path


def slug(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.]+", "-", name)[:40].strip("-.") or "x"


def numbered(name: str) -> Iterator[str]:
    return (name if n == 1 else f"{name}-{n}" for n in count(1))


@contextmanager
def _claimed(path: Path) -> Iterator[None]:
    """A marker stays until the folder is filled, so a start that was killed can be redone."""
    from filelock import lock_descriptor

    require_unused(path)
    path.mkdir(parents=True, exist_ok=True)
    with (path / _UNFINISHED).open("ab") as marker:
        if not lock_descriptor(marker.fileno(), blocking=False):
            raise InputError(f"Another process is starting a run in {path}. Choose another --out.")
        require_unused(path)
        shutil.rmtree(path / "gradings", ignore_errors=True)
        (path / "attempts").mkdir(exist_ok=True)
        yield
    (path / _UNFINISHED).unlink(missing_ok=True)


def require_unused(path: Path) -> None:
    if (path / MANIFEST).exists():
        raise InputError(
            f"{path} already holds a run. Continue it with `osce resume {path}`, "
            "or choose another --out."
        )
    is_ours = (path / _UNFINISHED).exists()
    if not is_ours and path.exists() and (path.is_file() or any(path.iterdir())):
        raise InputError(f"{path} exists and is not an empty folder. Choose another --out.")


def _grading_path(run: Path, position: int, name: str) -> Path:
    return run / "gradings" / f"{position:04}-{slug(name)}.json"


def _write_grading(path: Path, grading: Grading) -> None:
    write_atomically(path, grading.model_dump_json(indent=1))


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.exists():
        if (folder / _UNFINISHED).exists():
            raise InputError(f"The run in {folder} stopped before its first call. Start it again.")
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise InputError(f"{folder} is not a run: {cause}. Give the folder that a run printed.")
    data = _read(path)
    # Read the version first: a newer format need not fit today's fields.
    if (version := _parse(_Versioned, data, path).format) > RUN_FORMAT:
        raise InputError(
            f"{folder} has run format {version}, which is newer than this osce reads "
            f"({RUN_FORMAT}). Upgrade osce."
        )
    return _parse(Manifest, data, path)


class _Versioned(BaseModel):
    format: int


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes().removeprefix(b"\xef\xbb\xbf")
    except OSError as error:
        raise _damaged(path, str(error.strerror)) from error


def _parse(model: type[M], data: bytes, path: Path) -> M:
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise _damaged(path, f"{where}: {first['msg']}" if where else first["msg"]) from error


def _damaged(path: Path, cause: str) -> InputError:
    return InputError(f"{path} is damaged ({cause}). Restore it from a copy, or run again.")
