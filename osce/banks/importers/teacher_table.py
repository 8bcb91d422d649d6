"""A teacher's table of questions and answers, as a station with only a history."""

import difflib
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from osce.banks.importers import NO_SCENARIO, Ids, Imported
from osce.core.case import Case, Doorway, HistoryItem
from osce.core.errors import InputError
from osce.core.files.tables import Sheet, TableRow, column_name, read_sheets, unread
from osce.core.text import one_line

_FIELDS = {
    "question": (
        *("question", "questions", "question_s", "student_question", "candidate_question"),
        *("doctor_question", "doctor_s_question", "student_asks", "candidate_asks", "doctor"),
    ),
    "answer": (
        *("answer", "answers", "patient_response", "patient_responses", "patient_s_response"),
        *("patient_answer", "patient_s_answer", "patient_reply", "patient_says", "sp_response"),
        *("response", "responses", "reply", "correct_answer", "patient"),
    ),
    "topic": ("topic", "topics"),
    "critical": ("critical",),
    "also_asked": ("also_asked",),
    "marks": ("marks", "mark", "points", "weight", "max_marks", "marks_available", "score"),
    "instructions": (
        *("candidate_instructions", "candidate_instruction", "instructions_to_candidate"),
        *("instructions_to_candidates", "instructions_for_candidate", "student_instructions"),
        *("instructions_for_candidates", "instructions_to_the_candidate", "candidate_brief"),
        *("doorway", "door_note", "doorway_information"),
    ),
}
_YES = {"yes", "y", "x", "1", "1.0", "true", "t", "critical", "✓", "✔", "☑", "*"}
_NO = {"", "no", "n", "0", "0.0", "false", "f", "-", "–", "—", "n/a", "na", "☐"}
_MARKS = re.compile(r"(\d{0,3}[.,]?\d{1,6}(?:e[+-]0?\d)?) ?(?:marks?|points?|pts?)?", re.IGNORECASE)
_MOST_WEIGHT = 10


def import_table(path: Path) -> list[Imported]:
    """A station for each sheet that has the columns. The first is named for the file alone."""
    sheets = read_sheets(path, [_FIELDS["question"], _FIELDS["answer"]])
    tables = [sheet for sheet in sheets if sheet.rows] or sheets[:1]
    briefs = [sheet for sheet in sheets if not sheet.rows and _instructions_in(sheet)]
    brief = "\n\n".join(map(_instructions_in, briefs))
    warnings = unread(sheet for sheet in sheets if sheet not in briefs)
    ids = [path.stem, *(f"{path.stem}-{sheet.name}" for sheet in tables[1:])]
    if tables[1:]:
        names = one_line(", ".join(sheet.name for sheet in tables))
        warnings.append(f"{path}: each of these sheets is a station of its own: {names}")
    return [_station(*each, brief, warnings) for each in zip(tables, ids, strict=True)]


def _station(sheet: Sheet, case_id: str, brief: str, warnings: Sequence[str]) -> Imported:
    headings = dict.fromkeys(name for row in sheet.rows for name in row.cells)
    columns = {f: next((n for n in names if n in headings), "") for f, names in _FIELDS.items()}
    notes = [*warnings, *_unused_columns(sheet, columns)]
    instructions, rows = [brief, _instructions_in(sheet)], []
    for given in sheet.rows:
        row = TableRow(given.line, {field: given[name] for field, name in columns.items()})
        instructions.append(row["instructions"])
        if labelled := _after_label([cell for cell in given.cells.values() if cell]):
            instructions.append(labelled)
        elif row["question"] and row["answer"]:
            rows.append(row)
        elif row["question"] or row["answer"] or not row["instructions"]:
            lacking = "answer" if row["question"] else "question"
            notes.append(f"{sheet.where}:{row.line}: this row has no {lacking}, so it is left out")
    if not rows:
        raise InputError(f"{sheet.where} has no row with both a question and an answer. Add some.")
    ids, weights = Ids(), _weights(rows, sheet.where, notes)
    scenario = "\n\n".join(dict.fromkeys(filter(None, instructions))) or NO_SCENARIO
    case = Case(
        id=one_line(case_id, 100),
        title="History",  # The file's name may well be the diagnosis.
        doorway=Doorway(scenario=scenario, tasks=("Take a focused history.",)),
        history=tuple(_item(*each, ids, sheet.where) for each in zip(rows, weights, strict=True)),
    )
    locate = partial(_place, sheet.where, [row.line for row in rows])
    return Imported(case, sheet.where, tuple(notes), locate)


