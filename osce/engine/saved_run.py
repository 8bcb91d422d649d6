"""A run, as one of its gradings marks it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from osce.core.errors import InputError
from osce.core.outcome import RATES
from osce.core.rubric import Scores, mean_of
from osce.engine.exam import EXAMS
from osce.engine.journal.episodes import EpisodeFolder, runs_in
from osce.engine.journal.folder import RunFolder
from osce.engine.saved_attempt import Attempt, Status, read_attempt
from osce.models.spend import Spend

if TYPE_CHECKING:
    from osce.core.stats import Estimate

_PASSES = ("pass_rate", "pass_k")


class Run:
    def __init__(self, folder: RunFolder, grading: str | None = None, stopped: str = "") -> None:
        self.folder = folder
        self.path = folder.path
        self.manifest = folder.manifest
        self.grading = folder.grading(grading)
        self.exam = EXAMS[self.manifest.protocol]
        self.cases = folder.cases(self.exam.case_type)
        self.stopped = stopped
        """Why the work that returned this run stopped early, if it did."""
        self.attempts = [
            read_attempt(
                each, self.cases[each.case], folder.journal_path(each), self.manifest, self.grading
            )
            for each in folder.attempts()
        ]

    @property
    def status(self) -> Status:
        return "complete" if all(a.status == "complete" for a in self.attempts) else "incomplete"

    @cached_property
    def scores(self) -> Scores:
        """Means over cases, each case being the mean of its scored repeats."""
        return {name: self._mean(name) for name in self.exam.score_names(self.manifest.settings)}

    @cached_property
    def measures(self) -> Scores:
        names = (name for attempt in self.attempts for name in attempt.measures)
        return {name: self._mean(name) for name in dict.fromkeys([*self.rate_names, *names])}

    @cached_property
    def rate_names(self) -> tuple[str, ...]:
        """The measures that come from passes and failures. Empty if the rubric judges none."""
        if not self._decided:
            return ()
        return (*RATES, *self.worst_of) if self.manifest.settings.repeats > 1 else RATES

    @property
    def worst_of(self) -> dict[str, str]:
        """The measures that take each case's worst repeat, and of what."""
        return {
            "pass_k": "pass_rate",
            "provisional_pass_k": "provisional_pass_rate",
            "worst_of_k": self.exam.headline,
        }

    @cached_property
    def safety_unjudged(self) -> int:
        """How many of the attempts in the rates may have done harm unseen."""
        return sum(attempt.safety == "not_judged" for attempt in self._decided)

    @cached_property
    def provisional_passes(self) -> int:
        """How many attempts pass if they were safe, which was not judged."""
        return sum(
            bool(a.measures["provisional_pass_rate"]) and not a.passed for a in self._decided
        )

    def is_lower_bound(self, name: str) -> bool:
        if name in _PASSES:
            return bool(self.provisional_passes and self.by_case(name))
        return name == "harm_rate" and bool(self.safety_unjudged)

    @cached_property
    def tags(self) -> dict[str, list[str]]:
        """The ids of the cases that have each tag."""
        tagged = defaultdict(list)
        for case_id, case in self.cases.items():
            for tag in dict.fromkeys(station.tags if (station := self.exam.station(case)) else ()):
                tagged[tag].append(case_id)
        return dict(sorted(tagged.items()))

    @property
    def unscored(self) -> int:
        return sum(attempt.unscored for attempt in self.attempts)

    @cached_property
    def spend(self) -> Mapping[str, Spend]:
        """By role. The examiner's is that of this grading."""
        return {
            role: Spend.total(a.spend[role] for a in self.attempts if role in a.spend)
            for role in ("student", "patient", "examiner")
            if any(role in attempt.spend for attempt in self.attempts)
        }

    @property
    def calls(self) -> int:
        return Spend.total(self.spend.values()).calls

    @property
    def cost_usd(self) -> float | None:
        """None if a price is unknown."""
        return Spend.total(self.spend.values()).cost_usd

    @property
    def counts(self) -> Counter[str]:
        return sum((Counter(attempt.counts) for attempt in self.attempts), Counter())

    @cached_property
    def details(self) -> dict[str, Any]:
        """What only this kind of exam reports, such as the breakdowns of written questions."""
        return self.exam.details(self.cases, self.manifest.settings, self.attempts)

    def by_case(self, name: str) -> dict[str, list[float | None]]:
        """A score or measure of each repeat, for each case that has it. None is unscored."""
        if name in self.worst_of:
            repeated = self.by_case(self.worst_of[name]) if name in self.rate_names else {}
            return {case: [self._worst(repeats)] for case, repeats in repeated.items()}
        if name == "pass_rate":
            return self._passes()
        values = defaultdict(list)
        for attempt in self.attempts:
            value = attempt.scores.get(name, attempt.measures.get(name))
            case = self.cases[attempt.case]
            if value is not None or name in self.exam.due(case, self.manifest.settings):
                values[attempt.case].append(value)
        return dict(values)

    def estimate(self, name: str, tag: str | None = None) -> "Estimate":
        """A score's mean with its 95% interval, the case being the unit."""
        from osce.core.stats import estimate

        values = self.by_case(name)
        chosen = values if tag is None else self.tags[tag]
        return estimate({case: values[case] for case in chosen if case in values})

    def to_dict(self, *, turns: bool = False) -> dict[str, Any]:
        """What `--json` prints."""
        patient = self.manifest.patient
        return {
            "run": str(self.path),
            "status": self.status,
            "stopped": self.stopped or None,
            "protocol": self.manifest.protocol,
            "bank": self.manifest.bank.name,
            "student": self.manifest.student.label,
            "patient": patient and patient.label,
            "examiner": self.grading.label,
            "grading": self.grading.name,
            "rubric": self.grading.rubric.version,
            "calls": self.calls,
            "unscored": self.unscored,
            "cost_usd": self.cost_usd,
            "spend": {role: asdict(spend) for role, spend in self.spend.items()},
            "scores": self.scores,
            "intervals": {name: self._interval(name) for name in (*self.scores, *self.rate_names)},
            "measures": self.measures,
            "lower_bounds": list(filter(self.is_lower_bound, self.rate_names)),
            "tags": {tag: self._tagged(tag) for tag in self.tags},
            "counts": dict(self.counts),
            **self.details,
            "attempts": [attempt.to_dict(turns=turns) for attempt in self.attempts],
        }

    def __repr__(self) -> str:
        name = self.exam.headline
        score = self.scores[name]
        shown = "unscored" if score is None else f"{score:.1f}"
        return f"<Run {self.path}: {self.status}, {name} {shown}>"

    def __fspath__(self) -> str:
        return str(self.path)

    def _mean(self, name: str) -> float | None:
        return mean_of(mean_of(repeats) for repeats in self.by_case(name).values())

    @cached_property
    def _decided(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if "harm_rate" in attempt.measures]

    def _worst(self, repeats: list[float | None]) -> float | None:
        """None while a repeat is unscored. To keep only the known failures would bias the mean."""
        known = [value for value in repeats if value is not None]
        return min(known) if len(known) == self.manifest.settings.repeats else None

    def _passes(self) -> dict[str, list[float | None]]:
        """A provisional pass counts as no pass. Empty if none could be more than that."""
        can_pass = (a.outcome and a.outcome.can_pass for a in self._decided)
        if self.provisional_passes and not any(can_pass):
            return {}
        values = defaultdict[str, list[float | None]](list)
        for attempt in self._decided:
            is_known = attempt.measures["provisional_pass_rate"] is not None
            values[attempt.case].append(100.0 * bool(attempt.passed) if is_known else None)
        return dict(values)

    def _tagged(self, tag: str) -> dict[str, dict[str, float | None]]:
        return {
            name: {"mean": self.estimate(name, tag).mean, **self._interval(name, tag)}
            for name in (self.exam.headline, *self.rate_names)
        }

    def _interval(self, name: str, tag: str | None = None) -> dict[str, float | None]:
        found = self.estimate(name, tag)
        return {
            "low": found.low,
            "high": found.high,
            "cases": found.units,
            "unscored": found.unscored,
        }


