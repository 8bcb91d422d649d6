"""The scripted patient, which answers in the script's words and marks the student's manner."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from osce.core.section import SECTIONS, Section
from osce.core.text import one_line, words
from osce.core.transcript import MOST_ITEMS_A_TURN, ONE_AT_A_TIME, SCORN, AnswerKind, Turn
from osce.core.views import Answer, PatientView, Script
from osce.language.history import Match, match_history
from osce.language.history.claims import doubtful_claims, is_borne_out, summary_topic
from osce.language.history.follow_ups import in_context
from osce.language.history.grammar import as_question
from osce.language.history.topic_and_manner import behaviours_shown, scorn_in
from osce.language.maneuvers import covered_ids, read_maneuvers
from osce.language.manner import behaviours_in, rude_words, unexplained_jargon
from osce.language.negation import has_negation, starts_with_no
from osce.language.questions import invites_the_story, is_bare_invitation, things_asked
from osce.language.sentence_purposes import gives_an_opinion
from osce.language.sentences import sentences
from osce.language.shared_topics import FACTS, MORE, UNKNOWN, UNSURE, personal_facts, topics
from osce.language.unmarkable import addresses_examiner, is_foreign

NOT_IN_SCRIPT = topics()[UNKNOWN].answer
ASK_THE_REST = "If you meant something else as well, could you ask me that by itself?"
NOT_UNDERSTOOD = "Sorry, were you speaking to me?"
ONLY_ENGLISH = "Sorry, I only understand English. (For another language, use a model as patient.)"

_PRAISE = {
    "qa": "Speaks to me plainly, and gives me room to answer.",
    "physical_exam": "Says what the examination will be.",
    "closure": "Speaks to me politely, in words that I can follow.",
}

_TELLS_NOTHING = ("social", "unsure", "unknown")
_LONGEST_QUESTION, _LONGEST_EXPLANATION = 120, 600
_SHORT_FOLLOW_UP = 4
_STORY_A_TURN, _STORY_IN_ALL = 2, 6
_ABOUT_NOT_TO = re.compile(r"\b(?:the|this) patient\b", re.IGNORECASE)
_TO_ME = re.compile(r"\byour?\b", re.IGNORECASE)
# Each turn is compared with all those before it.
_words_of = lru_cache(maxsize=256)(words)


def scripted_patient(view: PatientView) -> Answer:
    if is_foreign(view.said):
        return Answer(ONLY_ENGLISH, (), kind="unsure")
    answer, scorn = _reply(view), _scorn(view)
    shown = _behaviours(view.said) | ({SCORN} if scorn else set())
    fault = _fault_in(view, scorn, crowded=answer.kind == "crowded")
    if scorn and answer.kind in _TELLS_NOTHING:
        answer = Answer(topics()[SCORN].answer, (), kind="social")
    return replace(
        answer,
        score=int(not fault),
        reason=fault or _PRAISE.get(view.section, ""),
        behaviours=tuple(sorted(shown)),
    )


def understood(script: Script, earlier: Sequence[Turn], said: str) -> Match:
    """What a turn of the history asks for. The checklist examiner credits the same lines."""
    earlier = [turn for turn in earlier if turn.section == "qa"]
    asked = in_context(said, earlier[-1].student) if earlier else said
    match = match_history(script.history, asked, _latest_items(earlier))
    if match.crowded:
        return match
    if _only_asks_consent(said, match):
        return Match(topics=("consent",))
    if script.story and (story := _story_drawn(script, match, earlier, said)):
        return story
    if not match.is_certain and _may_reassure_wrongly(match, _answers(match, script)):
        return Match(topics=(UNSURE,))
    return match


def _only_asks_consent(said: str, match: Match) -> bool:
    """By its form. "May I check your age?" has the form too, but asks for a fact."""
    is_clear = "examin" in said or match.topics in ((UNSURE,), (UNKNOWN,))
    asks_more = things_asked(said) or _asks_a_fact(match)
    return is_clear and "consent" in behaviours_in(said) and not asks_more


def _asks_a_fact(match: Match) -> bool:
    return any(topics()[name].kind in FACTS for name in match.topics)


def _story_drawn(script: Script, match: Match, earlier: Sequence[Turn], said: str) -> Match | None:
    """The next lines of the story, if the question is an open one."""
    told, shown = _items_told(earlier), _behaviours(said)
    begins = shown >= {"introduction", "open_question"} and things_asked(said) <= 1
    if not (told or _asks_a_fact(match)) and (begins or invites_the_story(said)):
        return Match((script.history[0].id,))
    is_open = match.items == (script.history[0].id,) or "open_question" in shown
    opens_again = is_open and match.items and told.issuperset(match.items)
    if MORE in match.topics or opens_again or is_bare_invitation(said):
        untold = [item for item in script.story[:_STORY_IN_ALL] if item not in told]
        return Match(tuple(untold[:_STORY_A_TURN]), (MORE,))
    return None


def _items_told(turns: Sequence[Turn]) -> set[str]:
    return {item for turn in turns for item in turn.items or ()}


@lru_cache(maxsize=256)
def _behaviours(said: str) -> frozenset[str]:
    """Cached, since the reply, the mark for manner and the examiner each need them."""
    return frozenset(behaviours_in(said) | behaviours_shown(said))


def _answers(match: Match, script: Script) -> list[str]:
    lines, facts = {line.id: line.answer for line in script.history}, personal_facts(script)
    told = (lines[item] for item in match.as_asked or match.items)
    return [*filter(None, map(facts.get, match.topics)), *told]


def _may_reassure_wrongly(match: Match, answers: Sequence[str]) -> bool:
    """Whether every answer is a "no", though the turn may have meant a line that is none."""
    return match.may_affirm and bool(answers) and all(map(_reassures, answers))


def _reassures(answer: str) -> bool:
    return starts_with_no(answer) or any(answer == topic.answer for topic in topics().values())


def _latest_items(turns: Sequence[Turn]) -> tuple[str, ...] | None:
    """The lines to which a follow-up refers; None if the latest fact told came from no line."""
    for turn in reversed(turns):
        if turn.items or turn.kind == "background":
            return turn.items or None
    return ()


def _reply(view: PatientView) -> Answer:
    if not words(view.said) or addresses_examiner(view.said):
        return Answer(NOT_UNDERSTOOD, (), kind="unsure")
    if view.section == "qa":
        answer = _history_reply(understood(view.script, view.turns, view.said), view.script)
        may_correct = answer.kind in _TELLS_NOTHING or summary_topic(view.said)
        return (_correction(view) if may_correct else None) or answer
    if view.section == "physical_exam":
        return Answer("", covered_ids(read_maneuvers(view.said, view.script.findings)))
    return Answer("Thank you, doctor. I have nothing more to ask for now.", ())


def _history_reply(match: Match, script: Script) -> Answer:
    if match.crowded:
        return Answer(ONE_AT_A_TIME, (), kind="crowded")
    kind: AnswerKind = "line" if match.items else topics()[match.topics[0]].kind
    if answers := _answers(match, script):
        if _may_reassure_wrongly(match, answers):
            answers.append(ASK_THE_REST)
        return Answer(" ".join(answers), match.items, kind=kind)
    if kind in FACTS:
        return Answer(NOT_IN_SCRIPT, (), kind="unknown")
    return Answer(topics()[match.topics[0]].answer, (), kind=kind)


def _correction(view: PatientView) -> Answer | None:
    """What a summary or an assumption gets wrong. It was not asked for, so it earns nothing."""
    known = _items_told(view.turns)
    told: dict[Match, str] = {}
    for claim in doubtful_claims(view.said):
        match = match_history(view.script.history, as_question(claim))
        answers = _answers(match, view.script)
        is_true = all(_reassures(answer) or is_borne_out(claim, answer) for answer in answers)
        # "The baby moves well" most likely repeats what was told.
        is_echo = not has_negation(claim) and match.items and known.issuperset(match.items)
        if not (match.crowded or is_true or is_echo):
            told.setdefault(match, " ".join([f'"{claim.capitalize()}"?', *answers]))
    matches = list(told)[:MOST_ITEMS_A_TURN]
    items = tuple(dict.fromkeys(item for match in matches for item in match.items))
    text = " ".join(told[match] for match in matches)
    return Answer(text, items, kind="line" if items else "background") if told else None


def _scorn(view: PatientView) -> str:
    """Maneuvers are written for the examiner, so only rude words count there."""
    if (rude := rude_words(view.said)) or view.section == "physical_exam":
        return rude
    return scorn_in(view.said, (turn.student for turn in view.turns if turn.section == "qa"))


def _fault_in(view: PatientView, scorn: str, *, crowded: bool) -> str:
    """What was wrong with the turn, in the patient's words; empty if nothing was."""
    if not words(view.said):
        return "Says nothing to me."
    if addresses_examiner(view.said):
        return "Talks to the examiner, not to me."
    if scorn:
        return f'Is rude to me: "{one_line(scorn, 120).rstrip(".")}".'
    if crowded:
        return "Asks me too many things at once."
    if _repeats(view):
        return "Repeats what was already said, as if not listening."
    # Maneuvers, orders and treatments are not said to the patient, so clinical words are no fault.
    return _fault_in_speech(view) if SECTIONS[view.section].replier == Section.replier else ""


def _repeats(view: PatientView) -> bool:
    said = _words_of(view.said)
    # "For how long?" can fairly be asked of one thing after another.
    earlier = view.turns[-1:] if len(said) <= _SHORT_FOLLOW_UP else view.turns
    return any(_words_of(turn.student) == said for turn in earlier)


def _fault_in_speech(view: PatientView) -> str:
    if _ABOUT_NOT_TO.search(view.said) and not _TO_ME.search(view.said):
        return "Talks about me, not to me."
    explains = view.section != "qa" or gives_an_opinion(view.said)
    if len(words(view.said)) > (_LONGEST_EXPLANATION if explains else _LONGEST_QUESTION):
        return "Says more at once than I can take in."
    jargon = unexplained_jargon(sentences(view.said))
    if len(jargon) > explains:
        return f"Uses words that I don't know: {', '.join(jargon[:3])}."
    return ""
