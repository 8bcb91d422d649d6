"""A study's cells: each is a run folder, whose name stays the same as the grid grows."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product
from math import prod
from pathlib import Path

from osce.agents.cast import HUMAN, Cast, cast_examiners, cast_student
from osce.analysis.sweep.study_file import (
    QUESTION_KEYS,
    SETTINGS,
    STATION_KEYS,
    Options,
    Study,
    keyword_for,
    located,
)
from osce.analysis.sweep.work_items import CellWork, WorkItem
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.engine.changes import refuse_changed_grading, refuse_changed_plan, refuse_edited_manifest
from osce.engine.exam import EXAMS
from osce.engine.forecast import Forecast, forecast, scaled
from osce.engine.journal.folder import MANIFEST, AttemptId, RunFolder, require_unused, slug
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.plan import Plan, RunOptions, plan_run
from osce.engine.saved_run import Run
from osce.exams.choice import Choice
from osce.exams.choice.plan import plan_bench


class GridCell:
    def __init__(self, path: Path, plans: list[Plan]) -> None:
        """Find what is left to do, refusing a folder that was made with other settings."""
        self.path, self.plans = path, plans
        self._folder = RunFolder(path) if (path / MANIFEST).exists() else None
        if self._folder:
            refuse_edited_manifest(self._folder)
            refuse_changed_plan(self._folder, plans[0].manifest)
        else:
            require_unused(path)
        manifest = plans[0].manifest
        repeats = range(manifest.settings.repeats)
        self._attempts = [AttemptId(case, repeat) for repeat in repeats for case in manifest.cases]
        self._unplayed = set(self._attempts)
        self._names = [self._saved_name(plan.grading) for plan in plans]
        self._unmarked = [self._left_in(name) for name in self._names]

    @property
    def casts(self) -> Iterator[Cast]:
        """Those who still have work to do."""
        for plan, left in zip(self.plans, self._unmarked, strict=True):
            if left:
                yield plan.cast if self._unplayed else Cast(examiners=plan.cast.examiners)

    def forecast(self, effort: int) -> Iterator[Forecast]:
        """An attempt that was cut short counts in full."""
        for position, (plan, left) in enumerate(zip(self.plans, self._unmarked, strict=True)):
            if left:
                played = 0 if position else len(self._unplayed)
                yield _part_of(forecast(plan, effort), played, len(left))

    def open(self) -> list[WorkItem]:
        """Make the folder and the gradings that are missing, and list the work."""
        first = self.plans[0]
        if self._folder is None:
            # Without the cast, which is checked where the calls will be made.
            self._folder = replace(first, out=self.path, cast=Cast()).start().folder
        elif self._folder.manifest.settings.repeats < first.manifest.settings.repeats:
            self._folder.add_repeats(first.manifest.settings.repeats)
        self._names = [
            self._saved_name(plan.grading) or self._folder.add_grading(plan.grading).name
            for plan in self.plans
        ]
        unfinished = (n for n, left in zip(self._names, self._unmarked, strict=True) if n and left)
        task = CellWork(
            str(self.path.absolute()), tuple(dict.fromkeys(unfinished)), bool(self._unplayed)
        )
        left = set[AttemptId]().union(*self._unmarked)
        return [WorkItem(task, attempt) for attempt in self._attempts if attempt in left]

    def runs(self) -> list[Run]:
        return [Run(RunFolder(self.path), name) for name in dict.fromkeys(self._names)]

    def _saved_name(self, wanted: Grading) -> str | None:
        names = [examiner.name for examiner in wanted.examiners]
        saved = self._folder.gradings() if self._folder else []
        namesakes = [each for each in saved if [e.name for e in each.examiners] == names]
        if not namesakes:
            return None
        same = (
            g for g in namesakes if (g.examiners, g.prompts) == (wanted.examiners, wanted.prompts)
        )
        grading = next(same, namesakes[0])
        refuse_changed_grading(self.path, grading, wanted)
        return grading.name

    def _left_in(self, grading: str | None) -> set[AttemptId]:
        saved = Run(self._folder, grading).attempts if self._folder else []
        self._unplayed -= {a.id for a in saved if a.status == "complete" or a.state.finished}
        done = {attempt.id for attempt in saved if grading and attempt.status == "complete"}
        return set(self._attempts) - done


def _part_of(whole: Forecast, played: int, marked: int) -> Forecast:
    counts = {"student": played, "patient": played, "examiner": marked}
    shares = {role: count / whole.attempts for role, count in counts.items()}
    return replace(
        whole, attempts=played, spend=scaled(whole.spend, shares), high=scaled(whole.high, shares)
    )


MOST_CELLS = 5000

_OPTIONAL = ("patient", "persona", "workup", "workup_prices", "turn")
"""Options that a study gives only to those of its exams that take them."""
_DEFAULTS = {
    "strategy": "direct",
    "protocol": RunOptions.protocol,
    "persona": "none",
    "bank": "builtin",
}
_LEFT_OUT = (("persona", "none"), ("prompts", "default"))
"""What stands in a list for not giving the option."""
_NAMED_BY = ("student", "strategy", "bank", "benchmark", "protocol", "persona")


def plan_grid(study: Study, out: Path) -> dict[Path, list[Plan]]:
    """Each cell's plans: one for each examiner, all of the same encounters."""
    try:
        _refuse_unused(study)
        shared = _with_patient(study, out)
        grid = {}
        for point in _points(study):
            for settings in _settings(study, point):
                plans = _plans(study, shared | settings | point)
                grid[_place(study, out, point, settings, plans[0].manifest)] = plans
        return grid
    except InputError as error:
        raise InputError(f"{study.path}: {_as_keys(str(error))}") from error


