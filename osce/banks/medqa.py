"""Where MedQA-CS's two files come from: the Hub, or a folder."""

from pathlib import Path
from typing import NamedTuple

from osce.core.errors import InputError
from osce.core.files import hub

NAME = "medqa-cs"
STUDENT_FILE = "med-student.json"
EXAM_FILE = "med-exam.json"
CREDIT = "MedQA-CS (Yao et al., 2024), CC BY-NC 4.0: non-commercial use only"

_REPOS = {STUDENT_FILE: "bio-nlp-umass/MedQA-CS-Student", EXAM_FILE: "bio-nlp-umass/MedQA-CS-Exam"}
_PINNED = "aee9bba,a6711ce93b0884a8bc72a8954183bbfa21432692"


class DatasetSource(NamedTuple):
    student: Path
    exam: Path
    revision: str
    """The two commits, in the form that `download_medqa` takes."""


def download_medqa(revision: str | None = None) -> DatasetSource:
    """`revision` is one name for both datasets, such as `main`, or `STUDENT,EXAM`."""
    names = [name.strip() for name in (revision or _PINNED).split(",")]
    if len(names) > len(_REPOS) or not all(names):
        raise InputError("Give one revision of MedQA-CS, such as main, or two as STUDENT,EXAM.")
    student = hub.download(_REPOS[STUDENT_FILE], STUDENT_FILE, names[0])
    exam = hub.download(_REPOS[EXAM_FILE], EXAM_FILE, names[-1])
    return DatasetSource(student.path, exam.path, f"{student.revision},{exam.revision}")


def files_at(path: Path) -> tuple[Path, Path] | None:
    """The two files, if the path is one of them or their folder."""
    folder = path if path.is_dir() else path.parent
    files = (folder / STUDENT_FILE, folder / EXAM_FILE)
    if not (any(file.exists() for file in files) if path.is_dir() else path in files):
        return None
    for file in files:
        if not file.exists():
            raise InputError(
                f"{folder} has no {file.name}. Put {STUDENT_FILE} and {EXAM_FILE} in one folder."
            )
    return files
