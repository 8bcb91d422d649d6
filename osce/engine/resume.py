"""More work on a saved run: finishing it, or marking it anew."""

from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from osce.agents.cast import (
    Actor,
    Cast,
    Role,
    cast_examiner,
    cast_examiners,
    cast_patient,
    cast_student,
)
from osce.core.errors import InputError
from osce.engine.changes import refuse_changed_role, refuse_changed_sources, refuse_edited_manifest
from osce.engine.gateway import Bill, bill_of
from osce.engine.journal.manifest import Grading, Limits, Manifest
from osce.engine.plan import RunOptions, is_live, new_grading, refuse_live_batch
from osce.engine.remaining_work import Job, check_ready
from osce.engine.saved_run import Run, RunLike, load_run


def prepare_resume(
    run: RunLike,
    *,
    grading: str | None = None,
    as_recorded: bool = False,
    student: object = None,
    strategy: object = None,
    patient: object = None,
    examiner: object = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    batch: bool | None = None,
) -> Job:
    """Finish a run, paying for no call twice.

    Pass a role again only if it was a Python object that cannot be imported by name.
    """
    saved = load_run(run, grading)
    asked = RunOptions(
        concurrency=concurrency, max_cost=max_cost, timeout=timeout, retries=retries, batch=batch
    ).limits()
    limits = saved.grading.limits.overridden_by(asked)
    refuse_edited_manifest(saved.folder)
    if saved.status == "complete":
        return _job(saved, Cast(), limits)
    if any(role.kind == "imported" for role in saved.grading.examiners):
        raise InputError(
            f"{saved.path} was imported, and no call can fill its gaps. "
            "Mark its answers anew with `osce regrade`."
        )
    if not as_recorded:
        refuse_changed_sources(saved)
    cast = Cast(examiners=same_examiners(saved.grading, examiner))
    unfinished = any(a.status == "incomplete" and not a.state.finished for a in saved.attempts)
    if unfinished and saved.manifest.student.kind not in ("client", "imported"):
        cast = Cast(*same_players(saved.manifest, student, strategy, patient), cast.examiners)
        # Encounters are played within the limits of the run, whichever grading marks them.
        limits = limits.overridden_by(saved.folder.gradings()[0].limits).overridden_by(asked)
        if batch:
            refuse_live_batch(saved.manifest)
        if is_live(saved.manifest):
            limits = limits.overridden_by(Limits(batch=False))
    check_ready(cast, limits)
    return _job(saved, cast, limits)


def prepare_regrade(
    run: RunLike,
    examiner: object,
    *,
    rubric: int | None = None,
    prompts: str | Path | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    batch: bool | None = None,
) -> Job:
    """Mark a run's turns again. The marks are added as a new grading, and the old ones stay."""
    saved = load_run(run)
    limits = RunOptions(
        concurrency=concurrency, max_cost=max_cost, timeout=timeout, retries=retries, batch=batch
    ).limits()
    cast = Cast(examiners=cast_examiners(examiner))
    if not cast.examiners:
        raise InputError("A regrade needs an examiner. Name one with --examiner.")
    saved.exam.check_examiners([actor.role for actor in cast.examiners], saved.cases.values())
    check_ready(cast, limits)
    rules = saved.manifest.rubric if rubric is None else saved.exam.rubric(rubric)
    wanted = new_grading(saved.exam, cast.examiners, prompts, limits, rules)
    if rules != saved.manifest.rubric:
        wanted = wanted.model_copy(update={"name": f"{wanted.name}-rubric{rules.version}"})
    regraded = _unfinished(saved, wanted) or load_run(saved, saved.folder.add_grading(wanted).name)
    return _job(regraded, cast, limits)


def same_players(
    manifest: Manifest, student: object = None, strategy: object = None, patient: object = None
) -> tuple[Actor, Actor | None]:
    """The run's student and patient, found again by name unless they are given."""
    role = manifest.patient
    speaker = _same("patient", role, cast_patient(patient or _name_of(role))) if role else None
    return _same_student(manifest.student, student, strategy), speaker


def _job(run: Run, cast: Cast, limits: Limits) -> Job:
    attempts = [attempt.id for attempt in run.attempts if attempt.status == "incomplete"]
    if attempts:
        run.folder.upgrade()
    bill = _bill(run, plays=bool(cast.student)) if attempts and limits.cap is not None else Bill()
    return Job(
        folder=run.folder,
        cases=run.cases,
        attempts=attempts,
        grading=run.grading,
        cast=cast,
        limits=limits,
        spent=bill.dollars,
        warnings=bill.warnings,
    )


def _bill(run: Run, plays: bool) -> Bill:
    """The cap of a regrade covers that grading alone, not the encounters paid for before it."""
    name, first = run.grading.name, run.folder.gradings()[0].name
    counted = (name, first, "") if plays or name == first else (name,)
    return bill_of((attempt.journal_path for attempt in run.attempts), counted)


def _unfinished(run: Run, wanted: Grading) -> Run | None:
    """The same grading, if it was cut short: its marks are not paid for again."""
    terms = attrgetter("examiners", "prompts", "rubric")
    for grading in (run.grading, *reversed(run.folder.gradings()[1:])):
        if terms(grading) == terms(wanted):
            found = run if grading is run.grading else load_run(run, grading.name)
            if found.status == "incomplete":
                run.folder.make_latest(grading.name)
                return found
    return None


def _same_student(role: Role, student: object, strategy: object) -> Actor:
    if role.kind == "person" and student is None:
        raise InputError(f"{role.name} sat this run in person. Go on where it was started.")
    if role.strategy and strategy is None and not (role.kind == "code" and student):
        strategy = role.reference or _not_importable(role.strategy, "strategy")
    from_strategy = role.model and role.model.provider == "object" and role.strategy != "direct"
    if student is None and role.kind != "code" and not from_strategy:
        student = _name_of(role)
    return _same("student", role, cast_student(student, strategy))


def same_examiners(grading: Grading, given: object) -> tuple[Actor, ...]:
    if grading.by_people:
        raise InputError(f"The grading '{grading.name}' is a person's. Go on in `osce serve`.")
    actors: Sequence[Actor] = (
        cast_examiners(given) if given else [cast_examiner(_name_of(r)) for r in grading.examiners]
    )
    if len(actors) != len(grading.examiners):
        raise InputError(f"The examiner has changed: it was {grading.label}. Use `osce regrade`.")
    return tuple(_same("examiner", *pair) for pair in zip(grading.examiners, actors, strict=True))


def _same(title: str, role: Role, actor: Actor) -> Actor:
    refuse_changed_role(title, role, actor.role)
    return actor


def _name_of(role: Role) -> str:
    if role.kind == "code":
        return role.reference or _not_importable(role.name, "role")
    if role.model and role.model.provider == "object":
        return _not_importable(role.name, "role")
    return role.name


def _not_importable(name: str, what: str) -> str:
    raise InputError(
        f"The {what} '{name}' was a Python object. Resume from Python and pass it again, "
        "as in osce.resume(run, strategy=...) or osce.resume(run, student=...)."
    )
