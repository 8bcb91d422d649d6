"""The faults that a check finds in one case: giveaways, confusable lines and impossible vitals."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple

import numpy as np

from osce.core.case import Case, HistoryItem
from osce.core.text import is_quoted_from
from osce.core.views import Script
from osce.language.embedding import embed
from osce.language.history import match_history
from osce.language.negation import starts_with_no, starts_with_yes
from osce.language.topics import FACTS, personal_facts, topics

Severity = Literal["error", "warning"]


class Fault(NamedTuple):
    location: tuple[str | int, ...]
    """The path to the field, such as ("history", 3, "question")."""
    message: str
    severity: Severity = "error"


_STAGE = re.compile(r"^(?:acute|chronic|primary|severe)\s+(?=\S)|\s*\(.*?\)", re.IGNORECASE)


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
        elif is_quoted_from(_STAGE.sub("", name), text):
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
        for asked in (item.question, *item.also_asked):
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
