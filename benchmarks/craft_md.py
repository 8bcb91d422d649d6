"""How well an examiner agrees with CRAFT-MD's two dermatologists, through `osce mark`.

python benchmarks/craft_md.py ../shared/data/craft-md/conversations.jsonl MODEL first|rest DIR

The criteria were worded on the `first` 20 conversations, so report the `rest`, which are 40.
The examiner is given no mark of theirs. Run it again with the same DIR to resume, or to reprint.
"""

import json
import sys
from pathlib import Path

import osce
from osce.core.stats.agreement import agreement

SPLITS = {"first": slice(20), "rest": slice(20, None)}
CRITERIA = {
    "enough": (
        "From the conversation alone, without the vignette in the background, a dermatologist "
        "could reach one most likely diagnosis. It need not be certain or confirmed. Not met if "
        "several diagnoses stay about as likely, as when the telling exposure, history or look of "
        "the lesions never comes out."
    ),
    "complete": (
        "The conversation brings out the key history in the vignette in the background, whether "
        "asked for or volunteered. Leave aside examination findings, test results, age, sex and "
        "minor negatives. Not met if a fact of the vignette's history that points to the "
        "diagnosis never comes out."
    ),
    "jargon": (
        "The patient uses medical terms that a lay person would not, such as papule, erythematous "
        "or topical corticosteroid. Not met by everyday words, the common names of drugs or of "
        "their own conditions, or a term repeated from the doctor's question."
    ),
}


def marked(rows: list[dict], examiner: str, folder: Path) -> osce.Run:
    if (folder / "run").exists():
        return osce.resume(folder / "run")
    folder.mkdir(parents=True, exist_ok=True)
    transcripts, criteria = folder / "transcripts.jsonl", folder / "criteria.json"
    shown = [{key: row[key] for key in ("id", "vignette", "conversation")} for row in rows]
    transcripts.write_text("".join(json.dumps(row) + "\n" for row in shown), "utf-8")
    listed = [{"id": name, "criterion": text, "speaker": "any"} for name, text in CRITERIA.items()]
    criteria.write_text(json.dumps(listed), "utf-8")
    limits = {"concurrency": len(rows), "timeout": 6000}
    return osce.mark(
        transcripts, criteria=criteria, examiner=examiner, out=folder / "run", **limits
    )


def kappa(rows: list[dict], pairs: list[tuple[bool, bool]]) -> str:
    """Conversations about one vignette are resampled together."""
    by_vignette: dict[str, list[tuple[bool, bool]]] = {}
    for row, pair in zip(rows, pairs, strict=True):
        by_vignette.setdefault(row["vignette"], []).append(pair)
    found = agreement(by_vignette).kappa
    interval = "" if found.low is None else f" ({found.low:.2f} to {found.high:.2f})"
    return "undefined" if found.value is None else f"{found.value:.2f}{interval}"


def main(data: str, examiner: str, split: str, folder: str) -> None:
    rows = [json.loads(line) for line in Path(data).read_text("utf-8").splitlines()][SPLITS[split]]
    run = marked(rows, examiner, Path(folder))
    if list(run.cases) != [row["id"] for row in rows] or run.grading.label != examiner:
        sys.exit(f"{folder} holds another split or examiner. Name a new folder.")
    met = {a.case: m.items for a in run.attempts for m in a.marks.values() if m.items is not None}
    judged = [row for row in rows if row["id"] in met]
    print(f"{examiner} marked {len(judged)} of {len(rows)} ({split}). Counts: {dict(run.counts)}\n")
    print("| Kappa (95% interval) | Examiner and A | Examiner and B | A and B |\n|---|---|---|---|")
    for name in CRITERIA:
        marks = [(name in met[row["id"]], *row["marks"][name]) for row in judged]
        sides = ((0, 1), (0, 2), (1, 2))
        cells = (kappa(judged, [(each[a], each[b]) for each in marks]) for a, b in sides)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    if len(sys.argv) != 5 or sys.argv[3] not in SPLITS:
        sys.exit(__doc__)
    main(*sys.argv[1:])
