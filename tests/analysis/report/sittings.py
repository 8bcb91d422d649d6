"""Runs whose scores are known in advance: every role is a few lines of code."""

import json
from pathlib import Path

import osce
from osce.core.errors import CallFailed
from tests.command import osce_command

ITEMS = [f"item{n}" for n in range(10)]
HOSTILE = (
    '=HYPERLINK("x") </td></table></details><script>document.title="owned"</script>'
    '<img src=x onerror="document.title=1"> | **bold** [link](https://example.invalid) '
    "\\| {{ 7 * 7 }} [red]é中\n# heading\n\n- item"
)


def write_bank(folder, count, title="Cough"):
    """Stations of ten history items, the first of which is critical."""
    Path(folder).mkdir(exist_ok=True)
    history = [
        {"id": i, "topic": f"Topic {i}", "question": f"{i}?", "answer": f"Yes to {i}."}
        for i in ITEMS
    ]
    history[0] |= {"critical": True, "weight": 1}
    for n in range(count):
        case = {"id": n + 1, "title": title, "doorway": {"scenario": f"Room {n}"}}
        Path(folder, f"{n + 1}.yaml").write_text(json.dumps(case | {"history": history}))
    return folder


def patient(view):
    return osce.Answer(f"You said {view.said}", items=(), score=1, reason="Polite.")


def examiner(view):
    said = view.turn.student
    if said == "fail":
        raise CallFailed("The examiner is away.")
    return osce.Verdict(1, f"Asks {said}", items=(said,) if said in ITEMS else ())


def sit(name, scores, cases=None, words=(), **options):
    """For each case a score in tens, None for unscored, or a list with one for each repeat."""
    left = [list(score) if isinstance(score, list) else [score] for score in scores]
    plans = {}

    def student(view):
        room = int(view.doorway.split()[1])
        if (room, view.seed) not in plans:
            score = left[room].pop()
            asked = ["fail"] if score is None else ITEMS[::-1][: score // 10]
            plans[room, view.seed] = [*asked, *words, "END"]
        return plans[room, view.seed][len(view.turns)]

    student.__name__ = student.__qualname__ = name
    defaults = {"patient": patient, "examiner": examiner, "section": "qa"}
    bank = cases or write_bank("bank", len(scores))
    return osce.run(cases=bank, strategy=student, **defaults | options)


def sit_written(count, model, *flags):
    """Questions whose key is always A."""
    rows = (
        {"question": f"Which of {n}?", "options": ["Asthma", "Gout", "Mumps"], "answer": "A"}
        for n in range(count)
    )
    Path("questions.jsonl").write_text("\n".join(map(json.dumps, rows)))
    printed = osce_command("bench", "questions.jsonl", "-m", model, *flags, "--json").json
    return osce.load_run(printed["run"])
