"""A study from start to end: checked, then worked, then read."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from osce.analysis.sweep.grid import GridCell, plan_grid
from osce.analysis.sweep.study_file import LIMITS, read_study
from osce.analysis.sweep.work_items import WorkItem, jobs_for, work_through
from osce.core.errors import InputError
from osce.engine.forecast import TURNS_TO_PLAY, Forecast
from osce.engine.gateway import Bill, bill_of, open_gateway
from osce.engine.journal.folder import MANIFEST, RUNS, slug
from osce.engine.journal.manifest import Limits
from osce.engine.plan import checked
from osce.engine.remaining_work import check_ready
from osce.engine.saved_run import Run
from osce.engine.watcher import Watcher
from osce.models.spend import Spend

LOCK = ".sweep.lock"


@dataclass(frozen=True)
class Sweep:
    out: Path
    cells: Sequence[GridCell]
    limits: Limits

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(w for cell in self.cells for w in cell.plans[0].warnings))

    def forecast(self) -> Forecast:
        """Of the work that is left."""
        effort = TURNS_TO_PLAY // len(self.cells)
        return Forecast.total([part for cell in self.cells for part in cell.forecast(effort)])

    def check_ready(self) -> None:
        for cell in self.cells:
            for cast in cell.casts:
                check_ready(cast, self.limits)

    @contextmanager
    def opened(self) -> Iterator[list[WorkItem]]:
        """The work that is left, case by case, so that a study that stops early can be compared."""
        with _locked(self.out):
            rounds = zip_longest(*(cell.open() for cell in self.cells))
            yield list(filter(None, chain.from_iterable(rounds)))

    def bill(self) -> Bill:
        """All that the folder's runs have cost, those of cells no longer in the grid too."""
        has_cap = self.limits.cap is not None
        return bill_of(self.out.glob("*/attempts/*.jsonl")) if has_cap else Bill()

    def work_here(self, items: Sequence[WorkItem], spent: float, watcher: Watcher) -> str:
        """Returns why the work stopped early, if it did."""
        jobs = {task: jobs_for(task) for task in dict.fromkeys(item.task for item in items)}

        async def work() -> str:
            async with open_gateway(self.limits, watcher.notice, spent) as gateway:
                await work_through(items, jobs, gateway, self.limits, watcher)
            return str(gateway.reason or "")

        return asyncio.run(work())

    def result(self, stopped: str) -> "SweepResult":
        return SweepResult(self.out, [run for cell in self.cells for run in cell.runs()], stopped)


@dataclass(frozen=True)
class SweepResult:
    out: Path
    runs: Sequence[Run]
    """One for each cell and examiner."""
    stopped: str

    @property
    def is_complete(self) -> bool:
        return all(run.status == "complete" for run in self.runs)

    @property
    def spend(self) -> Spend:
        """An encounter counts once, however many examiners marked it."""
        parts = {
            (run.path, role, run.grading.name if role == "examiner" else ""): spend
            for run in self.runs
            for role, spend in run.spend.items()
        }
        return Spend.total(parts.values())

    def to_dict(self) -> dict[str, Any]:
        from osce.analysis.comparison.leaderboard import leaderboard

        return {
            "out": str(self.out),
            "status": "complete" if self.is_complete else "incomplete",
            "stopped": self.stopped or None,
            "calls": self.spend.calls,
            "unscored": sum(run.unscored for run in self.runs),
            "cost_usd": self.spend.cost_usd,
            "leaderboard": leaderboard(self.runs),
            "runs": [run.to_dict() for run in self.runs],
        }


def plan_sweep(study: str | Path, out: str | Path | None = None, **limits: float) -> Sweep:
    """Check the whole study against what its folder holds. Nothing is written."""
    read = read_study(study)
    asked = checked(Limits, **limits)
    options = read.options | asked.model_dump(exclude_none=True)
    folder = _folder(read.path, out, options.pop("out", None))
    grid = plan_grid(replace(read, options=options), folder)
    cells = [GridCell(place, plans) for place, plans in grid.items()]
    return Sweep(folder, cells, Limits(**{name: options.get(name) for name in LIMITS}))


def _folder(study: Path, asked: str | Path | None, named: str | None) -> Path:
    if asked:
        folder = Path(asked).expanduser()
    else:
        folder = study.parent / Path(named).expanduser() if named else RUNS / slug(study.stem)
    if folder.is_file() or (folder / MANIFEST).exists():
        raise InputError(
            f"{folder} is a file or a run, not a study's folder. Choose another --out."
        )
    return folder


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    """Two sweeps at once would each spend the whole cap."""
    from filelock import lock_descriptor

    try:
        out.mkdir(parents=True, exist_ok=True)
        file = (out / LOCK).open("ab")
    except OSError as error:
        raise InputError(f"Cannot write in {out}: {error.strerror}. Use another --out.") from error
    with file:
        if not lock_descriptor(file.fileno(), blocking=False):
            raise InputError(f"Another sweep is working in {out}. Wait for it to end.")
        yield
