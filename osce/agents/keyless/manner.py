"""The scripted patient's view of how the student speaks."""

import re
from functools import lru_cache

from osce.core.text import words
from osce.core.views import PatientView
from osce.language.conduct import addresses_examiner, rude_words, unexplained_jargon
from osce.language.sentences import sentences

_MOST_WORDS = {"qa": 120, "closure": 600}
_SHORT_FOLLOW_UP = 4
_ABOUT_NOT_TO = re.compile(r"\b(?:the|this) patient\b", re.IGNORECASE)
_TO_ME = re.compile(r"\byour?\b", re.IGNORECASE)
# Each turn is compared with all those before it.
_words_of = lru_cache(maxsize=256)(words)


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
