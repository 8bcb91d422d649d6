"""English heuristics: reading what models and students write, and matching it to a case.

`vocabulary` (stems and synonyms), `sentences` and `negation` are shared by all the rest.
"""
