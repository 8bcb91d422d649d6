"""How a circuit stands: each candidate's result, and each station's difficulty."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from osce.core.outcome import Outcome
from osce.core.rubric import mean_of
from osce.core.text import printable
from osce.engine.presentation.labels import title
from osce.engine.presentation.result import HEADLINES, Decision, decision_of
from osce.engine.presentation.transcript import Missed
from osce.web.attempt import BrowserAttempt
from osce.web.attempt_index import AttemptIndex
from osce.web.circuit import Circuit, CircuitCandidate
from osce.web.run_index import AttemptOverview, RunIndex

Rows = Iterator[dict[str, object]]


@dataclass(frozen=True)
class StationResult:
    """One candidate at one station."""

    candidate: CircuitCandidate
    station: int
    attempt: BrowserAttempt | None = None
    result: AttemptOverview | None = None
    """None until it is finished, and if it is damaged."""
    is_absent: bool = False
    """Whether the results were released without it."""

    @property
    def outcome(self) -> Outcome:
        return (self.result and self.result.outcome) or Outcome()

    @property
    def overall(self) -> float | None:
        return self.result.scores["overall"] if self.result else 0 if self.is_absent else None

    @property
    def decision(self) -> Decision:
        return "failed" if self.is_absent else decision_of(self.outcome)

    @property
    def is_open(self) -> bool:
        return bool(self.attempt and not self.attempt.is_finished)

    @property
    def is_unread(self) -> bool:
        """Whether it has a plan that nobody has judged for safety."""
        outcome = self.outcome
        return bool(self.result) and outcome.safety == "not_judged" and not outcome.lacks_plan


@dataclass(frozen=True)
class CandidateResult:
    """One candidate's whole circuit."""

    circuit: Circuit
    candidate: CircuitCandidate
    entries: Sequence[StationResult]

    @property
    def mean(self) -> float | None:
        scores = [entry.overall for entry in self.entries]
        return None if None in scores else mean_of(scores)

    @property
    def decision(self) -> Decision:
        rule, needed = self.circuit.file.rule, self.circuit.needed
        counts = Counter(entry.decision for entry in self.entries)
        all_must_be_safe = not rule.allow_unsafe
        if all_must_be_safe and any(entry.outcome.unsafe_acts for entry in self.entries):
            return "failed"
        if len(self.entries) - counts["failed"] < needed:
            return "failed"
        if self.mean is None or counts["passed"] + counts["provisional"] < needed:
            return "undecided"
        if self.mean < rule.mean:
            return "failed"
        # A plan that is found unsafe scores 0, so an unread one puts the mean in doubt too.
        is_in_doubt = any(entry.is_unread for entry in self.entries)
        if counts["passed"] < needed or (is_in_doubt and (all_must_be_safe or rule.mean)):
            return "provisional"
        return "passed"


@dataclass(frozen=True)
class Difficulty:
    """Of one station, over those who have finished it."""

    number: int
    title: str
    entries: Sequence[StationResult]

    @property
    def mean(self) -> float | None:
        return mean_of(entry.overall for entry in self.entries)

    @property
    def passes(self) -> int:
        """With the provisional ones."""
        return sum(entry.decision in ("passed", "provisional") for entry in self.entries)

    @property
    def missed(self) -> list[tuple[Missed, int]]:
        """The most missed first, and of those the critical."""
        counts = Counter(item for e in self.entries if e.result for item in e.result.missed)
        return sorted(counts.items(), key=lambda pair: (-pair[1], not pair[0].critical))


