"""The rows of a run on stations, in MedQA-CS's format, each with the prompt that it was sent."""

import json
from pathlib import Path
from typing import Any

from osce.importers.medqa_rows import Dataset, parse_rows
from osce.library.medqa import EXAM_FILE, STUDENT_FILE
from osce.library.prompts import Prompts
from osce.protocols.forced import stations
from osce.protocols.forced.case import ForcedCase, Row
from osce.protocols.forced.templates import escaped, variables
from osce.protocols.forced.wording import examiner_prompt, student_view
from osce.results.run import Run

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


def _student_row(case: ForcedCase, row: Row, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    return _ids(case, row) | {
        "input": stations.student_inputs(case.station, row),
        "ground_truth_output": stations.ground_truth(case.station, row),
        "prompt": _prompt(escaped(student_view(case, row, prompts, seed=0).prompt)),
        "output": {},
    }


def _exam_row(case: ForcedCase, row: Row, prompts: Prompts) -> dict[str, Any]:
    assert case.station
    template = escaped(examiner_prompt(case, row, prompts, _ANSWER))
    return _ids(case, row) | {
        "input": {**stations.examiner_inputs(case.station, row), row.answer_name: {}},
        "prompt": _prompt(template.replace(_ANSWER, f"{{{row.answer_name}}}")),
        "output": {},
    }


def _ids(case: ForcedCase, row: Row) -> dict[str, Any]:
    return {
        "unique_id": f"{case.id}-{row.number}",
        "section": row.section,
        "case_id": case.id,
        "conversation_turn_id": row.turn,
    }


def _prompt(template: str) -> dict[str, Any]:
    return {"_type": "prompt", "input_variables": variables(template), "template": template}
