"""Who the patient is, how to play them, and the hard question that they ask."""

import re
from collections import Counter

from osce.banks.importers.medqa_sheets.history import ScriptEntry
from osce.banks.importers.medqa_sheets.lines import (
    Line,
    Warnings,
    ends_sentence,
    is_question,
    joined,
)
from osce.banks.importers.prose import ADULT, ages_in, parent_in, says_nothing, sex_in
from osce.core.case import Challenge, Patient

_NAME = re.compile(r"((?:[A-Z][\w'’.-]{1,30} ){1,2}[A-Z][\w'’-]{1,30}),? (?:is )?an? \d")
_LONGEST_FURTHER_QUESTION = 120


def read_patient(
    scenario: str, description: list[Line], notes: list[Line], script: list[ScriptEntry]
) -> Patient:
    about = f"{scenario} {joined(description)}"
    speaker = _speaker(about, script)
    ages = ages_in(scenario) or ages_in(about)
    name = _NAME.search(scenario[:500])
    return Patient(
        name=name[1] if name else "",
        age=(min(ages) if speaker else ages[0]) if ages else None,
        sex=sex_in(scenario) or sex_in(about),
        speaker=speaker,
        notes="\n".join(
            line.text for line in (*description, *notes) if not says_nothing(line.text)
        ),
    )


def read_challenge(asked: list[Line], response: list[Line], warnings: Warnings) -> Challenge | None:
    """Whatever follows the question is taken as its answer, in case that heading was lost."""
    count = next((n for n in range(1, len(asked)) if not _goes_on(asked[:n], asked[n])), len(asked))
    if asked[count:]:
        warnings.add(asked[count], "taken as the answer to the challenging question")
    question = joined(asked[:count]).strip()
    if says_nothing(question):
        return None
    return Challenge(question=question, sample_answer=joined([*asked[count:], *response]))


def _goes_on(question: list[Line], line: Line) -> bool:
    first, last = question[0], question[-1]
    if line.bullet and first.bullet and not line.after_gap:
        return line.bullet != "1."
    if not line.after_gap and not line.bullet and not is_question(last.text):
        return not ends_sentence(last.text) or not last.text.endswith(('"', "”"))
    return is_question(line.text) and len(line.text) <= _LONGEST_FURTHER_QUESTION


def _speaker(about: str, script: list[ScriptEntry]) -> str:
    """By the labels of the answers, or else the parent that a child's scenario names."""
    labels = Counter(exchange.speaker for exchange in script).most_common(1)
    if labels and labels[0][0]:
        return labels[0][0]
    age = min(ages_in(about), default=ADULT)
    return parent_in(about) or ("a parent" if age < 10 else "") if age < ADULT else ""
