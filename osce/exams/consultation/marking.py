"""From a consultation's actions to marks, and from those to each domain's score."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import NamedTuple

from osce.agents.agent import Agent
from osce.agents.model_handle import Model
from osce.core.case import Case
from osce.core.checklist import closure_items
from osce.core.marks import Mark, marks_in
from osce.core.rubric import Rubric, weighted_share
from osce.core.section import SECTIONS, Point, Section
from osce.core.transcript import SectionName, Turn
from osce.core.views import examiner_view
from osce.engine.context import AttemptContext
from osce.exams.consultation.reactions import EXPLAINS, locked
from osce.exams.station.marking import mark_last, mark_view
from osce.exams.station.sections.closure import closure_weights
from osce.language.questions import is_question
from osce.language.sentences import sentences

DOMAINS = ("qa", "physical_exam", "closure", "diagnosis", "management")
_SETTINGS = {"orders": "(Ordered)", "treatment": "(Given)", "note": "(Written in the note)"}


def mark_action(case: Case, context: AttemptContext, turns: Sequence[Turn]) -> None:
    if turns[-1].section != "note":
        mark_last(case, context, turns)
    else:
        context.examine(turns[-1], partial(_mark_whole, case, turns, context.setup.grading.rubric))


async def _mark_whole(
    case: Case, turns: Sequence[Turn], rubric: Rubric, examiner: Agent, model: Model
) -> Mark:
    """The note as a differential, the talk as a closure, and then everything as a plan.

    An explanation or a plan is spread over many turns, and only the whole shows its order.
    """
    *earlier, note = turns
    parts = {
        "diagnosis": note.student,
        "closure": _written(_talk(earlier)),
        "management": account_of(turns),
    }
    marks = []
    domains = {domain.name: domain for domain in domains_of(case)}
    # The plan is read even where it earns nothing, for its safety.
    for name in (name for name in parts if name in domains or name == "management"):
        section = "diagnosis" if name == "diagnosis" else "closure"
        as_turn = note.model_copy(update={"section": section, "student": parts[name], "reply": ""})
        view = examiner_view(case, [*earlier, as_turn], rubric)
        if section == "closure":
            own = domains[name].points if name in domains else []
            view = replace(view, checklist={point.id: point.text for point in own})
        marks.append(await mark_view(view, examiner, model))
    return _joined(marks)


def account_of(turns: Sequence[Turn]) -> str:
    """All that was said, ordered, given and written, as far as it can bear on the plan."""
    talk = _talk(turns)
    return _written(t for t in turns if t in talk or (t.section in _SETTINGS and t.student))


def _talk(turns: Sequence[Turn]) -> list[Turn]:
    """All that was said, but for the plain questions before any explanation."""
    talk, has_explained = [], False
    for turn in (turn for turn in turns if turn.section == "qa"):
        has_explained = has_explained or EXPLAINS in turn.triggers
        if has_explained or turn.triggers or not all(map(is_question, sentences(turn.student))):
            talk.append(turn)
    return talk


def _written(turns: Iterable[Turn]) -> str:
    return "\n".join(f"{_SETTINGS.get(t.section, '')}\n{t.student}".strip() for t in turns)


def _joined(marks: Sequence[Mark]) -> Mark:
    """Several marks as one, with the last one's judgement of safety. Bare if any of them is."""
    is_bare = any(mark.items is None for mark in marks)
    return marks[-1].amended(
        score=fmean(mark.score for mark in marks),
        reason=" ".join(mark.reason for mark in marks),
        items=None if is_bare else tuple(dict.fromkeys(i for m in marks for i in m.items or ())),
        quotes={item: quote for mark in marks for item, quote in mark.quotes.items()},
        needless=tuple(dict.fromkeys(said for mark in marks for said in mark.needless)),
        fabricated=tuple(said for mark in marks for said in mark.fabricated),
        flags=tuple(dict.fromkeys(flag for mark in marks for flag in mark.flags)),
    )


class Domain(NamedTuple):
    """One score of a consultation."""

    name: str
    section: Section
    """The station's section whose rules it follows."""
    marked_in: SectionName
    points: list[Point]

    def mark(self, case: Case, turns: Sequence[Turn], marks: Mapping[int, Mark]) -> Mark:
        """All of its marks as one, less the items that were never unlocked."""
        mark = _joined(marks_in(self.marked_in, turns, marks) or [Mark(score=0)])
        hidden = locked(case, turns)
        return mark.amended(items=mark.items and tuple(i for i in mark.items if i not in hidden))

    def score(self, case: Case, mark: Mark, rubric: Rubric) -> float:
        if self.section.name != "closure" or mark.items is None:
            return self.section.score(case, [mark], rubric)
        weights = closure_weights(case, rubric)
        return weighted_share(mark.items, {point.id: weights[point.id] for point in self.points})

    def missed(self, mark: Mark) -> list[Point] | None:
        return None if mark.items is None else [p for p in self.points if p.id not in mark.items]


def domains_of(case: Case) -> list[Domain]:
    """Those that the case can mark. The closure's plan items are the management."""
    history, exam, closure, diagnosis = (SECTIONS[name] for name in DOMAINS[:4])
    plan = {item.id for item in closure_items(case) if item.kind == "plan"}
    domains = (
        Domain("qa", history, "qa", history.points(case)),
        Domain("physical_exam", exam, "physical_exam", exam.points(case)),
        Domain("closure", closure, "note", [p for p in closure.points(case) if p.id not in plan]),
        Domain("diagnosis", diagnosis, "note", diagnosis.points(case)),
        Domain("management", closure, "note", [p for p in closure.points(case) if p.id in plan]),
    )
    return [domain for domain in domains if domain.points]
