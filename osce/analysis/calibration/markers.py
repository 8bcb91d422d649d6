"""Everyone who has marked some runs, and which of them are worth comparing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from osce.analysis.calibration.entries import Entry
from osce.analysis.calibration.returned import Marks
from osce.engine.journal.manifest import Grading
from osce.engine.run import Run


@dataclass(frozen=True)
class Marker:
    name: str
    kind: Literal["person", "examiner", "member"]
    panel: str = ""
    """For a member, the grading that its panel gave."""
    marks: Marks = field(default_factory=dict, compare=False, repr=False)
    on_paper: bool = False
    """Whether the marks come from a sheet, where a row has a score or items but never both."""


def sheet_markers(returned: Mapping[str, Marks]) -> list[Marker]:
    return [Marker(name, "person", marks=marks, on_paper=True) for name, marks in returned.items()]


def stored_markers(
    gradings: Iterable[tuple[Run, Grading]], entries: Mapping[str, Entry]
) -> list[Marker]:
    """Gradings of one name are one marker across the runs."""
    markers: dict[Marker, Marks] = {}
    for run, grading in gradings:
        marker = Marker(grading.name, "person" if grading.by_people else "examiner")
        for entry in entries.values():
            if entry.run.path == run.path and (mark := entry.marks.get(grading.name)):
                markers.setdefault(marker, {})[entry.id] = mark
                for name, own in mark.panel.items():
                    markers.setdefault(Marker(name, "member", grading.name), {})[entry.id] = own
    return [Marker(m.name, m.kind, m.panel, marks) for m, marks in markers.items()]


def pairings(markers: Sequence[Marker]) -> Iterator[tuple[Marker, Marker]]:
    """Examiners against people come first. A panel's members meet only each other."""
    people, examiners, members = (
        [marker for marker in markers if marker.kind == kind]
        for kind in ("person", "examiner", "member")
    )
    yield from ((examiner, person) for examiner in examiners for person in people)
    yield from combinations(people, 2)
    yield from combinations(examiners, 2)
    yield from (pair for pair in combinations(members, 2) if pair[0].panel == pair[1].panel)
