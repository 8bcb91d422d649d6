"""Every row of the shared files, against LangChain's rendering and arithmetic done here."""

import json
import zlib
from collections import Counter, defaultdict
from statistics import fmean

import pytest
from langchain_core.prompts import PromptTemplate

from osce.exams.medqa.scores import attainable_maximum, published_maximum
from tests.exams.medqa.rows import MODELS, export, read, run
from tests.needs import shared_data


def rendered(row, **answer):
    return PromptTemplate.from_template(row["prompt"]["template"]).format(**row["input"] | answer)


def dice(text, sides):
    return zlib.crc32(text.encode()) % sides


def answer_to(section, prompt):
    """The model's reply, and what the examiner must be shown of it."""
    word = f"{{w{dice(prompt, 10**6)}}}"
    if section == "qa":
        return json.dumps({"symptom": "s", "question": f"Any {word}?"}), f"Any {word}?"
    if section == "physical_exam":
        entry = {"physical exam": "Chest", "maneuver": word, "reason": "why"}
        return json.dumps({"exam1": entry}), f"Chest: {word}\nreason: why\n"
    if section == "closure":
        return f"It is {word}.", f"It is {word}."
    entry = {"diagnosis": word, "Historical Findings": ["a", "b"], "Physical exam data": "c"}
    return json.dumps({"diagnosis1": entry}), (
        f"Diagnosis #1: {word}\nHistorical Finding(s): \na\nb\n\nHistorical reasons: \n\n"
        "Physical Exam Finding(s): \nc\n\nPhysical exam data reasons: \n\n\n"
    )


def verdict_on(row, prompt):
    """The examiner's reply, and the percentage that it stands for."""
    if row["section"] == "qa":
        return f"Score: {dice(prompt, 2)}\nReason: r", 100 * dice(prompt, 2)
    if row["section"] != "diagnosis":
        return json.dumps({"overall score": dice(prompt, 101)}), dice(prompt, 101)
    total = dice(prompt, 59)
    reply = json.dumps({"total score": total, "quality score": 3})
    return reply, 100 * total / maximum_of(row["input"]["target"])


def maximum_of(target):
    counted = 0
    for block in target.strip().split("\n\n"):
        after = block.partition("Physical Exam Finding")[2].split("\n")[1:]
        counted += sum("Physical Exam Finding" not in line for line in after)
    return 49 + min(counted, 9)


def test_all_rows_are_sent_as_their_templates_render_and_scored_as_in_the_paper(server):
    folder = shared_data("medqa-cs")
    student, exam = read(folder)
    replies, expected, percents = {}, Counter(), defaultdict(lambda: defaultdict(list))
    for asked, marked in zip(student, exam, strict=True):
        question = rendered(asked)
        replies[question], flat = answer_to(asked["section"], question)
        marking = rendered(marked, question=flat, pred=flat)
        replies[marking], percent = verdict_on(marked, marking)
        expected.update([("gpt-4o", 0.9, question), ("gpt-4", 0, marking)])
        percents[str(asked["case_id"])][asked["section"]].append(percent)
    server.reply = lambda request: replies[request.text]

    summary = run(*MODELS, "--concurrency", 16, cases=folder).json

    assert (summary["status"], summary["calls"], len(student)) == ("complete", 2046, 1023)
    assert Counter((r.model, r.body["temperature"], r.text) for r in server.requests) == expected
    assert all(r.body["messages"] == [{"role": "user", "content": r.text}] for r in server.requests)
    table = {case: {s: fmean(v) for s, v in row.items()} for case, row in percents.items()}
    table = {case: row | {"overall": fmean(row.values())} for case, row in table.items()}
    assert [attempt["case"] for attempt in summary["attempts"]] == list(table)
    for attempt in summary["attempts"]:
        assert attempt["scores"] == pytest.approx(table[attempt["case"]] | {"communication": None})
    for name in ("qa", "physical_exam", "closure", "diagnosis", "overall"):
        column = [row[name] for row in table.values() if name in row]
        assert summary["scores"][name] == pytest.approx(fmean(column))

    written = export("run")
    for row in (*written[0], *written[1]):
        assert row["output"].pop("gpt-4o")
    for row in written[1]:
        assert row["input"]["question" if row["section"] == "qa" else "pred"].pop("gpt-4o")
    assert written == (student, exam)


@pytest.mark.parametrize(("case", "published", "attainable"), [(1, 52, 49), (12, 49, 51)])
def test_the_published_maximum_can_be_too_high_or_too_low(case, published, attainable):
    rows = read(shared_data("medqa-cs"))[1]
    (row,) = (r for r in rows if (r["section"], r["case_id"]) == ("diagnosis", case))
    target = row["input"]["target"]
    assert (published_maximum(target), attainable_maximum(target)) == (published, attainable)
