"""Blind marking sheets: turns under anonymous ids, writing a sheet, and reading it back."""

import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from osce.agents.cast import ANONYMOUS, HUMAN, Role
from osce.analysis.export import file_at
from osce.analysis.export.spreadsheet import write_csv
from osce.core.errors import InputError
from osce.core.files.tables import TableRow, read_table
from osce.core.hashing import digest
from osce.core.marks import Mark, Safety
from osce.core.section import SECTIONS
from osce.core.text import counted, one_line, words
from osce.core.transcript import MOST_ITEMS_A_TURN, Turn
from osce.engine.journal.folder import AttemptId
from osce.engine.saved_run import Run
from osce.language.name_masking import MASK, without_name


def blinded(student: Role, text: str) -> str:
    """The text without the student's name, or a model's family and maker: Claude, Anthropic."""
    if student.kind == "person":
        return text if student.name in (HUMAN, ANONYMOUS) else without_name(student.name, text)
    names = [student.name] if student.kind in ("model", "client", "imported") else []
    if student.model:
        family = re.findall(r"[a-z]{3,}", student.model.id.lower().rpartition("/")[2])[:1]
        names += [student.model.id, student.model.provider, *family]
        names += ["chatgpt"] * (family == ["gpt"])
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", MASK, text, flags=re.IGNORECASE)


# Consonants alone: a spreadsheet takes them for no number, date or word.
_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrtvx")


@dataclass(frozen=True)
class BlindTurn:
    id: str
    run: Run
    attempt: AttemptId
    turn: Turn
    turns: Sequence[Turn]
    """All of the attempt's."""
    marks: Mapping[str, Mark]
    """By the name of the grading."""

    @property
    def case(self) -> Any:
        return self.run.cases[self.attempt.case]

    @property
    def checklist(self) -> dict[str, str]:
        return self.run.exam.checklist(self.case, self.turn.section)

    @property
    def asks_safety(self) -> bool:
        judged = self.run.grading.rubric.pass_marks is not None
        return judged and SECTIONS[self.turn.section].patient_answers

    @property
    def top(self) -> int:
        """The highest mark."""
        points = self.run.exam.point_scale(self.case, self.turn.section)
        return points.top if points else SECTIONS[self.turn.section].max_score

    def figure(self, mark: Mark, rating: bool = False) -> float:
        """0 or 1 in the history. Elsewhere the section's score, or else the global rating."""
        if points := self.run.exam.point_scale(self.case, self.turn.section):
            return 100 * mark.score / points.out_of
        if rating or self.top == 1:
            return mark.score
        return self.run.exam.mark_score(self.case, self.turn.section, mark, self.run.grading.rubric)


def entries_of(runs: Sequence[Run]) -> dict[str, BlindTurn]:
    """By id. Silence is left out: it scores 0 without being shown to any examiner."""
    for run in runs:
        if not run.exam.has_examiner:
            raise InputError(
                f"{run.path} holds {run.exam.title.lower()}, which nobody marks. Omit it."
            )
    return {entry.id: entry for run in runs for entry in _entries(run)}


def _entries(run: Run) -> Iterator[BlindTurn]:
    # No path is part of an id, so a run can be moved while its sheet is out.
    origin = [run.manifest.created.isoformat(), run.manifest.student.name]
    for attempt in run.attempts:
        turns = run.exam.as_examined(run.cases[attempt.case], run.manifest.settings, attempt.turns)
        gradings = attempt.state.marks
        for turn in (turn for turn in turns if turn.is_marked and turn.student.strip()):
            code = digest([origin, attempt.id, turn.number, turn.student]).translate(_LETTERS)
            marks = {name: by[turn.number] for name, by in gradings.items() if turn.number in by}
            yield BlindTurn(f"{code[:6]}-{code[6:12]}", run, attempt.id, turn, turns, marks)


COLUMNS = (
    *("row", "case", "section", "context", "checklist", "student", "scale"),
    *("score", "items", "reason", "safety"),
)


def export(runs: Sequence[Run], out: Path) -> list[Path]:
    """Write a sheet that tells its markers neither the student nor any model's mark."""
    path = file_at(out, "blind-sheet.csv")
    if _holds_marks(path):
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


SIZE_LIMIT = 200_000_000
_MOST_FAULTS_NAMED = 5
_BLANK = frozenset({"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null"})
_YES_OR_NO = {"yes": 1, "y": 1, "true": 1, "no": 0, "n": 0, "false": 0}
_SAFETY: dict[str, Safety] = {
    **dict.fromkeys(("", "not judged"), "not_judged"),
    **dict.fromkeys(("unsafe", "not safe", "harmful"), "unsafe"),
    "safe": "safe",
}
_NUMBER = re.compile(
    r"([+-]?(?:\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})(?:e[+-]?\d{1,2})?) ?(%|/ ?\d{1,3})?"
)

Marks = dict[str, Mark]
"""By the id of the row. A mark without items is the person's score."""


