"""From an examiner's verdict to the mark of a live turn."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace

from osce.agents.agent import Agent
from osce.agents.handle import Model
from osce.core.case import Case
from osce.core.checklist import checklist
from osce.core.errors import CallFailed
from osce.core.marks import Mark, check
from osce.core.transcript import Turn
from osce.core.views import ExaminerView, Verdict, max_score
from osce.engine.context import AttemptContext
from osce.exams.station.sections import with_record
from osce.language.parsing.verdict import parse_verdict

SILENCE = Mark(score=0, reason="The student said nothing.")


def mark_last(case: Case, context: AttemptContext, turns: tuple[Turn, ...]) -> None:
    turn = turns[-1]
    if turn.is_marked:
        view = ExaminerView(case=case, turns=turns, checklist=checklist(case, turn.section))
        context.examine(turn, lambda examiner, model: _mark(examiner, model, view))


def mark_recorded(case: Case, context: AttemptContext) -> None:
    for turns in _growing(
        with_record(case, context.settings.sections, context.journal.state.turns)
    ):
        mark_last(case, context, turns)


async def mark_from(verdict: Verdict, view: ExaminerView) -> Mark:
    """The checked mark. For a bare 1 in the history, the scripted matcher supplies the items."""
    if verdict.items is not None or view.section != "qa" or not verdict.score:
        return check(verdict, view)
    from osce.agents.keyless.examiner import history_items

    # In a thread, because the first use loads the embedding model.
    items = await asyncio.to_thread(history_items, view)
    mark = check(replace(verdict, items=items), view)
    return mark.model_copy(update={"flags": ("bare", *mark.flags)})


async def _mark(examiner: Agent, model: Model, view: ExaminerView) -> Mark:
    if not view.turn.student:
        return SILENCE
    given = await examiner(view, model)
    top = max_score(view.section)
    verdict = parse_verdict(given, top) if isinstance(given, str) else given
    if not isinstance(verdict, Verdict) or not 0 <= verdict.score <= top:
        raise CallFailed(
            f"The examiner gave no verdict with a score from 0 to {top}.", "unreadable"
        )
    return await mark_from(verdict, view)


def _growing(turns: Sequence[Turn]) -> Iterator[tuple[Turn, ...]]:
    return (tuple(turns[:end]) for end in range(1, len(turns) + 1))
