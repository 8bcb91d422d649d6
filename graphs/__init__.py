"""The LangGraph state machines. Control flow only. Each is imported on first use."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class GraphContext(Generic[T]):
    """What a graph is run with: the exam's object that does the work of its nodes."""

    work: T


if TYPE_CHECKING:
    from langgraph.graph.state import CompiledStateGraph

    from .choice import choice_graph as choice_graph
    from .consultation import consultation_graph as consultation_graph
    from .medqa import medqa_graph as medqa_graph
    from .station import station_graph as station_graph

    Graph = CompiledStateGraph[Any, Any, Any, Any]
else:

    def __getattr__(name: str) -> Any:
        if not name.endswith("_graph"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{name.removesuffix('_graph')}"), name)
