"""From the options of `osce mark` to the plan of a run."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from osce.agents.cast import Actor, Cast, Role, cast_examiners, cast_person
from osce.banks.bank import BankInfo, Source, choose_bank
from osce.banks.marking_criteria import Criterion, read_criteria
from osce.banks.transcripts import Recording, read_transcripts
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.core.section import standard_sections
from osce.core.text import counted, one_line
from osce.engine.exam import EXAMS
from osce.engine.plan import Plan, RunOptions, new_plan
from osce.exams.recorded.submission import Submission, parts_of

PROTOCOL = "transcript"


def plan_marking(
    files: str | Path | Iterable[str | Path],
    *,
    case: str | int | None = None,
    cases: Source = None,
    criteria: str | Path | None = None,
    doctor: str | Iterable[str] = (),
    student: str | None = None,
    examiner: object = None,
    rubric: int | None = None,
    prompts: str | Path | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    batch: bool | None = None,
    out: str | Path | None = None,
) -> Plan:
    """Mark consultations that were held elsewhere. The keywords are the options of `osce mark`."""
    if case is not None and criteria is not None:
        raise InputError("--case and --criteria each say what to mark against. Give one.")
    paths = [Path(each) for each in ([files] if isinstance(files, str | PathLike) else files)]
    if not paths:
        raise InputError("There is nothing to mark. Name a transcript, or a folder of them.")
    warnings: list[str] = []
    listed = read_criteria(criteria, warnings) if criteria else ()
    doctors = [doctor] if isinstance(doctor, str) else list(doctor)
    recordings = read_transcripts(paths, doctors, warnings, Path(criteria or "").resolve())
    if bringing := sum(bool(each.criteria) for each in recordings):
        own = f"The criteria that came with {counted(bringing, 'transcript')}"
        warnings += [f"{own} are not used, since --case is given."] * (case is not None)
        warnings += [f"{own} take the place of {criteria} there."] * bool(criteria)
    if case is not None or (not listed and all(each.case for each in recordings)):
        submissions = _at_stations(recordings, cases, case, warnings)
    else:
        submissions = [_with_criteria(each, listed) for each in recordings]
    options = RunOptions(
        rubric=rubric,
        prompts=prompts,
        concurrency=concurrency,
        max_cost=max_cost,
        timeout=timeout,
        retries=retries,
        batch=batch,
        out=out,
    )
    settings = options.settings(
        sections=standard_sections() if submissions[0].station else (),
        options={"transcripts": digest([each.words_of("any") for each in submissions])[:8]},
    )
    cast = Cast(_doctor(student, recordings, paths), examiners=cast_examiners(examiner))
    bank, notes = _bank(submissions, criteria), dict.fromkeys(warnings)
    return new_plan(EXAMS[PROTOCOL], options, settings, bank, submissions, cast, {}, notes)


def _at_stations(
    recordings: Sequence[Recording], cases: Source, case: str | int | None, warnings: list[str]
) -> list[Submission]:
    """At the one that is named, or else each at the station that osce exported it from."""
    stations: dict[str, Case] = {}
    for name in dict.fromkeys(each.case for each in recordings):
        bank = choose_bank(cases, name if case is None else case)
        warnings += bank.warnings
        if len(bank.cases) > 1:
            raise InputError(f"--case {case} names {len(bank.cases)} stations. Name one.")
        stations[name] = bank.cases[0]
    for each in recordings:
        if each.case not in ("", stations[each.case].id):
            raise InputError(
                f"{each.where} is a chat at case {one_line(each.case, 40)}, not {case}. "
                "Leave out --case, and each is marked at its own."
            )
    return [
        Submission(
            id=each.id,
            lines=each.lines,
            context=each.context,
            station=stations[each.case],
            parts=parts_of(each.lines, stations[each.case]),
        )
        for each in recordings
    ]


def _with_criteria(recording: Recording, listed: tuple[Criterion, ...]) -> Submission:
    if not (criteria := recording.criteria or listed):
        raise InputError(
            f"There is nothing to mark {recording.where} against. Give --case or --criteria."
        )
    return Submission(
        id=recording.id, lines=recording.lines, context=recording.context, criteria=criteria
    )


def _doctor(name: str | None, recordings: Sequence[Recording], paths: Sequence[Path]) -> Actor:
    """By default named for the files, in a form that is no word which blind marking would hide."""
    students = {each.student for each in recordings}
    first = paths[0].resolve()
    place = f"{first.name}/" if first.is_dir() else first.name
    place += f" and {len(paths) - 1} more" * (len(paths) > 1)
    name = one_line(name or (students.pop() if len(students) == 1 else "") or place, 100)
    return Actor(Role(name=name, kind="imported"), cast_person(name).start)


def _bank(submissions: Sequence[Submission], criteria: str | Path | None) -> BankInfo:
    """Hashed without the dialogue, so that two doctors' runs pair by the transcripts' names."""
    stations = list(dict.fromkeys(each.station.id for each in submissions if each.station))
    against = Path(criteria).name if criteria else "their own criteria"
    against = f"case {', '.join(stations)}" if stations else against
    return BankInfo(
        name=one_line(against, 60),
        description=f"{counted(len(submissions), 'transcript')} from elsewhere",
        source="",
        sha256=digest(
            sorted({digest(part) for c in submissions for part in (c.station, *c.criteria)})
        ),
    )
