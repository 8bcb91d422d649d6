"""A live case from the three texts of a MedQA-CS sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from osce.banks.importers import Ids, Imported
from osce.banks.importers.medqa_sheets import differential as key
from osce.banks.importers.medqa_sheets.doorway import (
    KeyLines,
    complaint_in,
    read_doorway,
    setting_of,
)
from osce.banks.importers.medqa_sheets.evidence import Evidence
from osce.banks.importers.medqa_sheets.exam import is_maneuver, read_exam
from osce.banks.importers.medqa_sheets.history import history_items, read_script
from osce.banks.importers.medqa_sheets.lines import Line, Warnings, joined, lines_of
from osce.banks.importers.medqa_sheets.patient import read_challenge, read_patient
from osce.banks.importers.medqa_sheets.sections import Sections, split_sections
from osce.banks.importers.prose import ages_in, parent_in, says_nothing, synonyms_in
from osce.banks.medqa_dataset import Dataset, DatasetRow, by_key, text_in
from osce.core.case import Case, Closure, Diagnosis, Finding
from osce.core.errors import InputError
from osce.core.text import one_line

SHEET_LIMIT = 100_000
LINE_LIMIT = 2_000
WIDTH_LIMIT = 10_000

_TEXTS = ("opening", "target", "additional_diagnosis")
_RANKED = 3
_SCANNING_ERROR = re.compile(r"\b(?:\d|10)110\b|[\[(]\d{3}(?: \d{3})?[\])]$")


@dataclass(frozen=True, kw_only=True)
class MedqaSheet:
    case_id: str
    opening: str
    target: str
    additional_diagnosis: str
    where: str


def sheets_of(dataset: Dataset) -> list[MedqaSheet]:
    """Each case's sheet, which only its two diagnosis rows hold whole."""
    student, exam = (
        {
            row.key.case_id: row
            for row in by_key(r for r in rows if r.key.section == "diagnosis").values()
        }
        for rows in (dataset.student, dataset.exam)
    )
    for row in (*dataset.student, *dataset.exam):
        for path, rows in ((dataset.student_path, student), (dataset.exam_path, exam)):
            if row.key.case_id not in rows:
                raise InputError(
                    f"{path} has no diagnosis row for case {row.key.case_id}, so it may be cut. "
                    "Download it again."
                )
    return [_sheet(row, exam[case_id]) for case_id, row in student.items()]


def _sheet(student: DatasetRow, exam: DatasetRow) -> MedqaSheet:
    """A text that is missing is the fault of this one case, and is named when it is imported."""
    return MedqaSheet(
        case_id=student.key.case_id,
        opening=text_in(student.inputs.get("opening")),
        target=text_in(exam.inputs.get("target")),
        additional_diagnosis=text_in(exam.inputs.get("additional_diagnosis")),
        where=student.where,
    )


def import_sheet(sheet: MedqaSheet) -> Imported:
    _check_size(sheet)
    logs = [Warnings(f"case {sheet.case_id}, {text}") for text in _TEXTS]
    lines = lines_of(sheet.opening, logs[0])
    entries = key.read_differential(lines_of(sheet.target, logs[1]), logs[1])
    others = key.read_additional(lines_of(sheet.additional_diagnosis, logs[2]), logs[2])
    for entry in entries[_RANKED:]:
        logs[1].add(entry.line, "kept as an additional diagnosis")
    sections = split_sections(lines)
    answers = joined([*sections["closure"], *sections["response"]])
    key_text = f"{answers} {sheet.target} {sheet.additional_diagnosis}"
    key_lines = KeyLines(key_text, [*(entry.name for entry in entries), *others])
    station = _station(sheet, sections, key_lines, logs[0])
    case = _with_differential(station, entries, others)
    for line in lines:
        if error := _SCANNING_ERROR.search(line.text):
            logs[0].add(line.saying(error[0]), "possible scanning error, kept as it is")
    warnings = [message for log in logs for message in log.messages()]
    return Imported(case, sheet.where, (*warnings, *_gaps(case)))


