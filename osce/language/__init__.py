"""Every English heuristic: reading what models write, and matching it to a case."""
