"""All that the marks of some runs say about their examiners."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from osce.analysis.calibration.agreement import Pairing, compare_markers
from osce.analysis.calibration.entries import entries_of
from osce.analysis.calibration.markers import pairings, sheet_markers, stored_markers
from osce.analysis.calibration.ranking import Ranking, rankings
from osce.analysis.calibration.returned import read_marks
from osce.core.errors import InputError
from osce.engine.run import Run


@dataclass(frozen=True, kw_only=True)
class Concordance:
    runs: list[str]
    figure: Literal["score", "rating"]
    comparisons: list[Pairing]
    rankings: list[Ranking]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def concordance(
    runs: Sequence[Run], sheets: Sequence[str | Path] = (), rating: bool = False
) -> Concordance:
    """Sheets meet each run's chosen grading. Without one, all stored gradings meet each other."""
    distinct = list({run.path.resolve(): run for run in runs}.values())
    entries = entries_of(distinct)
    if sheets:
        markers = stored_markers(((run, run.grading) for run in runs), entries)
        markers = [marker for marker in markers if marker.kind != "member"]
        markers += sheet_markers(read_marks(sheets, entries))
    else:
        stored = ((run, grading) for run in distinct for grading in run.folder.gradings())
        markers = stored_markers(stored, entries)
    compared = (compare_markers(*pair, entries, rating) for pair in pairings(markers))
    comparisons = list(filter(None, compared))
    if not comparisons:
        raise InputError(
            "No turn has two marks to compare. Add an examiner's with `osce regrade`, or people's "
            "with --marks, on a sheet from `osce export --format blind`."
        )
    return Concordance(
        runs=[str(run.path) for run in distinct],
        figure="rating" if rating else "score",
        comparisons=comparisons,
        rankings=rankings(distinct),
    )
