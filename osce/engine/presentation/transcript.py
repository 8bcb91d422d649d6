"""An attempt as it is shown: its opening, each turn with its mark, and what was missed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from osce.core.case import Case
from osce.core.images import Image
from osce.core.marks import FLAG_NOTES, Mark
from osce.core.section import SECTIONS
from osce.core.text import one_line
from osce.core.transcript import SectionName, Turn
from osce.engine.presentation.labels import describe_item, shown, title
from osce.engine.presentation.result import Result, result_of

if TYPE_CHECKING:
    from osce.engine.saved_attempt import Attempt
    from osce.engine.saved_run import Run

_ENDINGS = {
    "empty": "says nothing",
    "cut": "cut off by a token limit",
    "refused": "the model refused",
    "over_budget": "the budget is spent",
}


@dataclass(frozen=True)
class Opening:
    """A case's title, and what the student read first."""

    title: str = ""
    text: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    """By letter, if the student chooses among them."""
    key: str = ""
    """The right letter."""
    images: Sequence[Image] = ()

    @property
    def full_text(self) -> str:
        options = "\n".join(map(". ".join, self.options.items()))
        return f"{self.text}\n\n{options}" if options else self.text


class Missed(NamedTuple):
    section: SectionName
    id: str
    text: str
    critical: bool
    why: str = ""

    def __str__(self) -> str:
        return describe_item(self.text, self.why, self.critical)


class TraceLine(NamedTuple):
    """One thing that the student's models thought, wrote or were told within a turn."""

    call: int
    """From 1 in each turn."""
    kind: str
    text: str

    @property
    def label(self) -> str:
        return f"Call {self.call}, {self.kind}"


@dataclass(frozen=True)
class MarkedTurn:
    turn: Turn
    mark: Mark | None
    remark: str = ""
    """Why there is no mark, or what is wrong with the form of the reply."""
    chosen: str | None = None
    """The letter read from the reply: empty for none, and None where there are no options."""
    verbatim: str = ""
    """The reply with its thinking, where that is shown."""
    item_texts: Mapping[str, str] = field(default_factory=dict)
    """By id."""
    trace: Sequence[TraceLine] = ()
    """Empty if the turn was one call that gave nothing but its words."""

    @property
    def ending(self) -> str:
        return _ENDINGS.get(self.turn.ending, "")

    @property
    def is_unscored(self) -> bool:
        return self.turn.is_marked and self.mark is None

    @property
    def notes(self) -> list[str]:
        """What the mark credited and flagged, or why there is no mark."""
        if self.mark:
            return list(_notes(self.mark, self.item_texts))
        return [f"Unscored. {self.remark}".strip()] if self.is_unscored else []


@dataclass(frozen=True, kw_only=True)
class Transcript:
    attempt: Attempt
    heading: str
    result: Result | None
    """None if the exam or the rubric judges no pass."""
    scores: str
    opening: Opening
    station: Case | None
    """The case with its doorway and key, if it is a station."""
    turns: list[MarkedTurn]
    missed: list[Missed] | None
    """None in an exam that has no items to miss."""

    @property
    def failures(self) -> dict[str, str]:
        """Each failure that kept a turn from being played, with its traceback."""
        return {
            f"The {f.scope.role} failed at turn {f.scope.turn}: {f.message}": f.traceback
            for f in self.attempt.failures
            if f.scope.role != "examiner"
        }

    @property
    def images(self) -> list[Image]:
        return [*self.opening.images, *(i for marked in self.turns for i in marked.turn.images)]

    @property
    def critical_misses(self) -> list[Missed]:
        return [item for item in self.missed or () if item.critical]

    def fell_short(self, marked: MarkedTurn) -> bool:
        """Whether a pass-or-fail turn failed, or any other turn's section lost marks."""
        if SECTIONS[marked.turn.section].max_score == 1:
            return any(each and not each.score for each in (marked.mark, marked.turn.manner))
        # An attempt's only section may have no score under its own name.
        scores = self.attempt.scores
        lowest = min((score for score in scores.values() if score is not None), default=None)
        is_alone = len({each.turn.section for each in self.turns}) == 1
        score = scores.get(marked.turn.section, lowest if is_alone else None)
        return score is not None and score < 100


def transcript_of(run: Run, attempt: Attempt) -> Transcript:
    exam, case, settings = run.exam, run.cases[attempt.case], run.manifest.settings
    repeat = f", repeat {attempt.repeat}" if settings.repeats > 1 else ""
    due, traces = exam.due(case, settings), _traces(attempt)
    return Transcript(
        attempt=attempt,
        heading=case_heading(run, attempt.case) + repeat,
        result=result_of(run, attempt),
        scores=", ".join(
            f"{title(name)} {'unscored' if score is None else shown(score)}"
            for name, score in attempt.scores.items()
            if score is not None or name in due
        ),
        opening=exam.opening(case),
        station=exam.station(case),
        turns=[
            replace(exam.marked_turn(case, attempt, turn), trace=traces.get(turn.number, ()))
            for turn in attempt.turns
        ],
        missed=exam.missed(case, attempt),
    )


def case_heading(run: Run, case_id: str) -> str:
    opening = run.exam.opening(run.cases[case_id])
    topic = one_line(opening.text, 60) if opening.options else opening.title
    return f"{run.exam.unit.capitalize()} {case_id}" + (f": {topic}" if topic else "")


def _traces(attempt: Attempt) -> dict[int, list[TraceLine]]:
    # The word that ends a section has the number of the next section's first turn.
    asked_in = {said.turn: said.section for said in attempt.state.said.values()}
    traces: dict[int, list[TraceLine]] = {}
    for call in attempt.trace:
        if asked_in.get(call["turn"]) == call["section"]:
            traces.setdefault(call["turn"], []).extend(_trace_lines(call))
    return {n: lines for n, lines in traces.items() if [line.kind for line in lines] != ["text"]}


def _trace_lines(call: Mapping[str, Any]) -> Iterator[TraceLine]:
    parts = [
        *(
            ("tool error" if r["is_error"] else "tool result", r["text"])
            for r in call["tool_results"]
        ),
        ("reasoning", call["reasoning"]),
        ("text", call["text"]),
        *(("tool call", f"{each['name']} {each['arguments']}") for each in call["tool_calls"]),
    ]
    return (TraceLine(call["call"], kind, text.strip()) for kind, text in parts if text.strip())


def _notes(mark: Mark, texts: Mapping[str, str]) -> Iterator[str]:
    if mark.unsafe:
        yield f"Unsafe: “{mark.unsafe}”"
    named = {item: describe_item(texts.get(item, item)) for item in mark.items or ()}
    quotes = {i: q for i, q in mark.quotes.items() if i in named and q not in named[i]}
    if plain := [text for item, text in named.items() if item not in quotes]:
        yield f"Earned: {'; '.join(plain)}"
    yield from (f"{named[item]}: “{quote}”" for item, quote in quotes.items())
    for label, faults in (("Needless", mark.needless), ("Fabricated", mark.fabricated)):
        if faults:
            yield f"{label}: {'; '.join(faults)}"
    yield from (f"Note: {FLAG_NOTES[flag]}." for flag in mark.flags)
    yield from (f"{name} gave {own.score:.4g}: {own.reason}" for name, own in mark.panel.items())
