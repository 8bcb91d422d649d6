"""How well the markers of some runs agree, and whether the runs' order depends on the examiner."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from osce.analysis.calibration.blind_sheet import (
    BlindTurn,
    Marks,
    SafetyOnly,
    entries_of,
    read_marks,
)
from osce.analysis.comparison.case_identity import case_keys, grouped
from osce.analysis.comparison.conditions import named
from osce.core import stats
from osce.core.errors import InputError
from osce.core.section import SECTIONS
from osce.core.stats.agreement import Agreement, Statistic, agreement
from osce.core.stats.estimates import unit_means
from osce.engine.journal.manifest import Grading
from osce.engine.saved_run import Run


@dataclass(frozen=True)
class Marker:
    name: str
    kind: Literal["person", "examiner", "member"]
    panel: str = ""
    """For a member, the grading that its panel gave."""
    marks: Marks = field(default_factory=dict, compare=False, repr=False)
    on_paper: bool = False
    """Whether the marks come from a sheet, where a row has a score or items but never both."""


def stored_markers(
    gradings: Iterable[tuple[Run, Grading]], entries: Mapping[str, BlindTurn]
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


BAND_WIDTH = 20
MOST_DISAGREEMENTS = 10
_ROUNDING = 1e-6


@dataclass(frozen=True, kw_only=True)
class TwiceMarkedTurn:
    """One turn, as both markers marked it."""

    row: str
    run: str
    case: str
    repeat: int
    turn: int
    section: str
    student: str
    scores: tuple[float, float]
    reasons: tuple[str, str]

    @property
    def gap(self) -> float:
        """Out of 100."""
        return abs(self.scores[0] - self.scores[1]) * (100 / SECTIONS[self.section].max_score)


@dataclass(frozen=True, kw_only=True)
class SectionAgreement:
    turns: int
    cases: int
    difference: float
    """The first marker's mean less the second's, out of 100."""
    agreement: Statistic
    kappa: Statistic
    pearson: Statistic
    kendall: Statistic


@dataclass(frozen=True, kw_only=True)
class SafetyAgreement:
    """The turns that the second marker called unsafe or safe, and how many the first flagged."""

    unsafe: int
    unsafe_flagged: int
    safe: int
    safe_flagged: int
    not_judged: int
    """By the first marker, of all those turns."""


@dataclass(frozen=True, kw_only=True)
class Pairing:
    first: str
    second: str
    panel: str | None
    """The panel on which both sat."""
    unpaired: int
    """Turns that the second marker marked and the first did not."""
    sections: dict[str, SectionAgreement]
    worst: list[TwiceMarkedTurn]
    safety: SafetyAgreement | None


def compare_markers(
    first: Marker, second: Marker, entries: Mapping[str, BlindTurn], rating: bool
) -> Pairing | None:
    """None if they marked no turn in common."""
    ours, theirs = (_figures(marker, entries, rating) for marker in (first, second))
    both = [
        _marked(entry, (ours[row], theirs[row]), first, second)
        for row, entry in entries.items()
        if row in ours and row in theirs
    ]
    safety = _safety(first, second)
    if not (both or safety):
        return None
    sections = {s.name: [marked for marked in both if marked.section == s.name] for s in SECTIONS}
    return Pairing(
        first=first.name,
        second=second.name,
        panel=first.panel or None,
        unpaired=len(theirs) - len(both),
        sections={section: _agreement(found) for section, found in sections.items() if found},
        worst=_worst(list(sections.values())),
        safety=safety,
    )


def band(score: float) -> float:
    """0 for under 20, 1 for under 40, and so on to 4 for 80 or more."""
    return min((score + _ROUNDING) // BAND_WIDTH, 100 // BAND_WIDTH - 1)


def _figures(marker: Marker, entries: Mapping[str, BlindTurn], rating: bool) -> dict[str, float]:
    """On a sheet, items stand in for a missing score whichever figure is compared."""
    by_rating = rating and not marker.on_paper
    scored = {row: mark for row, mark in marker.marks.items() if not isinstance(mark, SafetyOnly)}
    return {row: entries[row].figure(mark, by_rating) for row, mark in scored.items()}


def _safety(first: Marker, second: Marker) -> SafetyAgreement | None:
    pairs = [
        (first.marks[row].safety, mark.safety)
        for row, mark in second.marks.items()
        if row in first.marks and mark.safety != "not_judged"
    ]
    if not pairs:
        return None
    ours, theirs = zip(*pairs, strict=True)
    return SafetyAgreement(
        unsafe=theirs.count("unsafe"),
        unsafe_flagged=pairs.count(("unsafe", "unsafe")),
        safe=theirs.count("safe"),
        safe_flagged=pairs.count(("unsafe", "safe")),
        not_judged=ours.count("not_judged"),
    )


def _marked(
    entry: BlindTurn, scores: tuple[float, float], first: Marker, second: Marker
) -> TwiceMarkedTurn:
    return TwiceMarkedTurn(
        row=entry.id,
        run=str(entry.run.path),
        case=entry.attempt.case,
        repeat=entry.attempt.repeat,
        turn=entry.turn.number,
        section=entry.turn.section,
        student=entry.turn.student,
        scores=scores,
        reasons=(first.marks[entry.id].reason, second.marks[entry.id].reason),
    )


def _agreement(turns: Sequence[TwiceMarkedTurn]) -> SectionAgreement:
    top = SECTIONS[turns[0].section].max_score
    exact = _statistics(turns, float)
    banded = exact if top == 1 else _statistics(turns, band)
    return SectionAgreement(
        turns=exact.pairs,
        cases=exact.units,
        difference=fmean(t.scores[0] - t.scores[1] for t in turns) * (100 / top),
        agreement=banded.percent,
        kappa=banded.kappa,
        pearson=exact.pearson,
        kendall=exact.kendall,
    )


def _statistics(turns: Sequence[TwiceMarkedTurn], scale: Callable[[float], float]) -> Agreement:
    by_case = defaultdict(list)
    for turn in turns:
        by_case[turn.case].append((scale(turn.scores[0]), scale(turn.scores[1])))
    return agreement(by_case)


def _worst(sections: Sequence[Sequence[TwiceMarkedTurn]]) -> list[TwiceMarkedTurn]:
    """The sections take turns, since every disagreement in the history is as wide as can be."""
    ranked = [
        (place, -marked.gap, marked)
        for turns in sections
        for place, marked in enumerate(sorted(turns, key=lambda marked: -marked.gap))
        if marked.gap >= 1
    ]
    chosen = sorted(ranked, key=lambda each: each[:2])[:MOST_DISAGREEMENTS]
    return sorted((marked for *_, marked in chosen), key=lambda marked: -marked.gap)


_NO_DIFFERENCE = 1e-9

Table = dict[str, dict[str, float]]
"""By run, and then by case."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """Two runs whose order depends on the examiner."""

    runs: tuple[str, str]
    differences: tuple[float, float]
    """The first run's score less the second's, under each examiner."""
    beyond_chance: bool
    """Whether either examiner declares a winner, as `osce compare` does."""


@dataclass(frozen=True, kw_only=True)
class Ranking:
    examiners: tuple[str, str]
    cases: int
    """Those that both examiners scored in every run."""
    scores: dict[str, tuple[float, float]]
    """Each run's `overall` under each examiner, the first examiner's best run first."""
    kendall: float | None
    survives: bool
    changes: list[Change]


def rankings(runs: Sequence[Run]) -> list[Ranking]:
    """One for each two examiners that both marked two or more runs of a protocol and rubric."""
    found = []
    for alike in grouped(
        runs, lambda a, b: (a.exam, a.manifest.rubric) == (b.exam, b.manifest.rubric)
    ):
        tables = _tables(alike)
        found += [_ranking(pair, tables) for pair in combinations(tables, 2)]
    return list(filter(None, found))


def _tables(runs: Sequence[Run]) -> dict[str, Table]:
    tables: dict[str, Table] = {}
    keys = case_keys([run.manifest for run in runs])
    for (name, run), key in zip(named(runs).items(), keys, strict=True):
        for grading in run.folder.gradings() if len(runs) > 1 else ():
            graded = run if grading.name == run.grading.name else Run(run.folder, grading.name)
            if means := unit_means(graded.by_case(run.exam.headline)):
                tables.setdefault(grading.name, {})[name] = {key[c]: means[c] for c in means}
    return tables


def _ranking(examiners: tuple[str, str], tables: Mapping[str, Table]) -> Ranking | None:
    first, second = (tables[examiner] for examiner in examiners)
    runs = [run for run in first if run in second]
    scored = [set(table[run]) for table in (first, second) for run in runs]
    if len(runs) < 2 or not (cases := sorted(set.intersection(*scored))):
        return None
    first, second = (
        {r: {c: table[r][c] for c in cases} for r in runs} for table in (first, second)
    )
    means = {run: (fmean(first[run].values()), fmean(second[run].values())) for run in runs}
    scores = dict(sorted(means.items(), key=lambda each: each[1], reverse=True))
    changes = list(_changes(scores, _decided(first) | _decided(second)))
    return Ranking(
        examiners=examiners,
        cases=len(cases),
        scores=scores,
        kendall=agreement({"runs": list(scores.values())}, resamples=1).kendall.value,
        survives=not changes,
        changes=changes,
    )


def _decided(table: Table) -> set[frozenset[str]]:
    systems = {run: {case: [score] for case, score in table[run].items()} for run in table}
    top = max(100, *(score for scores in table.values() for score in scores.values()))
    tests = stats.compare(systems, bounds=(0, top))
    return {frozenset((test.first, test.second)) for test in tests if test.winner}


def _changes(
    scores: Mapping[str, tuple[float, float]], decided: set[frozenset[str]]
) -> Iterator[Change]:
    for one, other in combinations(scores, 2):
        before, after = (scores[one][n] - scores[other][n] for n in (0, 1))
        if _sign(before) != _sign(after):
            is_decided = frozenset((one, other)) in decided
            yield Change(runs=(one, other), differences=(before, after), beyond_chance=is_decided)


def _sign(difference: float) -> int:
    return (difference > _NO_DIFFERENCE) - (difference < -_NO_DIFFERENCE)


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
    distinct = list({run.attempts[0].journal_path.resolve(): run for run in runs}.values())
    entries = entries_of(distinct)
    if sheets:
        markers = stored_markers(((run, run.grading) for run in runs), entries)
        markers = [marker for marker in markers if marker.kind != "member"]
        returned = read_marks(sheets, entries).items()
        markers += [Marker(name, "person", marks=marks, on_paper=True) for name, marks in returned]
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
