"""What MedQA-CS's files store: answers and verdicts, and a run's compressed copy of the files."""

import json
import lzma
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from osce.banks.medqa_dataset import (
    EXAM_FILE,
    SIZE_LIMIT,
    STUDENT_FILE,
    Dataset,
    MedqaFiles,
    RowKey,
    parse_rows,
    with_stand_ins,
)
from osce.core.errors import InputError
from osce.core.files.text import decode, read_bytes

UNNAMED = "unnamed"
"""Stands for the model where a text is stored without one."""

ByRow = dict[RowKey, Any]


@dataclass
class Results:
    """One student's part of the files."""

    outputs: ByRow = field(default_factory=dict)
    """Its answers in the student's file."""
    passed_on: ByRow = field(default_factory=dict)
    """Its answers in the examiner's file."""
    verdicts: dict[str, ByRow] = field(default_factory=lambda: defaultdict(dict))
    """By examiner."""

    @property
    def answers(self) -> ByRow:
        """Where the files disagree, the answer that was marked."""
        return self.outputs | self.passed_on


def results_in(dataset: Dataset) -> dict[str, Results]:
    students: dict[str, Results] = defaultdict(Results)
    for row in dataset.student:
        for name, answer in row.outputs.items():
            students[name].outputs[row.key] = answer
    for row in dataset.exam:
        for name, answer in row.answers.items():
            students[name].passed_on[row.key] = answer
        for name, stored in row.outputs.items():
            verdicts = stored if isinstance(stored, dict) else {UNNAMED: stored}
            for examiner, verdict in verdicts.items():
                students[name].verdicts[examiner][row.key] = verdict
    return dict(students)


def as_text(stored: Any) -> str:
    """Some tools save a reply as the JSON value that it holds."""
    return stored if isinstance(stored, str) else json.dumps(stored, ensure_ascii=False)


def copies_of(files: MedqaFiles) -> dict[str, Callable[[], bytes]]:
    """For a run's folder, by path. Only an export reads them, so they are kept compressed."""
    paths = {STUDENT_FILE: files.student, EXAM_FILE: files.exam}
    return {_copy_of(name): partial(_compressed, path) for name, path in paths.items()}


def _compressed(path: Path | None) -> bytes:
    # The quickest preset already reaches back past a row, which gzip does not.
    return lzma.compress(read_bytes(path, SIZE_LIMIT) if path else b"", preset=0)


def read_copies(run: Path) -> Dataset:
    """The student's copy is empty if the examiner's file was imported alone."""
    student, exam = run / _copy_of(STUDENT_FILE), run / _copy_of(EXAM_FILE)
    text, rows = _text_of(student), parse_rows(_text_of(exam), exam)
    if not text:
        return with_stand_ins(exam, rows)
    return Dataset(student, exam, parse_rows(text, student), rows)


def _copy_of(name: str) -> str:
    return f"source/{name}.xz"


def _text_of(path: Path) -> str:
    try:
        return decode(lzma.decompress(path.read_bytes()), path)
    except (OSError, lzma.LZMAError):
        raise InputError(f"{path} is missing or damaged. Restore it from a copy.") from None
