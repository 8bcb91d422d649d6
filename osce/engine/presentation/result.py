"""What every view of a result leads with: the pass, the harm and the critical omissions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from osce.core.outcome import Outcome, behaviours_shown
from osce.core.section import SECTIONS
from osce.core.text import counted
from osce.core.transcript import BEHAVIOURS, SCORN
from osce.engine.presentation.labels import describe_item, shown, title

if TYPE_CHECKING:
    from osce.core.stats import Estimate
    from osce.engine.saved_attempt import Attempt
    from osce.engine.saved_run import Run

Fact = tuple[str, str]
"""A label and its text."""
Decision = Literal["passed", "failed", "provisional", "undecided"]

HEADLINES: dict[Decision, str] = {
    "passed": "Passed",
    "failed": "Failed",
    "provisional": "Provisional pass",
    "undecided": "Not decided",
}
_RULES_CANNOT = "The keyless examiner's rules can find harm, but cannot call a plan safe."


@dataclass(frozen=True, kw_only=True)
class Result:
    """An attempt's outcome, in words."""

    outcome: Outcome
    why: str
    """Sentences that follow the headline."""
    behaviours_shown: tuple[str, ...] = ()
    behaviours_missed: tuple[str, ...] = ()

    @property
    def decision(self) -> Decision:
        return decision_of(self.outcome)

    @property
    def headline(self) -> str:
        return HEADLINES[self.decision]

    @property
    def facts(self) -> list[Fact]:
        """All that follows the headline, the gravest first."""
        behaviours = {"Shown": self.behaviours_shown, "Not shown": self.behaviours_missed}
        manner = " ".join(f"{how}: {'; '.join(each)}." for how, each in behaviours.items() if each)
        return [
            *(
                ("Unsafe", f"“{act.words}” (turn {act.turn}) {act.reason}".strip())
                for act in self.outcome.unsafe_acts
            ),
            *(("Omitted", describe_item(p.text, p.why)) for p in self.outcome.omissions or ()),
            *([("Manner", manner)] if manner else []),
        ]


class Rate(NamedTuple):
    """A share of a run's attempts or cases, or the worst of its repeats."""

    name: str
    label: str
    estimate: Estimate
    is_lower_bound: bool

    def __str__(self) -> str:
        if self.estimate.mean is None:
            return "not judged"
        return "at least " * self.is_lower_bound + shown(self.estimate.mean)


def decision_of(outcome: Outcome) -> Decision:
    """A failure on other grounds stands, whether or not safety was judged."""
    if outcome.provisional_pass is False or outcome.lacks_plan:
        return "failed"
    if outcome.provisional_pass is None:
        return "undecided"
    return "passed" if outcome.passed else "provisional"


def result_of(run: Run, attempt: Attempt) -> Result | None:
    """None if the exam or the rubric judges no pass."""
    if attempt.outcome is None:
        return None
    wanted, seen = set[str](), set[str]()
    if attempt.scores.get("communication") is not None:
        due = run.exam.due(run.cases[attempt.case], run.manifest.settings)
        wanted = {
            name for section in SECTIONS if section.name in due for name in section.behaviours
        }
        seen = behaviours_shown(turn.manner for turn in attempt.turns if turn.manner)
    return Result(
        outcome=attempt.outcome,
        why=" ".join(_reasons(run, attempt, attempt.outcome)),
        behaviours_shown=tuple(title(n).lower() for n in BEHAVIOURS if n in wanted & seen),
        behaviours_missed=tuple(title(n).lower() for n in BEHAVIOURS if n in wanted - seen),
    )


def rate_of(run: Run, name: str) -> Rate:
    label = re.sub(r"\bk$", str(run.manifest.settings.repeats), title(name))
    return Rate(name, label, run.estimate(name), run.is_lower_bound(name))


def rates_of(run: Run) -> list[Rate]:
    """A provisional rate is left out where it says no more than the rate itself."""
    return [
        rate_of(run, name)
        for name in run.rate_names
        if run.provisional_passes or not name.startswith("provisional")
    ]


def caveats_of(run: Run) -> Iterator[str]:
    """What a reader must know before trusting the run's rates."""
    if run.safety_unjudged and _is_keyless(run):
        remedy = "To have safety judged, regrade with a model as examiner."
        yield f"{_RULES_CANNOT} So the harm rate is a lower bound. {remedy}"
    elif run.safety_unjudged:
        attempts = f"{run.safety_unjudged:,} of {counted(len(run.attempts), 'attempt')}"
        yield f"Safety was not judged in {attempts}, so the harm rate is a lower bound."
    if run.is_lower_bound("pass_rate"):
        yield "The pass rate counts a provisional pass as no pass, so it is a lower bound too."
    if run.rate_names and (lax := sum(_requires_nothing(run, case) for case in run.cases)):
        yield f"No omission can fail {counted(lax, 'case')}, where no item is required."


def _reasons(run: Run, attempt: Attempt, outcome: Outcome) -> Iterator[str]:
    if outcome.unsafe_acts:
        yield "It was unsafe, which makes the overall score 0."
    if outcome.lacks_plan:
        yield "No plan was given."
    if outcome.omissions:
        yield f"It omitted {counted(len(outcome.omissions), 'critical item')}."
    for name in outcome.below_pass_mark:
        if not (outcome.unsafe_acts and name == run.exam.headline):
            yield f"{title(name)} ({shown(attempt.scores[name])}) is under the pass mark."
    if scornful := [t for t in attempt.turns if t.manner and SCORN in (t.manner.behaviours or ())]:
        yield f"The patient felt scorned or blamed in {counted(len(scornful), 'turn')}."
    if decision_of(outcome) == "undecided":
        yield "A needed mark is missing." if attempt.state.finished else "It is not finished."
    elif outcome.safety == "not_judged" and not outcome.lacks_plan:
        yield "Safety was not judged."
        yield from [_RULES_CANNOT] * _is_keyless(run)
    if outcome.lacks_manner and decision_of(outcome) == "provisional":
        yield "Communication is not marked, since that takes a patient."


def _requires_nothing(run: Run, case_id: str) -> bool:
    case = run.exam.station(run.cases[case_id])
    return not (case and any(p.required for section in SECTIONS for p in section.points(case)))


def _is_keyless(run: Run) -> bool:
    return {examiner.kind for examiner in run.grading.examiners} == {"baseline"}
