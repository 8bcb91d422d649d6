"""The LangGraph state machines. Control flow only."""

from .choice import Desk, choice_graph
from .forced import Forced, forced_graph
from .station import Station, station_graph

__all__ = ["Station", "station_graph"]
__all__ += ["Desk", "choice_graph"]
__all__ += ["Forced", "forced_graph"]
