"""What earlier work has cost, as a cap counts it."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from osce.journal.file import read_journal
from osce.text import counted


class Bill(NamedTuple):
    dollars: float = 0
    unpriced_calls: int = 0

    @property
    def warnings(self) -> tuple[str, ...]:
        calls = counted(self.unpriced_calls, "earlier call")
        warning = f"The cost of {calls} is unknown, so the cap counts only the rest."
        return (warning,) if self.unpriced_calls else ()


def bill_of(journals: Iterable[Path], gradings: Collection[str] | None = None) -> Bill:
    """Of all calls, or of those for some gradings. An encounter's calls have the grading ""."""
    dollars, unpriced = 0.0, 0
    for path in journals:
        for call in read_journal(path).calls:
            if gradings is None or call.scope.grading in gradings:
                dollars += call.reply.cost_usd or 0
                unpriced += call.reply.cost_usd is None
    return Bill(dollars, unpriced)
