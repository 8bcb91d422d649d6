"""Answer a written question five times, and keep the commonest letter."""

import asyncio
from collections import Counter

import osce


async def self_consistency(view: osce.StudentView, model: osce.Model, samples: int = 5) -> str:
    if not view.options:  # At a station there is nothing to vote on.
        return await model.ask(view.messages)
    sampler = model.preferring(temperature=0.7)
    drawn = await asyncio.gather(*(_sample(view, sampler) for _ in range(samples)))
    replies = [reply for reply in drawn if reply is not None]
    letters = [osce.parse_choice(reply, view.options) for reply in replies]
    if votes := Counter(filter(None, letters)):
        return replies[letters.index(votes.most_common(1)[0][0])]
    return replies[0] if replies else ""


async def _sample(view: osce.StudentView, model: osce.Model) -> str | None:
    try:
        return await model.ask(view.messages)
    except osce.BudgetSpent:
        return None  # The samples that fit in the budget still vote.
