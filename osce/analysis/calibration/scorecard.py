"""Where an examiner errs, summed up from a trial."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from osce.analysis.calibration.outcomes import Outcome, outcomes_of
from osce.analysis.calibration.targets import TARGETS
from osce.core.rubric import mean_of
from osce.core.section import standard_sections
from osce.engine.attempt import Status
from osce.engine.run import Run
from osce.models.spend import Spend

MOST_EXAMPLES = 10


@dataclass(frozen=True, kw_only=True)
class Control:
    student: str
    overall: float | None
    target: str
    met: bool | None
    """None until every case has a score."""


@dataclass(frozen=True, kw_only=True)
class Tally:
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
    total: Tally
    sections: dict[str, Tally]
    kinds: dict[str, dict[str, Tally]]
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


def _tally(outcomes: Sequence[Outcome]) -> Tally:
    marked = [outcome for outcome in outcomes if outcome.mark]
    return Tally(
        answers=len(marked),
        unscored=len(outcomes) - len(marked),
        errors=sum(bool(outcome.faults) for outcome in marked),
        items_due=sum(len(outcome.answer.due) for outcome in marked if outcome.items is not None),
        missed=sum(len(outcome.missed) for outcome in marked),
        wrongly_credited=sum(len(outcome.wrongly_credited) for outcome in marked),
        points_off=mean_of(outcome.points_off for outcome in marked),
    )


def _by_kind(outcomes: Sequence[Outcome]) -> dict[str, Tally]:
    kinds = defaultdict(list)
    for outcome in outcomes:
        kinds[outcome.answer.kind].append(outcome)
    return {kind: _tally(found) for kind, found in kinds.items()}


def _worst(outcomes: Sequence[Outcome]) -> list[Example]:
    """The worst of each kind of answer, so that one failing does not crowd out the rest."""
    worst: dict[tuple[str, str], Example] = {}
    for outcome in sorted(outcomes, key=lambda outcome: -abs(outcome.points_off)):
        if outcome.faults:
            worst.setdefault((outcome.answer.section, outcome.answer.kind), _example(outcome))
    return list(worst.values())[:MOST_EXAMPLES]


def _example(outcome: Outcome) -> Example:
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
