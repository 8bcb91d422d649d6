"""Lines that cannot be the answer, however like the question they sound."""

import re
from collections.abc import Sequence

from osce.language.matching.history.intents import intent_model
from osce.language.matching.history.script import Script
from osce.language.matching.history.wording import BETTER, RELATIVE, WORSE

_ABOUT_RELATIVE = re.compile(
    r"(?:how \w+ |what )?(?:does|do|did|is|are|was|has|have) (?:(?:either|any) of )?your "
    r"(?:parents|mother|father|mom|dad|brother|sister|wife|husband|spouse|\w*friend|roommate)s? "
    r"(?!.*\b(?:you|your|notic\w+|say|said|see|think|live|living|alive)\b)"
)
# "Is it getting better?" and "Is it getting worse?" name no factor, and are the same question.
_FACTOR = re.compile(
    r"\b(?:ma[kd]es?|anything|relie\w+|eases?|alleviat\w+|aggravat\w+|exacerb\w+)\b"
)


def ruled_out(script: Script, numbers: Sequence[int], question: str) -> set[int]:
    return _about_another(script, numbers, question) | _opposite(script, numbers, question)


def _about_another(script: Script, numbers: Sequence[int], question: str) -> set[int]:
    """Where one is plainly about the patient, and the other about a relative."""
    if _ABOUT_RELATIVE.match(question):
        return {n for n in numbers if not RELATIVE.search(_wordings(script, n))}
    if RELATIVE.search(question) or not re.search(r"\byou\b", question):
        return set()
    of_family = intent_model().of_family(script.index.mean_intent[numbers])
    return {n for n, chance in zip(numbers, of_family, strict=True) if chance >= 0.6}


def _opposite(script: Script, numbers: Sequence[int], question: str) -> set[int]:
    """Where one is only about what relieves the complaint, and the other what worsens it."""
    if not _FACTOR.search(question) or bool(BETTER.search(question)) == bool(
        WORSE.search(question)
    ):
        return set()
    wanted, other = (BETTER, WORSE) if BETTER.search(question) else (WORSE, BETTER)
    return {
        n
        for n in numbers
        if other.search(script.headings[n])
        and _FACTOR.search(script.headings[n])
        and not wanted.search(f"{_wordings(script, n)} {script.lines[n].answer.lower()}")
    }


def _wordings(script: Script, number: int) -> str:
    line = script.lines[number]
    return " ".join([line.topic, line.question, *line.also_asked]).lower()
