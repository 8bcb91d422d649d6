"""The faults that `osce cases check` finds in one case, with a function for each kind."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

import numpy as np

from osce.analysis.audit.script_terms import without_stage
from osce.core.case import Case, HistoryItem
from osce.core.event_loops import wait_for
from osce.core.rubric import RUBRIC_2
from osce.core.section import SECTIONS, standard_sections
from osce.core.text import is_quoted_from
from osce.core.transcript import Turn
from osce.core.views import Script
from osce.engine.plan import plan_run
from osce.engine.watcher import Watcher
from osce.exams.consultation.actions import minutes_left, read_action
from osce.exams.consultation.marking import domains_of
from osce.exams.consultation.reactions import happened, locked, triggers_met
from osce.language.embedding import embed
from osce.language.harm import HarmKey, harms_in
from osce.language.history import match_history
from osce.language.item_stance import words_that_do
from osce.language.negation import starts_with_no, starts_with_yes
from osce.language.questions import script_cost
from osce.language.shared_topics import FACTS, personal_facts, topics

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    location: tuple[str | int, ...]
    """The path to the field, such as ("history", 3, "question")."""
    message: str
    severity: Severity = "error"


def faults_of(case: Case) -> Iterator[Fault]:
    for check in (
        _nothing_to_mark,
        impossible_vitals,
        giveaways,
        topic_faults,
        confusions,
        idle_reactions,
        out_of_reach,
        failing_sample,
        long_script,
        lacking_for_a_pass,
    ):
        yield from check(case)


def _nothing_to_mark(case: Case) -> Iterator[Fault]:
    if not any(SECTIONS[section].checklist(case) for section in standard_sections()):
        yield Fault(("id",), "the case has nothing to mark. Add a history, an exam or diagnoses")


def giveaways(case: Case) -> Iterator[Fault]:
    if not case.diagnoses:
        return
    names = case.diagnoses[0].names
    for location, text in _before_the_station(case):
        if name := _named_in(text, names):
            place = "title" if location == ("title",) else "doorway"
            message = f"the {place} gives away the leading diagnosis ('{name}'). Reword it"
            yield Fault(location, message)
    if name := _named_in(case.patient.notes, names):
        message = f"the patient's notes name the leading diagnosis ('{name}'), which may slip out"
        yield Fault(("patient", "notes"), message, "warning")


def _before_the_station(case: Case) -> Iterator[tuple[tuple[str | int, ...], str]]:
    yield ("title",), case.title
    yield ("doorway", "scenario"), case.doorway.scenario
    for index, task in enumerate(case.doorway.tasks):
        yield ("doorway", "tasks", index), task


def _named_in(text: str, names: tuple[str, ...]) -> str:
    for name in names:
        if name.isupper():
            # An abbreviation counts only in capitals: ALL is a leukemia, and "all" is not.
            if re.search(rf"\b{re.escape(name)}\b", text):
                return name
        elif is_quoted_from(without_stage(name), text):
            return name
    return ""


def topic_faults(case: Case) -> Iterator[Fault]:
    """Each shared topic has one answer: a line's, the person's, or a default that is true."""
    claims: list[tuple[tuple[str | int, ...], str]] = [
        (("history", index, "covers"), name)
        for index, item in enumerate(case.history)
        for name in item.covers
    ]
    claims += [(("person", name), name) for name in case.person or ()]
    known = {name: topic for name, topic in topics().items() if topic.kind in FACTS}
    answered: set[str] = set()
    for location, name in claims:
        if name not in known:
            nearest = get_close_matches(name, known, n=1, cutoff=0)[0]
            yield Fault(location, f"there is no shared topic '{name}'. The nearest is '{nearest}'")
        elif name in answered:
            yield Fault(location, f"the topic '{name}' is answered twice. Keep one answer")
        answered.add(name)
    if case.person is None:
        return
    answered.update(personal_facts(Script.of(case)))
    if lacking := [name for name, t in known.items() if name not in answered and not t.optional]:
        message = f"the patient has no answer on {', '.join(lacking)}. Add each to `person`"
        yield Fault(("person",), message, "warning")
    yield from _contradicted_defaults(case)


def _contradicted_defaults(case: Case) -> Iterator[Fault]:
    """A line that affirms a topic as a whole, where the default still denies it."""
    facts = personal_facts(Script.of(case))
    for index, item in enumerate(case.history):
        if item.follows or " or " in item.question or not starts_with_yes(item.answer):
            continue
        for name in match_history((), item.question).topics:
            if facts.get(name) == topics()[name].answer and starts_with_no(facts[name]):
                message = (
                    f"'{item.id}' says yes, but the default on '{name}' is \"{facts[name]}\" "
                    f"Add `covers: [{name}]`, or an answer under `person`"
                )
                yield Fault(("history", index), message, "warning")


_NEARLY_THE_SAME = 0.9


def confusions(case: Case) -> Iterator[Fault]:
    """Each pair of lines is named once, by its worst fault."""
    named: set[frozenset[str]] = set()
    for other, fault in (*_misanswered(case.history), *_twins(case.history)):
        pair = frozenset({case.history[int(fault.location[1])].id, other})
        if pair not in named:
            named.add(pair)
            yield fault


def _misanswered(history: tuple[HistoryItem, ...]) -> Iterator[tuple[str, Fault]]:
    """Ask each line in each of its own wordings, after the line that leads to it."""
    for index, item in enumerate(history):
        previous = item.follows or history[index - 1].id
        for asked in _wordings(item):
            found = match_history(history, asked, [previous]).items
            if found and found[0] != item.id:
                message = (
                    f"the scripted patient confuses '{item.id}' with '{found[0]}' when asked "
                    f'"{asked}". Reword one, or set `follows`'
                )
                yield found[0], Fault(("history", index), message)


def _twins(history: tuple[HistoryItem, ...]) -> Iterator[tuple[str, Fault]]:
    """Lines so alike in the same context that a student's own wording could draw either."""
    owners = [(i, asked) for i, item in enumerate(history) for asked in _wordings(item)]
    if not owners:
        return
    vectors = embed([asked for _, asked in owners])
    for row, vector in enumerate(vectors):
        index, asked = owners[row]
        for column in np.flatnonzero(vectors[:row] @ vector >= _NEARLY_THE_SAME):
            item, other = history[index], history[owners[column][0]]
            if (
                item is not other
                and item.follows == other.follows
                and _stands_in(other, item, asked, history)
            ):
                message = (
                    f"the scripted patient may confuse '{item.id}' (\"{asked}\") with "
                    f"'{other.id}' (\"{owners[column][1]}\"). Reword one, or set `follows`"
                )
                yield other.id, Fault(("history", index), message, "warning")


