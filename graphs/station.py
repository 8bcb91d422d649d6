"""The live station.

    doorway -> qa (repeats) -> physical_exam -> workup (repeats) -> closure -> diagnosis -> result

Sections that a run or a case lacks are skipped. The examiner is not a node: a graph step waits
for all of its nodes, so the encounter has each turn marked in the background instead.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from osce.core.transcript import STATION_SECTIONS, Section, Turn


class Encounter(Protocol):
    """The work that the graph puts in order."""

    @property
    def sections(self) -> Sequence[Section]: ...

    async def play(
        self, section: Section, turns: tuple[Turn, ...]
    ) -> tuple[tuple[Turn, ...], bool]:
        """Play one turn. Returns the transcript, and whether the section is over."""

    async def finish(self) -> None:
        """End the encounter, and wait for its marks."""


@dataclass(frozen=True)
class Station:
    encounter: Encounter


class State(TypedDict):
    turns: tuple[Turn, ...]


def _after(section: Section | None, encounter: Encounter) -> str:
    order = [None, *encounter.sections, "result"]
    return str(order[order.index(section) + 1])


async def doorway(state: State, runtime: Runtime[Station]) -> Command[str]:
    return Command(goto=_after(None, runtime.context.encounter))


def _section_node(section: Section) -> Callable[..., Awaitable[Command[str]]]:
    async def play(state: State, runtime: Runtime[Station]) -> Command[str]:
        turns, over = await runtime.context.encounter.play(section, state["turns"])
        return Command(
            update={"turns": turns},
            goto=_after(section, runtime.context.encounter) if over else section,
        )

    return play


async def result(state: State, runtime: Runtime[Station]) -> None:
    await runtime.context.encounter.finish()


@cache
def station_graph() -> CompiledStateGraph[State, Station, Any, Any]:
    graph = StateGraph(State, context_schema=Station)
    graph.add_node(doorway, destinations=STATION_SECTIONS)
    for position, section in enumerate(STATION_SECTIONS):
        ahead = STATION_SECTIONS[position if section in ("qa", "workup") else position + 1 :]
        graph.add_node(section, _section_node(section), destinations=(*ahead, "result"))
    graph.add_node(result)
    graph.add_edge(START, "doorway")
    graph.add_edge("result", END)
    return graph.compile(name="station")
