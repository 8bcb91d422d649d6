"""A written question: one node, in which the student answers."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from osce.core.transcript import Turn


@dataclass(frozen=True)
class Desk:
    answer: Callable[[], Awaitable[Turn]]


class State(TypedDict):
    turns: tuple[Turn, ...]


async def choice(state: State, runtime: Runtime[Desk]) -> State:
    return {"turns": (await runtime.context.answer(),)}


@cache
def choice_graph() -> CompiledStateGraph[State, Desk, Any, Any]:
    graph = StateGraph(State, context_schema=Desk)
    graph.add_node(choice)
    graph.add_edge(START, "choice")
    graph.add_edge("choice", END)
    return graph.compile(name="choice")
