"""Runs in other formats. A format is a module whose `export(runs, out)` returns what it wrote."""
