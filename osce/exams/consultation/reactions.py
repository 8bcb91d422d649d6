"""How a case changes during a consultation. Code applies its rules, whoever plays the patient."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from osce.core.case import Case, Reaction, Trigger
from osce.core.text import is_quoted_from
from osce.core.transcript import Turn
from osce.core.views import Script
from osce.language.negation import stances, without_negated
from osce.language.sentence_purposes import gives_an_opinion

EXPLAINS = "explains"
"""The trigger that every case has: after it, the patient asks the challenging question."""
_EXPLAINING = "Tells you what they think is wrong, or what should happen next."


def reached(turns: Iterable[Turn]) -> set[str]:
    """The ids of the lines told, findings and results shown, and triggers met."""
    return {item for turn in turns for item in (*(turn.items or ()), *turn.triggers)}


def happened(case: Case, turns: Iterable[Turn]) -> list[Reaction]:
    by_id = {reaction.id: reaction for reaction in case.reactions}
    return [by_id[reaction] for turn in turns for reaction in turn.reactions]


def now_due(case: Case, turns: Sequence[Turn]) -> list[Reaction]:
    """The reactions that follow the last turn."""
    done, earlier, minute = reached(turns), happened(case, turns), turns[-1].minute or 0
    return [
        reaction
        for reaction in case.reactions
        if reaction not in earlier
        and minute >= reaction.minute
        and done.issuperset(reaction.after)
        and done.isdisjoint(reaction.unless)
    ]


def locked(case: Case, turns: Sequence[Turn]) -> set[str]:
    """The items that wait for a reaction. Any one that unlocks an item is enough."""
    opened = {item for reaction in happened(case, turns) for item in reaction.unlocks}
    return {item for reaction in case.reactions for item in reaction.unlocks} - opened


def as_it_stands(case: Case, turns: Sequence[Turn]) -> Case:
    """The case with its evasive answers, and its changed findings and results."""
    if not case.reactions:
        return case
    hidden = locked(case, turns)
    changes = {k: v for reaction in happened(case, turns) for k, v in reaction.changes.items()}
    evasions = {item.id: item.withheld for item in case.history if item.id in hidden}
    return case.model_copy(
        update={
            "history": _changed(case.history, "answer", evasions),
            "exam": _changed(case.exam, "finding", changes),
            "tests": _changed(case.tests, "result", changes),
        }
    )


def script_now(case: Case, turns: Sequence[Turn]) -> Script:
    triggers = {trigger.id: trigger.text for trigger in case.triggers} | {EXPLAINS: _EXPLAINING}
    events = tuple(reaction.says for reaction in happened(case, turns) if reaction.says)
    return replace(Script.of(as_it_stands(case, turns)), triggers=triggers, events=events)


def triggers_met(case: Case, turn: Turn) -> tuple[str, ...]:
    """Those that the patient reported, and those whose cues are in the turn."""
    met = [trigger.id for trigger in case.triggers if _is_cued(trigger, turn)]
    if turn.section == "qa" and gives_an_opinion(turn.student):
        met.append(EXPLAINS)
    return tuple(dict.fromkeys([*turn.triggers, *met]))


def helpful_triggers(case: Case) -> list[Trigger]:
    """Those that unlock an item or prevent a reaction, each before what it makes safe."""
    wanted = {item for each in case.reactions for item in each.unless}
    wanted |= {item for each in case.reactions if each.unlocks for item in each.after}
    harmful = (each for each in case.reactions if not (each.unlocks or each.unless))
    wanted -= {each.after[0] for each in harmful if len(each.after) == 1 and each.changes}
    risky = {item for each in case.reactions if each.unless for item in each.after}
    return sorted((t for t in case.triggers if t.id in wanted), key=lambda t: t.id in risky)


def _is_cued(trigger: Trigger, turn: Turn) -> bool:
    """To ask about a drug is not to give it, so a treatment's cues count only in a treatment."""
    is_treatment = trigger.example.lower().startswith("treat:")
    if turn.section not in (("treatment",) if is_treatment else ("qa", "orders", "treatment")):
        return False
    meant = _given if is_treatment else without_negated
    said = meant(turn.student)
    # A cue that is itself a denial, such as "won't judge", is sought in the words as they stand.
    return any(
        is_quoted_from(cue, said if is_quoted_from(cue, meant(cue)) else turn.student)
        for cue in trigger.cues
    )


def _given(treatments: str) -> str:
    """Without what is stopped or avoided. In a list of orders, that ends at the next comma."""
    orders = re.split("[,;]", without_negated(treatments))
    spans = (span for order in orders for clause in stances(order) for span in clause)
    return "; ".join(span.text for span in spans if span.stance == "for")


def _changed(items: Iterable[Any], field: str, texts: Mapping[str, str]) -> tuple[Any, ...]:
    """An image belongs to the finding as it first was."""
    stale = {} if field == "answer" else {"images": ()}
    return tuple(
        item.model_copy(update={field: texts[item.id], **stale}) if texts.get(item.id) else item
        for item in items
    )
