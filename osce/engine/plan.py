"""A run that has been checked and described, but not yet started."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pydantic import BaseModel, ValidationError

from osce.agents.cast import Actor, Cast, Role
from osce.agents.prompts import load_prompts
from osce.banks.bank import BankInfo, Source
from osce.banks.selection import Selection, Tags
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.core.hashing import digest
from osce.core.rubric import Rubric
from osce.engine.exam import EXAMS, Exam
from osce.engine.journal.folder import RunFolder, new_run_path
from osce.engine.journal.manifest import Grading, Limits, Manifest, Settings
from osce.engine.remaining_work import Job, check_batch, check_ready

M = TypeVar("M", bound=BaseModel)
P = ParamSpec("P")


@dataclass(frozen=True)
class RunOptions:
    """Run stations. The keywords are the options of `osce run`."""

    case: Selection = None
    _: KW_ONLY
    cases: Source = None
    tag: Tags = None
    revision: str | None = None
    protocol: str = "live"
    student: object = None
    strategy: object = None
    patient: object = None
    examiner: object = None
    rubric: int | None = None
    persona: str | Path | None = None
    prompts: str | Path | None = None
    section: str | Iterable[str] | None = None
    turn: Selection = None
    max_turns: int | None = None
    workup: bool = False
    workup_prices: str | Path | None = None
    repeats: int = 1
    temperature: float | None = None
    reply_tokens: int | None = None
    max_calls: int | None = None
    max_tokens: int | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    timeout: float | None = None
    retries: int | None = None
    batch: bool | None = None
    out: str | Path | None = None

    def settings(self, **own: object) -> Settings:
        """With the exam's own in place of any that the options give."""
        return checked(Settings, **self._given(Settings) | own)

    def limits(self) -> Limits:
        return checked(Limits, **self._given(Limits))

    def _given(self, record: type[BaseModel]) -> dict[str, object]:
        values = {name: getattr(self, name, None) for name in record.model_fields}
        return {name: value for name, value in values.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Plan:
    manifest: Manifest
    cases: Sequence[Any]
    grading: Grading
    cast: Cast
    out: str | Path | None = None
    warnings: tuple[str, ...] = ()
    files: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    """What else the run's folder keeps, by path."""

    def __post_init__(self) -> None:
        check_batch(self.cast, self.grading.limits)

    def start(self) -> Job:
        """Create the run's folder."""
        check_ready(self.cast, self.grading.limits)
        path = Path(self.out).expanduser() if self.out else new_run_path(self.manifest)
        folder = RunFolder.create(path, self.manifest, self.cases, self.grading)
        for name, content in self.files.items():
            write_atomically(path / name, content())
        return self.job_in(folder)

    def job_in(self, folder: RunFolder) -> Job:
        return Job(
            folder=folder,
            cases={case.id: case for case in self.cases},
            attempts=list(folder.attempts()),
            grading=self.grading,
            cast=self.cast,
            limits=self.grading.limits,
            warnings=self.warnings,
        )

    def single(self, case: Any, student: Role, marks_shown: bool) -> "Plan":
        """Cut down to one attempt, by a student who sits it through a `Session`."""
        changes = {
            "created": datetime.now(UTC),
            "student": student,
            "settings": self.manifest.settings.model_copy(update={"marks_shown": marks_shown}),
            "cases": {case.id: self.manifest.cases[case.id]},
        }
        return replace(self, manifest=self.manifest.model_copy(update=changes), cases=[case])


def _planner(options_type: Callable[P, RunOptions]) -> Callable[P, Plan]:
    @wraps(options_type, updated=())
    def plan(*args: P.args, **keywords: P.kwargs) -> Plan:
        options = options_type(*args, **keywords)
        exam = EXAMS[options.protocol]
        for name, why in exam.refuses.items():
            if getattr(options, name) not in (None, False):
                flag = f"--{name.replace('_', '-')}"
                raise InputError(
                    f"{flag} does not go with --protocol {exam.name}: {why}. Leave it out."
                )
        if options.student == "random":
            raise InputError(
                "The student 'random' only sits `osce bench`. At a station use checklist."
            )
        plan = exam.plan(options)
        if options.batch:
            refuse_live_batch(plan.manifest)
        return plan

    return plan


plan_run = _planner(RunOptions)


def is_live(manifest: Manifest) -> bool:
    return EXAMS[manifest.protocol].is_dialogue or manifest.student.kind == "person"


def refuse_live_batch(manifest: Manifest) -> None:
    if is_live(manifest):
        raise InputError(
            "--batch does not go with live play, where each turn waits for the one before. "
            "Play with --examiner none, then mark with `osce regrade RUN --examiner MODEL --batch`."
        )


def new_plan(
    exam: Exam[Any],
    options: RunOptions,
    settings: Settings,
    bank: BankInfo,
    cases: Sequence[Any],
    cast: Cast,
    prompts: Mapping[str, str],
    warnings: Iterable[str] = (),
) -> Plan:
    """`prompts` are the student's and the patient's. The examiner's go into the grading."""
    assert cast.student
    if cast.examiners:
        exam.check_examiners([actor.role for actor in cast.examiners], cases)
    manifest = Manifest(
        protocol=exam.name,
        bank=bank,
        student=cast.student.role,
        patient=cast.patient and cast.patient.role,
        settings=settings,
        rubric=exam.rubric(options.rubric),
        prompts=dict(prompts),
        prompts_folder=absolute(options.prompts),
        cases=case_hashes(cases),
    )
    return Plan(
        manifest=manifest,
        cases=cases,
        grading=new_grading(
            exam, cast.examiners, options.prompts, options.limits(), manifest.rubric
        ),
        cast=cast,
        out=options.out,
        warnings=tuple(warnings),
    )


def checked(model: type[M], **options: object) -> M:
    """The options as a record, with a wrong one named as the user typed it."""
    try:
        return model.model_validate(options)
    except ValidationError as error:
        first = error.errors()[0]
        flag = "--" + str(first["loc"][0]).replace("_", "-")
        raise InputError(f"{flag} cannot be {first['input']!r}. {first['msg']}.") from error


def new_grading(
    exam: Exam[Any],
    examiners: Sequence[Actor],
    prompts_folder: str | Path | None,
    limits: Limits,
    rubric: Rubric,
) -> Grading:
    return Grading(
        name="+".join(examiner.role.name for examiner in examiners) or "none",
        examiners=tuple(examiner.role for examiner in examiners),
        prompts=prompts_named(load_prompts(prompts_folder), exam.examiner_prompts),
        prompts_folder=absolute(prompts_folder),
        limits=limits,
        rubric=rubric,
    )


def prompts_named(prompts: Mapping[str, str], *prefixes: str) -> dict[str, str]:
    return {name: text for name, text in prompts.items() if name.startswith(prefixes)}


def case_hashes(cases: Sequence[Any]) -> dict[str, str]:
    return {case.id: digest(case) for case in cases}


def absolute(path: str | Path | None) -> str | None:
    return None if path is None else str(Path(path).resolve())
