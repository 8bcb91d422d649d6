"""How the scripted patient answers clinicians' own words: `python benchmarks/speech.py [FOLDER]`.

FOLDER has real.jsonl, risk.jsonl and talk.jsonl, as the test data's speech/ has.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from matching import share
from matching_data import SHARED

from osce.analysis.authoring.script_gaps import ask
from osce.banks.bank import load_bank
from osce.core.views import Script
from osce.language.negation import starts_with_no

KINDS = {
    "identity": {"identity"},
    **{name: {"perspective", "line"} for name in ("ideas", "concerns", "expectations")},
    "background": {"background", "line"},
    "open": {"line"},
}
"""The kinds of answer that fit each kind of talk; for any other, `social`."""


def rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def outcomes(folder: Path) -> Iterator[tuple[str, bool, str]]:
    """For each question and measure: the measure, whether it was met, and the exchange."""
    scripts = {case.id: Script.of(case) for case in load_bank("builtin").cases}
    for name in ("real", "risk"):
        for row in rows(folder / f"{name}.jsonl"):
            turn = ask(scripts[row["case"]], row["asked"])
            told, lines = set(turn.items or ()), set(row["lines"])
            shown = f"{row['case']} {turn.student} {row['lines']} -> {turn.items or turn.reply}"
            if name == "real":
                measure = "Questions get exactly their lines" if lines else "Off-script get none"
                yield measure, told - (set(row["tolerated"]) - lines) == lines, shown
                continue
            denied = told & set(row["wrong"]) or (not told and starts_with_no(turn.reply))
            yield "Tactful questions reach their line", bool(told & lines), shown
            yield "and get no false denial", bool(told & lines) or not denied, shown
    for row in rows(folder / "talk.jsonl"):
        for script in list(scripts.values())[::4]:
            turn = ask(script, row["asked"])
            fits = turn.kind in KINDS.get(row["kind"], {"social"})
            if row["kind"] == "open":
                fits &= {script.history[0].id, *script.story}.issuperset(turn.items or ())
            yield "Talk gets the right kind", fits, f"{turn.student} -> {turn.items or turn.kind}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SHARED / "speech")
    parser.add_argument("--misses", action="store_true", help="print each miss")
    options = parser.parse_args()
    results = defaultdict(list)
    for measure, is_met, shown in outcomes(options.folder):
        results[measure].append(is_met)
        if options.misses and not is_met:
            print(f"{measure}: {shown}")
    for measure, met in results.items():
        print(f"{measure:40}{share(met)}")


if __name__ == "__main__":
    main()
