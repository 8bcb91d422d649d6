"""The folder of a run."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from osce.errors import InputError
from osce.files.atomic import write_atomically
from osce.hashing import digest
from osce.journal.manifest import RUN_FORMAT, Grading, Manifest

RUNS = Path("runs")
MANIFEST = "manifest.json"

M = TypeVar("M", bound=BaseModel)


class AttemptId(NamedTuple):
    case: str
    repeat: int = 0

    def __str__(self) -> str:
        return f"case {self.case}" + (f", repeat {self.repeat}" if self.repeat else "")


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
        lines = (case.model_dump_json(exclude_defaults=True) + "\n" for case in cases)
        try:
            _claim(path)
            write_atomically(path / "cases.jsonl", "".join(lines))
            _write_grading(path, 1, grading)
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

    def cases(self, case_type: type[M]) -> dict[str, M]:
        path = self.path / "cases.jsonl"
        lines = _read(path).splitlines()
        if len(lines) != len(self.manifest.cases):
            raise _damaged(path, f"it has {len(lines)} of {len(self.manifest.cases)} cases")
        cases = {}
        for (case_id, expected), line in zip(self.manifest.cases.items(), lines, strict=True):
            cases[case_id] = _parse(case_type, line, path)
            if digest(json.loads(line)) != expected:
                raise _damaged(path, f"case {case_id} has changed")
        return cases

    def gradings(self) -> list[Grading]:
        """Oldest first."""
        folder = self.path / "gradings"
        paths = sorted(folder.glob("[0-9]*.json"))
        if not paths:
            raise _damaged(folder, "it holds no grading")
        return [_parse(Grading, _read(path), path) for path in paths]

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
        taken = [each.name for each in self.gradings()]
        name = next(name for name in _numbered(grading.name) if name not in taken)
        grading = grading.model_copy(update={"name": name})
        _write_grading(self.path, len(taken) + 1, grading)
        return grading

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {case: position for position, case in enumerate(self.manifest.cases, 1)}


def new_run_path(manifest: Manifest, parent: Path = RUNS) -> Path:
    """Create an empty folder named for the time and the student."""
    stem = f"{manifest.created.astimezone():%Y%m%d-%H%M%S}-{slug(manifest.student.name)}"
    names = _numbered(stem)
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


def _numbered(name: str) -> Iterator[str]:
    return (name if n == 1 else f"{name}-{n}" for n in count(1))


def _claim(path: Path) -> None:
    if (path / MANIFEST).exists():
        raise InputError(
            f"{path} already holds a run. Continue it with `osce resume {path}`, "
            "or choose another --out."
        )
    if path.exists() and (path.is_file() or any(path.iterdir())):
        raise InputError(f"{path} exists and is not an empty folder. Choose another --out.")
    (path / "attempts").mkdir(parents=True)
    (path / "gradings").mkdir()


def _write_grading(run: Path, position: int, grading: Grading) -> None:
    path = run / "gradings" / f"{position:04}-{slug(grading.name)}.json"
    write_atomically(path, grading.model_dump_json(indent=1))


def _read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.exists():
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
