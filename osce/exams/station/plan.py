"""From the options of `osce run` to a plan."""

from collections.abc import Iterable
from pathlib import Path

from osce.agents.cast import Actor, Cast, cast_examiners, cast_patient, cast_student
from osce.agents.prompts import PERSONA, load_persona, load_prompts
from osce.banks.bank import Bank
from osce.banks.selection import Selection
from osce.core.case import Case
from osce.core.errors import InputError
from osce.engine.journal.manifest import DEFAULT_MAX_TURNS, Limits, Manifest, Settings
from osce.engine.plan import Plan, absolute, case_hashes, checked, new_grading, prompts_named
from osce.exams.options import Source, bank_info, choose_bank, choose_sections
from osce.exams.station.sections import sections_of
from osce.exams.station.workup.prices import PRICES, load_prices


def plan_run(
    case: Selection = None,
    *,
    cases: Source = None,
    revision: str | None = None,
    protocol: str = "live",
    student: object = None,
    strategy: object = None,
    patient: object = None,
    examiner: object = None,
    persona: str | Path | None = None,
    prompts: str | Path | None = None,
    section: str | Iterable[str] | None = None,
    turn: Selection = None,
    max_turns: int | None = None,
    workup: bool = False,
    workup_prices: str | Path | None = None,
    repeats: int = 1,
    temperature: float | None = None,
    reply_tokens: int | None = None,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    out: str | Path | None = None,
) -> Plan:
    """Run stations. The keywords are the options of `osce run`."""
    if protocol not in ("live", "medqa-cs"):
        raise InputError(f"There is no protocol '{protocol}'. Use live or medqa-cs.")
    persona_name, persona_text = load_persona(persona) if persona else ("", "")
    settings = checked(
        Settings,
        sections=choose_sections(section, workup),
        max_turns=DEFAULT_MAX_TURNS if max_turns is None else max_turns,
        repeats=repeats,
        temperature=temperature,
        reply_tokens=reply_tokens,
        max_calls=max_calls,
        max_tokens=max_tokens,
        persona=persona_name,
    )
    limits = checked(
        Limits, concurrency=concurrency, max_cost=max_cost, timeout=timeout, retries=retries
    )
    if workup_prices and not workup:
        raise InputError("--workup-prices is for a work-up. Add --workup.")
    if student == "random":
        raise InputError("The student 'random' only sits `osce bench`. At a station use checklist.")
    if protocol == "medqa-cs":
        from osce.exams.medqa import plan as forced

        forced.refuse_live_options(settings, patient)
        return forced.plan_forced(
            case,
            cases=cases,
            revision=revision,
            student=student,
            strategy=strategy,
            examiner=examiner,
            prompts=prompts,
            settings=forced.with_turns(settings, turn, max_turns),
            limits=limits,
            out=out,
        )
    if turn is not None:
        raise InputError("--turn chooses rows of --protocol medqa-cs. Live, use --max-turns.")
    bank = choose_bank(cases, case, revision)
    playable, skipped = _playable(bank, settings)
    texts = load_prompts(prompts) | ({PERSONA: persona_text} if persona else {})
    texts |= {PRICES: load_prices(workup_prices)} if workup else {}
    examiners = cast_examiners(examiner)
    sitter = cast_student(student, strategy)
    speaker = _patient(patient, examiners, persona_name)
    manifest = Manifest(
        protocol="live",
        bank=bank_info(bank),
        student=sitter.role,
        patient=speaker.role,
        settings=settings,
        prompts=prompts_named(texts, "student", "patient", PERSONA, PRICES),
        prompts_folder=absolute(prompts),
        cases=case_hashes(playable),
    )
    return Plan(
        manifest=manifest,
        cases=playable,
        grading=new_grading(examiners, prompts_named(texts, "examiner"), prompts, limits),
        cast=Cast(sitter, speaker, examiners),
        out=out,
        warnings=(*bank.warnings, *skipped),
    )


def _playable(bank: Bank, settings: Settings) -> tuple[list[Case], list[str]]:
    """The cases that have one of the wanted sections, and a word on those that do not."""
    playable = [case for case in bank.cases if sections_of(case, settings.sections)]
    lacking = ", ".join(case.id for case in bank.cases if case not in playable)
    complaint = f"There is nothing to mark in {' or '.join(settings.sections)} for case {lacking}"
    if not playable:
        raise InputError(f"{complaint}. Choose another --section or --case.")
    return playable, [f"{complaint}, so the run leaves that out."] if lacking else []


def _patient(patient: object, examiners: tuple[Actor, ...], persona: str) -> Actor:
    examining = next((examiner.target for examiner in examiners if examiner.target), None)
    actor = cast_patient(patient or examining or "scripted")
    if persona and not actor.target:
        raise InputError("--persona changes how a model patient speaks. Name one with --patient.")
    return actor
