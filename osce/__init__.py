"""Simulated clinical exams for language models and people."""

__version__ = "0.1.0"
