"""The files that MedQA-CS's own script writes, such as `med-exam-12-25-08.json`."""

import json
from pathlib import Path
from typing import Any

from osce.banks.importers.medqa_rows import Dataset, DatasetRow, parse_rows, read_rows, role_of
from osce.banks.medqa import EXAM_FILE, STUDENT_FILE
from osce.core.errors import InputError
from osce.core.text import one_line

NO_PROMPT = f"(The student's prompt is not known: no {STUDENT_FILE} was imported.)"

_STUDENT, _EXAM = Path(STUDENT_FILE).stem, Path(EXAM_FILE).stem


def result_files(path: Path) -> tuple[Path | None, Path] | None:
    """The student's file, if there is one, and the examiner's. None if there is neither."""
    if path.is_dir():
        exam = _only(path, _EXAM)
        if not exam and (student := _only(path, _STUDENT)):
            return student, _exam_for(student)
    elif path.suffix.lower() not in (".json", ".jsonl"):
        return None
    elif path.name.startswith(_STUDENT) or (not path.name.startswith(_EXAM) and _is_students(path)):
        return path, _exam_for(path)
    else:
        exam = path
    return (_twin(exam, _EXAM, _STUDENT), exam) if exam else None


def with_stand_ins(exam: Path, rows: tuple[DatasetRow, ...]) -> Dataset:
    """An examiner's file holds the answers too, and lacks only what the student was asked."""
    if role_of(rows) != "examiner":
        raise InputError(f"{exam} holds the student's rows. Give the examiner's file.")
    text = json.dumps([_stand_in(row) for row in rows])
    return Dataset(exam, exam, parse_rows(text, exam), rows)


def _stand_in(row: DatasetRow) -> dict[str, Any]:
    return {
        "unique_id": row.unique_id,
        "section": row.key.section,
        "case_id": row.key.case_id,
        "conversation_turn_id": row.key.turn,
        "input": {},
        "prompt": {"template": NO_PROMPT},
    }


def _is_students(path: Path) -> bool:
    return role_of(read_rows(path)) == "student"


def _exam_for(student: Path) -> Path:
    if not (exam := _twin(student, _STUDENT, _EXAM)):
        raise InputError(
            f"{student} has no one examiner's file beside it, and that holds the marking prompts. "
            f"Put {EXAM_FILE} in its folder, or name the examiner's file."
        )
    return exam


def _twin(path: Path, own: str, other: str) -> Path | None:
    """The script names a file for the hour of saving, so twins can differ in their names."""
    same_hour = path.with_name(path.name.replace(own, other, 1))
    if same_hour != path and same_hour.is_file():
        return same_hour
    found = [file for file in _named(path.parent, other) if file != path]
    usual = [file for file in found if file.stem == other]
    return found[0] if len(found) == 1 else next(iter(usual), None)


def _only(folder: Path, stem: str) -> Path | None:
    found = _named(folder, stem)
    usual = [file for file in found if file.stem == stem]
    if found[1:] and not usual:
        names = one_line(", ".join(file.name for file in found), 200)
        raise InputError(f"{folder} holds several results ({names}). Name the file to import.")
    return next(iter(usual or found), None)


def _named(folder: Path, stem: str) -> list[Path]:
    return sorted(folder.glob(f"{stem}*.json"))


def passed_over(path: Path, used: tuple[Path | None, Path]) -> list[str]:
    """A warning about a folder's other results."""
    files = [*_named(path, _STUDENT), *_named(path, _EXAM)] if path.is_dir() else []
    names = one_line(", ".join(file.name for file in files if file not in used), 200)
    return [f"Not imported: {names}. Name a file to import it."] if names else []