def _points(study: Study) -> Iterator[Options]:
    if (
        prod(len(entries) for axis, entries in study.axes.items() if axis != "examiner")
        > MOST_CELLS
    ):
        raise InputError(f"The grid has over {MOST_CELLS:,} cells. Split the study.")
    for exam, student in product(_exams(study), _axis(study, "student")):
        takes_strategy = _takes_strategy(study, student.get("student"))
        for strategy in _axis(study, "strategy") if takes_strategy else [{}]:
            yield strategy | exam | student


def _exams(study: Study) -> Iterator[Options]:
    if _has_stations(study):
        for bank, protocol in product(_axis(study, "bank"), _axis(study, "protocol")):
            has_persona = _applies("persona", protocol.get("protocol", RunOptions.protocol))
            for persona in _axis(study, "persona") if has_persona else [{}]:
                yield bank | protocol | persona
    yield from study.axes.get("benchmark", [])


def _axis(study: Study, name: str) -> list[Options]:
    return study.axes.get(name, [{}])


def _has_stations(study: Study) -> bool:
    return "bank" in study.axes or "benchmark" not in study.axes


def _takes_strategy(study: Study, student: str | None) -> bool:
    """A keyless student or an agent is one cell, however many strategies the plain models try."""
    if student == HUMAN:
        raise InputError("A person cannot sit a study. Use `osce run` or `osce serve`.")
    name = student and located("student", student, study.path.parent)
    return name is None or cast_student(name).role.reference == "direct"


def _settings(study: Study, point: Options) -> Iterator[Options]:
    """Each combination of the settings that apply at the point, and that it does not set itself."""
    keys = (key for key in SETTINGS if key not in point and _applies(key, _protocol(point)))
    for entries in product(*(_axis(study, key) for key in keys)):
        yield {key: value for entry in entries for key, value in entry.items()}


