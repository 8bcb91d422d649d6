"""The topics that all cases share, and a patient's answer to each where its script has no line."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from osce.core.case import Patient
from osce.core.transcript import AnswerKind
from osce.core.views import Script

MORE, REMARK, SUMMARY, UNSURE, UNKNOWN = "more", "remark", "summary", "unsure", "unknown"
FACTS: tuple[AnswerKind, ...] = ("identity", "perspective", "background")
"""The kinds of topic that tell something about the patient."""


@dataclass(frozen=True)
class Topic:
    """word_lists/topics.toml explains the fields."""

    kind: AnswerKind
    intents: Sequence[str] = ()
    also: Sequence[str] = ()
    answer: str = ""
    optional: bool = False


@cache
def topics() -> dict[str, Topic]:
    text = files(__package__).joinpath("word_lists/topics.toml").read_text("utf-8")
    table: dict[Any, Any] = tomllib.loads(text)
    return {name: Topic(kind, **row) for kind, rows in table.items() for name, row in rows.items()}


def personal_facts(script: Script) -> dict[str, str]:
    """By topic, what the patient knows beyond its lines. Only a `person` vouches for defaults."""
    facts = _identity(script.patient)
    if script.person is not None:
        facts |= {name: t.answer for name, t in topics().items() if t.kind in FACTS and t.answer}
        facts |= script.person
    covered = {name for line in script.history for name in line.covers}
    return {name: answer for name, answer in facts.items() if name not in covered}


def _identity(patient: Patient) -> dict[str, str]:
    age = patient.age_in_words
    known = {"name": patient.name and f"{patient.name}.", "birth-date": age and f"{age} old."}
    return {name: answer for name, answer in known.items() if answer}
