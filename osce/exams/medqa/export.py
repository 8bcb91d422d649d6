"""MedQA-CS's two files, with the answers and verdicts of runs added to them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from osce.agents.prompts import Prompts
from osce.banks.importers.medqa_rows import Dataset, RowKey, parse_rows
from osce.banks.medqa import EXAM_FILE, STUDENT_FILE
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.engine.journal.manifest import Grading
from osce.engine.journal.records import AttemptState, Scope
from osce.engine.run import Run
from osce.exams.medqa import stations
from osce.exams.medqa.case import MedqaCase, Row, escaped, variables
from osce.exams.medqa.export_files import Files
from osce.exams.medqa.prompts import examiner_prompt, student_view
from osce.exams.medqa.scores import as_stored
from osce.exams.medqa.stored import Results, read_copies, results_in


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    paths = [out / STUDENT_FILE, out / EXAM_FILE]
    for run in runs:
        _check(run, out, paths)
    files = Files()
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


def _with_sources(runs: Sequence[Run], files: Files) -> list[tuple[Run, dict[str, Results]]]:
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
            key = RowKey(row.section, case.id, row.turn)
            if not imported:
                results.outputs[key] = results.passed_on[key] = state.played[row.number].student
            for grading in (each for each in gradings if row.number in state.marks[each.name]):
                results.passed_on[key] = answers[key]
                results.verdicts[grading.name][key] = _verdict(case, row, state, grading)
    return results


def _is_new(grading: Grading) -> bool:
    return all(examiner.kind not in ("imported", "person") for examiner in grading.examiners)


def _verdict(case: MedqaCase, row: Row, state: AttemptState, grading: Grading) -> str:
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


def _student_row(case: MedqaCase, row: Row, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    return _ids(case, row) | {
        "input": stations.student_inputs(case.station, row),
        "ground_truth_output": stations.ground_truth(case.station, row),
        "prompt": _prompt(escaped(student_view(case, row, prompts, seed=0).prompt)),
        "output": {},
    }


def _exam_row(case: MedqaCase, row: Row, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    template = escaped(examiner_prompt(case, row, prompts, _ANSWER))
    return _ids(case, row) | {
        "input": {**stations.examiner_inputs(case.station, row), row.answer_name: {}},
        "prompt": _prompt(template.replace(_ANSWER, f"{{{row.answer_name}}}")),
        "output": {},
    }


def _ids(case: MedqaCase, row: Row) -> dict[str, Any]:
    return {
        "unique_id": f"{case.id}-{row.number}",
        "section": row.section,
        "case_id": case.id,
        "conversation_turn_id": row.turn,
    }


def _prompt(template: str) -> dict[str, Any]:
    return {"_type": "prompt", "input_variables": variables(template), "template": template}
