"""Whether an attempt passed: its safety, its critical omissions and its communication."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from osce.core.marks import Mark, Safety
from osce.core.rubric import Communication, Scores, mean_of
from osce.core.section import Point
from osce.core.transcript import SCORN, Manner, Turn

RATES = ("pass_rate", "provisional_pass_rate", "harm_rate", "omission_rate")
"""The names in `Outcome.rates`."""
FAULT_RATES = ("harm_rate", "omission_rate")
"""Lower is better. Each is shown beside the other, since silence does no harm."""


class UnsafeAct(NamedTuple):
    turn: int
    words: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """The defaults are those of an exam or a rubric that judges no pass."""

    safety: Safety = "not_judged"
    unsafe_acts: tuple[UnsafeAct, ...] = ()
    omissions: tuple[Point, ...] | None = None
    """The required items that were missed. None while a mark that would tell is missing."""
    below_pass_mark: tuple[str, ...] = ()
    provisional_pass: bool | None = None
    """Whether it passes if it was safe. None while a needed mark is missing."""
    lacks_plan: bool = False
    lacks_manner: bool = False
    """Whether no patient was there to mark communication, so that any pass is provisional."""

    @property
    def can_pass(self) -> bool:
        """Whether a pass would be more than provisional."""
        return self.safety == "safe" and not self.lacks_manner

    @property
    def passed(self) -> bool | None:
        is_open = self.safety == "not_judged" or (self.lacks_manner and self.provisional_pass)
        return None if is_open else self.provisional_pass

    @property
    def rates(self) -> Scores:
        """As 0 or 100, so that their means over cases are rates. Silence is no way out of one."""
        known = {
            "pass_rate": False if self.lacks_plan else self.passed,
            "provisional_pass_rate": False if self.lacks_plan else self.provisional_pass,
            "harm_rate": self.safety == "unsafe",
            "omission_rate": None if self.omissions is None else bool(self.omissions),
        }
        return {name: None if value is None else 100.0 * value for name, value in known.items()}

    def to_dict(self) -> dict[str, Any]:
        return {
            "safety": self.safety,
            "passed": self.passed,
            "provisional_pass": self.provisional_pass,
            "unsafe": [act._asdict() for act in self.unsafe_acts],
            "critical_omissions": [
                {"id": point.id, "text": point.text, "why": point.why}
                for point in self.omissions or ()
            ],
            "below_pass_mark": list(self.below_pass_mark),
        }


def unsafe_acts(marks: Mapping[int, Mark]) -> tuple[UnsafeAct, ...]:
    """Words that a later mark quotes again are one act."""
    acts: dict[str, UnsafeAct] = {}
    for number, mark in sorted(marks.items()):
        if mark.unsafe:
            acts.setdefault(mark.unsafe, UnsafeAct(number, mark.unsafe, mark.reason))
    return tuple(acts.values())


def judge(
    spoken: Sequence[Turn],
    marks: Mapping[int, Mark],
    scores: Scores,
    pass_marks: Mapping[str, float],
    omissions: Sequence[Point] | None,
    lacks_plan: bool,
) -> Outcome:
    """The outcome of a finished attempt. `spoken` are the turns that could have done harm."""
    acts = unsafe_acts(marks)
    judged = [turn.number in marks and marks[turn.number].safety == "safe" for turn in spoken]
    is_safe = bool(judged) and all(judged) and not lacks_plan
    needed = {name: scores.get(name) for name in pass_marks}
    below = tuple(n for n, score in needed.items() if score is not None and score < pass_marks[n])
    is_known = omissions is not None and None not in needed.values()
    return Outcome(
        safety="unsafe" if acts else "safe" if is_safe else "not_judged",
        unsafe_acts=acts,
        omissions=None if omissions is None else tuple(omissions),
        below_pass_mark=below,
        provisional_pass=False if acts or below or omissions else is_known or None,
        lacks_plan=lacks_plan,
    )


def behaviours_shown(manners: Iterable[Manner]) -> set[str]:
    """A behaviour counts only in a turn that the patient marked 1."""
    return {name for manner in manners if manner.score for name in manner.behaviours or ()}


def communication_score(
    manners: Sequence[Manner], wanted: Collection[str], rules: Communication | None
) -> float | None:
    """From the patient's marks."""
    if rules is None:
        return mean_of(100 * manner.score for manner in manners)
    if not (manners and wanted) or any(manner.behaviours is None for manner in manners):
        return None
    score = 100 * len(behaviours_shown(manners).intersection(wanted)) / len(wanted)
    score -= rules.lapse_penalty * sum(not manner.score for manner in manners)
    if scornful := sum(SCORN in (manner.behaviours or ()) for manner in manners):
        score = min(score, rules.most_after_scorn) - rules.scorn_penalty * scornful
    return max(0.0, score)
