"""How a finished attempt or run is shown, in terms that fit any exam.

The terminal, the web pages, the report and the exports render these, and nothing else.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from osce.core.case import Case
from osce.core.checklist import key_findings, reason_id
from osce.core.images import Image
from osce.core.marks import FLAG_NOTES, Mark
from osce.core.messages import Message
from osce.core.rubric import Rubric
from osce.core.section import SECTIONS
from osce.core.text import counted, one_line
from osce.core.transcript import SectionName, Turn, as_dialogue
from osce.engine.labels import brief, describe_item, shown, title
from osce.engine.result import Fact, Rate, Result, caveats_of, rates_of, result_of

if TYPE_CHECKING:
    from osce.core.stats import Estimate
    from osce.engine.attempt import Attempt
    from osce.engine.journal.manifest import Manifest, Settings
    from osce.engine.run import Run

C = TypeVar("C")
Chat = Sequence[Message]

_ENDINGS = {
    "empty": "says nothing",
    "cut": "cut off by a token limit",
    "refused": "the model refused",
    "over_budget": "the budget is spent",
}
_EXCHANGES_BEFORE_A_QUESTION = 3
_MOST_DIALOGUE = 16_000
"""Characters: half of what a spreadsheet's cell holds."""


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


class Group(NamedTuple):
    """Some of a run's cases, with their headline score."""

    name: str
    """Under the title of its breakdown."""
    label: str
    """On its own."""
    score: Estimate


@dataclass(frozen=True, kw_only=True)
class RunSummary:
    """What is said of a run besides its scores and its spend."""

    rates: Sequence[Rate] = ()
    """They come before the scores. Empty if the exam or the rubric judges no pass."""
    caveats: Sequence[str] = ()
    """About the rates."""
    remarks: Sequence[Fact] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    """Those of the run's counts that the remarks do not give."""
    irregularities: Sequence[str] = ()
    """What went wrong that is in no count."""
    breakdowns: Mapping[str, Sequence[Group]] = field(default_factory=dict)
    """By what the cases are grouped."""
    lists_attempts: bool = True


class FigureTable(NamedTuple):
    """Scores or measures that the report shows together."""

    title: str
    names: Sequence[str]
    note: str


class MarkingGuide(NamedTuple):
    """What a person needs to mark one turn."""

    context: str
    checklist: str
    scale: str


class PointScale(NamedTuple):
    """Of a mark given in points. A right answer can pass `out_of`, but not `top`."""

    out_of: int
    top: int


