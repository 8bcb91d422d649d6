"""Places where a student would read or hear the leading diagnosis."""

import re
from collections.abc import Iterator

from osce.analysis.authoring.faults import Fault
from osce.core.case import Case
from osce.core.text import is_quoted_from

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
