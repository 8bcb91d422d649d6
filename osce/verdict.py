"""What an examiner says of one turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Verdict:
    score: float
    """0 or 1 in the history; elsewhere a global rating from 0 to 100."""
    reason: str = ""
    items: tuple[str, ...] | None = None
    """The checklist ids that were met. None if the verdict did not say; () if none were."""
    quotes: Mapping[str, str] = field(default_factory=dict)
    """For an item, the student's words that earned it."""
    needless: tuple[str, ...] = ()
    """The student's words for each needless maneuver."""
    fabricated: tuple[str, ...] = ()
    """The student's words for each finding that the encounter does not support."""


def max_score(section: str) -> int:
    return 1 if section == "qa" else 100
