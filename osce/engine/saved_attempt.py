"""One student's go at one case, as a grading marks it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from osce.core.marks import Mark, Safety
from osce.core.outcome import Outcome
from osce.core.rubric import Scores
from osce.core.transcript import Turn
from osce.engine.exam import EXAMS, Performance
from osce.engine.journal.file import read_journal
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.journal.records import AttemptState, Called, Failed, Scope
from osce.models.spend import Spend, by_role

Status = Literal["complete", "incomplete"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Attempt:
    """Its turns and marks stay on disk until they are asked for, so that big runs fit in memory."""

    case: str
    repeat: int
    status: Status
    scores: Scores
    unscored: int
    """Turns without a mark, and turns that a failure kept from being played."""
    outcome: Outcome | None = field(repr=False)
    """None if the exam or the rubric judges no pass."""
    measures: Scores = field(repr=False)
    spend: Mapping[str, Spend] = field(repr=False)
    """By role."""
    counts: Mapping[str, int] = field(repr=False)
    """How often each unusual thing happened: cut replies, bare marks and so on."""
    failures: tuple[Failed, ...] = field(repr=False)
    journal_path: Path = field(repr=False)
    grading: str = field(repr=False)

    @property
    def id(self) -> AttemptId:
        return AttemptId(self.case, self.repeat)

    @property
    def safety(self) -> Safety:
        return (self.outcome or Outcome()).safety

    @property
    def passed(self) -> bool | None:
        """None while safety is not judged, or a needed mark is missing."""
        return (self.outcome or Outcome()).passed

    @property
    def provisional_pass(self) -> bool | None:
        """Whether it passes if it was safe."""
        return (self.outcome or Outcome()).provisional_pass

    @property
    def state(self) -> AttemptState:
        return _state_of(self)

    @property
    def turns(self) -> list[Turn]:
        return self.state.turns

    @property
    def marks(self) -> Mapping[int, Mark]:
        """The examiner's marks, by turn number."""
        return self.state.marks[self.grading]

    @property
    def trace(self) -> list[dict[str, Any]]:
        """Each of the student's calls, in the order of their replies."""
        made: Counter[Scope] = Counter()
        rows = []
        for call in self.state.calls:
            if call.scope.role == "student":
                made[call.scope] += 1
                rows.append(_call_dict(call, made[call.scope]))
        return rows

    def to_dict(self, *, turns: bool = False) -> dict[str, Any]:
        summary = {
            "case": self.case,
            "repeat": self.repeat,
            "status": self.status,
            **(self.outcome or Outcome()).to_dict(),
            "scores": self.scores,
            "measures": self.measures,
            "unscored": self.unscored,
            "spend": {role: asdict(spend) for role, spend in self.spend.items()},
            "failures": [_failure_dict(failure) for failure in self.failures],
        }
        if turns:
            summary["turns"] = [_turn_dict(turn, self.marks) for turn in self.turns]
        return summary


def read_attempt(
    attempt: AttemptId, case: Any, path: Path, manifest: Manifest, grading: Grading
) -> Attempt:
    state = read_journal(path)
    exam, sat = EXAMS[manifest.protocol], Performance(case, manifest.settings, state, grading)
    marks = state.marks[grading.name]
    unmarked = sum(turn.is_marked and turn.number not in marks for turn in state.turns)
    failures = [f for scope, f in state.failures.items() if scope.grading in ("", grading.name)]
    calls = [call for call in state.calls if call.scope.grading in ("", grading.name)]
    complete = state.finished and not (unmarked and grading.examiners)
    scores = exam.all_scores(sat)
    outcome = exam.outcome(sat, scores)
    is_decided = outcome and ((complete and grading.examiners) or outcome.unsafe_acts)
    return Attempt(
        case=attempt.case,
        repeat=attempt.repeat,
        status="complete" if complete else "incomplete",
        scores=scores,
        outcome=outcome,
        unscored=unmarked + sum(failure.scope.role != "examiner" for failure in failures),
        measures=(outcome.rates if outcome and is_decided else {}) | exam.measure(sat),
        spend=_spend_by_role(calls, state),
        counts=dict(Counter(_oddities(state, grading.name, calls))),
        failures=tuple(failures),
        journal_path=path,
        grading=grading.name,
    )


@lru_cache(maxsize=64)  # A run of the whole bank, which a report goes through several times.
def _state_of(attempt: Attempt) -> AttemptState:
    return read_journal(attempt.journal_path)


def _spend_by_role(calls: Iterable[Called], state: AttemptState) -> dict[str, Spend]:
    spend = by_role((call.scope.role, Spend.of(call.reply)) for call in calls)
    if any(said.unmetered for said in state.said.values()):
        spend.setdefault("student", Spend(cost_usd=None))
    return spend


def _oddities(state: AttemptState, grading: str, calls: list[Called]) -> Iterable[str]:
    for turn in state.turns:
        if turn.ending != "complete":
            yield turn.ending
        if turn.filled_in:
            yield "filled_in"
    for mark in state.marks[grading].values():
        yield from mark.flags
        yield from ["fabricated"] * len(mark.fabricated)
    for call in calls:
        yield from (f"dropped_{name}" for name in call.reply.dropped)
        if call.reply.blocked:
            yield f"blocked_{call.reply.blocked}"
        if call.reply.reasoning.strip() and not (call.reply.text.strip() or call.reply.tool_calls):
            yield "reasoning_only"
    yield from ("lost" for lost in state.lost if lost.scope.grading in ("", grading))
    yield from ["rewound"] * state.rewinds


def _failure_dict(failure: Failed) -> dict[str, Any]:
    role, section, turn, _ = failure.scope
    details = failure.model_dump(include={"kind", "message", "traceback"})
    return {"role": role, "section": section, "turn": turn, **details}


def _call_dict(call: Called, number: int) -> dict[str, Any]:
    reply = call.reply
    return {
        "turn": call.scope.turn,
        "section": call.scope.section,
        "call": number,
        "model": reply.served_by or call.model,
        "tool_results": [asdict(result) for result in reply.tool_results],
        "reasoning": reply.reasoning,
        "text": reply.text,
        "tool_calls": [asdict(made) for made in reply.tool_calls],
        "ending": reply.ending,
        "input_tokens": reply.usage.input_tokens,
        "output_tokens": reply.usage.output_tokens,
        "cost_usd": reply.cost_usd,
    }


def _turn_dict(turn: Turn, marks: Mapping[int, Mark]) -> dict[str, Any]:
    mark = marks.get(turn.number)
    return turn.model_dump(mode="json") | {"mark": mark and mark.model_dump(mode="json")}
