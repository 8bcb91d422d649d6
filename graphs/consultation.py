"""The open consultation: the student chooses each action, until it hands in its note.

As at the station, the examiner's node only starts the marking.
"""

from functools import cache
from typing import Any, Literal, Protocol, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from osce.core.transcript import Turn

from . import GraphContext

Turns = tuple[Turn, ...]


class ConsultationWork(Protocol):
    async def action(self, turns: Turns) -> Turn:
        """The student's next action."""

    async def reply(self, action: Turn, earlier: Turns) -> Turn:
        """With the answer, findings or results, and the patient's mark."""

    def advance(self, turn: Turn, earlier: Turns) -> Turn:
        """With the time that it took, and the reactions that follow."""

    def start_marking(self, turns: Turns) -> None: ...

    def is_over(self, turns: Turns) -> bool: ...

    async def finish(self) -> None:
        """End the consultation, and wait for its marks."""


class ConsultationState(TypedDict):
    turns: Turns


ConsultationRuntime = Runtime[GraphContext[ConsultationWork]]


async def student(state: ConsultationState, runtime: ConsultationRuntime) -> ConsultationState:
    return {"turns": (*state["turns"], await runtime.context.work.action(state["turns"]))}


async def patient(state: ConsultationState, runtime: ConsultationRuntime) -> ConsultationState:
    earlier, action = state["turns"][:-1], state["turns"][-1]
    return {"turns": (*earlier, await runtime.context.work.reply(action, earlier))}


async def clock(state: ConsultationState, runtime: ConsultationRuntime) -> ConsultationState:
    earlier, turn = state["turns"][:-1], state["turns"][-1]
    return {"turns": (*earlier, runtime.context.work.advance(turn, earlier))}


async def examiner(
    state: ConsultationState, runtime: ConsultationRuntime
) -> Command[Literal["student", "result"]]:
    runtime.context.work.start_marking(state["turns"])
    return Command(goto="result" if runtime.context.work.is_over(state["turns"]) else "student")


async def result(state: ConsultationState, runtime: ConsultationRuntime) -> None:
    await runtime.context.work.finish()


@cache
def consultation_graph() -> CompiledStateGraph[
    ConsultationState, GraphContext[ConsultationWork], Any, Any
]:
    graph = StateGraph(ConsultationState, context_schema=GraphContext)
    graph.add_sequence([student, patient, clock, examiner]).add_node(result)
    graph.add_edge(START, "student").add_edge("result", END)
    return graph.compile(name="consultation")
