"""Runs in order of their headline score."""

from collections.abc import Sequence
from typing import Any

from osce.results.run import Run


def leaderboard(runs: Sequence[Run]) -> list[dict[str, Any]]:
    """A JSON-ready row for each run."""
    rows = [_row(run) for run in runs]
    return sorted(rows, key=lambda row: (row["protocol"], row["bank"], -(row["score"] or 0)))


def _row(run: Run) -> dict[str, Any]:
    summary = run.to_dict()
    del summary["attempts"]
    headline = run.protocol.headline
    place = {"name": summary["student"], "headline": headline, "score": run.scores[headline]}
    return place | summary["intervals"][headline] | summary
