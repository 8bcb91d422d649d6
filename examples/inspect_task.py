"""Stations as an Inspect task: inspect eval examples/inspect_task.py --model MODEL"""

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

import osce


@solver
def sit(max_turns: int, out: str | None) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        case, name = state.input_text, str(state.model)
        async with osce.Environment(case, max_turns=max_turns, out=out, name=name) as env:
            observation, info = await env.areset()
            state.messages, over = [], False
            while not over:
                state.messages.append(ChatMessageUser(content=observation))
                state = await generate(state)
                observation, _, over, _, info = await env.astep(state.output.completion)
        state.store.set("scores", info["scores"])
        return state

    return solve


@scorer(metrics=[mean(), stderr()])
def overall() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if scores := state.store.get("scores"):
            return Score(value=scores["overall"], metadata=scores)
        return Score.unscored(explanation="A limit stopped the station.")

    return score


@task
def stations(case: str = "all", max_turns: int = 60, out: str | None = None) -> Task:
    samples = [Sample(id=each.id, input=each.id) for each in osce.load_cases(case=case)]
    return Task(dataset=samples, solver=sit(max_turns, out), scorer=overall())
