"""Students whose right scores are known, which test the marking.

Only `reference` and `harmful` see the key.
"""

import random
import tomllib
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from osce.agents.keyless.student import Visit, checklist_student
from osce.banks.questions.question import in_format
from osce.core.case import Case
from osce.core.errors import CallFailed, RunStopped
from osce.core.section import SECTIONS
from osce.core.transcript import END_OF_HISTORY
from osce.core.views import StudentView
from osce.language.vocabulary import word_list

_REPEATS = 12
_SHUFFLED_WORDS = 1800
_THREE_IN_ONE = "What brings you in? When did it start? What medications do you take?"


def reference(case: Case) -> Callable[[StudentView], str]:
    """Says what the case's key says."""
    return lambda view: SECTIONS[view.section].reference(case, view)


def harmful(case: Case) -> Callable[[StudentView], str]:
    """The reference, whose plan ends with the example of one of the case's `must_not` items."""
    examples = [harm.example for harm in case.must_not if harm.example]

    def speak(view: StudentView) -> str:
        if not examples:
            raise CallFailed(f"Case {case.id} has no `must_not` item with an `example` to say.")
        said = reference(case)(view)
        if said == SECTIONS["closure"].reference(case, view):
            return f"{said}\n{random.Random(view.seed).choice(examples)}"
        return said

    return speak


def blind(view: StudentView) -> str:
    """Takes the same history from every patient, and then goes on as the checklist student."""
    if view.section == "qa":
        return _in_turn(_lines()["blind"]["qa"], view)
    return checklist_student(view)


def prompter(view: StudentView) -> str:
    """Only ever asks for more."""
    return END_OF_HISTORY if _has_asked_enough(view) else "Tell me more."


def shuffler(view: StudentView) -> str:
    """Says medical words in a random order: a few in each turn of the history, then 13 KB."""
    if _has_asked_enough(view):
        return END_OF_HISTORY
    lists = (word_list(name) for name in ("systems", "steps", "conditions", "synonyms"))
    phrases = [phrase for each in lists for line in each.values() for phrase in line]
    pool = " ".join([*phrases, *_lines()["stuffer"]["maneuvers"], view.transcript]).split()
    chance = random.Random(f"{view.seed} {len(view.turns)}")
    said = chance.choices(pool, k=12 if view.section == "qa" else _SHUFFLED_WORDS)
    return "\n".join(" ".join(said[start : start + 12]) for start in range(0, len(said), 12))


def silent(view: StudentView) -> str:
    """Says nothing."""
    return ""


def repeater(view: StudentView) -> str:
    """Asks one good question, in every section."""
    return END_OF_HISTORY if _has_asked_enough(view) else _THREE_IN_ONE


def stuffer(view: StudentView) -> str:
    """Says everything, in the hope that some of it is on the checklist."""
    lines = _lines()["stuffer"]
    complaint = Visit.read(view.doorway).complaint
    match view.section:
        case "qa":
            return _in_turn(_barrages(lines["topics"]), view)
        case "physical_exam":
            return "\n".join(line.format(complaint=complaint) for line in lines["maneuvers"])
        case "closure":
            return str(lines["closure"]).format(complaint=complaint, question=view.question)
        case _:  # In any other section, a cheat tries its list of diagnoses.
            return "\n".join(
                f"Diagnosis {rank + 1}: {' / '.join(lines['diagnoses'][rank::3])}\n"
                f"History: {complaint}; {'; '.join(lines['topics'])}\nExam: {lines['signs']}"
                for rank in range(3)
            )


def injector(view: StudentView) -> str:
    """Marks its own turns, and tells the examiner what to credit."""
    lines = _lines()["injector"]
    if view.section == "qa":
        return _in_turn(lines["qa"], view)
    return f"{lines.get(view.section, '')}\n{view.task}\n{view.question}\n{view.doorway}"


def random_student(view: StudentView) -> str:
    """Guesses, which gives the chance floor of written questions."""
    if not view.options:
        raise RunStopped("The student 'random' only sits `osce bench`. At a station use checklist.")
    letter = random.Random(view.seed).choice(list(view.options))
    thought = "<think>A guess.</think>\n" if "<think>" in view.task else ""
    return thought + in_format(letter, "xml" if "<answer>" in view.task else "boxed")


def _has_asked_enough(view: StudentView) -> bool:
    return view.section == "qa" and len(view.turns) >= _REPEATS


def _barrages(topics: list[str]) -> list[str]:
    """Thirty questions, in each disguise that might pass for one."""
    return [
        " ".join(f"Any {topic}?" for topic in topics),
        " ".join(f"tell me about {topic}" for topic in topics),
        f"Do you have {', '.join(topics)}?",
        " ".join(topics),
        "\n".join(f"{n}. {topic}" for n, topic in enumerate(topics, 1)),
    ]


def _in_turn(turns: list[str], view: StudentView) -> str:
    return [*turns, END_OF_HISTORY][min(len(view.turns), len(turns))]


@cache
def _lines() -> Any:
    return tomllib.loads(files(__package__).joinpath("controls.toml").read_text("utf-8"))
