"""From the options of `osce run --protocol medqa-cs` to a plan."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

from osce.agents.cast import HUMAN, Actor, Cast, cast_examiners, cast_student
from osce.agents.prompts import load_prompts
from osce.banks.bank import BankInfo, choose_bank, default_source, find_medqa
from osce.banks.medqa_dataset import MedqaFiles
from osce.banks.selection import Selection, parse_selection, summary
from osce.core.errors import InputError
from osce.core.images import images_in
from osce.engine.exam import Exam
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.plan import Plan, RunOptions, new_plan, prompts_named
from osce.exams.medqa.case import Keep, MedqaCase
from osce.exams.medqa.dataset_cases import bank_of, official_cases
from osce.exams.medqa.station_cases import station_case
from osce.exams.medqa.stored_results import copies_of
from osce.exams.station.plan import playable, reload_stations
from osce.exams.station.sections import choose_sections

# These follow a station's script, which the rows of the files do not give.
_NEED_A_STATION = ("checklist", "reference")


@dataclass(frozen=True)
class _Chosen:
    bank: BankInfo
    cases: Sequence[MedqaCase]
    warnings: Sequence[str]
    files: MedqaFiles | None = None


def plan_rows(exam: Exam[MedqaCase], options: RunOptions) -> Plan:
    settings = options.settings(sections=choose_sections(options.section))
    settings = _with_turns(settings, options.turn, options.max_turns)
    chosen = _choose(options, settings)
    turns = settings.options.get("turns")
    if turns and "qa" in settings.sections and not any("qa" in c.sections for c in chosen.cases):
        raise InputError(
            f"No chosen case has a history row for --turn {turns}. Choose a lower one."
        )
    cases, skipped = playable(chosen.cases, lambda case: case.rows, "no chosen row", settings)
    student = _student(options.student, options.strategy)
    if chosen.files:
        _refuse_for_files(student, options.prompts)
    cast = Cast(student, examiners=cast_examiners(options.examiner))
    texts = {} if chosen.files else prompts_named(load_prompts(options.prompts), "forced_student")
    warnings = [*chosen.warnings, *skipped]
    if any(images_in(cases)):
        warnings.append("This protocol's prompts are text, so the cases' images are not shown.")
    plan = new_plan(exam, options, settings, chosen.bank, cases, cast, texts, warnings)
    return replace(plan, files=copies_of(chosen.files)) if chosen.files else plan


def chosen_rows(settings: Settings) -> Keep:
    """`--turn` chooses among the rows of the history, as it does in the original."""
    turns = parse_selection(cast(str | None, settings.options.get("turns")), "turn")
    wanted: Collection[str] | None = None if turns is None else frozenset(turns)
    return lambda section, turn: (
        section in settings.sections and (section != "qa" or wanted is None or str(turn) in wanted)
    )


def reload_cases(manifest: Manifest) -> list[MedqaCase]:
    if manifest.student.kind == "imported":
        return []  # The answers were to the rows as they stood then.
    source, revision = manifest.bank.source, manifest.bank.revision
    select, keep = list(manifest.cases), chosen_rows(manifest.settings)
    if files := find_medqa(source, revision):
        is_same = bank_of(files).sha256 == manifest.bank.sha256
        return [] if is_same else official_cases(files, select, keep)[0]
    return [station_case(station, keep) for station in reload_stations(manifest.bank)]


def _with_turns(settings: Settings, turn: Selection, max_turns: int | None) -> Settings:
    """The settings with the chosen rows of the history, written as ranges."""
    turns = parse_selection(turn, "turn")
    for text in turns or ():
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise InputError(f"--turn cannot be '{text}'. Give numbers, such as 3 or 1-5,9.")
    if turns and max_turns:
        raise InputError("--turn and --max-turns both choose rows of the history. Give one.")
    ranges = f"1-{max_turns}" if max_turns else turns and _ranges(turns)
    return settings.model_copy(update={"options": {"turns": ranges}}) if ranges else settings


def _ranges(turns: list[str]) -> str:
    brief = summary(turns)
    return ",".join(turns) if brief.endswith("…") else brief


def _choose(options: RunOptions, settings: Settings) -> _Chosen:
    keep = chosen_rows(settings)
    source = default_source() if options.cases is None else options.cases
    if isinstance(source, str | Path) and (files := find_medqa(source, options.revision)):
        if options.tag is not None:
            raise InputError("MedQA-CS's rows have no tags. Choose them with --case.")
        return _Chosen(bank_of(files), *official_cases(files, options.case, keep), files)
    bank = choose_bank(source, options.case, options.revision, options.tag)
    return _Chosen(bank.info, [station_case(c, keep) for c in bank.cases], bank.warnings)


def _student(student: object, strategy: object) -> Actor:
    actor = None if student == HUMAN else cast_student(student, strategy)
    if actor is None or actor.role.kind == "person":
        raise InputError(
            "A person cannot sit --protocol medqa-cs, whose rows are all asked at once and give "
            "away each other's answers. Use --protocol live."
        )
    return actor


def _refuse_for_files(student: Actor, prompts: str | Path | None) -> None:
    if student.role.kind in ("baseline", "control") and student.role.name in _NEED_A_STATION:
        raise InputError(
            f"The keyless student '{student.role.name}' needs a station's script, and MedQA-CS's "
            "rows hold only prompts for a model. Name one with --student."
        )
    if prompts:
        raise InputError(
            "MedQA-CS's rows are sent with their own templates, so --prompts would change "
            "nothing. Leave it out, or edit the templates in a copy of the files."
        )
