"""What every importer returns."""

from typing import NamedTuple

from osce.case import Case


class Imported(NamedTuple):
    case: Case
    where: str
    """The file, with the line where one applies."""
    warnings: tuple[str, ...] = ()
