"""Runs in other formats. Each is a function of the runs and a path, imported on first use."""

from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name

FORMATS = {
    "csv": "osce.analysis.export.tables:export_csv",
    "jsonl": "osce.analysis.export.tables:export_jsonl",
    "markdown": "osce.analysis.export.markdown:export",
    "medqa-cs": "osce.exams.medqa.exporting:export",
    "chat": "osce.analysis.export.chat:export",
    "blind": "osce.analysis.calibration.blind_sheet:export",
}


def exporter(form: str) -> Callable[..., list[Path]]:
    """The function that writes this format, and returns the files that it wrote."""
    function: Callable[..., list[Path]] = resolve_name(FORMATS[form])
    return function
