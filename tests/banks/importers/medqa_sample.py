"""The smallest pair of MedQA-CS files."""

import json

from tests.banks.importers.sheet_sample import ADDITIONAL, OPENING, TARGET


def sample_rows():
    def row(unique_id, section, inputs, **fields):
        prompt = {"_type": "prompt", "input_variables": list(inputs), "template": "{opening}"}
        ids = {"unique_id": unique_id, "case_id": 5, "conversation_turn_id": 1}
        return {**ids, "section": section, "input": inputs, "prompt": prompt, **fields}

    verdicts = {"m": {"judge": "Score: 1"}}
    key = {"pred": {"m": "Gout"}, "target": TARGET, "additional_diagnosis": ADDITIONAL}
    student = [
        row(
            1,
            "qa",
            {"opening": "Hi", "chat_history": "N/A"},
            ground_truth_output="",
            output={"m": "Why?"},
        ),
        row(2, "diagnosis", {"opening": OPENING}, ground_truth_output=TARGET, output={}),
    ]
    exam = [
        row(1, "qa", {"opening": "Hi", "question": {"m": "Why?"}}, output=verdicts),
        row(2, "diagnosis", key, output=verdicts),
    ]
    return student, exam


def write_pair(folder, student, exam):
    paths = (folder / "med-student.json", folder / "med-exam.json")
    for path, rows in zip(paths, (student, exam), strict=True):
        path.write_text(json.dumps(rows))
    return paths
