"""The LangGraph state machines. Control flow only."""

from .choice import Desk, choice_graph
from .medqa import Forced, medqa_graph
from .station import Station, station_graph

__all__ = ["Station", "station_graph"]
__all__ += ["Desk", "choice_graph"]
__all__ += ["Forced", "medqa_graph"]
