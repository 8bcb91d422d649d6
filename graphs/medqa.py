"""MedQA-CS's protocol, in which every row has a fixed history.

    start -> row (one for each, all at once) -> result

A row is answered and marked in one node: a graph step waits for all of its nodes, so with a
node for the examiner no row would be marked until the slowest had been answered.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, Protocol, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Send

from . import GraphContext


class Rows(Protocol):
    """The work that the graph spreads out."""

    async def play(self, number: int) -> None:
        """Have one row answered and marked. It must not raise: that would cancel the others."""

    async def finish(self) -> None:
        """End the attempt, if every row has its answer."""


class RowsState(TypedDict):
    numbers: Sequence[int]


def _each_row(state: RowsState) -> list[Send]:
    return [Send("row", RowsState(numbers=[number])) for number in state["numbers"]]


async def row(state: RowsState, runtime: Runtime[GraphContext[Rows]]) -> None:
    (number,) = state["numbers"]
    await runtime.context.work.play(number)


async def result(state: RowsState, runtime: Runtime[GraphContext[Rows]]) -> None:
    await runtime.context.work.finish()


@cache
def medqa_graph() -> CompiledStateGraph[RowsState, GraphContext[Rows], Any, Any]:
    graph = StateGraph(RowsState, context_schema=GraphContext)
    graph.add_node(row)
    graph.add_node(result)
    graph.add_conditional_edges(START, _each_row, ["row"])
    graph.add_edge("row", "result")
    graph.add_edge("result", END)
    return graph.compile(name="medqa-cs")
