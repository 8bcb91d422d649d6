"""From the options of `osce run --protocol medqa-cs` to a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from osce.agents.cast import HUMAN, Actor, Cast, cast_examiners, cast_student
from osce.agents.prompts import load_prompts
from osce.banks.info import BankInfo
from osce.banks.selection import Selection, parse_selection, summary
from osce.core.collector import collector_paused
from osce.core.errors import InputError
from osce.engine.job import Job
from osce.engine.journal.manifest import Limits, Manifest, Settings
from osce.engine.plan import Plan, absolute, case_hashes, new_grading, prompts_named
from osce.exams.medqa import PROTOCOL
from osce.exams.medqa.bank import Files, chosen_rows, find_files, official_cases
from osce.exams.medqa.case import MedqaCase
from osce.exams.medqa.stations import station_case
from osce.exams.medqa.stored import compressed, write_copies
from osce.exams.options import Source, bank_info, choose_bank, default_source

# These follow a station's script, which the rows of the files do not give.
_NEED_A_STATION = ("checklist", "reference")


@dataclass(frozen=True, kw_only=True)
class MedqaPlan(Plan):
    files: Files | None

    def start(self) -> Job:
        copies = compressed(self.files.student, self.files.exam) if self.files else {}
        job = super().start()
        write_copies(job.folder.path, copies)
        return job


@dataclass(frozen=True)
class _Chosen:
    bank: BankInfo
    cases: Sequence[MedqaCase]
    warnings: Sequence[str]
    files: Files | None = None


@collector_paused()
def plan_forced(
    case: Selection,
    *,
    cases: Source,
    revision: str | None,
    student: object,
    strategy: object,
    examiner: object,
    prompts: str | Path | None,
    settings: Settings,
    limits: Limits,
    out: str | Path | None,
) -> Plan:
    chosen = _choose(cases, case, revision, settings)
    playable, skipped = _playable(chosen.cases, settings)
    cast = Cast(_student(student, strategy), examiners=cast_examiners(examiner))
    assert cast.student
    if chosen.files:
        _refuse_for_files(cast.student, prompts)
    PROTOCOL.check_examiners([actor.role for actor in cast.examiners], playable)
    texts = load_prompts(prompts)
    manifest = Manifest(
        protocol="medqa-cs",
        bank=chosen.bank,
        student=cast.student.role,
        settings=settings,
        prompts={} if chosen.files else prompts_named(texts, "forced_student"),
        prompts_folder=absolute(prompts),
        cases=case_hashes(playable),
    )
    marking = prompts_named(texts, PROTOCOL.examiner_prompts)
    return MedqaPlan(
        manifest=manifest,
        cases=playable,
        grading=new_grading(cast.examiners, marking, prompts, limits),
        cast=cast,
        out=out,
        warnings=(*chosen.warnings, *skipped),
        files=chosen.files,
    )


def refuse_live_options(settings: Settings, patient: object) -> None:
    nobody, apart = "nobody replies to the student", "the rows of a case are independent"
    for flag, given, why in (
        ("--patient", patient, nobody),
        ("--persona", settings.persona, nobody),
        ("--workup", "workup" in settings.sections, nobody),
        ("--max-calls", settings.max_calls, f"{apart} (--max-cost caps a run)"),
        ("--max-tokens", settings.max_tokens, f"{apart} (--reply-tokens caps a reply)"),
    ):
        if given:
            raise InputError(f"{flag} does not go with --protocol medqa-cs: {why}. Leave it out.")


def with_turns(settings: Settings, turn: Selection, max_turns: int | None) -> Settings:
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


def _choose(source: Source, select: Selection, revision: str | None, settings: Settings) -> _Chosen:
    keep = chosen_rows(settings)
    source = default_source() if source is None else source
    if isinstance(source, str | Path) and (files := find_files(source, revision)):
        return _Chosen(files.info, *official_cases(files, select, keep), files)
    bank = choose_bank(source, select, revision)
    return _Chosen(bank_info(bank), [station_case(c, keep) for c in bank.cases], bank.warnings)


def _playable(cases: Sequence[MedqaCase], settings: Settings) -> tuple[list[MedqaCase], list[str]]:
    """The cases that have a chosen row, and a word on those that do not."""
    turns = settings.options.get("turns")
    if turns and "qa" in settings.sections and not any("qa" in case.sections for case in cases):
        raise InputError(
            f"No chosen case has a history row for --turn {turns}. Choose a lower one."
        )
    lacking = ", ".join(case.id for case in cases if not case.rows)
    complaint = f"There is no chosen row in {' or '.join(settings.sections)} for case {lacking}"
    if not (playable := [case for case in cases if case.rows]):
        raise InputError(f"{complaint}. Choose another --section or --case.")
    return playable, [f"{complaint}, so the run leaves that out."] if lacking else []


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
