"""Runs in other formats, a module for each, and where a report or an export may be written."""

from pathlib import Path

from osce.core.errors import InputError
from osce.engine.journal.folder import CASES, MANIFEST

_RUN_PARTS = (MANIFEST, CASES, "attempts", "gradings")


def destination(out: str) -> Path:
    """The path meant by `--out`. One that ends in a slash is a folder, and is created."""
    if not out.strip():
        raise InputError("--out is empty. Give the path to write.")
    path = Path(out).expanduser()
    _refuse_run_files(path)
    if any(parent.is_file() for parent in path.parents):
        raise InputError(f"{out} lies under a file, not a folder. Choose another --out.")
    if out.endswith("/"):
        path.mkdir(parents=True, exist_ok=True)
    return path


def file_at(out: Path, name: str) -> Path:
    """The path itself, or the file of that name in it if it is a folder."""
    return out / name if out.is_dir() else out


def _refuse_run_files(path: Path) -> None:
    """Of any run, not only those being read. A new file beside them does no harm."""
    target = path.resolve()
    for part in (target, *target.parents):
        if part.name.lower() in _RUN_PARTS and (part.parent / MANIFEST).is_file():
            raise InputError(f"{path} belongs to the run {part.parent}. Choose another --out.")