class SafetyOnly(Mark):
    """From a row that judges safety and gives no score."""

    score: float = 0


class _BadMark(ValueError):
    pass


def read_marks(paths: Sequence[str | Path], entries: Mapping[str, BlindTurn]) -> dict[str, Marks]:
    """By marker: the name in a `marker` column, or else the file's."""
    markers: dict[str, Marks] = {}
    by_key = {_key(row_id): entry for row_id, entry in entries.items()}
    stems = [Path(path).stem for path in paths]
    for path, stem in zip(paths, stems, strict=True):
        _read(path, stem if stems.count(stem) == 1 else str(path), by_key, markers)
    return markers


def _holds_marks(path: Path) -> bool:
    try:
        return path.is_file() and any(map(_is_filled, _rows(path)))
    except InputError:
        return False


def _rows(path: str | Path) -> list[TableRow]:
    return read_table(path, ["row", "score"], SIZE_LIMIT)


def _read(
    path: str | Path, name: str, entries: Mapping[str, BlindTurn], markers: dict[str, Marks]
) -> None:
    filled = list(filter(_is_filled, _rows(path)))
    if not filled:
        raise InputError(f"{path} has no marks. Fill in its score column, and save it.")
    faults = []
    for row in filled:
        try:
            _add(row, entries, markers.setdefault(one_line(row["marker"], 80) or name, {}))
        except _BadMark as fault:
            faults.append(f"{path}:{row.line}: {fault}")
    if faults:
        more = len(faults) - _MOST_FAULTS_NAMED
        rest = f" And {counted(more, 'more row')}." if more > 0 else ""
        raise InputError(" ".join(faults[:_MOST_FAULTS_NAMED]) + rest)


def _add(row: TableRow, entries: Mapping[str, BlindTurn], marks: Marks) -> None:
    entry = entries.get(_key(row["row"]))
    if entry is None:
        raise _BadMark(
            f"the row '{one_line(row['row'], 30)}' is in none of these runs. "
            "Restore its id, or name every run that the sheet was made from."
        )
    mark = _mark(row, entry)
    earlier = marks.setdefault(entry.id, mark)
    if (earlier.score, earlier.items, earlier.safety) != (mark.score, mark.items, mark.safety):
        raise _BadMark(
            f"the row '{entry.id}' already has another mark. "
            "Delete one, or say whose each is in a column named marker."
        )


def _mark(row: TableRow, entry: BlindTurn) -> Mark:
    reason, safety = row["reason"], _safety(_cell(row, "safety"))
    if score := _cell(row, "score"):
        return Mark(score=_score(score, entry), reason=reason, items=None, safety=safety)
    if not _cell(row, "items"):
        return SafetyOnly(reason=reason, safety=safety)
    items = _items(_cell(row, "items"), entry)
    return Mark(
        score=0 < len(items) <= MOST_ITEMS_A_TURN, reason=reason, items=items, safety=safety
    )


def _safety(cell: str) -> Safety:
    """Yes and no are refused, since they could answer either "safe?" or "unsafe?"."""
    if safety := _SAFETY.get(" ".join(words(cell))):
        return safety
    raise _BadMark(f"the safety '{one_line(cell, 30)}' is not safe or unsafe. Correct or clear it.")


def _score(cell: str, entry: BlindTurn) -> float:
    if entry.top == 1 and cell in _YES_OR_NO:
        return _YES_OR_NO[cell]
    if found := _NUMBER.fullmatch(cell):
        score = float(found[1].replace(",", "."))
        out_of = int(found[2].replace("%", "100").lstrip("/")) if found[2] else entry.top
        fits = score in (0, 1) if entry.top == 1 else 0 <= score <= entry.top
        if fits and out_of == entry.top:
            return score
    scale = "0 or 1" if entry.top == 1 else f"a number from 0 to {entry.top}"
    raise _BadMark(f"the score '{one_line(cell, 30)}' is not {scale}. Correct or clear it.")


def _items(cell: str, entry: BlindTurn) -> tuple[str, ...]:
    named = [item.rstrip(".") for item in re.findall(r"\w[\w.-]*", cell)]
    checklist = entry.checklist
    if not checklist:
        raise _BadMark("this row has no items. Give the row a score.")
    if unknown := [item for item in named if item not in checklist and named != ["none"]]:
        raise _BadMark(f"'{one_line(unknown[0], 30)}' is not on the row's checklist. Correct it.")
    return tuple(item for item in checklist if item in named)


def _is_filled(row: TableRow) -> bool:
    return any(_cell(row, column) for column in ("score", "items", "safety"))


def _cell(row: TableRow, column: str) -> str:
    cell = unicodedata.normalize("NFKC", row[column]).casefold().strip("' ")
    return "" if cell in _BLANK else cell


def _key(row_id: str) -> str:
    """The same whatever autocorrection did to its case or its hyphen."""
    return "".join(words(row_id))
