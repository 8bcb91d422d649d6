"""How well `names_match` agrees with CRAFT-MD's pairs of diagnoses.

python benchmarks/diagnosis_names.py ../shared/data/craft-md/diagnosis_pairs.csv
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from osce.language.diagnoses import names_match


def main(path: Path) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        outcomes = Counter(
            (names_match(row["predicted"], [row["reference"]]), row["label"] == "1")
            for row in csv.DictReader(file)
        )
    hits, false_hits, misses = outcomes[True, True], outcomes[True, False], outcomes[False, True]
    print(f"pairs      {outcomes.total()}, of which {hits + misses} are labelled the same")
    print(f"precision  {hits / (hits + false_hits):.1%} ({hits} of {hits + false_hits})")
    print(f"recall     {hits / (hits + misses):.1%} ({hits} of {hits + misses})")
    print(f"accuracy   {1 - (false_hits + misses) / outcomes.total():.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
