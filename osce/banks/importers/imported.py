"""What every importer returns."""

from collections.abc import Callable
from typing import NamedTuple

from osce.core.case import Case

Locate = Callable[[tuple[str | int, ...]], str]
"""Gives `file:line` for a place in a document."""


class Imported(NamedTuple):
    case: Case
    where: str
    """The file, with the line where one applies."""
    warnings: tuple[str, ...] = ()
    locate: Locate | None = None
    """For a field of the case, where the file's layout allows it."""
