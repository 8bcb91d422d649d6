"""Constructed answers and control students for trying an examiner: planning and running them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from osce.agents.agent import Agent, inline
from osce.agents.cast import Actor, Cast, Role, cast_student
from osce.agents.keyless.patient import NOT_IN_SCRIPT
from osce.agents.prompts import Prompts
from osce.analysis.calibration.answers import ConstructedAnswer, answers_by_run, spread
from osce.analysis.calibration.scorecard import TARGETS
from osce.banks.bank import Source, choose_bank
from osce.banks.selection import Selection
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.transcript import END_OF_HISTORY, ONE_AT_A_TIME
from osce.core.views import Answer, PatientView, StudentView
from osce.engine.changes import refuse_changed_grading, refuse_changed_plan
from osce.engine.gateway import bill_of
from osce.engine.journal.folder import MANIFEST, RunFolder, new_run_path, require_unused
from osce.engine.journal.manifest import DEFAULT_MAX_TURNS, Limits
from osce.engine.plan import Plan, case_hashes, plan_run
from osce.engine.remaining_work import Job, check_ready
from osce.engine.saved_run import Run
from osce.engine.scheduler import execute
from osce.engine.watcher import Watcher

SAMPLE_SIZE = 4
_MOST_TURNS = 1000

Answers = Mapping[str, Sequence[ConstructedAnswer]]
"""By case."""


@dataclass(frozen=True)
class ExaminerTrial:
    """A folder with an ordinary run for each control, and for each kind of constructed answer."""

    path: Path
    jobs: Mapping[str, Job]
    limits: Limits

    async def run(self, watcher: Watcher) -> str:
        """Returns why it stopped early, if it did."""
        jobs = list(self.jobs.values())
        # The answers are free, and come first: `osce resume` can then finish any one run.
        unmarked = [replace(job, cast=replace(job.cast, examiners=())) for job in jobs]
        answering = (step for job in unmarked for step in job.steps(Watcher()))
        if stopped := await execute(answering, (), Limits(), watcher.notice):
            return stopped
        spent = bill_of(job.folder.journal_path(a) for job in jobs for a in job.attempts).dollars
        marking = (step for job in jobs for step in job.steps(watcher))
        return await execute(marking, jobs[0].cast.targets, self.limits, watcher.notice, spent)

    def results(self) -> dict[str, Run]:
        return {name: job.result() for name, job in self.jobs.items()}


def plan_trial(case: Selection = None, cases: Source = None, **options: Any) -> dict[str, Plan]:
    """The options are those of `osce run` that concern the examiner and the limits."""
    bank = choose_bank(cases, case)
    chosen = bank.cases if case else spread(bank.cases, SAMPLE_SIZE)
    turns = min(_MOST_TURNS, max(DEFAULT_MAX_TURNS, *(len(each.history) for each in chosen)))
    ids = [each.id for each in chosen]
    base = plan_run(ids, cases=cases, patient="scripted", max_turns=turns, **options)
    if not base.cast.examiners:
        raise InputError("There is no examiner to try. Name one with --examiner.")
    answers: dict[str, dict[str, list[ConstructedAnswer]]] = {}
    for each in base.cases:
        for name, turns_given in answers_by_run(each).items():
            answers.setdefault(name, {})[each.id] = turns_given
    controls = {name: _sat_by(base, cast_student(name)) for name in TARGETS}
    return controls | {name: _constructed(base, name, given) for name, given in answers.items()}


def start_trial(plans: Mapping[str, Plan], out: str | Path | None = None) -> ExaminerTrial:
    """Create the runs, or take up those that are there."""
    first_name, first = next(iter(plans.items()))
    check_ready(first.cast, first.grading.limits)
    named = first.manifest.student.model_copy(update={"name": f"calibrate-{first.grading.name}"})
    manifest = first.manifest.model_copy(update={"student": named})
    path = Path(out).expanduser() if out else new_run_path(manifest)
    if not (path / first_name).is_dir():
        require_unused(path)
    jobs = {name: _job(plan, path / name) for name, plan in plans.items()}
    return ExaminerTrial(path, jobs, first.grading.limits)


def _job(plan: Plan, path: Path) -> Job:
    if not (path / MANIFEST).exists():
        return replace(plan, out=path).start()
    folder = RunFolder(path)
    grading = folder.gradings()[0]
    if (grading.name, folder.manifest.cases.keys()) != (
        plan.grading.name,
        plan.manifest.cases.keys(),
    ):
        raise InputError(
            f"{path.parent} holds a trial of {grading.label} on case "
            f"{', '.join(folder.manifest.cases)}. Ask for the same, or choose another --out."
        )
    refuse_changed_plan(folder, plan.manifest)
    refuse_changed_grading(path, grading, plan.grading)
    return replace(plan, grading=grading.model_copy(update={"limits": plan.grading.limits})).job_in(
        folder
    )


def _sat_by(plan: Plan, student: Actor, patient: Actor | None = None) -> Plan:
    speaker = patient or plan.cast.patient
    roles = {"student": student.role, "patient": speaker and speaker.role}
    manifest = plan.manifest.model_copy(update=roles)
    return replace(plan, manifest=manifest, cast=Cast(student, speaker, plan.cast.examiners))


def _constructed(base: Plan, name: str, answers: Answers) -> Plan:
    section = next(iter(answers.values()))[0].section
    cases = [case for case in base.cases if case.id in answers]
    settings = base.manifest.settings.model_copy(update={"sections": (section,)})
    manifest = base.manifest.model_copy(update={"settings": settings, "cases": case_hashes(cases)})
    student = Actor(Role(name=name, kind="control"), partial(_student, answers))
    patient = Actor(Role(name="constructed", kind="control"), partial(_patient, answers))
    plan = replace(base, manifest=manifest, cases=cases)
    return _sat_by(plan, student, patient if section == "qa" else None)


def _student(answers: Answers, case: Case, prompts: Prompts) -> Agent:
    def speak(view: StudentView) -> str:
        done = sum(turn.section == view.section for turn in view.turns)
        return [*(answer.said for answer in answers[case.id]), END_OF_HISTORY][done]

    return inline(speak)


def _patient(answers: Answers, case: Case, prompts: Prompts) -> Agent:
    """The scripted patient's words, without its matcher, and able to volunteer a line."""
    script = {item.id: item.answer for item in case.history}

    def reply(view: PatientView) -> Answer:
        answer = answers[case.id][len(view.turns)]
        otherwise = ONE_AT_A_TIME if answer.kind == "barrage" else NOT_IN_SCRIPT
        return Answer(" ".join(script[item] for item in answer.told) or otherwise, answer.told)

    return inline(reply)
