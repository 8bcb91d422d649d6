"""A written question: one node, in which the student answers."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from osce.core.transcript import Turn

from . import GraphContext

Answering = Callable[[], Awaitable[Turn]]


class ChoiceState(TypedDict):
    turns: tuple[Turn, ...]


async def choice(state: ChoiceState, runtime: Runtime[GraphContext[Answering]]) -> ChoiceState:
    return {"turns": (await runtime.context.work(),)}


@cache
def choice_graph() -> CompiledStateGraph[ChoiceState, GraphContext[Answering], Any, Any]:
    graph = StateGraph(ChoiceState, context_schema=GraphContext)
    graph.add_node(choice)
    graph.add_edge(START, "choice")
    graph.add_edge("choice", END)
    return graph.compile(name="choice")
