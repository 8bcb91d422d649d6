"""A teacher's table of questions and answers, as a station with only a history."""

import difflib
import re
from functools import partial
from pathlib import Path

from osce.banks.importers.imported import Ids, Imported
from osce.core.case import Case, Doorway, HistoryItem
from osce.core.errors import InputError
from osce.core.files.tables import TableRow, read_table
from osce.core.text import one_line

_YES = {"yes", "y", "x", "1", "1.0", "true", "t", "critical", "✓", "✔", "☑", "*"}
_NO = {"", "no", "n", "0", "0.0", "false", "f", "-", "–", "—", "n/a", "na", "☐"}
_COLUMNS = ("question", "answer", "topic", "critical", "also_asked")
_DOORWAY = Doorway(scenario="A patient has come to see you.", tasks=("Take a focused history.",))


def import_table(path: Path) -> Imported:
    rows = read_table(path, ("question", "answer"))
    ids, items, warnings = Ids(), [], _misspelt_columns(rows, path)
    for row in rows:
        if row["question"] and row["answer"]:
            items.append(_item(row, ids, path))
        else:
            lacking = "answer" if row["question"] else "question"
            warnings.append(f"{path}:{row.line}: this row has no {lacking}, so it is left out")
    if not items:
        raise InputError(f"{path} has no row with both a question and an answer. Add some.")
    # The file's name may well be the diagnosis, so the student is not shown it.
    case = Case(
        id=one_line(path.stem, 100), title="History", doorway=_DOORWAY, history=tuple(items)
    )
    lines = [row.line for row in rows if row["question"] and row["answer"]]
    return Imported(case, str(path), tuple(warnings), partial(_place, path, lines))


def _place(path: Path, lines: list[int], location: tuple[str | int, ...]) -> str:
    return f"{path}:{lines[int(location[1])]}" if location[0] == "history" else str(path)


def _item(row: TableRow, ids: Ids, path: Path) -> HistoryItem:
    phrasings = (phrasing.strip() for phrasing in re.split(r"[|\n]", row["also_asked"]))
    return HistoryItem(
        id=ids.new(row["topic"] or row["question"]),
        topic=row["topic"],
        question=row["question"],
        answer=row["answer"],
        also_asked=tuple(filter(None, phrasings)),
        critical=_is_critical(row, path),
    )


def _is_critical(row: TableRow, path: Path) -> bool:
    mark = row["critical"].casefold()
    if mark not in _YES | _NO:
        value = one_line(row["critical"], 40)
        raise InputError(f"{path}:{row.line}: critical is '{value}'. Write yes or no.")
    return mark in _YES


def _misspelt_columns(rows: list[TableRow], path: Path) -> list[str]:
    names = dict.fromkeys(name for row in rows for name in row.cells)
    absent = [column for column in _COLUMNS if column not in names]
    return [
        f"{path}: the column '{name}' is not read. Is it '{near[0]}'?"
        for name in names
        if name not in _COLUMNS and (near := difflib.get_close_matches(name, absent, 1, 0.75))
    ]
