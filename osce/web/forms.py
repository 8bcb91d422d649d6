"""From a section's form to the plain text that a model would have written."""

from collections.abc import Iterator
from itertools import zip_longest

from starlette.datastructures import ImmutableMultiDict

from osce.core.text import printable
from osce.core.transcript import END_OF_HISTORY, SectionName

MOST_IN_A_QUESTION = 2000
MOST_IN_A_SECTION = 8000
_NOT_TYPED = ("section", "step", "skip", "collected")

Form = ImmutableMultiDict[str, str]


class BadForm(Exception):
    """The form is shown again, filled in as it was, with this message."""

    def __init__(self, message: str, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


def answer_in(form: Form, section: SectionName) -> str:
    if "skip" in form:
        return END_OF_HISTORY if section == "qa" else ""
    if section == "physical_exam":
        text = "\n".join(_maneuvers(form))
    elif section == "diagnosis":
        text = "\n".join(_note(form))
    else:
        text = printable(form.get("text", "")).strip()
    most = MOST_IN_A_QUESTION if section == "qa" else MOST_IN_A_SECTION
    if len(text) > most:
        raise BadForm(f"That is {len(text):,} characters long. Shorten it to {most:,}.", 413)
    if not text:
        raise BadForm("Nothing was written, so nothing was sent.")
    return text


def typed_in(form: Form) -> str:
    """All that the person wrote, to show back when there is no longer a form for it."""
    written = (text for name, text in form.multi_items() if name not in _NOT_TYPED)
    return "\n".join(filter(str.strip, written))


def line_of(text: str) -> str:
    return " ".join(printable(text).split())


def _rows(form: Form, *names: str) -> Iterator[tuple[str, ...]]:
    """The rows that have anything in them.

    A form collected at the end of the time cannot be corrected, so it loses its unnamed rows.
    """
    rows = zip_longest(*map(form.getlist, names), fillvalue="")
    return (row for row in rows if any(map(line_of, row[:1] if "collected" in form else row)))


def _maneuvers(form: Form) -> Iterator[str]:
    for row in _rows(form, "maneuver", "reason"):
        maneuver, reason = map(line_of, row)
        if not maneuver:
            raise BadForm("A reason has no maneuver beside it. Add one, or clear the reason.")
        if reason.lower().startswith("because "):
            reason = reason.partition(" ")[2]
        yield f"{maneuver} - because {reason}" if reason else maneuver


def _note(form: Form) -> Iterator[str]:
    for rank, (name, history, exam) in enumerate(_rows(form, "diagnosis", "history", "exam"), 1):
        if not line_of(name):
            raise BadForm("Some findings have no diagnosis above them. Name it, or clear them.")
        yield f"Diagnosis {rank}: {line_of(name)}"
        for label, text in (("History", history), ("Exam", exam)):
            if findings := [found for line in text.splitlines() if (found := line_of(line))]:
                yield f"{label}: {'; '.join(findings)}"
