"""A patient who answers in the script's own words, and invents nothing."""

import re
from collections.abc import Sequence

from osce.agents.keyless.manner import fault_in
from osce.core.text import words
from osce.core.transcript import Turn
from osce.core.views import Answer, PatientView
from osce.language.conduct import addresses_examiner
from osce.language.history import Match, match_history
from osce.language.maneuvers import covered_ids, read_maneuvers

NOT_IN_SCRIPT = "I can't tell you about that, I'm afraid."
ONE_AT_A_TIME = "That's a lot at once. Could you ask me one thing at a time?"
NOT_UNDERSTOOD = "Sorry, were you speaking to me?"

_PRAISE = {
    "qa": "Speaks to me plainly, and gives me room to answer.",
    "physical_exam": "Says what the examination will be.",
    "closure": "Speaks to me politely, in words that I can follow.",
}


def scripted_patient(view: PatientView) -> Answer:
    is_heard = bool(words(view.said)) and not addresses_examiner(view.said)
    items: tuple[str, ...] = ()
    crowded = False
    if not is_heard:
        text = NOT_UNDERSTOOD
    elif view.section == "qa":
        match = match_history(view.script.history, view.said, latest_items(view.turns))
        crowded = match.crowded
        items = () if crowded else match.items
        text = _history_reply(match, view)
    elif view.section == "physical_exam":
        text, items = "", covered_ids(read_maneuvers(view.said, view.script.findings))
    else:
        text = "Thank you, doctor. I have nothing more to ask for now."
    fault = fault_in(view, crowded=crowded)
    return Answer(text, items, int(not fault), fault or _PRAISE.get(view.section, ""))


def latest_items(turns: Sequence[Turn]) -> tuple[str, ...]:
    """The script lines of the latest answered turn, to which a follow-up refers."""
    return next((turn.items for turn in reversed(turns) if turn.section == "qa" and turn.items), ())


def _history_reply(match: Match, view: PatientView) -> str:
    if match.crowded:
        return ONE_AT_A_TIME
    if match.items:
        answers = {item.id: item.answer for item in view.script.history}
        return " ".join(answers[item] for item in match.items)
    if match.kind == "question":
        return NOT_IN_SCRIPT
    if match.kind == "statement":
        return "All right, doctor."
    return "You're welcome." if re.search(r"\bthank", view.said, re.I) else "Hello, doctor."
