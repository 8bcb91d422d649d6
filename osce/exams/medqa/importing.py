"""`osce import`: finding MedQA-CS's files of results, and making runs of them without a model."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from osce.agents.cast import Role
from osce.banks.bank import BankInfo, existing_path, find_medqa
from osce.banks.medqa_dataset import (
    EXAM_FILE,
    MEDQA_CS,
    ROW_SECTIONS,
    STUDENT_FILE,
    MedqaFiles,
    read_rows,
    role_of,
)
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.text import one_line, well_formed
from osce.engine.journal.file import open_journal
from osce.engine.journal.folder import AttemptId, RunFolder, new_run_path, slug
from osce.engine.journal.manifest import Grading, Manifest, Settings
from osce.engine.journal.records import Entry, Failed, Finished, Marked, Played, Said, Scope
from osce.engine.plan import case_hashes
from osce.engine.saved_run import Run
from osce.exams.medqa.case import CaseRow, MedqaCase
from osce.exams.medqa.dataset_cases import RowPair, bank_of, official_case, pairs_by_case
from osce.exams.medqa.playing import turn_of
from osce.exams.medqa.scores import mark_of, read_verdict, stored_maximum
from osce.exams.medqa.stored_results import ByRow, Results, as_text, copies_of, results_in

_STUDENT, _EXAM = Path(STUDENT_FILE).stem, Path(EXAM_FILE).stem


@dataclass(frozen=True)
class _Student:
    manifest: Manifest
    cases: Sequence[MedqaCase]
    answers: ByRow
    verdicts: Mapping[str, ByRow]
    """By examiner. The one who marked most comes last, and so is the run's default."""


def import_runs(
    source: str | Path, out: str | Path | None = None, revision: str | None = None
) -> tuple[list[Run], list[str]]:
    """A run for each stored student, and warnings about what could not be imported."""
    files, warnings = _find(source, revision)
    if files is None:
        raise InputError(
            f"There are no MedQA-CS files at '{source}'. Give the examiner's file, the folder with "
            f"{STUDENT_FILE} and {EXAM_FILE}, or {MEDQA_CS} to download them. "
            "For cases, use `osce cases import`."
        )
    dataset = files.read()
    pairs, stored = pairs_by_case(dataset), results_in(dataset)
    bank = bank_of(files)
    students = [_student(n, r, pairs, bank) for n, r in stored.items() if r.answers]
    if not students:
        raise InputError(
            f"The files at {source} hold no student's answers, so there is nothing to import. "
            "Run them with `osce run --protocol medqa-cs`."
        )
    copies = {name: content() for name, content in copies_of(files).items()}
    folders = [_write(*placed) for placed in zip(students, _places(students, out), strict=True)]
    for folder in folders:
        for name, content in copies.items():
            write_atomically(folder.path / name, content)
    return [Run(folder) for folder in folders], [*warnings, *_orphans(stored)]


def _find(source: str | Path, revision: str | None) -> tuple[MedqaFiles | None, list[str]]:
    if source == MEDQA_CS or revision:
        return find_medqa(source, revision), []
    found = os.access(Path(source).expanduser(), os.F_OK) and existing_path(source)
    if not (found and (pair := _result_files(found))):
        return None, []
    alone = f"No student's file goes with {pair[1].name}, so the runs lack the student's prompts."
    warnings = [*_passed_over(found, pair), *([] if pair[0] else [alone])]
    return MedqaFiles(*pair, str(found)), warnings


def _student(
    name: str, results: Results, pairs: Mapping[str, Sequence[RowPair]], bank: BankInfo
) -> _Student:
    """Its run has the sections and cases in which it has an answer."""
    answers = results.answers
    sections = tuple(s for s in ROW_SECTIONS if any(key.section == s for key in answers))
    answered = {key.case_id for key in answers}
    verdicts = dict(sorted(results.verdicts.items(), key=lambda item: len(item[1])))
    cases = [
        official_case(rows, lambda section, _: section in sections)
        for case_id, rows in pairs.items()
        if case_id in answered
    ]
    maxima = dict(_other_maxima(cases, verdicts))
    cases = [
        case.model_copy(update={"published_maximum": maxima[case.id]})
        if case.id in maxima
        else case
        for case in cases
    ]
    manifest = Manifest(
        protocol="medqa-cs",
        bank=bank,
        student=_role(name),
        settings=Settings(
            sections=sections, options={"stored_maxima": {**maxima}} if maxima else {}
        ),
        cases=case_hashes(cases),
    )
    return _Student(manifest, cases, answers, verdicts)


def _other_maxima(
    cases: Sequence[MedqaCase], verdicts: Mapping[str, ByRow]
) -> Iterator[tuple[str, int]]:
    """A stored total says what it was divided by, and published figures came from that."""
    for case in cases:
        keys = [case.key_of(row) for row in case.rows if row.section == "diagnosis"]
        stored = [marked[key] for marked in verdicts.values() for key in keys if key in marked]
        maxima = list(filter(None, map(stored_maximum, map(as_text, stored))))
        if maxima and maxima[-1] != case.published_maximum:
            yield case.id, maxima[-1]


