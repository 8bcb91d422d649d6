"""The results that MedQA-CS's files hold: each student's answers, and the verdicts on them."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from osce.importers.medqa_rows import Dataset, RowKey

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
