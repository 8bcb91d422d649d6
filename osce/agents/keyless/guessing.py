"""The student that guesses, which gives the chance floor of written questions."""

import random

from osce.banks.questions.question import in_format
from osce.core.errors import RunStopped
from osce.core.views import StudentView


def random_student(view: StudentView) -> str:
    if not view.options:
        raise RunStopped("The student 'random' only sits `osce bench`. At a station use checklist.")
    letter = random.Random(view.seed).choice(list(view.options))
    thought = "<think>A guess.</think>\n" if "<think>" in view.task else ""
    return thought + in_format(letter, "xml" if "<answer>" in view.task else "boxed")
