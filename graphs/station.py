"""The live station: in each section the student speaks, the patient replies, the examiner marks.

The examiner's node only starts the marking. A graph step waits for its node, and the student's
next turn must not wait for a mark.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from typing import Any, Literal, Protocol, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from osce.core.transcript import SectionName, Turn

from . import GraphContext

Turns = tuple[Turn, ...]


class StationWork(Protocol):
    @property
    def sections(self) -> Sequence[SectionName]:
        """Those that this attempt plays, in order."""

    def record_before(self, section: SectionName) -> Turns:
        """What the student is given in place of skipped sections."""

    async def student_turn(self, name: SectionName, turns: Turns) -> tuple[Turn | None, bool]:
        """The student's turn, if it takes one, and whether the section ends with it."""

    async def reply(self, spoken: Turn, earlier: Turns) -> tuple[Turn, bool]:
        """The turn with its reply, and whether the section ends with it."""

    def start_marking(self, turns: Turns) -> None: ...

    def end_section(self, section: SectionName) -> None: ...

    async def finish(self) -> None:
        """End the encounter, and wait for its marks."""


class StationState(TypedDict, total=False):
    turns: Turns
    section: SectionName
    is_last: bool
    """Whether the latest turn ends its section."""


StationRuntime = Runtime[GraphContext[StationWork]]


async def next_section(state: StationState, runtime: StationRuntime) -> Command[str]:
    if "section" in state:
        runtime.context.work.end_section(state["section"])
    order = [None, *runtime.context.work.sections, "result"]
    return Command(goto=str(order[order.index(state.get("section")) + 1]))


def _entrance(section: SectionName) -> Callable[..., Awaitable[StationState]]:
    async def enter(state: StationState, runtime: StationRuntime) -> StationState:
        turns = state["turns"] + runtime.context.work.record_before(section)
        return {"section": section, "turns": turns}

    return enter


async def student(
    state: StationState, runtime: StationRuntime
) -> Command[Literal["patient", "next_section"]]:
    turn, is_last = await runtime.context.work.student_turn(state["section"], state["turns"])
    if turn is None:
        return Command(goto="next_section")
    return Command(update={"turns": (*state["turns"], turn), "is_last": is_last}, goto="patient")


async def patient(state: StationState, runtime: StationRuntime) -> StationState:
    earlier, spoken = state["turns"][:-1], state["turns"][-1]
    turn, is_last = await runtime.context.work.reply(spoken, earlier)
    return {"turns": (*earlier, turn), "is_last": is_last or state["is_last"]}


async def examiner(
    state: StationState, runtime: StationRuntime
) -> Command[Literal["student", "next_section"]]:
    runtime.context.work.start_marking(state["turns"])
    return Command(goto="next_section" if state["is_last"] else "student")


async def result(state: StationState, runtime: StationRuntime) -> None:
    await runtime.context.work.finish()


@cache
def station_graph(
    sections: tuple[SectionName, ...],
) -> CompiledStateGraph[StationState, GraphContext[StationWork], Any, Any]:
    graph = StateGraph(StationState, context_schema=GraphContext)
    graph.add_node(next_section, destinations=(*sections, "result"))
    for section in sections:
        graph.add_node(section, _entrance(section))
        graph.add_edge(section, "student")
    graph.add_node(student).add_node(patient).add_node(examiner).add_node(result)
    graph.add_edge(START, "next_section").add_edge("patient", "examiner").add_edge("result", END)
    return graph.compile(name="station")
