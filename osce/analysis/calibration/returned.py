"""Reading a blind sheet that people have filled in."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from osce.analysis.calibration.entries import Entry
from osce.core.errors import InputError
from osce.core.files.tables import TableRow, read_table
from osce.core.marks import Mark
from osce.core.text import counted, one_line, words
from osce.core.transcript import MOST_ITEMS_A_TURN

SIZE_LIMIT = 200_000_000
_MOST_FAULTS_NAMED = 5
_BLANK = frozenset({"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null"})
_YES_OR_NO = {"yes": 1, "y": 1, "true": 1, "no": 0, "n": 0, "false": 0}
_NUMBER = re.compile(
    r"([+-]?(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[+-]?\d{1,2})?) ?(%|/ ?\d{1,3})?"
)

Marks = dict[str, Mark]
"""By the id of the row. A mark without items is the person's score."""


class _BadRow(ValueError):
    pass


def read_marks(paths: Sequence[str | Path], entries: Mapping[str, Entry]) -> dict[str, Marks]:
    """By marker: the name in a `marker` column, or else the file's."""
    markers: dict[str, Marks] = {}
    by_key = {_key(row_id): entry for row_id, entry in entries.items()}
    stems = [Path(path).stem for path in paths]
    for path, stem in zip(paths, stems, strict=True):
        _read(path, stem if stems.count(stem) == 1 else str(path), by_key, markers)
    return markers


def holds_marks(path: Path) -> bool:
    try:
        return path.is_file() and any(map(_is_filled, _rows(path)))
    except InputError:
        return False


def _rows(path: str | Path) -> list[TableRow]:
    return read_table(path, ["row", "score"], SIZE_LIMIT)


def _read(
    path: str | Path, name: str, entries: Mapping[str, Entry], markers: dict[str, Marks]
) -> None:
    filled = list(filter(_is_filled, _rows(path)))
    if not filled:
        raise InputError(f"{path} has no marks. Fill in its score column, and save it.")
    faults = []
    for row in filled:
        try:
            _add(row, entries, markers.setdefault(one_line(row["marker"], 80) or name, {}))
        except _BadRow as fault:
            faults.append(f"{path}:{row.line}: {fault}")
    if faults:
        more = len(faults) - _MOST_FAULTS_NAMED
        rest = f" And {counted(more, 'more row')}." if more > 0 else ""
        raise InputError(" ".join(faults[:_MOST_FAULTS_NAMED]) + rest)


def _add(row: TableRow, entries: Mapping[str, Entry], marks: Marks) -> None:
    entry = entries.get(_key(row["row"]))
    if entry is None:
        raise _BadRow(
            f"the row '{one_line(row['row'], 30)}' is in none of these runs. "
            "Restore its id, or name every run that the sheet was made from."
        )
    mark = _mark(row, entry)
    earlier = marks.setdefault(entry.id, mark)
    if (earlier.score, earlier.items) != (mark.score, mark.items):
        raise _BadRow(
            f"the row '{entry.id}' already has another mark. "
            "Delete one, or say whose each is in a column named marker."
        )


def _mark(row: TableRow, entry: Entry) -> Mark:
    if score := _cell(row, "score"):
        return Mark(score=_score(score, entry), reason=row["reason"], items=None)
    items = _items(_cell(row, "items"), entry)
    return Mark(score=0 < len(items) <= MOST_ITEMS_A_TURN, reason=row["reason"], items=items)


def _score(cell: str, entry: Entry) -> float:
    if entry.top == 1 and cell in _YES_OR_NO:
        return _YES_OR_NO[cell]
    if found := _NUMBER.fullmatch(cell):
        score = float(found[1].replace(",", "."))
        out_of = int(found[2].replace("%", "100").lstrip("/")) if found[2] else entry.top
        fits = score in (0, 1) if entry.top == 1 else 0 <= score <= entry.top
        if fits and out_of == entry.top:
            return score
    scale = "0 or 1" if entry.top == 1 else f"a number from 0 to {entry.top}"
    raise _BadRow(f"the score '{one_line(cell, 30)}' is not {scale}. Correct or clear it.")


def _items(cell: str, entry: Entry) -> tuple[str, ...]:
    named = [item.rstrip(".") for item in re.findall(r"\w[\w.-]*", cell)]
    checklist = entry.checklist
    if not checklist:
        raise _BadRow("this protocol has no items. Give the row a score.")
    if unknown := [item for item in named if item not in checklist and named != ["none"]]:
        raise _BadRow(f"'{one_line(unknown[0], 30)}' is not on the row's checklist. Correct it.")
    return tuple(item for item in checklist if item in named)


def _is_filled(row: TableRow) -> bool:
    return bool(_cell(row, "score") or _cell(row, "items"))


def _cell(row: TableRow, column: str) -> str:
    cell = unicodedata.normalize("NFKC", row[column]).casefold().strip("' ")
    return "" if cell in _BLANK else cell


def _key(row_id: str) -> str:
    """The same whatever autocorrection did to its case or its hyphen."""
    return "".join(words(row_id))
