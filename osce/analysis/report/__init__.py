"""One self-contained HTML page about any number of runs."""

from osce.analysis.report.page import render_report

__all__ = ["render_report"]
