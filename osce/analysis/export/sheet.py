"""A sheet on which people mark turns, told neither the student nor any model's mark."""

from collections.abc import Sequence
from pathlib import Path

from osce.agents.prompts import Prompts
from osce.analysis.calibration.blind_sheet import BlindTurn, entries_of, holds_marks, names_of
from osce.analysis.export.cells import MOST_CHARACTERS, write_csv
from osce.analysis.export.destination import file_at
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.rubric import RUBRIC_1
from osce.core.section import standard_sections
from osce.core.transcript import MOST_ITEMS_A_TURN, as_dialogue
from osce.engine.run import Run
from osce.exams.medqa.prompts import examiner_prompt
from osce.exams.medqa.stations import NOTHING, student_inputs
from osce.exams.station.sections import with_record

COLUMNS = (
    *("row", "case", "section", "context", "checklist", "student", "scale"),
    *("score", "items", "reason"),
)
_EXCHANGES_BEFORE_A_QUESTION = 3
_SCALES = {
    "qa": f"0 or 1. Give 1 if it asks for 1 to {MOST_ITEMS_A_TURN} items of the checklist.",
    "physical_exam": (
        f"0 to 100: {RUBRIC_1.maneuver_points:g} "
        f"for the maneuvers and {RUBRIC_1.reason_points:g} for their reasons, "
        f"less {RUBRIC_1.needless_penalty:g} for each needless one."
    ),
    "closure": "0 to 100: the share of the checklist that is met.",
    "diagnosis": (
        "0 to 100, for the first three diagnoses: the names and the right first one count most, "
        "and then the findings that the encounter supports."
    ),
}


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    path = file_at(out, "blind-sheet.csv")
    if holds_marks(path):
        raise InputError(f"{path} already holds marks, which would be lost. Choose another --out.")
    entries = sorted(entries_of(runs).values(), key=_place)
    if not entries:
        raise InputError("These runs have no turn to mark. Choose runs in which a student spoke.")
    write_csv(path, COLUMNS, map(_row, entries))
    return [path]


def _place(entry: BlindTurn) -> tuple[int, str, int, str]:
    """Rows with one checklist stand together, in an order that has nothing to do with the runs."""
    case = entry.attempt.case
    return len(case), case, standard_sections().index(entry.turn.section), entry.id


def _row(entry: BlindTurn) -> dict[str, str]:
    names = names_of(entry.run.manifest.student)
    context, checklist, scale = _live(entry) if isinstance(entry.case, Case) else _forced(entry)
    return {
        "row": entry.id,
        "case": entry.attempt.case,
        "section": entry.turn.section,
        "context": context,
        "checklist": checklist,
        "student": names.sub("[name]", entry.turn.student),
        "scale": scale,
    }


def _live(entry: BlindTurn) -> tuple[str, str, str]:
    turns = with_record(entry.case, entry.run.manifest.settings.sections, entry.turns)
    earlier = turns[: [turn.number for turn in turns].index(entry.turn.number)]
    shown = earlier[-_EXCHANGES_BEFORE_A_QUESTION:] if entry.turn.section == "qa" else earlier
    dialogue = names_of(entry.run.manifest.student).sub("[name]", as_dialogue(shown))
    room = MOST_CHARACTERS // 2
    is_cut = len(shown) < len(earlier) or len(dialogue) > room
    parts = (
        entry.case.doorway.text,
        "(Earlier turns are left out.)" * is_cut,
        dialogue[-room:],
        entry.turn.cue and f"Patient: {entry.turn.cue}",
    )
    checklist = "\n".join(f"[{item}] {text}" for item, text in entry.checklist.items())
    return "\n\n".join(filter(None, parts)), checklist, _SCALES[entry.turn.section]


def _forced(entry: BlindTurn) -> tuple[str, str, str]:
    """A row's rubric and key exist only inside its examiner's prompt, so the marker gets that."""
    row = next(row for row in entry.case.rows if row.number == entry.turn.number)
    prompts = Prompts(entry.run.manifest.prompts | entry.run.grading.prompts)
    station = entry.case.station
    seen = student_inputs(station, row) if station else entry.case.inputs(row.student)
    context = "\n\n".join(text for text in seen.values() if text.strip() != NOTHING)
    rubric = examiner_prompt(entry.case, row, prompts, "(see the student column)")
    scale = "0 or 1" if row.section == "qa" else f"0 to {entry.top}"
    return context, rubric, scale + " points" * entry.is_in_points
