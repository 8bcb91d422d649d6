"""Vital signs that no living patient has. Merely abnormal ones are the point of a case."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from osce.analysis.authoring.faults import Fault
from osce.core.case import Case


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