class CircuitResults:
    """It reads many files, so use it in a thread."""

    def __init__(self, circuit: Circuit, attempts: AttemptIndex, run_index: RunIndex) -> None:
        self.circuit, self._attempts, self._run_index = circuit, attempts, run_index

    def standing_of(self, candidate: CircuitCandidate) -> CandidateResult:
        own = self._attempts.by_case(candidate.owner)
        entries = [
            self._entry(candidate, number, own.get(case))
            for number, case in enumerate(self.circuit.file.cases, 1)
        ]
        return CandidateResult(self.circuit, candidate, entries)

    @cached_property
    def standings(self) -> list[CandidateResult]:
        return list(map(self.standing_of, self.circuit.candidates))

    @cached_property
    def entries(self) -> list[StationResult]:
        return [entry for standing in self.standings for entry in standing.entries]

    @cached_property
    def stations(self) -> list[Difficulty]:
        done = [entry for entry in self.entries if entry.result]
        return [
            Difficulty(n, self._attempts.cases[case].title, [e for e in done if e.station == n])
            for n, case in enumerate(self.circuit.file.cases, 1)
        ]

    @property
    def unread(self) -> list[StationResult]:
        """First those on which a pass depends, a station at a time."""
        queue = [(s.decision == "failed", e) for s in self.standings for e in s.entries]
        queue.sort(key=lambda pair: (pair[0], pair[1].station))
        return [entry for _, entry in queue if entry.is_unread]

    @property
    def unlisted(self) -> int:
        """How many attempts belong to nobody on the list, as after a name was corrected."""
        return sum(a.info.owner not in self.circuit.by_owner for a in self._attempts.everyone)

    def _entry(
        self, candidate: CircuitCandidate, number: int, attempt: BrowserAttempt | None
    ) -> StationResult:
        if attempt is None:
            return StationResult(candidate, number, is_absent=self.circuit.is_released)
        summary = self._run_index.at(attempt.folder.path).summary if attempt.is_finished else None
        return StationResult(candidate, number, attempt, summary.attempts[0] if summary else None)


def workbook(results: CircuitResults) -> bytes:
    """All text is stored as text, so that `007` keeps its zeros and `=1` is no formula."""
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for name, rows_of in _SHEETS.items():
        sheet, rows = book.create_sheet(name), list(rows_of(results))
        columns = list(dict.fromkeys(column for row in rows for column in row))
        sheet.append(columns)
        for row in rows:
            sheet.append([_cell_value(row.get(column)) for column in columns])
        for cells in sheet.iter_cols():
            longest = max(len(str(cell.value or "")) for cell in cells)
            sheet.column_dimensions[cells[0].column_letter].width = min(60, longest + 2)
            for cell in (cell for cell in cells if isinstance(cell.value, str)):
                cell.data_type = "s"
        sheet.freeze_panes = "A2"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _cell_value(value: object) -> object:
    if isinstance(value, str):
        return printable(value).replace("\ufffe", "").replace("\uffff", "")  # XML has neither.
    return round(value, 2) if isinstance(value, float) else value


def _who(candidate: CircuitCandidate) -> dict[str, object]:
    return {"Name": candidate.name, "Id": candidate.id}


def _candidate_rows(results: CircuitResults) -> Rows:
    for standing in results.standings:
        row = _who(standing.candidate) | {"Result": HEADLINES[standing.decision]}
        row["Mean"] = standing.mean
        row["Unsafe acts"] = sum(len(entry.outcome.unsafe_acts) for entry in standing.entries)
        for entry in standing.entries:
            row[f"Station {entry.station}"] = entry.overall
            verdict = HEADLINES[entry.decision] if entry.attempt else "Not sat"
            row[f"Station {entry.station} result"] = verdict
        yield row


def _attempt_rows(results: CircuitResults) -> Rows:
    for entry in results.entries:
        if entry.attempt and entry.result:
            info, outcome = entry.attempt.info, entry.outcome
            yield _who(entry.candidate) | {
                "Station": entry.station,
                "Result": HEADLINES[entry.decision],
                "Safety": title(outcome.safety),
                **{title(name): score for name, score in entry.result.scores.items()},
                "Unsafe words": "\n".join(act.words for act in outcome.unsafe_acts),
                "Critical omissions": "\n".join(point.text for point in outcome.omissions or ()),
                "Timed out": info.timed_out,
                "Ended early": info.given_up,
                "Reviews": "\n".join(map(str, info.reviews)),
                "Run": entry.attempt.folder.path.name,
            }


def _station_rows(results: CircuitResults) -> Rows:
    for each in results.stations:
        figures = {"Sat": len(each.entries), "Passed": each.passes, "Mean": each.mean}
        yield {"Station": each.number, "Title": each.title, **figures}


def _missed_rows(results: CircuitResults) -> Rows:
    for each in results.stations:
        for item, count in each.missed:
            named = {"Section": title(item.section), "Item": item.text, "Critical": item.critical}
            yield {"Station": each.number, **named, "Missed by": count, "Of": len(each.entries)}


_SHEETS = {
    "Candidates": _candidate_rows,
    "Attempts": _attempt_rows,
    "Stations": _station_rows,
    "Missed items": _missed_rows,
}
