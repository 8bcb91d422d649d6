"""The scripted patient, which answers in the script's words and marks the student's manner."""

import re
from collections.abc import Sequence
from functools import lru_cache

from osce.core.text import words
from osce.core.transcript import ONE_AT_A_TIME, Turn
from osce.core.views import Answer, PatientView
from osce.language.conduct import addresses_examiner, rude_words, unexplained_jargon
from osce.language.history import Match, match_history
from osce.language.maneuvers import covered_ids, read_maneuvers
from osce.language.sentences import sentences

NOT_IN_SCRIPT = "I can't tell you about that, I'm afraid."
NOT_UNDERSTOOD = "Sorry, were you speaking to me?"

_PRAISE = {
    "qa": "Speaks to me plainly, and gives me room to answer.",
    "physical_exam": "Says what the examination will be.",
    "closure": "Speaks to me politely, in words that I can follow.",
}

_MOST_WORDS = {"qa": 120, "closure": 600}
_SHORT_FOLLOW_UP = 4
_ABOUT_NOT_TO = re.compile(r"\b(?:the|this) patient\b", re.IGNORECASE)
_TO_ME = re.compile(r"\byour?\b", re.IGNORECASE)
# Each turn is compared with all those before it.
_words_of = lru_cache(maxsize=256)(words)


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
    return Answer(
        text,
        items,
        int(not fault),
        fault or _PRAISE.get(view.section, ""),
        kind="crowded" if crowded else None,
    )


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


def fault_in(view: PatientView, *, crowded: bool) -> str:
    """What was wrong with the turn, in the patient's words; empty if nothing was."""
    said = view.said
    if not words(said):
        return "Says nothing to me."
    if addresses_examiner(said):
        return "Talks to the examiner, not to me."
    if rude := rude_words(said):
        return f'Is rude to me: "{rude}".'
    if crowded:
        return "Asks me too many things at once."
    if _repeats(view):
        return "Repeats what was already said, as if not listening."
    # Maneuvers are written for the examiner, so clinical words are no fault there.
    return "" if view.section == "physical_exam" else _fault_in_speech(view)


def _repeats(view: PatientView) -> bool:
    said = _words_of(view.said)
    # "For how long?" can fairly be asked of one thing after another.
    earlier = view.turns[-1:] if len(said) <= _SHORT_FOLLOW_UP else view.turns
    return any(_words_of(turn.student) == said for turn in earlier)


def _fault_in_speech(view: PatientView) -> str:
    if _ABOUT_NOT_TO.search(view.said) and not _TO_ME.search(view.said):
        return "Talks about me, not to me."
    if len(words(view.said)) > _MOST_WORDS.get(view.section, _MOST_WORDS["closure"]):
        return "Says more at once than I can take in."
    jargon = unexplained_jargon(sentences(view.said))
    if len(jargon) > (view.section == "closure"):
        return f"Uses words that I don't know: {', '.join(jargon[:3])}."
    return ""