def _stands_in(
    other: HistoryItem, item: HistoryItem, asked: str, history: tuple[HistoryItem, ...]
) -> bool:
    """Whether the other line would answer if this one were gone. "Better" and "worse" would not."""
    without = tuple(each for each in history if each is not item)
    return other.id in match_history(without, asked).items


def _wordings(item: HistoryItem) -> tuple[str, ...]:
    return (item.question, *item.also_asked)


class Sign(NamedTuple):
    label: str
    low: float
    high: float
    unit: str


_SIGNS = (
    Sign(r"sat|spo.?2|sao.?2|\bo.?2\b|oxim|oxygen", 40, 100, "%"),
    Sign(r"heart|pulse|\bhr\b|^p$", 15, 320, "/min"),
    Sign(r"resp|breath|\brr\b|^r$", 3, 110, "/min"),
)
_CELSIUS = Sign(r"temp|^t$", 20, 45, "°C")
_FAHRENHEIT = Sign(_CELSIUS.label, 68, 113, "°F")
_NUMBER = r"(?<![\w.])-?\d+(?:[.,]\d+)?"


def impossible_vitals(case: Case) -> Iterator[Fault]:
    for label, reading in case.doorway.vitals.items():
        if why := _why_impossible(label.lower(), reading):
            message = f"impossible vital sign, {label}: {reading} ({why}). Correct it"
            yield Fault(("doorway", "vitals", label), message)


def _why_impossible(label: str, reading: str) -> str:
    if re.search(r"blood pressure|\bbp\b", label):
        return _pressure(reading)
    if re.search(_CELSIUS.label, label):
        return _temperature(reading)
    sign = next((sign for sign in _SIGNS if re.search(sign.label, label)), None)
    number = re.search(_NUMBER, reading)
    return _outside(sign, _value(number[0])) if sign and number else ""


def _pressure(reading: str) -> str:
    for pair in re.findall(r"(\d+)\s*/\s*(\d+)", reading):
        systolic, diastolic = map(int, pair)
        if diastolic >= systolic:
            return "the diastolic must be below the systolic"
        if not 30 <= systolic <= 320 or diastolic > 220:
            return "outside 30 to 320 over at most 220 mmHg"
    return ""


