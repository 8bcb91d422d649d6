"""How a finished attempt or run is shown, in terms that fit any exam.

The terminal, the web pages, the report and the exports render these, and nothing else.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from osce.core.case import Case
from osce.core.checklist import key_findings, reason_id
from osce.core.marks import Mark
from osce.core.messages import Message
from osce.core.rubric import Rubric
from osce.core.section import SECTIONS
from osce.core.text import counted
from osce.core.transcript import SectionName, Turn, as_dialogue
from osce.engine.presentation.labels import brief, title
from osce.engine.presentation.result import Fact, Rate, caveats_of, rates_of
from osce.engine.presentation.transcript import MarkedTurn, Missed, Opening

if TYPE_CHECKING:
    from osce.core.stats import Estimate
    from osce.engine.journal.manifest import Manifest, Settings
    from osce.engine.saved_attempt import Attempt
    from osce.engine.saved_run import Run

C = TypeVar("C")
Chat = Sequence[Message]

_EXCHANGES_BEFORE_A_QUESTION = 3
_MOST_DIALOGUE = 16_000
"""Characters: half of what a spreadsheet's cell holds."""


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


def describe_unscored(run: Run, noun: str, predicate: str = "") -> str:
    """Such as "2 turns unscored (examiner timeout: 2)"."""
    kinds = Counter(f"{f.scope.role} {f.kind}" for a in run.attempts for f in a.failures)
    causes = ", ".join(f"{kind.replace('_', ' ')}: {n}" for kind, n in kinds.items())
    return " ".join(
        filter(None, (counted(run.unscored, noun), predicate, causes and f"({causes})"))
    )
