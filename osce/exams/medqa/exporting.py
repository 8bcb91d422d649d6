"""MedQA-CS's two files, with the answers and verdicts of runs added. Nothing stored is changed."""

import ast
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from osce.agents.prompts import Prompts
from osce.banks.medqa_dataset import (
    EXAM_FILE,
    NO_PROMPT,
    STUDENT_FILE,
    Dataset,
    DatasetRow,
    RowKey,
    parse_rows,
)
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.text import one_line
from osce.engine.journal.manifest import Grading
from osce.engine.journal.records import AttemptState, Scope
from osce.engine.saved_run import Run
from osce.engine.watcher import logger
from osce.exams.medqa.case import CaseRow, MedqaCase, escaped, variables
from osce.exams.medqa.playing import examiner_prompt, student_view
from osce.exams.medqa.scores import as_stored
from osce.exams.medqa.station_cases import examiner_inputs, ground_truth, student_inputs
from osce.exams.medqa.stored_results import UNNAMED, ByRow, Results, read_copies, results_in


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    paths = [out / STUDENT_FILE, out / EXAM_FILE]
    for run in runs:
        _check(run, out, paths)
    files = _BothFiles()
    for run, stored in _with_sources(runs, files):
        for name, results in _students(run, stored):
            files.add_results(name, results)
    # Both texts are made before either file is touched.
    texts = dict(zip(paths, files.as_json(), strict=True))
    if not files.has_student_prompts:
        del texts[out / STUDENT_FILE]
    for path, content in texts.items():
        write_atomically(path, content)
    return list(texts)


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


class _BothFiles:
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


def _check(run: Run, out: Path, paths: Sequence[Path]) -> None:
    if run.manifest.protocol != "medqa-cs":
        raise InputError(
            f"{run.path} was not run with --protocol medqa-cs, so its turns are not that "
            "benchmark's rows. Export it as csv, jsonl or markdown."
        )
    if out.is_file():
        raise InputError(f"{out} is a file, and this format has two. Give a folder as --out.")
    source = Path(run.manifest.bank.source)
    folder = source if source.is_dir() else source.parent
    inputs = [
        folder / path.name for path in paths if source.is_absolute() and not _on_stations(run)
    ]
    for path in paths:
        if path.exists() and any(given.exists() and path.samefile(given) for given in inputs):
            raise InputError(f"{path} is an input of {run.path}. Choose another --out.")


def _with_sources(runs: Sequence[Run], files: _BothFiles) -> list[tuple[Run, dict[str, Results]]]:
    """Put the rows of each run in the files, and say what results came with them."""
    stored: dict[str | None, dict[str, Results]] = {}
    for run in runs:
        if _on_stations(run):
            files.add_rows(station_dataset(run), run.path)
        elif run.manifest.bank.sha256 not in stored:
            dataset = read_copies(run.path)
            stored[run.manifest.bank.sha256] = results_in(dataset)
            files.add_rows(dataset, run.path)
    return [(run, stored.get(run.manifest.bank.sha256, {})) for run in runs]


def _on_stations(run: Run) -> bool:
    return any(case.station for case in run.cases.values())


def _students(run: Run, stored: dict[str, Results]) -> Iterator[tuple[str, Results]]:
    """The files have no place for repeats, so each is a student of its own."""
    role = run.manifest.student
    name = role.label if role.kind == "model" else role.name
    for repeat in range(run.manifest.settings.repeats):
        imported = stored.get(name) if role.kind == "imported" else None
        yield name + (f" (repeat {repeat})" if repeat else ""), _results(run, repeat, imported)


def _results(run: Run, repeat: int, imported: Results | None) -> Results:
    """Of an imported student, the answers stay as they are stored, in the files that have them."""
    results = Results(dict(imported.outputs), dict(imported.passed_on)) if imported else Results()
    answers = imported.answers if imported else results.outputs
    gradings = [each for each in run.folder.gradings() if _is_new(each)]
    for attempt in (each for each in run.attempts if each.repeat == repeat):
        case, state = run.cases[attempt.case], attempt.state
        for row in (each for each in case.rows if each.number in state.played):
            key = case.key_of(row)
            if not imported:
                results.outputs[key] = results.passed_on[key] = state.played[row.number].student
            for grading in (each for each in gradings if row.number in state.marks[each.name]):
                results.passed_on[key] = answers[key]
                results.verdicts[grading.name][key] = _verdict(case, row, state, grading)
    return results


def _is_new(grading: Grading) -> bool:
    return all(examiner.kind not in ("imported", "person") for examiner in grading.examiners)


def _verdict(case: MedqaCase, row: CaseRow, state: AttemptState, grading: Grading) -> str:
    """The last reply is the one that was read. A panel's verdict is its combined mark."""
    replies = state.replies.get(Scope("examiner", row.section, row.number, grading.name), {})
    is_one_model = [examiner.kind for examiner in grading.examiners] == ["model"]
    reply = list(replies.values())[-1].text if replies and is_one_model else None
    return as_stored(state.marks[grading.name][row.number], row.section, case, reply)


_ANSWER = "\0answer\0"


def station_dataset(run: Run) -> Dataset:
    prompts = Prompts(run.manifest.prompts | run.grading.prompts)
    places = [(case, row) for case in run.cases.values() for row in case.rows]
    paths = Path(STUDENT_FILE), Path(EXAM_FILE)
    student, exam = (
        parse_rows(json.dumps([write(*place, prompts) for place in places]), path)
        for write, path in zip((_student_row, _exam_row), paths, strict=True)
    )
    return Dataset(*paths, student, exam)


def _student_row(case: MedqaCase, row: CaseRow, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    return _ids(case, row) | {
        "input": student_inputs(case.station, row),
        "ground_truth_output": ground_truth(case.station, row),
        "prompt": _prompt(escaped(student_view(case, row, prompts, seed=0).prompt)),
        "output": {},
    }


def _exam_row(case: MedqaCase, row: CaseRow, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    template = escaped(examiner_prompt(case, row, prompts, _ANSWER))
    return _ids(case, row) | {
        "input": {**examiner_inputs(case.station, row), row.answer_name: {}},
        "prompt": _prompt(template.replace(_ANSWER, f"{{{row.answer_name}}}")),
        "output": {},
    }


def _ids(case: MedqaCase, row: CaseRow) -> dict[str, Any]:
    return case.key_of(row).as_fields(f"{case.id}-{row.number}")


def _prompt(template: str) -> dict[str, Any]:
    return {"_type": "prompt", "input_variables": variables(template), "template": template}