def _place(study: Study, out: Path, point: Options, settings: Options, wanted: Manifest) -> Path:
    """Only a setting that varies names a cell, which keeps its folder if that changes later."""
    for size in range(len(settings), -1, -1):
        for named in combinations(settings, size):
            path = out / _name(point, {key: settings[key] for key in named})
            if (path / MANIFEST).exists():
                saved, asked = _settings_of(RunFolder(path).manifest), _settings_of(wanted)
                if all(saved[key] == asked[key] for key in settings.keys() - named):
                    return path
    return out / _name(point, {k: v for k, v in settings.items() if len(study.axes[k]) > 1})


def _settings_of(manifest: Manifest) -> Options:
    patient = manifest.patient
    return {
        "patient": patient and (patient.reference or patient.name),
        "prompts": manifest.prompts_folder,
        "max_turns": (
            manifest.settings.max_turns,
            manifest.settings.options,
        ),  # Rows use an option.
    }


def _name(point: Options, settings: Options) -> str:
    own = {key: value for key, value in point.items() if value != _DEFAULTS.get(key)}
    parts = [_short(own[key]) for key in _NAMED_BY if key in own]
    parts += [f"{key.removeprefix('max_')}-{_short(str(each))}" for key, each in settings.items()]
    return "_".join([*parts, digest(own | settings)[:6]])


def _short(name: str) -> str:
    return slug(re.split(r"[/\\]|\.py:", name.rstrip("/"))[-1])[:32]


def _protocol(point: Options) -> str:
    return Choice.name if "benchmark" in point else str(point.get("protocol", RunOptions.protocol))


def _protocols(study: Study) -> set[str]:
    named = {entry.get("protocol", RunOptions.protocol) for entry in _axis(study, "protocol")}
    stations = named if _has_stations(study) else set()
    return stations | ({Choice.name} if "benchmark" in study.axes else set())


def _applies(key: str, protocol: str) -> bool:
    if protocol == Choice.name:
        return key in QUESTION_KEYS
    return key in STATION_KEYS and not (key in _OPTIONAL and key in EXAMS[protocol].refuses)


def _refuse_unused(study: Study) -> None:
    entries = (entry for axis in study.axes.values() for entry in axis)
    for key in (*study.options, *(key for entry in entries for key in entry)):
        if not any(_applies(key, protocol) for protocol in _protocols(study)):
            raise InputError(
                f"'{key}' applies to no cell of this study. Remove it, or add the banks, "
                "benchmarks or protocols that it is for."
            )


def _with_patient(study: Study, out: Path) -> Options:
    """One patient for all examiners: the earlier cells', or else the first examining model."""
    if "patient" in study.axes or not any(_applies("patient", p) for p in _protocols(study)):
        return study.options
    earlier = (
        RunFolder(path.parent).manifest.patient for path in sorted(out.glob(f"*/{MANIFEST}"))
    )
    if patient := next(filter(None, earlier), None):
        return study.options | {"patient": patient.reference or patient.name}
    given = (entry["examiner"] for entry in study.axes.get("examiner", []))
    panels = (cast_examiners(located("examiner", each, study.path.parent)) for each in given)
    models = (actor.role.name for panel in panels for actor in panel if actor.target)
    return study.options | {"patient": next(models, "scripted")}


def _plans(study: Study, chosen: Options) -> list[Plan]:
    protocol = _protocol(chosen)

    def keywords(options: Options) -> Options:
        return {
            keyword_for(key): located(key, value, study.path.parent)
            for key, value in options.items()
            if _applies(key, protocol) and (key, value) not in _LEFT_OUT
        }

    if protocol == Choice.name:
        return [plan_bench(**keywords(chosen))]
    return [plan_run(**keywords(chosen | examiner)) for examiner in _axis(study, "examiner")]


def _as_keys(message: str) -> str:
    """The planners name options as flags."""
    flag = r"(?<![\w/-])--(?!debug)([a-z]+(?:-[a-z]+)*)"
    return re.sub(flag, lambda found: f"'{found[1].replace('-', '_')}'", message)