def _instructions_in(sheet: Sheet) -> str:
    """A sheet that is named for them, or what follows their label outside the table."""
    lines = [[cell.strip() for cell in cells if cell.strip()] for _, cells in sheet.notes]
    if not sheet.rows and column_name(sheet.name) in _FIELDS["instructions"]:
        return "\n".join(_after_label(cells) or " ".join(cells) for cells in lines)
    for cells, following in zip(lines, [*lines[1:], []], strict=False):
        if (text := _after_label(cells)) is not None:
            return text or ", ".join(following)
    return ""


def _after_label(cells: list[str]) -> str | None:
    """None unless the row starts with a label such as `Candidate instructions:`."""
    label, _, rest = cells[0].partition(":") if cells else ("", "", "")
    if column_name(label) not in _FIELDS["instructions"]:
        return None
    return ", ".join(filter(None, [rest.strip(), *cells[1:]]))


def _place(where: str, lines: list[int], location: tuple[str | int, ...]) -> str:
    return f"{where}:{lines[int(location[1])]}" if location[0] == "history" else where


def _item(row: TableRow, weight: float | None, ids: Ids, where: str) -> HistoryItem:
    phrasings = (phrasing.strip() for phrasing in re.split(r"[|\n]", row["also_asked"]))
    return HistoryItem(
        id=ids.new(row["topic"] or row["question"]),
        topic=row["topic"],
        question=row["question"],
        answer=row["answer"],
        also_asked=tuple(filter(None, phrasings)),
        critical=_is_critical(row, where),
        weight=weight,
    )


def _is_critical(row: TableRow, where: str) -> bool:
    mark = row["critical"].casefold()
    if mark not in _YES | _NO:
        value = one_line(row["critical"], 40)
        raise InputError(f"{where}:{row.line}: critical is '{value}'. Write yes or no.")
    return mark in _YES


def _weights(rows: Sequence[TableRow], where: str, warnings: list[str]) -> list[float | None]:
    marks = []
    for row in rows:
        found = _MARKS.fullmatch(row["marks"].replace("½", ".5"))
        marks.append(float(found[1].replace(",", ".")) if found else 0)
        if row["marks"] and not marks[-1]:
            warnings.append(
                f"{where}:{row.line}: the marks '{one_line(row['marks'], 20)}' are not a number "
                "above 0, so the line has the usual weight"
            )
    most = max(*marks, _MOST_WEIGHT)
    if most > _MOST_WEIGHT:
        warnings.append(f"{where}: the marks are scaled, so that the greatest is {_MOST_WEIGHT}")
    return [mark * _MOST_WEIGHT / most or None for mark in marks]


def _unused_columns(sheet: Sheet, columns: dict[str, str]) -> Iterator[str]:
    absent = [field for field, name in columns.items() if not name]
    for name in dict.fromkeys(name for row in sheet.rows for name in row.cells if row[name]):
        is_row_number = name == "column_1" and sheet.rows[0][name].isdecimal()
        if name not in columns.values() and not is_row_number:
            near = difflib.get_close_matches(name, absent, 1, 0.75)
            hint = f" Is it '{near[0]}'?" if near else ""
            yield f"{sheet.where}: the column '{one_line(name, 40)}' is not read.{hint}"