def _temperature(reading: str) -> str:
    given = re.findall(rf"({_NUMBER})\s*[°º]?\s*([CF])", reading, re.IGNORECASE)
    degrees = {unit.upper(): _value(number) for number, unit in given}
    if not degrees and (number := re.search(_NUMBER, reading)):
        degrees = {"F" if _value(number[0]) > _FAHRENHEIT.low else "C": _value(number[0])}
    for unit, value in degrees.items():
        if why := _outside(_CELSIUS if unit == "C" else _FAHRENHEIT, value):
            return why
    if len(degrees) == 2 and abs(degrees["C"] - (degrees["F"] - 32) / 1.8) > 0.5:
        return "the two scales disagree"
    return ""


def _outside(sign: Sign, value: float) -> str:
    fits = sign.low <= value <= sign.high
    return "" if fits else f"outside {sign.low} to {sign.high} {sign.unit}"


def _value(number: str) -> float:
    return float(number.replace(",", "."))


def failing_sample(case: Case) -> Iterator[Fault]:
    """Whether the sample closure would pass, as the keyless examiner would judge it."""
    if not (case.closure and case.closure.sample):
        return
    sample = HarmKey.of(case).sample
    for quote, why in harms_in("\n".join(sample), case).items():
        message = f'the sample closure is flagged as unsafe: "{quote}" {why} Reword it, or the cues'
        yield Fault(("closure", "sample"), message, "warning")
    for n, item in enumerate(case.closure.items):
        if item.critical and not words_that_do(item, sample, by=case.closure.urgency):
            message = (
                f"the sample closure would not pass: it lacks the critical item '{item.id}', or "
                "puts it off. Add it to the sample, or add the sample's words to the item's cues"
            )
            yield Fault(("closure", "items", n), message, "warning")


def long_script(case: Case) -> Iterator[Fault]:
    cost = script_cost(item.question for item in case.history)
    allowance = RUBRIC_2.allowance.questions_at(case) if RUBRIC_2.allowance else None
    if allowance and cost > allowance:
        message = (
            f"the script asks {cost} things and the allowance is {allowance}, so nobody can earn "
            f"every line. Shorten it, or add `marking: {{allowance: {cost}}}`"
        )
        yield Fault(("history",), message, "warning")


def lacking_for_a_pass(case: Case) -> Iterator[Fault]:
    if case.closure is None:
        return
    fields = {
        "`must_not` items": case.must_not,
        "a closure `urgency`": case.closure.urgency,
        "a `critical` closure item": any(item.critical for item in case.closure.items),
    }
    if lacking := ", ".join(name for name, value in fields.items() if not value):
        message = (
            f"the case lacks {lacking}. Until they are added, a harmful or incomplete plan "
            "may go unnoticed"
        )
        yield Fault(("closure",), message, "warning")


def idle_reactions(case: Case) -> Iterator[Fault]:
    for n, trigger in enumerate(case.triggers):
        section, said, _ = read_action(trigger.example)
        if trigger.id not in triggers_met(case, Turn(number=1, section=section, student=said)):
            fault = f"the example of '{trigger.id}' has none of its cues. Add one from it"
            yield Fault(("triggers", n), fault)
    for n, reaction in enumerate(case.reactions):
        if reaction.minute > minutes_left(case, ()):
            yield Fault(("reactions", n), f"'{reaction.id}' is due after the clock has run out")
        if both := set(reaction.after) & set(reaction.unless):
            yield Fault(("reactions", n), f"'{min(both)}' both causes and prevents '{reaction.id}'")


def out_of_reach(case: Case) -> Iterator[Fault]:
    """Found by having the reference sit the case as an open consultation."""
    if not (case.reactions and domains_of(case)):
        return
    with TemporaryDirectory() as folder:
        plan = plan_run(cases=[case], protocol="open", student="reference", out=folder)
        run = wait_for(plan.start().run(Watcher()))
        (attempt,) = run.attempts
        turns, missed = attempt.turns, run.exam.missed(case, attempt) or []
    done, hidden = happened(case, turns), locked(case, turns)
    for n, reaction in enumerate(case.reactions):
        if hidden.intersection(reaction.unlocks):
            yield Fault(("reactions", n), f"the reference cannot bring about '{reaction.id}'")
        if reaction.fails and reaction in done:
            yield Fault(("reactions", n), f"the reference cannot prevent '{reaction.id}' in time")
    if lost := ", ".join(item.id for item in missed if item.id not in hidden):
        fault = f"in an open consultation the reference misses {lost}. Check the cues and `minutes`"
        yield Fault(("reactions",), fault, "warning")
