"""Reading a run: scores are worked out from its journals, with no model and no case files."""
