"""Small files in MedQA-CS's format, and models that play them through the loopback server."""

import json
from pathlib import Path

from tests.command import osce_command

NAMES = ("med-student.json", "med-exam.json")
PLACES = [("qa", 1), ("qa", 2), ("qa", 3), ("physical_exam", 1), ("closure", 1), ("diagnosis", 1)]
TARGET = (
    "Diagnosis #1: Gout\nHistory Finding(s):\n-Hot toe\n-Beer\nPhysical Exam Finding(s):\n-N/A\n\n"
    "Diagnosis #2: Cellulitis\nHistory Finding(s):\n-Hot toe\n"
    "Physical Exam Finding(s):\n-Red skin\n\n"
    "Diagnosis #3: Bunion\nHistory Finding(s):\n-Tight shoes"
)
"""Published: 49 + 2 lines. Attainable: 30 + 10 + 5 findings."""

REPLIES = {
    "qa": '{"reason": "r", "question": "Does {it} hurt?"}',
    "physical_exam": '{"e1": {"physical exam": "Foot", "maneuver": "Press", "reason": "Pain"}}',
    "closure": "It may be gout.",
    "diagnosis": '{"d1": {"diagnosis": "Gout", "Historical Findings": ["Hot toe"]}}',
}
VERDICTS = {
    "qa": "Score: 1\nReason: Apt.",
    "physical_exam": '{"coverage": {"score": 30}, "overall score": 70}',
    "closure": '{"overall score": 40, "reason": "Brief."}',
    "diagnosis": '{"total score": 17, "quality score": 2, "reason": "One name."}',
}
SCORES = {"qa": 100, "physical_exam": 70, "closure": 40, "diagnosis": 100 / 3}
SCORES |= {"overall": sum(SCORES.values()) / 4, "communication": None}
MODELS = ("--student", "gpt-4o", "--examiner", "gpt-4")


def new_rows(cases=(1, 2)):
    student, exam = [], []
    for case in cases:
        for section, turn in PLACES:
            ids = {"unique_id": len(student) + 1, "section": section, "case_id": case}
            ids["conversation_turn_id"] = turn
            student.append(_student_row(ids, f"{section} {case} {turn}"))
            exam.append(_exam_row(ids, f"{section} {case} {turn}"))
    return student, exam


def _student_row(ids, place):
    history = "\n".join(f"Patient: Answer {n}." for n in range(1, ids["conversation_turn_id"]))
    template = f"ASK {place}\n" + '{opening}\n{chat_history}\nAs {{"key": "..."}} '
    return ids | {
        "input": {"opening": "A sore {toe} at 37°C.", "chat_history": history or "N/A"},
        "ground_truth_output": "Where?",
        "prompt": {"_type": "prompt", "input_variables": ["opening"], "template": template},
        "output": {},
    }


def _exam_row(ids, place):
    answer, key = ("question", "ground_truth") if ids["section"] == "qa" else ("pred", "target")
    template = f"MARK {place}\n{{{key}}}\n<{{{answer}}}>"
    return ids | {
        "input": {answer: {}, key: TARGET if ids["section"] == "diagnosis" else "Where?"},
        "prompt": {"_type": "prompt", "input_variables": [answer, key], "template": template},
        "output": {},
    }


def store(student, exam, model="old", examiner="judge", verdicts=VERDICTS):
    """Add a model's results, as the original script does."""
    for asked, marked in zip(student, exam, strict=True):
        answer = f"{model} says {asked['unique_id']}"
        asked["output"][model] = answer
        marked["input"]["question" if asked["section"] == "qa" else "pred"][model] = answer
        marked["output"].setdefault(model, {})[examiner] = verdicts[asked["section"]]
    return student, exam


def write(student, exam, folder="data"):
    Path(folder).mkdir(exist_ok=True)
    for name, rows in zip(NAMES, (student, exam), strict=True):
        Path(folder, name).write_text(json.dumps(rows, indent=2))
    return folder


def read(folder):
    return tuple(json.loads(Path(folder, name).read_text("utf-8")) for name in NAMES)


def play(request, **changes):
    """`changes` are replies by first line, such as `MARK_qa_1_2`."""
    first = request.text.partition("\n")[0].split()
    usual = (REPLIES if first[0] == "ASK" else VERDICTS)[first[1]]
    return changes.get("_".join(first), usual)


def run(*flags, cases="data", out="run"):
    return osce_command(
        "run", "--protocol", "medqa-cs", "--cases", cases, "--out", out, "--json", *flags
    )


def export(*runs, out="out"):
    result = osce_command("export", *runs, "--format", "medqa-cs", "--out", out)
    assert result.status == 0, result
    return read(out)


def first_lines(server):
    return sorted(request.text.partition("\n")[0] for request in server.requests)
