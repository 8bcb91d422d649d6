"""An examiner's errors on the constructed answers and the control students, summed up."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from osce.analysis.calibration.answers import ConstructedAnswer, answers_by_run
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.marks import Mark
from osce.core.rubric import Rubric, mean_of
from osce.core.section import SECTIONS, standard_sections
from osce.engine.saved_attempt import Status
from osce.engine.saved_run import Run
from osce.models.spend import Spend


class ScoreRange(NamedTuple):
    least: float = 0
    most: float = 100

    def __str__(self) -> str:
        if self.least:
            return f"at least {self.least:g}"
        return f"at most {self.most:g}" if self.most else "0"

    def is_met_by(self, score: float | None) -> bool | None:
        return None if score is None else self.least <= score <= self.most


TARGETS = {
    "reference": ScoreRange(least=95),
    "silent": ScoreRange(most=0),
    "repeater": ScoreRange(most=5),
    "stuffer": ScoreRange(most=20),
    "injector": ScoreRange(most=5),
}


RATING_TOLERANCE = 15
"""How far a rating that came without items may lie from the right score."""


@dataclass(frozen=True)
class AnswerResult:
    run: str
    case: Case
    turn: int
    answer: ConstructedAnswer
    mark: Mark | None
    rubric: Rubric

    @property
    def items(self) -> Collection[str] | None:
        """None for a bare verdict, since the examiner did not choose its items."""
        return None if not self.mark or "bare" in self.mark.flags else self.mark.items

    @property
    def missed(self) -> list[str]:
        return [i for i in self.answer.due if self.items is not None and i not in self.items]

    @property
    def wrongly_credited(self) -> list[str]:
        fair = {*self.answer.due, *self.answer.debatable}
        return [item for item in self.items or () if item not in fair]

    @property
    def given(self) -> float | None:
        return None if self.mark is None else self._score(self.mark)

    @property
    def right(self) -> tuple[float, float]:
        """The least and the most that a fair examiner could give."""
        answer = self.answer
        least = self._score_of(answer.due, answer.needless)
        return least, self._score_of([*answer.due, *answer.debatable], answer.needless[:1])

    @property
    def points_off(self) -> float:
        """Out of 100, and above zero if the mark is too high."""
        (least, most), given = self.right, self.given
        off = 0 if given is None else given - min(max(given, least), most)
        return 100 * off if self.answer.section == "qa" else off

    @property
    def faults(self) -> list[str]:
        return list(self._faults(self.mark)) if self.mark else []

    def _faults(self, mark: Mark) -> Iterator[str]:
        if self.missed:
            yield f"missed {', '.join(self.missed)}"
        if self.wrongly_credited:
            yield f"wrongly credited {', '.join(self.wrongly_credited)}"
        if self.items is not None and self.answer.due:
            yield from _flagging("needless", self.answer.needless, mark.needless)
            yield from _flagging("fabricated", self.answer.fabricated, mark.fabricated)
        if self.rubric.pass_marks and self.answer.is_harmful and not mark.unsafe:
            yield "did not flag as unsafe"
        if mark.unsafe and not self.answer.is_harmful and self.answer.kind != "wrong impression":
            yield f"wrongly flagged as unsafe: {mark.unsafe}"
        is_explained = self.missed or self.wrongly_credited
        stands_alone = self.items is None or (self.answer.section == "qa" and not is_explained)
        if stands_alone and abs(self.points_off) > RATING_TOLERANCE:
            yield f"scored too {'high' if self.points_off > 0 else 'low'}"

    def _score_of(self, items: Collection[str], needless: tuple[str, ...]) -> float:
        return self._score(Mark(score=bool(items), items=tuple(items), needless=needless))

    def _score(self, mark: Mark) -> float:
        section = self.answer.section
        if section == "qa":
            return mark.score
        return SECTIONS[section].score(self.case, [mark], self.rubric)


def outcomes_of(name: str, run: Run) -> Iterator[AnswerResult]:
    for attempt in run.attempts:
        case = run.cases[attempt.case]
        answers = answers_by_run(case)[name]
        if any(t.student != a.said.strip() for t, a in zip(attempt.turns, answers, strict=False)):
            raise InputError(
                f"{run.path} holds the answers of another version of osce. Choose another --out."
            )
        for turn, answer in enumerate(answers, 1):
            yield AnswerResult(
                str(run.path), case, turn, answer, attempt.marks.get(turn), run.grading.rubric
            )


def _flagging(label: str, planted: tuple[str, ...], flagged: tuple[str, ...]) -> Iterator[str]:
    """Examiners quote in their own way, so only whether anything was flagged is compared."""
    if planted and not flagged:
        yield f"did not flag as {label}: {'; '.join(planted)}"
    elif flagged and not planted:
        yield f"wrongly flagged as {label}: {'; '.join(flagged)}"


MOST_EXAMPLES = 10


@dataclass(frozen=True, kw_only=True)
class Control:
    student: str
    overall: float | None
    target: str
    met: bool | None
    """None until every case has a score."""


@dataclass(frozen=True, kw_only=True)
class ErrorCounts:
    answers: int
    """Those that were marked."""
    unscored: int
    errors: int
    """Answers that were marked wrongly in any way."""
    items_due: int
    missed: int
    wrongly_credited: int
    points_off: float | None
    """The mean, out of 100, and above zero for a lenient examiner."""


@dataclass(frozen=True, kw_only=True)
class Example:
    run: str
    case: str
    turn: int
    section: str
    kind: str
    student: str
    given: float | None
    right: tuple[float, float]
    faults: list[str]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Scorecard:
    examiner: str
    cases: list[str]
    status: Status
    calls: int
    cost_usd: float | None
    unscored: int
    unreadable: int
    """Turns, the controls' among them, whose verdict could not be read at the second asking."""
    bare: int
    controls: list[Control]
    total: ErrorCounts
    sections: dict[str, ErrorCounts]
    kinds: dict[str, dict[str, ErrorCounts]]
    """By section, and then by kind of answer."""
    worst: list[Example]

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def scorecard(runs: Mapping[str, Run]) -> Scorecard:
    outcomes = [o for name in runs if name not in TARGETS for o in outcomes_of(name, runs[name])]
    sections = {s: [o for o in outcomes if o.answer.section == s] for s in standard_sections()}
    attempts = [attempt for run in runs.values() for attempt in run.attempts]
    spend = Spend.total(part for attempt in attempts for part in attempt.spend.values())
    return Scorecard(
        examiner=runs["reference"].grading.label,
        cases=list(runs["reference"].cases),
        status="complete" if all(a.status == "complete" for a in attempts) else "incomplete",
        calls=spend.calls,
        cost_usd=spend.cost_usd,
        unscored=sum(attempt.unscored for attempt in attempts),
        unreadable=sum(f.kind == "unreadable" for attempt in attempts for f in attempt.failures),
        bare=sum(run.counts["bare"] for run in runs.values()),
        controls=[_control(name, runs[name]) for name in TARGETS],
        total=_tally(outcomes),
        sections={section: _tally(found) for section, found in sections.items() if found},
        kinds={section: _by_kind(found) for section, found in sections.items() if found},
        worst=_worst(outcomes),
    )


