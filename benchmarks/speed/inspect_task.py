"""The calls that osce made, made again by inspect-ai. It runs in an environment of its own.

Tuned: no display, no live log, no retries, every sample at once, the examiner in the background.
"""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    get_model,
)
from inspect_ai.solver import Generate, Solver, TaskState, solver

KINDS = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}

samples = json.loads(Path(sys.argv[1]).read_text())
connections = int(sys.argv[2])
config = GenerateConfig(max_connections=connections, max_retries=0)
models = {
    name: get_model(f"openai/{name}", config=config, responses_api=False)
    for name in samples[0]["prompts"]
}


async def call(prompts: dict[str, list[Any]], model: str, count: int, length: int) -> None:
    """Each prompt is the start of the role's last one: `count` messages, the last cut short."""
    *earlier, last = prompts[model][:count]
    await models[model].generate([*earlier, type(last)(content=last.content[:length])])


@solver
def replay() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        sample = samples[int(state.sample_id) - 1]
        prompts = {
            model: [KINDS[role](content=text) for role, text in messages]
            for model, messages in sample["prompts"].items()
        }
        async with asyncio.TaskGroup() as background:
            for model, count, length, waited_for in sample["calls"]:
                work = call(prompts, model, count, length)
                await work if waited_for else background.create_task(work)
        return state

    return solve


(log,) = eval(
    Task(dataset=[Sample(input="-") for _ in samples], solver=replay()),
    model=next(iter(models.values())),
    display="none",
    log_realtime=False,
    log_buffer=len(samples),
    max_samples=connections,
)
sys.exit(log.status != "success")