def _places(students: Sequence[_Student], out: str | Path | None) -> list[Path]:
    """All are checked before any is written."""
    if out is None:
        return [new_run_path(student.manifest) for student in students]
    places: dict[str, Path] = {}
    for student in students:
        stem = slug(student.manifest.student.name)
        names = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        name = next(name for name in names if name.lower() not in places)
        places[name.lower()] = path = Path(out).expanduser() / name
        if path.exists():
            raise InputError(
                f"{path} exists, and an import overwrites nothing. Choose another --out."
            )
    return list(places.values())


def _write(student: _Student, path: Path) -> RunFolder:
    roles = [_role(examiner) for examiner in student.verdicts]
    first, *others = [Grading(name=r.name, examiners=(r,)) for r in roles] or [Grading(name="none")]
    folder = RunFolder.create(path, student.manifest, student.cases, first)
    names = [first.name, *(folder.add_grading(grading).name for grading in others)]
    verdicts = dict(zip(names, student.verdicts.values(), strict=False))
    for case in student.cases:
        with open_journal(folder.journal_path(AttemptId(case.id))) as journal:
            for entry in _entries(case, student.answers, verdicts):
                journal.append(entry)
    return folder


def _entries(case: MedqaCase, answers: ByRow, verdicts: Mapping[str, ByRow]) -> Iterator[Entry]:
    for row in case.rows:
        if (key := case.key_of(row)) not in answers:
            scope = Scope("student", row.section, row.number)
            yield Failed(scope=scope, kind="missing", message="The files hold no answer.")
            continue
        turn = turn_of(row, well_formed(as_text(answers[key])))
        yield Said(section=row.section, turn=row.number, text=turn.student, ending=turn.ending)
        yield Played(turn=turn)
        for grading, marked in verdicts.items():
            yield _marking(case, row, grading, marked.get(key))
    if all(case.key_of(row) in answers for row in case.rows):
        yield Finished()


def _marking(case: MedqaCase, row: CaseRow, grading: str, stored: object) -> Entry:
    scope = Scope("examiner", row.section, row.number, grading)
    if stored is None:
        return Failed(scope=scope, kind="missing", message="The files hold no verdict.")
    text = well_formed(as_text(stored))
    if verdict := read_verdict(row.section, text):
        return Marked(grading=grading, turn=row.number, mark=mark_of(verdict, row.section, case))
    message = f"The stored verdict is unreadable: {one_line(text, 80)!r}"
    return Failed(scope=scope, kind="unreadable", message=message)


def _orphans(stored: Mapping[str, Results]) -> Iterator[str]:
    for name, results in stored.items():
        marked = {key for verdicts in results.verdicts.values() for key in verdicts}
        if rows := len(marked - results.answers.keys()):
            yield f"Verdicts on {name} are left out where the files lack its answer (rows: {rows})."


def _role(name: str) -> Role:
    return Role(name=well_formed(name), kind="imported")


def _result_files(path: Path) -> tuple[Path | None, Path] | None:
    """The student's file, if there is one, and the examiner's. None if there is neither."""
    if path.is_dir():
        exam = _only(path, _EXAM)
        if not exam and (student := _only(path, _STUDENT)):
            return student, _exam_for(student)
    elif path.suffix.lower() not in (".json", ".jsonl"):
        return None
    elif path.name.startswith(_STUDENT) or (not path.name.startswith(_EXAM) and _is_students(path)):
        return path, _exam_for(path)
    else:
        exam = path
    return (_twin(exam, _EXAM, _STUDENT), exam) if exam else None


def _is_students(path: Path) -> bool:
    return role_of(read_rows(path)) == "student"


def _exam_for(student: Path) -> Path:
    if not (exam := _twin(student, _STUDENT, _EXAM)):
        raise InputError(
            f"{student} has no one examiner's file beside it, and that holds the marking prompts. "
            f"Put {EXAM_FILE} in its folder, or name the examiner's file."
        )
    return exam


def _twin(path: Path, own: str, other: str) -> Path | None:
    """The script names a file for the hour of saving, so twins can differ in their names."""
    same_hour = path.with_name(path.name.replace(own, other, 1))
    if same_hour != path and same_hour.is_file():
        return same_hour
    found = [file for file in _named(path.parent, other) if file != path]
    usual = [file for file in found if file.stem == other]
    return found[0] if len(found) == 1 else next(iter(usual), None)


def _only(folder: Path, stem: str) -> Path | None:
    found = _named(folder, stem)
    usual = [file for file in found if file.stem == stem]
    if found[1:] and not usual:
        names = one_line(", ".join(file.name for file in found), 200)
        raise InputError(f"{folder} holds several results ({names}). Name the file to import.")
    return next(iter(usual or found), None)


def _named(folder: Path, stem: str) -> list[Path]:
    return sorted(folder.glob(f"{stem}*.json"))


def _passed_over(path: Path, used: tuple[Path | None, Path]) -> list[str]:
    """A warning about a folder's other results."""
    files = [*_named(path, _STUDENT), *_named(path, _EXAM)] if path.is_dir() else []
    names = one_line(", ".join(file.name for file in files if file not in used), 200)
    return [f"Not imported: {names}. Name a file to import it."] if names else []
