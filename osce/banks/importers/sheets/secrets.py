"""Tells a line of the key from the lines that it has strayed among."""

import re

from osce.banks.importers.sheets.differential import is_key_heading
from osce.banks.importers.sheets.exam import is_maneuver
from osce.banks.importers.sheets.lines import Line, unwrapped
from osce.core.text import words

_RUN = 6
_ACTING = re.compile(r"\b(?:pretend|exhibit|show|act|simulate|wince|you|your)\b", re.IGNORECASE)


class Secrets:
    def __init__(self, key_text: str, diagnoses: list[str]) -> None:
        self._names = {tuple(words(name)) for name in diagnoses}
        self._runs = set(_runs(key_text))

    def hold(self, line: Line) -> bool:
        """Whether the line looks like the key, repeats it, or is headed by a diagnosis."""
        runs = _runs(line.text)
        is_copied = sum(run in self._runs for run in runs) > len(runs) / 2
        is_named = tuple(words(line.labelled[0] or line.text)) in self._names
        return is_copied or is_named or _looks_like_key(line)

    def sift(self, lines: list[Line], strays: list[Line]) -> list[Line]:
        """The lines that are not the key's. A heading of the key takes its paragraph with it."""
        kept: list[Line] = []
        is_key = False
        for line in unwrapped(lines):
            is_heading = _looks_like_key(line) and (is_key_heading(line) or line.text[-1] == ":")
            is_key = is_heading or (is_key and not line.after_gap and not _ACTING.search(line.text))
            (strays if is_key or self.hold(line) else kept).append(line)
        return kept


def _looks_like_key(line: Line) -> bool:
    """`Abdominal exam: pretend that it hurts` is an acting note."""
    return (is_key_heading(line) or is_maneuver(line)) and not _ACTING.search(line.text)


def _runs(text: str) -> list[tuple[str, ...]]:
    found = words(text)
    return [tuple(found[start : start + _RUN]) for start in range(len(found) - _RUN + 1)]
