"""Journals, attempts, scheduling and results. It knows no exam by name."""