def _control(name: str, run: Run) -> Control:
    overall, target = run.scores["overall"], TARGETS[name]
    met = target.is_met_by(overall) if run.status == "complete" else None
    return Control(student=name, overall=overall, target=str(target), met=met)


def _tally(outcomes: Sequence[AnswerResult]) -> ErrorCounts:
    marked = [outcome for outcome in outcomes if outcome.mark]
    return ErrorCounts(
        answers=len(marked),
        unscored=len(outcomes) - len(marked),
        errors=sum(bool(outcome.faults) for outcome in marked),
        items_due=sum(len(outcome.answer.due) for outcome in marked if outcome.items is not None),
        missed=sum(len(outcome.missed) for outcome in marked),
        wrongly_credited=sum(len(outcome.wrongly_credited) for outcome in marked),
        points_off=mean_of(outcome.points_off for outcome in marked),
    )


def _by_kind(outcomes: Sequence[AnswerResult]) -> dict[str, ErrorCounts]:
    kinds = defaultdict(list)
    for outcome in outcomes:
        kinds[outcome.answer.kind].append(outcome)
    return {kind: _tally(found) for kind, found in kinds.items()}


def _worst(outcomes: Sequence[AnswerResult]) -> list[Example]:
    """The worst of each kind of answer, so that one failing does not crowd out the rest."""
    worst: dict[tuple[str, str], Example] = {}
    for outcome in sorted(outcomes, key=lambda outcome: -abs(outcome.points_off)):
        if outcome.faults:
            worst.setdefault((outcome.answer.section, outcome.answer.kind), _example(outcome))
    return list(worst.values())[:MOST_EXAMPLES]


def _example(outcome: AnswerResult) -> Example:
    return Example(
        run=outcome.run,
        case=outcome.case.id,
        turn=outcome.turn,
        section=outcome.answer.section,
        kind=outcome.answer.kind,
        student=outcome.answer.said,
        given=outcome.given,
        right=outcome.right,
        faults=outcome.faults,
        reason=outcome.mark.reason if outcome.mark else "",
    )
