"""A station as an environment for reinforcement learning, with Gymnasium's conventions."""

import math
import random
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from osce.agents.cast import Role
from osce.banks.bank import Source
from osce.banks.selection import Selection, Tags, select_ids
from osce.core.case import Case
from osce.core.errors import InputError, OsceError
from osce.core.event_loops import await_in_background, in_background, wait_in_background
from osce.core.outcome import Outcome
from osce.core.views import StudentView
from osce.engine.exam import require_dialogue
from osce.engine.gateway import Gateway, open_gateway
from osce.engine.journal.folder import new_run_path
from osce.engine.plan import Plan, RunOptions, plan_run
from osce.engine.remaining_work import check_ready
from osce.engine.session import Session
from osce.engine.watcher import NoticesOnly

Info = dict[str, Any]
Transition = tuple[str, float, bool, bool, Info]
THE_END = "The station is over."
# Multiples of this add up to 100 with no rounding, so the rewards' sum is `overall` to the bit.
_GRAIN = math.ulp(100.0)


class Environment:
    """An episode is one attempt at a station. The keywords are those of `osce.run`.

    With `out`, episodes are saved in that folder, which loads as one run by the student `name`.
    """

    def __init__(
        self,
        case: Selection = None,
        *,
        cases: Source = None,
        tag: Tags = None,
        protocol: str = RunOptions.protocol,
        patient: object = None,
        examiner: object = None,
        rubric: int | None = None,
        persona: str | Path | None = None,
        prompts: str | Path | None = None,
        section: str | Iterable[str] | None = None,
        max_turns: int | None = None,
        workup: bool = False,
        workup_prices: str | Path | None = None,
        concurrency: int | None = None,
        max_cost: float | None = None,
        timeout: float | None = None,
        retries: int | None = None,
        out: str | Path | None = None,
        name: str = "agent",
    ) -> None:
        require_dialogue(protocol)
        plan = plan_run(
            case,
            cases=cases,
            tag=tag,
            protocol=protocol,
            patient=patient,
            examiner=examiner,
            rubric=rubric,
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
        episodes = self._episodes = _Episodes(plan, name, out)
        self._cases: dict[str, Case] = {each.id: each for each in plan.cases}
        self._random = random.Random()
        self._episode: _Episode | None = None
        # The collector may run in any thread, the loop's own included, so this does not wait.
        weakref.finalize(self, lambda: in_background(episodes.close())).atexit = False

    @property
    def view(self) -> StudentView:
        """What a strategy would be shown for the next step."""
        return self._running().view

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[str, Info]:
        """Start an episode at `options["case"]`, or else at a case drawn at random."""
        return self._begun(wait_in_background(self._episodes.begin(self._next_case(seed, options))))

    def step(self, action: str) -> Transition:
        """Take one turn. Returns the observation, reward, terminated, truncated and info.

        If the patient or the examiner fails, it raises OsceError and the episode is over.
        """
        with self._turn(action) as episode:
            return wait_in_background(episode.step(action))

    def close(self) -> None:
        """Leave the episode, and release files and connections."""
        self._episode = None
        wait_in_background(self._episodes.close())

    async def areset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[str, Info]:
        """`reset`, without blocking the event loop."""
        case = self._next_case(seed, options)
        return self._begun(await await_in_background(self._episodes.begin(case)))

    async def astep(self, action: str) -> Transition:
        """`step`, without blocking the event loop. Cancelling it ends the episode."""
        with self._turn(action) as episode:
            return await await_in_background(episode.step(action))

    async def aclose(self) -> None:
        """`close`, without blocking the event loop."""
        self._episode = None
        await await_in_background(self._episodes.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    def _running(self) -> "_Episode":
        if self._episode is None:
            raise OsceError("No episode is running: it is over, or has not begun. Call reset().")
        return self._episode

    def _next_case(self, seed: int | None, options: Mapping[str, Any] | None) -> Case:
        """Choose it, and only then leave the last episode, which a wrong option must not end."""
        options = options or {}
        if unknown := options.keys() - {"case"}:
            raise InputError(f"reset has no option '{min(unknown)}'. It takes only 'case'.")
        allowed = select_ids(options.get("case"), list(self._cases))
        if seed is not None:
            self._random.seed(int(seed))
        self._episode = None
        return self._cases[self._random.choice(allowed)]

    def _begun(self, episode: "_Episode") -> tuple[str, Info]:
        self._episode = episode
        return episode.observation, episode.info

    @contextmanager
    def _turn(self, action: str) -> Iterator["_Episode"]:
        episode = self._running()
        if not isinstance(action, str):
            raise InputError(f"An action is a text, not {type(action).__name__}. Pass a str.")
        self._episode = None  # Whatever interrupts the step leaves no episode half played.
        yield episode
        if not episode.is_over:
            self._episode = episode


class _Episode:
    """A session, with its views as observations and its marks as rewards."""

    view: StudentView

    def __init__(self, session: Session, gateway: Gateway, run: Path | None) -> None:
        self._session, self._gateway, self._run = session, gateway, run
        self._messages_seen, self._paid = 0, 0.0
        self.observation = ""

    @property
    def is_over(self) -> bool:
        return self._session.state.finished

    @property
    def info(self) -> Info:
        exam, sat = self._session.exam, self._session.performance
        info: Info = {"case": sat.case.id}
        if not self.is_over:
            return info | {"section": self.view.section, "turns_left": self.view.turns_left}
        run = {"run": str(self._run)} if self._run else {}
        scores = exam.all_scores(sat)
        outcome = (exam.outcome(sat, scores) or Outcome()).to_dict()
        return info | outcome | {"scores": scores, "measures": exam.measure(sat), **run}

    async def step(self, action: str) -> Transition:
        self._session.answer(action)
        await self.observe()
        return self.observation, self._reward(), self.is_over, False, self.info

    async def observe(self) -> None:
        """The observation is what the student's chat has gained since its last turn."""
        view = await self._session.next_view()
        await self._session.marks_in()
        self._raise_if_failed()
        if view is None:
            self.observation = THE_END
            return
        fresh = view.messages[self._messages_seen :]
        self.observation = "\n\n".join(each.text for each in fresh if each.role != "assistant")
        self.view, self._messages_seen = view, len(view.messages)

    def _reward(self) -> float:
        """What has been earned and not yet paid."""
        earned = self._session.exam.earned(self._session.performance)
        if not self.is_over:
            earned -= earned % _GRAIN
        reward, self._paid = earned - self._paid, earned
        return reward

    def _raise_if_failed(self) -> None:
        advice = "The episode has no score. Call reset()."
        if self._gateway.reason:
            raise OsceError(f"{self._gateway.reason} {advice}")
        for scope, failure in self._session.state.failures.items():
            error = OsceError(f"The {scope.role} failed: {failure.message.rstrip('.')}. {advice}")
            if failure.traceback:
                error.add_note(failure.traceback)
            raise error


class _Episodes:
    """Starts an environment's episodes, which share a plan and a gateway."""

    def __init__(self, plan: Plan, student: str, out: str | Path | None) -> None:
        if not plan.cast.examiners:
            raise InputError("Rewards come from an examiner. Name one, or leave the option out.")
        check_ready(plan.cast, plan.grading.limits)
        self._plan, self._log = plan, NoticesOnly()
        for warning in plan.warnings:
            self._log.notice(warning)
        self._student = Role(name=student, kind="code")
        self._out = None if out is None else Path(out).expanduser()
        self._gateway: Gateway | None = None
        self._session: Session | None = None
        self._spent = 0.0
        self._held = AsyncExitStack()

    async def begin(self, case: Case) -> _Episode:
        """Leave the last episode, and play a new one up to the student's first turn."""
        if self._session:
            await self._session.close()
        gateway = await self._open_gateway()
        plan = self._plan.single(case, self._student, marks_shown=True)
        run = self._out and new_run_path(plan.manifest, self._out)
        self._session = Session(replace(plan, out=run).start() if run else plan, gateway, self._log)
        episode = _Episode(self._session, gateway, run)
        await episode.observe()
        return episode

    async def close(self) -> None:
        if self._session:
            await self._session.close()
        await self._held.aclose()
        if self._gateway:
            self._spent, self._gateway = self._gateway.spent, None

    async def _open_gateway(self) -> Gateway:
        if self._gateway and self._gateway.reason:
            await self.close()  # What stopped it, such as a lack of credit, may be mended by now.
        if self._gateway is None:
            limits, targets = self._plan.grading.limits, self._plan.cast.targets
            opening = open_gateway(limits, self._log.notice, self._spent, targets)
            self._gateway = await self._held.enter_async_context(opening)
        return self._gateway
