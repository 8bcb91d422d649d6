from pathlib import Path

import pytest
import yaml

from osce.agents.keyless.examiner import checklist_examiner
from osce.core.case import Case
from osce.core.marks import check
from osce.core.section import SECTIONS
from osce.core.transcript import Turn
from osce.core.views import ExaminerView


@pytest.fixture(scope="session")
def station():
    text = Path(__file__).with_name("station.yaml").read_text(encoding="utf-8")
    return Case.model_validate(yaml.safe_load(text))


@pytest.fixture(scope="session")
def mark(station):
    """Marks one turn, after a history and an exam that brought out everything, or only `told`."""

    def mark(section, said, told=None, case=station):
        turns = [
            Turn(section="qa", student=item.question, reply=item.answer, number=0, items=(item.id,))
            for item in case.history
            if section != "qa" and (told is None or item.id in told)
        ]
        found = [item for item in case.exam if told is None or item.id in told]
        if section in ("closure", "diagnosis") and found:
            reply = "\n".join(f"{item.system}: {item.finding}" for item in found)
            ids = tuple(item.id for item in found)
            turns.append(
                Turn(section="physical_exam", student="", reply=reply, number=0, items=ids)
            )
        turns.append(Turn(section=section, student=said, number=1))
        view = ExaminerView(
            case=case, turns=tuple(turns), checklist=SECTIONS[section].checklist(case)
        )
        return check(checklist_examiner(view), view)

    return mark
