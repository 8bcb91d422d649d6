"""A sheet on which people mark turns, told neither the student nor any model's mark."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from osce.analysis.calibration.blind_sheet import BlindTurn, blinded, entries_of, holds_marks
from osce.analysis.export.cells import write_csv
from osce.analysis.export.destination import file_at
from osce.core.errors import InputError
from osce.core.section import SECTIONS
from osce.engine.run import Run

COLUMNS = (
    *("row", "case", "section", "context", "checklist", "student", "scale"),
    *("score", "items", "reason", "safety"),
)


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    path = file_at(out, "blind-sheet.csv")
    if holds_marks(path):
        raise InputError(f"{path} already holds marks, which would be lost. Choose another --out.")
    entries = sorted(entries_of(runs).values(), key=_place)
    if not entries:
        raise InputError("These runs have no turn to mark. Choose runs in which a student spoke.")
    write_csv(path, COLUMNS, map(_row, entries))
    return [path]


def _place(entry: BlindTurn) -> tuple[int, str, float, str, str]:
    """Rows with one checklist stand together, in an order that has nothing to do with the runs."""
    case, section = entry.attempt.case, SECTIONS[entry.turn.section]
    return len(case), case, section.position or math.inf, section.name, entry.id


def _row(entry: BlindTurn) -> dict[str, str]:
    run = entry.run
    blind = partial(blinded, run.manifest.student)
    guide = run.exam.marking_guide(entry.case, run, entry.turns, entry.turn, blind)
    if entry.asks_safety and (station := run.exam.station(entry.case)):
        harms = (f"Must not: {harm.text}" for harm in station.must_not)
        guide = guide._replace(
            checklist="\n".join([guide.checklist, *harms]).strip(),
            scale=f"{guide.scale}\nUnder safety, write safe or unsafe.",
        )
    return {
        "row": entry.id,
        "case": entry.attempt.case,
        "section": entry.turn.section,
        "student": blind(entry.turn.student),
        **guide._asdict(),
    }
