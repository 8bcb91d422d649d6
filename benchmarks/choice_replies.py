"""Our reading of three models' real replies, against MMLU-Pro's own.

python benchmarks/choice_replies.py ../shared/data/mmlu-pro-health
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from osce.language.parsing.choice import parse_choice

Row = dict[str, Any]


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def kind_of_difference(row: Row, ours: str | None, options: dict[str, str]) -> str:
    stated = re.findall(r"answer is \(?([A-J])\b", row["reply"])
    if ours is not None:
        return "the reply changed its answer" if stated else "an answer in other words"
    if not stated:
        return "no answer in the reply"
    return "several letters at once" if stated[-1] in options else "a letter that is no option"


def report(path: Path, questions: dict[int, Row]) -> None:
    rows = read(path)
    published = 0
    differences: Counter[str] = Counter()
    gained: Counter[str] = Counter()
    for row in rows:
        question = questions[row["question_id"]]
        options = dict(zip(ascii_uppercase, question["options"], strict=False))
        ours, theirs = parse_choice(row["reply"], options), row["published_pred"]
        published += theirs == question["answer"]
        if ours != theirs:
            kind = kind_of_difference(row, ours, options)
            differences[kind] += 1
            gained[kind] += (ours == question["answer"]) - (theirs == question["answer"])
    right = published + gained.total()
    print(f"{path.stem}: published {published / len(rows):.2%}, ours {right / len(rows):.2%}")
    for kind, count in differences.most_common():
        print(f"  {count:3} {kind} ({gained[kind]:+} right)")


def main(folder: Path) -> None:
    questions = {row["question_id"]: row for row in read(folder / "tiger-health.jsonl")}
    for path in sorted(folder.glob("replies-*.jsonl")):
        report(path, questions)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
