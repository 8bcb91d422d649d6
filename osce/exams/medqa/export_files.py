"""MedQA-CS's two files in the making. Things are added, and nothing stored is ever changed."""

import ast
import json
import logging
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from osce.banks.importers.medqa_rows import Dataset, DatasetRow, RowKey
from osce.core.errors import InputError
from osce.core.text import one_line
from osce.exams.medqa.script_files import NO_PROMPT
from osce.exams.medqa.stored import UNNAMED, ByRow, Results, results_in

logger = logging.getLogger("osce")


class _File:
    def __init__(self) -> None:
        self.rows: dict[RowKey, DatasetRow] = {}
        self.raw: dict[RowKey, Any] = {}

    def add(self, row: DatasetRow, run: Path) -> None:
        known = self.rows.setdefault(row.key, row)
        if known is not row and _asks(known) != _asks(row):
            raise InputError(
                f"{run} has another {row.key.section} row for case {row.key.case_id}, turn "
                f"{row.key.turn}, than an earlier run has. Export the two apart."
            )
        self.raw.setdefault(row.key, row.raw)

    def put(self, key: RowKey, path: tuple[str, ...], value: Any) -> None:
        self.raw[key] = _with(self.raw[key], path, value)


class Files:
    def __init__(self) -> None:
        self._student, self._exam = _File(), _File()
        self._stored: dict[str, Results] = {}

    def add_rows(self, dataset: Dataset, run: Path) -> None:
        """Rows that are already here give only their results."""
        is_first = not self._student.rows
        for file, rows in ((self._student, dataset.student), (self._exam, dataset.exam)):
            for row in rows:
                file.add(row, run)
        if is_first:
            self._stored = results_in(dataset)
            return
        for name, results in results_in(dataset).items():
            self.add_results(name, results)

    def add_results(self, wanted: str, new: Results) -> None:
        name = _free_name(wanted, lambda name: _answers_differ(self._stored.get(name), new))
        stored = self._stored.setdefault(name, Results())
        for key, answer in _take(stored.outputs, new.outputs).items():
            self._student.put(key, (self._student.rows[key].output_key, name), answer)
        for key, answer in _take(stored.passed_on, new.passed_on).items():
            self._exam.put(key, ("input", self._exam.rows[key].answer_key, name), answer)
        for examiner, verdicts in new.verdicts.items():
            self._add_verdicts(name, examiner, verdicts)

    @property
    def has_student_prompts(self) -> bool:
        return any(row.template != NO_PROMPT for row in self._student.rows.values())

    def as_json(self) -> list[str]:
        """Laid out as the original script writes them."""
        files = (self._student, self._exam)
        return [json.dumps(list(file.raw.values()), indent=2) for file in files]

    def _add_verdicts(self, student: str, wanted: str, new: ByRow) -> None:
        stored = self._stored[student].verdicts
        name = _free_name(wanted, lambda name: _differ(stored.get(name, {}), new))
        for key, verdict in _take(stored[name], new).items():
            self._exam.put(key, (self._exam.rows[key].output_key, student, name), verdict)


def _asks(row: DatasetRow) -> tuple[str, dict[str, Any]]:
    inputs = {name: value for name, value in row.inputs.items() if name != row.answer_key}
    return row.template, inputs


def _free_name(wanted: str, is_taken: Callable[[str], bool]) -> str:
    names = (wanted if n == 1 else f"{wanted}-{n}" for n in count(1))
    name = next(name for name in names if not is_taken(name))
    if name != wanted:
        words = f"The files hold other results under '{wanted}', so these go under '{name}'."
        logger.warning("%s", one_line(words))
    return name


def _answers_differ(stored: Results | None, new: Results) -> bool:
    return stored is not None and (
        _differ(stored.outputs, new.outputs) or _differ(stored.answers, new.answers)
    )


def _differ(stored: ByRow, new: ByRow) -> bool:
    return any(stored.get(key, value) != value for key, value in new.items())


def _take(stored: ByRow, new: ByRow) -> ByRow:
    """Record and return what is not stored yet."""
    added = {key: value for key, value in new.items() if key not in stored}
    stored.update(added)
    return added


def _with(holder: Any, path: tuple[str, ...], value: Any) -> Any:
    """A copy with the value at the path. A mapping that was kept as text stays such text."""
    if not path:
        return value
    mapping, write = _opened(holder)
    return write({**mapping, path[0]: _with(mapping.get(path[0]), path[1:], value)})


def _opened(holder: Any) -> tuple[Mapping[str, Any], Callable[[Any], Any]]:
    if isinstance(holder, dict):
        return holder, dict
    forms: tuple[tuple[Callable[[str], Any], Callable[[Any], str]], ...] = (
        (json.loads, json.dumps),
        (ast.literal_eval, repr),
    )
    for read, write in forms if isinstance(holder, str) else ():
        try:
            mapping = read(holder.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
        if isinstance(mapping, dict):
            return mapping, write
    return {UNNAMED: holder} if holder else {}, dict
