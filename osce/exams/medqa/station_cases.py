"""A station as rows: its own script is the fixed history, and the prompts are ours."""

from osce.banks.medqa_dataset import ROW_SECTIONS
from osce.core.case import Case, Closure, Diagnosis
from osce.core.checklist import closure_items, expected_maneuvers
from osce.core.errors import InputError
from osce.core.rubric import RUBRIC_1
from osce.core.section import SECTIONS
from osce.core.transcript import Turn, as_dialogue
from osce.exams.medqa.case import CaseRow, Keep, MedqaCase
from osce.exams.medqa.scores import published_maximum
from osce.exams.station.sections import record_before, sections_of
from osce.exams.station.sections.diagnosis import most_diagnosis_points

NOTHING = "N/A"

_NORMAL_EXAM = "Nothing abnormal is found."


def station_case(station: Case, keep: Keep) -> MedqaCase:
    places = [
        (section, turn)
        for section in (each.name for each in sections_of(station, ROW_SECTIONS))
        for turn in (range(1, len(station.history) + 1) if section == "qa" else [1])
    ]
    rows = tuple(
        CaseRow(number=number, section=section, turn=turn, cue=_cue(station, section, turn))
        for number, (section, turn) in enumerate(places, 1)
        if keep(section, turn)
    )
    most = most_diagnosis_points(station, RUBRIC_1) or None
    return MedqaCase(
        id=station.id,
        rows=rows,
        published_maximum=most and published_maximum(_target(station)),
        attainable_maximum=most,
        station=station,
    )


def fixed_history(station: Case, row: CaseRow) -> tuple[Turn, ...]:
    """All that comes before the row. The sample closure is never part of it."""
    if row.section == "qa":
        return record_before(SECTIONS["physical_exam"], station, played=())[: row.turn - 1]
    return record_before(SECTIONS[row.section], station, played=())


def student_inputs(station: Case, row: CaseRow) -> dict[str, str]:
    turns = fixed_history(station, row)
    inputs = {
        "opening": station.doorway.text,
        "chat_history": as_dialogue(turn for turn in turns if turn.section == "qa") or NOTHING,
    }
    if row.section in ("closure", "diagnosis"):
        found = [turn.reply for turn in turns if turn.section == "physical_exam"]
        inputs["pre_closure"] = found[0] if found else _NORMAL_EXAM if station.exam else NOTHING
    if row.section == "closure":
        inputs["challenge_question"] = row.cue
    return inputs


def examiner_inputs(station: Case, row: CaseRow) -> dict[str, str]:
    """All but the student's answer."""
    inputs = student_inputs(station, row)
    if row.section == "qa":
        inputs["prev_conversation"] = inputs.pop("chat_history")
        return inputs | {"ground_truth": ground_truth(station, row)}
    if row.section == "closure":
        inputs["checklist"] = _bullets([item.text for item in closure_items(station)])
    if row.section == "diagnosis":
        inputs["additional_diagnosis"] = _bullets([d.name for d in station.other_diagnoses])
    return inputs | {"target": ground_truth(station, row)}


def ground_truth(station: Case, row: CaseRow) -> str:
    match row.section:
        case "qa":
            return _bullets([item.question for item in station.history[row.turn - 1 :]])
        case "physical_exam":
            parts = [(e.system, e.maneuver, e.reason) for e in expected_maneuvers(station)]
            return _bullets([": ".join(filter(None, each)) for each in parts])
        case "closure":
            answer = station.challenge.sample_answer if station.challenge else ""
            return f"{(station.closure or Closure()).sample}\n\n{answer}".strip() or NOTHING
        case "diagnosis":
            return _target(station)
    raise InputError(f"MedQA-CS has no section '{row.section}'.")


def _target(station: Case) -> str:
    return "\n\n".join(_keyed(*ranked) for ranked in enumerate(station.diagnoses, 1))


def _keyed(rank: int, diagnosis: Diagnosis) -> str:
    """A finding that is nowhere in the case cannot be earned, so it is left out."""
    history, exam = (
        _bullets([found.text for found in findings if found.items])
        for findings in (diagnosis.history, diagnosis.exam)
    )
    return (
        f"Diagnosis #{rank}: {' / '.join(diagnosis.names)}\n"
        f"History Finding(s):\n{history}\nPhysical Exam Finding(s):\n{exam}"
    )


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {line}" for line in lines) or NOTHING


def _cue(station: Case, section: str, turn: int) -> str:
    if section == "qa" and turn > 1:
        return station.history[turn - 2].answer
    return station.challenge.question if section == "closure" and station.challenge else ""