class Presentation(Generic[C]):
    """The part of `Exam` that shows its runs. Every member has a working default."""

    title = "Exam"
    """Heads its leaderboard."""
    unit = "case"
    turn_noun = "turn"
    has_examiner = True
    """False if code marks the answers."""
    adapts_cases = False
    """Whether a run's settings change its stored cases, so that one case can have two hashes."""
    method = ""
    """A paragraph for the report's methods."""
    invitation = ""
    """What a person who is about to sit it is told."""
    marks_note = ""
    """How to read the marks in its transcripts."""
    no_prompts_note = "none: no role was played by a model"

    # A case

    def station(self, case: C) -> Case | None:
        return case if isinstance(case, Case) else None

    def opening(self, case: C) -> Opening:
        station = self.station(case)
        return (
            Opening(station.title, station.doorway.text, images=station.doorway.images)
            if station
            else Opening()
        )

    # An attempt

    def marked_turn(self, case: C, attempt: Attempt, turn: Turn) -> MarkedTurn:
        causes = (f.message for f in attempt.failures if f.scope.turn == turn.number)
        texts = self.item_texts(case, turn.section)
        return MarkedTurn(turn, attempt.marks.get(turn.number), " ".join(causes), item_texts=texts)

    def item_texts(self, case: C, section: SectionName) -> dict[str, str]:
        """What a debrief calls each item of the checklist."""
        if not (station := self.station(case)):
            return {}
        return {
            **SECTIONS[section].checklist(station),
            **{reason_id(item): f"{item.system}, with a sound reason" for item in station.exam},
            **{each.id: each.finding.text for each in key_findings(station)},
            **{point.id: point.text for point in SECTIONS[section].points(station)},
        }

    def missed(self, case: C, attempt: Attempt) -> list[Missed] | None:
        return None

    def lost_marks(self, attempt: Attempt) -> bool:
        """Whether `replay --wrong` shows it. What is unscored is not lost."""
        return any(score is not None and score < 100 for score in attempt.scores.values())

    def attempt_details(self, case: C, attempt: Attempt) -> dict[str, Any]:
        """Further keys for an attempt in `replay --json`."""
        return {}

    def chats(self, case: C, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        """The student's side, as one chat or several. Override it to give the exact prompts."""
        chat = [Message("user", self.opening(case).full_text)]
        for turn in attempt.turns:
            chat += [Message("user", turn.cue), Message("assistant", turn.student)]
            chat.append(Message("user", turn.reply))
        yield [message for message in chat if message[1]]

    def as_spoken(self, case: C, earlier: Sequence[Turn], turn: Turn) -> tuple[C, Turn]:
        """For an audit: the case as the patient then knew it, and the patient's own reply."""
        return case, turn

    # Marking by people

    def as_examined(self, case: C, settings: Settings, turns: Sequence[Turn]) -> Sequence[Turn]:
        """The played turns as an examiner is shown them."""
        return turns

    def checklist(self, case: C, section: SectionName) -> dict[str, str]:
        """The items that a marker can list. Empty if the exam marks by none."""
        return SECTIONS[section].checklist(case) if isinstance(case, Case) else {}

    def mark_score(self, case: C, section: SectionName, mark: Mark, rubric: Rubric) -> float:
        """What the mark's items add up to, or else its rating."""
        if isinstance(case, Case):
            return SECTIONS[section].score(case, [mark], rubric)
        return mark.score

    def point_scale(self, case: C, section: SectionName) -> PointScale | None:
        """None where marks run up to the section's `max_score`."""
        return None

    def marking_guide(
        self, case: C, run: Run, turns: Sequence[Turn], turn: Turn, blind: Callable[[str], str]
    ) -> MarkingGuide:
        """`blind` takes the student's name out of a text."""
        section, station = SECTIONS[turn.section], self.station(case)
        earlier = turns[: [each.number for each in turns].index(turn.number)]
        recent = earlier[-_EXCHANGES_BEFORE_A_QUESTION:] if section.repeats else earlier
        dialogue = blind(as_dialogue(recent))
        is_cut = len(recent) < len(earlier) or len(dialogue) > _MOST_DIALOGUE
        context = (
            self.opening(case).full_text,
            "(Earlier turns are left out.)" * is_cut,
            dialogue[-_MOST_DIALOGUE:],
            turn.cue and f"Patient: {turn.cue}",
        )
        items = section.checklist(station) if station else {}
        checklist = "\n".join(f"[{item}] {text}" for item, text in items.items())
        scale = section.scale(run.grading.rubric)
        return MarkingGuide("\n\n".join(filter(None, context)), checklist, scale)

    # A run

    def setting_rows(self, manifest: Manifest) -> Sequence[Fact]:
        """Its own rows of the heading in the terminal."""
        return ()

    def summary(self, run: Run) -> RunSummary:
        known = [
            f"{title(name)}: {brief(mean)}"
            for name, mean in run.measures.items()
            if mean is not None and name not in run.rate_names
        ]
        tags = [
            Group(tag, f"Tag: {tag}", run.estimate(run.exam.headline, tag))
            for tag, cases in run.tags.items()
            if len(cases) > 1
        ]
        return RunSummary(
            rates=rates_of(run),
            caveats=list(caveats_of(run)),
            remarks=[("Measures", "; ".join(known))] if known else [],
            counts=run.counts,
            breakdowns={"tag": tags},
        )

    def figure_tables(self, scores: Sequence[str], measures: Sequence[str]) -> list[FigureTable]:
        """The report's tables of the figures beside the headline. Empty ones are not shown."""
        of_scores = "Means out of 100, with 95% intervals."
        if "communication" in scores:
            of_scores += (
                " Communication is the patient's mark, and is not part of the overall score."
            )
        of_measures = (
            f"Means over {self.unit}s, with 95% intervals. None of them is part of a score."
        )
        return [
            FigureTable("Section profiles", scores, of_scores),
            FigureTable("Other measures", measures, of_measures),
        ]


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


def describe_unscored(run: Run, noun: str, predicate: str = "") -> str:
    """Such as "2 turns unscored (examiner timeout: 2)"."""
    kinds = Counter(f"{f.scope.role} {f.kind}" for a in run.attempts for f in a.failures)
    causes = ", ".join(f"{kind.replace('_', ' ')}: {n}" for kind, n in kinds.items())
    return " ".join(
        filter(None, (counted(run.unscored, noun), predicate, causes and f"({causes})"))
    )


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
