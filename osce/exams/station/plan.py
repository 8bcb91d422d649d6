"""From the options of `osce run` to the plan of a live run."""

from collections.abc import Callable, Sequence

from osce.agents.cast import Actor, Cast, cast_examiners, cast_patient, cast_student
from osce.agents.prompts import PERSONA, load_persona, load_prompts
from osce.banks.bank import BankInfo, choose_bank, load_bank
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.transcript import SectionName
from osce.engine.exam import C, Exam
from osce.engine.journal.manifest import Settings
from osce.engine.plan import (
    Plan,
    RunOptions,
    new_plan,
    prompts_named,
)
from osce.exams.station.workup.prices import PRICES, load_prices


def plan_encounters(
    exam: Exam[Case],
    options: RunOptions,
    sections: Sequence[SectionName],
    has_marks: Callable[[Case], object],
    has_tests: bool,
) -> Plan:
    if options.workup_prices and not has_tests:
        raise InputError("--workup-prices is for a work-up. Add --workup.")
    persona, persona_text = load_persona(options.persona) if options.persona else ("", "")
    settings = options.settings(sections=sections, persona=persona)
    bank = choose_bank(options.cases, options.case, options.revision, options.tag)
    cases, warnings = playable(bank.cases, has_marks, "nothing to mark", settings)
    texts = prompts_named(load_prompts(options.prompts), "student", "patient")
    texts |= {PERSONA: persona_text} if persona else {}
    texts |= {PRICES: load_prices(options.workup_prices)} if has_tests else {}
    examiners = cast_examiners(options.examiner)
    student = cast_student(options.student, options.strategy)
    cast = Cast(student, _patient(options.patient, examiners, persona), examiners)
    return new_plan(
        exam, options, settings, bank.info, cases, cast, texts, [*bank.warnings, *warnings]
    )


def reload_stations(bank: BankInfo) -> Sequence[Case]:
    """The bank as it is now. Empty if only an upgrade of osce can have changed it."""
    now = load_bank(bank.source, revision=bank.revision)
    return () if now.sha256 == bank.sha256 else now.cases


def playable(
    cases: Sequence[C], has_work: Callable[[C], object], lack: str, settings: Settings
) -> tuple[list[C], list[str]]:
    """The cases that have one of the wanted sections, and a warning about those that do not."""
    lacking = [case.id for case in cases if not has_work(case)]
    complaint = f"There is {lack} in {' or '.join(settings.sections)} for case {', '.join(lacking)}"
    if len(lacking) == len(cases):
        raise InputError(f"{complaint}. Choose another --section or --case.")
    warnings = [f"{complaint}, so the run leaves that out."] if lacking else []
    return [case for case in cases if case.id not in lacking], warnings


def _patient(patient: object, examiners: tuple[Actor, ...], persona: str) -> Actor:
    examining = next((examiner.target for examiner in examiners if examiner.target), None)
    actor = cast_patient(patient or examining or "scripted")
    if persona and not actor.target:
        raise InputError("--persona changes how a model patient speaks. Name one with --patient.")
    return actor
