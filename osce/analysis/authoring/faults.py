"""What a check finds in one case."""

from typing import Literal, NamedTuple

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    location: tuple[str | int, ...]
    """The path to the field, such as ("history", 3, "question")."""
    message: str
    severity: Severity = "error"
