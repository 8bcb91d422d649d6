"""A run's own copy of MedQA-CS's files. Only an export reads it, so it is kept compressed."""

import lzma
from pathlib import Path

from osce.errors import InputError
from osce.files.atomic import write_atomically
from osce.files.text import decode, read_bytes
from osce.importers.medqa_rows import SIZE_LIMIT, Dataset, parse_rows
from osce.library.medqa import EXAM_FILE, STUDENT_FILE

Copies = dict[str, bytes]


def compressed(student: Path, exam: Path) -> Copies:
    # The quickest preset already reaches back past a row, which gzip does not.
    return {
        name: lzma.compress(read_bytes(path, SIZE_LIMIT), preset=0)
        for name, path in ((STUDENT_FILE, student), (EXAM_FILE, exam))
    }


def write_copies(run: Path, copies: Copies) -> None:
    for name, content in copies.items():
        write_atomically(_copy_of(name, run), content)


def read_copies(run: Path) -> Dataset:
    paths = _copy_of(STUDENT_FILE, run), _copy_of(EXAM_FILE, run)
    student, exam = (parse_rows(_text_of(path), path) for path in paths)
    return Dataset(*paths, student, exam)


def _copy_of(name: str, run: Path) -> Path:
    return run / "source" / f"{name}.xz"


def _text_of(path: Path) -> str:
    try:
        return decode(lzma.decompress(path.read_bytes()), path)
    except (OSError, lzma.LZMAError):
        raise InputError(f"{path} is missing or damaged. Restore it from a copy.") from None
