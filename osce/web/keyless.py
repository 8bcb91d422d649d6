"""The keyless roles run on the event loop. This keeps their slow work out of people's way."""

import asyncio
import time
from dataclasses import replace
from functools import partial
from typing import Any

from osce.agents.agent import Agent
from osce.agents.cast import Actor, Cast
from osce.agents.handle import Model
from osce.core.case import Case
from osce.core.views import ExaminerView, PatientView, Script

_LULL_SECONDS = 0.004
_LONGEST_WAIT_SECONDS = 1


def learn_script(case: Case) -> None:
    """The scripted patient's first answer in a case is its slow one. Call this in a thread."""
    from osce.agents.keyless.patient import scripted_patient

    script = Script.of(case)
    for view in (
        PatientView(section="qa", script=script, turns=(), said="How are things at home?"),
        PatientView(section="physical_exam", script=script, turns=(), said="Take a careful look"),
    ):
        scripted_patient(view)


class Lulls:
    """The checklist examiner is slow over a whole section, so it marks when no reply is due."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()

    def kept_by(self, cast: Cast) -> Cast:
        return replace(cast, examiners=tuple(map(self._deferred, cast.examiners)))

    def _deferred(self, examiner: Actor) -> Actor:
        if examiner.role.kind != "baseline":
            return examiner
        return replace(examiner, start=lambda *given: partial(self._mark, examiner.start(*given)))

    async def _mark(self, examiner: Agent, view: ExaminerView, model: Model) -> Any:
        if view.section == "qa":  # Quick, since the question has just been matched for the patient.
            return await examiner(view, model)
        async with self._queue:
            await _lull()
            return await examiner(view, model)


async def _lull() -> None:
    """Wait until the event loop spends a short sleep mostly idle."""
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while time.monotonic() < deadline:
        busy_before = time.thread_time()
        await asyncio.sleep(_LULL_SECONDS)
        if time.thread_time() - busy_before < _LULL_SECONDS / 2:
            return
