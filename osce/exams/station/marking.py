"""From an examiner's verdicts to the marks of live turns, and on to the outcome."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from osce.agents.agent import Agent
from osce.agents.model_handle import Model
from osce.core.case import Case
from osce.core.errors import CallFailed, InputError, RunStopped
from osce.core.marks import Mark, check
from osce.core.outcome import Outcome, communication_score, judge, unsafe_acts
from osce.core.rubric import Scores, with_overall
from osce.core.section import SECTIONS, Point, Section
from osce.core.transcript import Turn
from osce.core.views import ExaminerView, Verdict, examiner_view
from osce.engine.context import AttemptContext
from osce.engine.exam import Performance
from osce.language.parsing.verdict import parse_verdict

SILENT_MARK = Mark(score=0, reason="The student said nothing.")

T = TypeVar("T")
V = TypeVar("V")


def mark_last(case: Case, context: AttemptContext, turns: Sequence[Turn]) -> None:
    if turns[-1].is_marked:
        view = examiner_view(case, turns, context.setup.grading.rubric)
        context.examine(turns[-1], partial(mark_view, view))


async def mark_view(view: ExaminerView, examiner: Agent, model: Model) -> Mark:
    if not view.turn.student:
        return SILENT_MARK
    given = await examiner(view, model)
    top = SECTIONS[view.section].max_score
    verdict = parse_verdict(given, top) if isinstance(given, str) else given
    if not isinstance(verdict, Verdict) or not 0 <= verdict.score <= top:
        raise CallFailed(
            f"The examiner gave no verdict with a score from 0 to {top}.", "unreadable"
        )
    return await mark_from(verdict, view)


async def with_matcher(work: Callable[[V], T], view: V, lack: str) -> T:
    """Fill a gap in a model's reply. In a thread, because the first use loads the matcher."""
    try:
        return await asyncio.to_thread(work, view)
    except InputError as error:
        raise RunStopped(f"{lack}, so the scripted matcher is needed. {error}") from None


async def mark_from(verdict: Verdict, view: ExaminerView) -> Mark:
    """The checked mark. For a bare 1 in the history, the scripted matcher supplies the items."""
    if verdict.items is not None or view.section != "qa" or not verdict.score:
        return check(verdict, view)
    from osce.agents.keyless.examiner import history_items

    items = await with_matcher(history_items, view, "The examiner's verdict names no items")
    mark = check(replace(verdict, items=items), view)
    return mark.model_copy(update={"flags": ("bare", *mark.flags)})


def with_conduct(scores: Scores, sat: Performance[Case], sections: Sequence[Section]) -> Scores:
    """The sections' scores with `overall`, which harm sets to 0, and `communication`."""
    scores = with_overall(scores) | ({"overall": 0.0} if unsafe_acts(sat.marks) else {})
    rules = sat.rubric.communication
    if rules and not sat.state.finished:
        return scores
    manners = [turn.manner for turn in sat.state.turns if turn.manner]
    wanted = {name for section in sections for name in section.behaviours}
    return scores | {"communication": communication_score(manners, wanted, rules)}


def outcome_of(
    sat: Performance[Case],
    scores: Scores,
    sections: Sequence[Section],
    missed: Sequence[Sequence[Point] | None],
    lacks_plan: bool,
) -> Outcome | None:
    """`missed` has an entry for each part with required items: None where the marks do not say."""
    if sat.rubric.pass_marks is None:
        return None
    pass_marks = sat.rubric.pass_marks.at(sat.case)
    if not any(section.behaviours for section in sections):
        del pass_marks["communication"]
    spoken = [t for t in sat.state.turns if t.student and SECTIONS[t.section].patient_answers]
    omissions = [point for points in missed for point in points or () if point.required]
    return judge(
        spoken if sat.state.finished else (),
        sat.marks,
        scores,
        pass_marks,
        omissions if omissions or None not in missed else None,
        lacks_plan,
    )
