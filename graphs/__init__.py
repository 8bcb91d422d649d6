"""The LangGraph state machines. Control flow only."""