RunLike = str | Path | Run


def load_run(run: RunLike, grading: str | None = None) -> Run:
    """Read a saved run, or a folder of an environment's episodes as one.

    Its latest grading by a model or by code is used, unless one is named.
    """
    return Run(*open_folder(run, grading))


def load_runs(runs: Iterable[RunLike], grading: str | None = None) -> list[Run]:
    """A folder that holds runs, such as an import's or a sweep's, stands for them all."""
    loaded = []
    for run in runs:
        if isinstance(run, Run):
            loaded.append(load_run(run, grading) if grading else run)
        else:
            path, named = _split(run)
            loaded += [Run(each, grading or named) for each in runs_in(path) or [RunFolder(path)]]
    return loaded


def open_folder(run: RunLike, grading: str | None = None) -> tuple[RunFolder, str | None]:
    """The folder and the grading meant by a Run, a path, or `PATH@GRADING`."""
    if isinstance(run, Run):
        folder = run.folder if isinstance(run.folder, EpisodeFolder) else RunFolder(run.path)
        return folder, grading or run.grading.name
    path, named = _split(run)
    held = runs_in(path)
    if not any(isinstance(each, EpisodeFolder) for each in held):
        return RunFolder(path), grading or named
    if len(held) > 1:
        raise InputError(
            f"{path} holds {len(held)} runs, which differ in student, settings or cases. "
            "Give it to `compare` or `report`, or name one folder in it."
        )
    return held[0], grading or named


def _split(run: str | Path) -> tuple[Path, str | None]:
    path, _, grading = str(run).rpartition("@")
    if path and not Path(run).exists() and Path(path).is_dir():
        return Path(path), grading
    return Path(run), None
