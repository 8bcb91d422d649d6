"""Where a report or an export may be written."""

from pathlib import Path

from osce.errors import InputError
from osce.journal.folder import MANIFEST

_RUN_PARTS = (MANIFEST, "cases.jsonl", "attempts", "gradings")


def check_destination(out: Path) -> None:
    """Refuse a path that is, or lies in, a part of any run. Beside them is fine."""
    target = out.resolve()
    for part in (target, *target.parents):
        if part.name.lower() in _RUN_PARTS and (part.parent / MANIFEST).is_file():
            raise InputError(f"{out} belongs to the run {part.parent}. Choose another --out.")
    if any(parent.is_file() for parent in target.parents):
        raise InputError(f"{out} lies under a file, not a folder. Choose another --out.")


def file_at(out: Path, name: str) -> Path:
    """The path itself, or the file of that name in it if it is a folder."""
    return out / name if out.is_dir() else out
