"""A station as an environment for reinforcement learning, with Gymnasium's conventions."""

import random
import weakref
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

from osce.banks.selection import Selection, select_ids
from osce.core.errors import InputError, OsceError
from osce.core.views import StudentView
from osce.engine.journal.manifest import DEFAULT_MAX_TURNS
from osce.environment.background import start, wait
from osce.environment.episode import Episode, Info, Step
from osce.environment.venue import Venue
from osce.exams.options import Source
from osce.exams.station.plan import plan_run


class Environment:
    """An episode is one attempt at a station. The keywords are those of `osce.run`.

    With `out`, each episode is saved in that folder as a run, with `name` as its student.
    """

    def __init__(
        self,
        case: Selection = None,
        *,
        cases: Source = None,
        patient: object = None,
        examiner: object = None,
        persona: str | Path | None = None,
        prompts: str | Path | None = None,
        section: str | Iterable[str] | None = None,
        max_turns: int = DEFAULT_MAX_TURNS,
        workup: bool = False,
        workup_prices: str | Path | None = None,
        concurrency: int | None = None,
        max_cost: float | None = None,
        timeout: float | None = None,
        retries: int | None = None,
        out: str | Path | None = None,
        name: str = "agent",
    ) -> None:
        plan = plan_run(
            case,
            cases=cases,
            patient=patient,
            examiner=examiner,
            persona=persona,
            prompts=prompts,
            section=section,
            max_turns=max_turns,
            workup=workup,
            workup_prices=workup_prices,
            concurrency=concurrency,
            max_cost=max_cost,
            timeout=timeout,
            retries=retries,
        )
        venue = self._venue = Venue(plan, name, out)
        self._cases = {each.id: each for each in plan.cases}
        self._random = random.Random()
        self._episode: Episode | None = None
        # The collector may run in any thread, the loop's own included, so this does not wait.
        weakref.finalize(self, lambda: start(venue.close())).atexit = False

    @property
    def view(self) -> StudentView:
        """What a strategy would be shown for the next step."""
        return self._running().view

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[str, Info]:
        """Start an episode at `options["case"]`, or else at a case drawn at random."""
        if seed is not None:
            self._random.seed(int(seed))
        case = self._cases[self._chosen(options or {})]
        self._episode = None
        self._episode = wait(self._venue.begin(case))
        return self._episode.observation, self._episode.info

    def step(self, action: str) -> Step:
        """Take one turn. Returns the observation, reward, terminated, truncated and info.

        If the patient or the examiner fails, it raises OsceError and the episode is over.
        """
        episode = self._running()
        if not isinstance(action, str):
            raise InputError(f"An action is a text, not {type(action).__name__}. Pass a str.")
        self._episode = None  # Whatever interrupts the step leaves no episode half played.
        step = wait(episode.step(action))
        if not episode.is_over:
            self._episode = episode
        return step

    def close(self) -> None:
        """Leave the episode, and release files and connections."""
        self._episode = None
        wait(self._venue.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _running(self) -> Episode:
        if self._episode is None:
            raise OsceError("No episode is running: it is over, or has not begun. Call reset().")
        return self._episode

    def _chosen(self, options: Mapping[str, Any]) -> str:
        if unknown := options.keys() - {"case"}:
            raise InputError(f"reset has no option '{min(unknown)}'. It takes only 'case'.")
        return self._random.choice(select_ids(options.get("case"), list(self._cases)))
