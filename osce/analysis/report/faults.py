"""What went wrong in runs: critical items missed, findings made up, and marks that failed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from osce.analysis.report.reported_run import ReportedRun
from osce.core.marks import Mark
from osce.core.text import counted
from osce.engine.presentation import describe_unscored
from osce.engine.presentation.labels import describe_count
from osce.engine.presentation.transcript import MarkedTurn, Transcript, case_heading
from osce.engine.saved_run import Run


class CriticalMiss(NamedTuple):
    case: str
    section: str
    text: str
    why: str
    missed_by: dict[ReportedRun, str]
    """The anchor of each run's first attempt that missed it."""


class Quoted(NamedTuple):
    """A student's words in one attempt, which the examiner objected to."""

    entry: ReportedRun
    anchor: str
    case: str
    words: list[str]


class MissCount(NamedTuple):
    attempts: int
    """Those in which a miss could be seen: with a scored section that was marked by items."""
    with_a_miss: int
    misses: int
    fabricated: int


def critical_misses(entries: Sequence[ReportedRun]) -> list[CriticalMiss]:
    """Those that most runs missed come first. Controls miss on purpose, so they count least."""
    found: dict[tuple[str, str, str], CriticalMiss] = {}
    for entry in entries:
        for anchor, transcript in entry.transcripts.items():
            for item in transcript.critical_misses:
                key = (case_heading(entry.run, transcript.attempt.case), item.section, item.text)
                miss = found.setdefault(key, CriticalMiss(*key, item.why, {}))
                miss.missed_by.setdefault(entry, anchor)
    return sorted(found.values(), key=_weight, reverse=True)


def quoted(
    entries: Sequence[ReportedRun], words_of: Callable[[Mark], Iterable[str]]
) -> list[Quoted]:
    return [
        Quoted(entry, anchor, transcript.heading, words)
        for entry in sorted(entries, key=lambda entry: entry.kind == "control")
        for anchor, transcript in entry.transcripts.items()
        if (words := [w for t in transcript.turns if t.mark for w in words_of(t.mark) if w])
    ]


def tally(entry: ReportedRun) -> MissCount:
    misses = [
        len(transcript.critical_misses)
        for transcript in entry.transcripts.values()
        if any(_is_itemized(marked, transcript) for marked in transcript.turns) or transcript.missed
    ]
    return MissCount(
        len(misses), sum(map(bool, misses)), sum(misses), entry.run.counts["fabricated"]
    )


def irregularities(entry: ReportedRun) -> list[str]:
    """Fabricated findings are left out, since they have a table of their own."""
    counts = (describe_count(*each) for each in entry.run.counts.items() if each[0] != "fabricated")
    return [*_gaps(entry.run), *entry.summary.irregularities, *counts]


def _gaps(run: Run) -> Iterator[str]:
    if incomplete := sum(attempt.status == "incomplete" for attempt in run.attempts):
        yield f"{incomplete:,} of {counted(len(run.attempts), 'attempt')} incomplete"
    if run.unscored:
        yield describe_unscored(run, "turn", "unscored")


def _weight(miss: CriticalMiss) -> tuple[int, int]:
    return sum(entry.kind != "control" for entry in miss.missed_by), len(miss.missed_by)


def _is_itemized(marked: MarkedTurn, transcript: Transcript) -> bool:
    is_scored = transcript.attempt.scores.get(marked.turn.section) is not None
    return is_scored and marked.mark is not None and marked.mark.items is not None
