"""Fills the report's templates."""

from collections.abc import Sequence
from html import escape

from osce.comparison.leaderboard import leaderboard
from osce.results.run import Run
from osce.results.wording import shown


def render_report(runs: Sequence[Run]) -> str:
    rows = (f"<tr><th>{escape(r['name'])}<td>{shown(r['score'])}" for r in leaderboard(runs))
    return f"<!doctype html><meta charset=utf-8><title>osce report</title><table>{''.join(rows)}"