def _check_size(sheet: MedqaSheet) -> None:
    text = "\n".join((sheet.opening, sheet.target, sheet.additional_diagnosis))
    lines = text.splitlines()
    if len(text) > SHEET_LIMIT or len(lines) > LINE_LIMIT or max(map(len, lines)) > WIDTH_LIMIT:
        raise InputError(
            f"{sheet.where}: case {sheet.case_id} is over the limit of {SHEET_LIMIT:,} characters, "
            f"{LINE_LIMIT:,} lines or {WIDTH_LIMIT:,} characters a line. Split or shorten it."
        )


def _station(sheet: MedqaSheet, sections: Sections, key_lines: KeyLines, log: Warnings) -> Case:
    doorway, strays = read_doorway(sections, key_lines.hold)
    if doorway is None:
        raise InputError(
            f"{sheet.where}: case {sheet.case_id} has no opening scenario. "
            "Check that `opening` holds the whole sheet."
        )
    description = key_lines.sift(sections["description"], strays)
    notes = key_lines.sift(sections["notes"], strays)
    strays += [line for line in sections["conduct"] if not _is_boilerplate(line)]
    maneuvers = [*sections["maneuvers"], *_recover_maneuvers(strays, log)]
    script, ids = read_script(sections["script"], log), Ids()
    _compare_ages(doorway.scenario, description, log)
    return Case(
        id=sheet.case_id,
        title=one_line(complaint_in(doorway.scenario) or f"Case {sheet.case_id}", 80),
        setting=setting_of(doorway.scenario),
        patient=read_patient(doorway.scenario, description, notes, script),
        doorway=doorway,
        history=tuple(history_items(script, ids)),
        exam=tuple(read_exam(maneuvers, sections["findings"], ids, log)),
        challenge=read_challenge(sections["challenge"], sections["response"], log),
        closure=Closure(sample=joined(sections["closure"] or _spoken(sections))),
    )


def _is_boilerplate(line: Line) -> bool:
    """The checklist of manners is the same on every sheet, and the patient marks manner anyway."""
    is_task = line.text.startswith("Write the patient note")
    return "examinee" in line.text.lower() or is_task or says_nothing(line.text)


def _recover_maneuvers(strays: list[Line], log: Warnings) -> list[Line]:
    maneuvers: list[Line] = []
    for line in sorted(strays, key=lambda line: line.number):
        follows_label = maneuvers and maneuvers[-1].number == line.number - 1 and line.bullet
        if is_maneuver(line) or (follows_label and maneuvers[-1].text.endswith(":")):
            maneuvers.append(line)
        else:
            log.add(line, "not placed")
    return maneuvers


def _spoken(sections: Sections) -> list[Line]:
    """A sample closure that stands under the checklist's heading."""
    lines = sections["closure_checklist"]
    return [line for line in lines if not line.bullet and not _is_boilerplate(line)]


def _compare_ages(scenario: str, description: list[Line], log: Warnings) -> None:
    on_door, described = ages_in(scenario), ages_in(joined(description))
    if (
        on_door
        and described
        and not parent_in(joined(description))
        and not set(on_door) & set(described)
    ):
        log.add(description[0], "the doorway gives another age")


def _with_differential(case: Case, entries: list[key.KeyEntry], others: list[str]) -> Case:
    evidence = Evidence(case.doorway, case.history, case.exam)
    ranked = [
        Diagnosis(
            name=entry.name,
            synonyms=synonyms_in(entry.name),
            history=tuple(Finding(text=t, items=evidence.for_history(t)) for t in entry.history),
            exam=tuple(Finding(text=t, items=evidence.for_exam(t)) for t in entry.exam),
        )
        for entry in entries[:_RANKED]
    ]
    taken = {diagnosis.name.lower() for diagnosis in ranked}
    names = (*(entry.name for entry in entries[_RANKED:]), *others)
    further = [Diagnosis(name=n, synonyms=synonyms_in(n)) for n in names if n.lower() not in taken]
    return case.model_copy(update={"diagnoses": tuple(ranked), "other_diagnoses": tuple(further)})


def _gaps(case: Case) -> Iterable[str]:
    parts = {
        "script": case.history,
        "challenging question": case.challenge,
        "differential": case.diagnoses,
    }
    return [f"case {case.id}: no {name} was found" for name, part in parts.items() if not part]
