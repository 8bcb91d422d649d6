"""One AgentClinic record as a case: a history, an exam, tests and one diagnosis."""

import re
from collections.abc import Iterator
from typing import Any

from osce.banks.importers.agentclinic.fields import as_text, closed, group, label
from osce.banks.importers.agentclinic.history import history_items
from osce.banks.importers.ids import Ids
from osce.banks.importers.imported import Imported
from osce.banks.importers.names import synonyms_in
from osce.banks.importers.people import ages_in, sex_in
from osce.banks.importers.prose import capitalized, uncapitalized
from osce.banks.importers.systems import other_names, system_name, systems_in
from osce.core.case import Case, Diagnosis, Doorway, ExamItem, Investigation, Patient
from osce.core.errors import InputError
from osce.core.text import one_line, words

KEY = "OSCE_Examination"

_TASKS = ("Take a focused history.", "Perform a focused physical exam.", "Give your diagnosis.")
_NOTES = "Your answers are written as a clinician's notes. Say them in your own everyday words."
_SPEAKS_FOR_SELF = 12
_FAMILY = re.compile(r"tests|studies|work|lab|tools|imaging", re.IGNORECASE)
_RESULT_FIELD = re.compile(r"finding|result|interpretation|comment|impression|note", re.IGNORECASE)


def import_record(record: Any, case_id: str, where: str) -> Imported:
    fields = group(group(record).get(KEY))
    actor, diagnosis = group(fields.get("Patient_Actor")), as_text(fields.get("Correct_Diagnosis"))
    if not actor or not diagnosis:
        raise InputError(
            f"{where}: an AgentClinic case needs {KEY} with Patient_Actor and Correct_Diagnosis. "
            "Add them, or delete the line."
        )
    key = Diagnosis(name=diagnosis, synonyms=synonyms_in(diagnosis))
    complaint = as_text(group(actor.get("Symptoms")).get("Primary_Symptom")).rstrip(".")
    shown = "" if _names(complaint, key) else complaint
    who, ids = as_text(actor.get("Demographics")), Ids()
    findings = _labelled(fields.get("Physical_Examination_Findings"))
    case = Case(
        id=case_id,
        title=one_line(capitalized(shown), 80) or f"Case {case_id}",
        patient=_patient(who),
        doorway=_doorway(who, shown, findings.get("Vital Signs")),
        history=tuple(history_items(actor, complaint, ids)),
        exam=tuple(_exam(findings, ids)),
        diagnoses=(key,),
        tests=tuple(_tests(_labelled(fields.get("Test_Results")), Ids())),
    )
    return Imported(case, where)


def _labelled(value: Any) -> dict[str, Any]:
    fields = value if isinstance(value, dict) else {"General": value}
    return {label(key): item for key, item in fields.items() if label(key) and as_text(item)}


def _names(text: str, diagnosis: Diagnosis) -> bool:
    return any(set(words(name)) <= set(words(text)) for name in diagnosis.names)


def _patient(who: str) -> Patient:
    age = next(iter(ages_in(who)), None)
    speaker = "a parent" if age is not None and age < _SPEAKS_FOR_SELF else ""
    return Patient(age=age, sex=sex_in(who), speaker=speaker, notes=_NOTES)


def _doorway(who: str, complaint: str, vitals: Any) -> Doorway:
    """Not from Objective_for_Doctor, which often gives away findings and results."""
    reason = f" Presenting complaint: {closed(uncapitalized(complaint))}" if complaint else ""
    return Doorway(
        scenario=closed(capitalized(who or "a patient has come to see you")) + reason,
        vitals={name: as_text(value) for name, value in _labelled(vitals).items()},
        tasks=_TASKS,
    )


def _exam(findings: dict[str, Any], ids: Ids) -> Iterator[ExamItem]:
    for heading, value in findings.items():
        if heading == "Vital Signs":
            continue
        name = system_name(heading)
        steps = [step for step in _labelled(group(value)) if not _RESULT_FIELD.search(step)]
        yield ExamItem(
            id=ids.new(f"{name} exam"),
            system=name,
            also_called=other_names(name, systems_in(name)),
            maneuver=", ".join(steps),
            finding=as_text(value),
        )


def _tests(results: dict[str, Any], ids: Ids) -> Iterator[Investigation]:
    for name, value in results.items():
        parts = _labelled(group(value))
        is_heading = name.lower().startswith("imaging") and not any(map(_RESULT_FIELD.match, parts))
        if parts and (is_heading or (_FAMILY.search(name) and _has_groups(parts))):
            yield from _tests(parts, ids)
        else:
            yield Investigation(
                id=ids.new(name, "test"),
                name=name,
                also_called=tuple(part for part in parts if not _RESULT_FIELD.search(part)),
                result=as_text(value),
            )


def _has_groups(parts: dict[str, Any]) -> bool:
    return any(isinstance(part, dict) for part in parts.values())
