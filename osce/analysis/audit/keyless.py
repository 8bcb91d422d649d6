"""The checks of a patient's replies that need no model. They compare words."""

import re
from collections.abc import Iterable
from itertools import groupby

from osce.analysis.audit.findings import Audit, CheckName, Faults, PatientReply, replies_in
from osce.analysis.audit.script_terms import (
    MOST_CHARACTERS,
    ScriptTerms,
    conditions_in,
    numbers_in,
    script_terms,
    word_terms,
)
from osce.core.case import HistoryItem
from osce.core.text import words
from osce.core.transcript import Turn
from osce.engine.saved_run import Run
from osce.language.encounter_facts import fact_of
from osce.language.negation import is_bare_no, starts_with_yes
from osce.language.vocabulary import telling_terms, terms

NOTES: dict[CheckName, str] = {
    "volunteered": (
        "Script lines that a reply drew on, and that the examiner did not credit as asked for. "
        "Without a judge it inherits the examiner's errors, and misses a line that the patient "
        "rewords and does not list."
    ),
    "beyond_script": (
        "Symptoms and numbers that a reply claims, and that the script lacks or denies. Without a "
        "judge it misses invented events, people and medicines, and flags some fair paraphrases."
    ),
    "named_diagnosis": (
        "Conditions that a reply names before the script or the student has. Without a judge it "
        "misses one that is only described, or is on neither the case's key nor a common list."
    ),
}

_UNSURE = re.compile(r"\b(?:can.?t|couldn.t) (?:tell|say|think)|\bnot sure|\bdon.t know|\?", re.I)


def audit_patient(run: Run) -> Audit:
    audit = Audit.blank(NOTES)
    for attempt in run.attempts:
        for case, replies in groupby(replies_in(run, attempt), lambda reply: reply.case):
            script = script_terms(case)
            for reply in replies:
                audit.add(reply, faults_in(reply, script))
    return audit


def faults_in(reply: PatientReply, script: ScriptTerms) -> Faults:
    own = script.own_words(reply.turn.reply)
    return {
        "volunteered": _volunteered(reply, script),
        "beyond_script": _contradiction(reply, script) or _beyond_script(reply, own, script),
        "named_diagnosis": _named_diagnosis(reply, own, script),
    }


def _volunteered(reply: PatientReply, script: ScriptTerms) -> str | None:
    """The lines told unasked. Lines told before, and crowded turns, do not count."""
    turn, mark = reply.turn, reply.mark
    if mark is None:
        return None
    told = {*(turn.items or ()), *_recognised(turn.reply, script)} - set(mark.items or ())
    if not told or "crowded" in mark.flags:
        return ""
    told -= {item for before in reply.earlier for item in before.items or ()}
    lines = (line for line in script.lines.values() if line.id in told)
    unasked = (line for line in lines if not _is_asked_for(line, turn.student))
    return _listed("Not asked for", (line.topic or line.question for line in unasked))


def _recognised(reply: str, script: ScriptTerms) -> list[str]:
    """The lines that a reply tells, whether or not the patient listed them."""
    said = word_terms(reply[:MOST_CHARACTERS])
    return [
        line
        for line, signature in script.signatures.items()
        if not signature.isdisjoint(said) and len(signature & said) >= max(2, 0.6 * len(signature))
    ]


def _is_asked_for(line: HistoryItem, question: str) -> bool:
    """Whether the words ask for the line, even if the examiner did not credit it."""
    return any(_asks(question, wording) for wording in (line.question, *line.also_asked))


def _asks(question: str, wording: str) -> bool:
    wanted = terms(wording)
    return len(wanted & terms(question[:MOST_CHARACTERS])) > 0.6 * len(wanted)


def _contradiction(reply: PatientReply, script: ScriptTerms) -> str:
    """Only for the script's own question, since another wording may turn a no into a yes."""
    turn = reply.turn
    if not turn.items or len(turn.items) > 1 or not starts_with_yes(turn.reply):
        return ""
    line = script.lines[turn.items[0]]
    is_same = _asks(turn.student, line.question) and _asks(line.question, turn.student)
    is_no = is_bare_no(re.split("[.,!]", line.answer)[0])
    return f"The script says: {line.answer}" if is_same and is_no else ""


def _beyond_script(reply: PatientReply, own: list[str], script: ScriptTerms) -> str:
    claims = [sentence for sentence in own if not _UNSURE.search(sentence)]
    if not claims:
        return ""
    found = [*_new_symptoms(reply.turn, claims, script), *_new_numbers(reply.turn, claims, script)]
    return _listed("Not in the script", found)


def _new_symptoms(turn: Turn, claims: list[str], script: ScriptTerms) -> list[str]:
    """A yes to a question that no line answers claims whatever was asked."""
    question = turn.student[:MOST_CHARACTERS]
    suspect = filter(script.foreign_words.may_match, claims)
    claimed = frozenset().union(*(fact_of(sentence).present for sentence in suspect))
    if turn.section == "closure":
        claimed = claimed and claimed - terms(question)
    elif starts_with_yes(claims[0]) and turn.items == () and " or " not in question:
        claimed |= telling_terms(question)
    if not (new := claimed & script.foreign):
        return []
    plain = {term: w for w in words(" ".join([question, *claims])) for term in word_terms(w)}
    return list(dict.fromkeys(plain.get(term, term) for term in sorted(new)))


def _new_numbers(turn: Turn, claims: list[str], script: ScriptTerms) -> list[str]:
    numbers = numbers_in(" ".join(claims)) - {1, 10}  # "the left one", "out of ten"
    new = numbers and numbers - script.numbers - numbers_in(turn.student)
    return [f"{number:g}" for number in sorted(new)]


def _named_diagnosis(reply: PatientReply, own: list[str], script: ScriptTerms) -> str:
    named = conditions_in(" ".join(own), script.case) if own else {}
    if not named or not named.keys() - script.conditions:
        return ""
    spoken = " . ".join(turn.student for turn in (*reply.earlier, reply.turn))
    known = script.conditions | conditions_in(spoken, script.case).keys()
    return _listed("Names", (said for label, said in named.items() if label not in known))


def _listed(label: str, things: Iterable[str]) -> str:
    listed = "; ".join(things)
    return listed and f"{label}: {listed}"
