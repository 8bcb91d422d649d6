"""One node: the student answers a written question, or the examiner marks a transcript."""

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
def choice_graph(
    name: str = "choice",
) -> CompiledStateGraph[ChoiceState, GraphContext[Answering], Any, Any]:
    graph = StateGraph(ChoiceState, context_schema=GraphContext)
    graph.add_node(name, choice)
    graph.add_edge(START, name)
    graph.add_edge(name, END)
    return graph.compile(name=name)
