"""A run, as one of its gradings marks it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from osce.core.rubric import Scores, mean_of
from osce.engine.attempt import Status, read_attempt
from osce.engine.exam import EXAMS
from osce.engine.journal.folder import MANIFEST, RunFolder
from osce.models.spend import Spend

if TYPE_CHECKING:
    from osce.core.stats import Estimate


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
        names = dict.fromkeys(name for attempt in self.attempts for name in attempt.measures)
        return {name: self._mean(name) for name in names}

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
        values = defaultdict(list)
        for attempt in self.attempts:
            value = attempt.scores.get(name, attempt.measures.get(name))
            case = self.cases[attempt.case]
            if value is not None or name in self.exam.due(case, self.manifest.settings):
                values[attempt.case].append(value)
        return dict(values)

    def estimate(self, name: str) -> "Estimate":
        """A score's mean with its 95% interval, the case being the unit."""
        from osce.core.stats import estimate

        return estimate(self.by_case(name))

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
            "intervals": {name: self._interval(name) for name in self.scores},
            "measures": self.measures,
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

    def _interval(self, name: str) -> dict[str, float | None]:
        found = self.estimate(name)
        return {
            "low": found.low,
            "high": found.high,
            "cases": found.units,
            "unscored": found.unscored,
        }


RunLike = str | Path | Run


def open_folder(run: RunLike, grading: str | None = None) -> tuple[RunFolder, str | None]:
    """The folder and the grading meant by a Run, a path, or `PATH@GRADING`."""
    if isinstance(run, Run):
        return RunFolder(run.path), grading or run.grading.name
    path, _, named = str(run).rpartition("@")
    if path and not Path(run).exists() and Path(path).is_dir():
        return RunFolder(path), grading or named
    return RunFolder(run), grading


def load_run(run: RunLike, grading: str | None = None) -> Run:
    """Read a saved run. Its latest grading by a model or by code is used, unless one is named."""
    return Run(*open_folder(run, grading))


def load_runs(runs: Iterable[RunLike], grading: str | None = None) -> list[Run]:
    """A folder that holds runs, such as an import's or a sweep's, stands for them all."""
    return [
        run if isinstance(run, Run) and not grading else load_run(run, grading)
        for given in runs
        for run in _held_by(given) or [given]
    ]


def _held_by(given: RunLike) -> list[RunLike]:
    if Path(given, MANIFEST).exists():
        return []
    return [manifest.parent for manifest in sorted(Path(given).glob(f"*/{MANIFEST}"))]
