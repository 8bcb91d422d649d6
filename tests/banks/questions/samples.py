"""Three questions of our own, in each layout, and a model that knows their answers."""

import csv
import io
import json
import re
from pathlib import Path

ROWS = [
    ("A 45-year-old man has had chest pain for 2 hours. What comes first?", 0, "heart"),
    ("Figure A shows a girl’s webbed neck.\nWhich is her karyotype?", 1, "genes"),
    ('Which is a normal "anion gap", in mmol/L?', 2, "genes"),
]
OPTIONS = [
    ["ECG", "Chest film, upright", "Troponin", "Echo"],
    ["47,XXY", "45,X", "46,XX", "47,XYY"],
    ["2", "30", "10", "45"],
]
QUESTIONS = [(stem, texts, key, src) for (stem, key, src), texts in zip(ROWS, OPTIONS, strict=True)]
SECRET = "THE-EXPLANATION"

HUB = [
    {
        "idx": f"00{number}",
        "question": stem,
        "options": dict(zip("ABCDE", [*texts, ""], strict=True)),
        "answer": "ABCD"[key],
        "explanation": SECRET,
        "src": source,
    }
    for number, (stem, texts, key, source) in enumerate(QUESTIONS, 1)
]
AUTHORS = [
    {
        "question": stem,
        **dict(zip(["opa", "opb", "opc", "opd"], texts, strict=True)),
        "answer_idx": "ABCD"[key],
        "answer": texts[key],
        "explanation": SECRET,
    }
    for stem, texts, key, _ in QUESTIONS
]
MMLU = [
    {"question_id": n, "question": stem, "options": texts, "answer": "ABCD"[k], "answer_index": k}
    for n, (stem, texts, k, _) in enumerate(QUESTIONS, 1)
]
VALIDATION = [
    {
        "question_id": number,
        "question": f"Which bone is number {number}?",
        "options": {"A": "Femur", "B": "Tibia"},
        "answer": "B",
        "cot_content": "<think>\nIt lies below the knee.\n</think>\n\\boxed{B}",
    }
    for number in (1, 2)
]


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def as_parquet(rows):
    import pyarrow.parquet

    data = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), data)
    return data.getvalue()


def saved(name="mine.json", rows=HUB):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(rows))
    return path


def knowing(request):
    """Finds the right option by its text, wherever it stands."""
    asked = request.messages[-1][1]
    right = next(texts[key] for _, texts, key, _ in QUESTIONS if f". {texts[0]}\n" in asked + "\n")
    letter = re.search(rf"^([A-Z])\. {right}$", asked, re.M)[1]
    return f"<answer>{letter}</answer>" if "<answer>" in request.text else f"\\boxed{{{letter}}}"
