"""Constructed answers, whose right marks follow from the case."""

from osce.analysis.calibration.answers.answer import Constructed
from osce.analysis.calibration.answers.closure import closure_answers
from osce.analysis.calibration.answers.diagnosis import diagnosis_answers
from osce.analysis.calibration.answers.exam import exam_answers
from osce.analysis.calibration.answers.history import history_answers
from osce.core.case import Case
from osce.core.section import SECTIONS, standard_sections

__all__ = ["Constructed", "answers_by_run"]

_BUILDERS = (history_answers, exam_answers, closure_answers, diagnosis_answers)


def answers_by_run(case: Case) -> dict[str, list[Constructed]]:
    """The history's answers are the turns of one run. Each other answer needs a run of its own."""
    runs: dict[str, list[Constructed]] = {}
    for section, build in zip(standard_sections(), _BUILDERS, strict=True):
        for answer in build(case) if SECTIONS[section].checklist(case) else ():
            name = "history" if section == "qa" else f"{section} {answer.kind}"
            runs.setdefault(name.replace(" ", "-"), []).append(answer)
    return runs
