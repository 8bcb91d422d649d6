"""The LangGraph state machines. Control flow only."""

from .station import Station, station_graph

__all__ = ["Station", "station_graph"]
