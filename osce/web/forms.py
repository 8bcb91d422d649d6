"""A section's form: the plain text that it makes, and the drafts of it that are kept on disk."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path

from pydantic import ValidationError
from starlette.datastructures import ImmutableMultiDict

from osce.core.files.atomic import write_atomically
from osce.core.section import Section
from osce.core.text import printable
from osce.core.transcript import END_OF_HISTORY, Record

MOST_IN_A_NAME = 60
MOST_IN_A_QUESTION = 2000
MOST_IN_A_SECTION = 8000
_NOT_TYPED = ("section", "step", "skip", "collected", "typed")
_COLUMNS = {
    "maneuvers": ("maneuver", "reason"),
    "differential": ("diagnosis", "history", "exam", "against"),
}
_UNNAMED = {
    "maneuvers": "A reason has no maneuver beside it. Add one, or clear the reason.",
    "differential": "Some findings have no diagnosis above them. Name it, or clear them.",
}

Form = ImmutableMultiDict[str, str]


class BadForm(Exception):
    """The form is shown again, filled in as it was, with this message."""

    def __init__(self, message: str, status: int = 422) -> None:
        super().__init__(message)
        self.status = status


def silence_in(section: Section) -> str:
    return END_OF_HISTORY if section.repeats else ""


def answer_in(form: Form, section: Section) -> str:
    if form.get("skip") == "ask" and typed_in(form):
        raise BadForm("You have written something here. Hand it in, or discard it.", 409)
    if "skip" in form:
        return silence_in(section)
    if any(not line_of(first) for first, *_ in _rows(form, section)):
        raise BadForm(_UNNAMED[section.form])
    text, most = _text(form, section), most_in(section)
    if len(text) > most:
        raise BadForm(f"That is {len(text):,} characters long. Shorten it to {most:,}.", 413)
    if not text:
        raise BadForm("Nothing was written, so nothing was sent.")
    return text


def collected_from(form: Form, section: Section) -> str:
    """A form that can no longer be corrected: less its unnamed rows, and cut to the limit."""
    return _text(form, section)[: most_in(section)]


def most_in(section: Section) -> int:
    return MOST_IN_A_QUESTION if section.form == "line" else MOST_IN_A_SECTION


def _typed_fields(form: Form) -> tuple[tuple[str, str], ...]:
    return tuple((n, printable(text)) for n, text in form.multi_items() if n not in _NOT_TYPED)


def typed_in(form: Form) -> str:
    """All that the person wrote, to show back when there is no longer a form for it."""
    return "\n".join(
        text for name, text in _typed_fields(form) if text.strip() and name != "action"
    )


def line_of(text: str) -> str:
    return " ".join(printable(text).split())


def _text(form: Form, section: Section) -> str:
    rows = [row for row in _rows(form, section) if line_of(row[0])]
    if section.form == "maneuvers":
        return "\n".join(_maneuver(*map(line_of, row)) for row in rows)
    if section.form == "differential":
        lines = [line for rank, row in enumerate(rows, 1) for line in _entry(rank, *row)]
        plan = printable(form.get("plan", "")).strip()
        return "\n".join([*lines, f"Plan: {plan}"] if plan else lines)
    text, action = printable(form.get("text", "")).strip(), form.get("action")
    return f"{action}: {text}" if text and action in list(section.actions)[1:] else text


def _rows(form: Form, section: Section) -> Iterator[tuple[str, ...]]:
    """The rows that have anything in them."""
    rows = zip_longest(*map(form.getlist, _COLUMNS.get(section.form, ())), fillvalue="")
    return (row for row in rows if any(map(line_of, row)))


def _maneuver(maneuver: str, reason: str) -> str:
    if reason.lower().startswith("because "):
        reason = reason.partition(" ")[2]
    return f"{maneuver} - because {reason}" if reason else maneuver


def _entry(rank: int, name: str, history: str, exam: str, against: str) -> Iterator[str]:
    yield f"Diagnosis {rank}: {line_of(name)}"
    for label, text in (("History", history), ("Exam", exam), ("Against", against)):
        if findings := [found for line in text.splitlines() if (found := line_of(line))]:
            yield f"{label}: {'; '.join(findings)}"


DRAFTS_FILE = "drafts.json"
_MOST_UNSENT = 20


class Draft(Record):
    step: int = -1
    typed: float = 0
    """When it was last changed, in seconds since the epoch."""
    fields: tuple[tuple[str, str], ...] = ()

    @property
    def form(self) -> Form:
        return ImmutableMultiDict(list(self.fields))


class Unsent(Record):
    """Words that could not be handed in. They are shown back, and never marked."""

    step: int
    why: str
    text: str


class _Stored(Record):
    newest: Draft = Draft()
    unsent: tuple[Unsent, ...] = ()


class Drafts:
    """What a person has typed and not handed in. The journal beside it has the rest."""

    def __init__(self, run: Path) -> None:
        self._path, self._stored = run / DRAFTS_FILE, _Stored()
        with suppress(OSError, ValidationError):  # The attempt can go on without them.
            self._stored = _Stored.model_validate_json(self._path.read_bytes())

    @property
    def unsent(self) -> tuple[Unsent, ...]:
        return self._stored.unsent

    def at(self, step: int) -> Draft:
        return self._stored.newest if self._stored.newest.step == step else Draft()

    def keep(self, step: int, form: Form) -> None:
        """Unless a newer one has come from another tab."""
        typed = time.time()
        with suppress(ValueError):
            typed = min(typed, float(form.get("typed", "")))
        if typed >= self.at(step).typed:
            self._save(newest=Draft(step=step, typed=typed, fields=_typed_fields(form)))

    def set_aside(self, step: int, text: str, why: str) -> None:
        if text := printable(text).strip():
            others = [each for each in self.unsent if each.text != text]
            self._save(unsent=(*others, Unsent(step=step, why=why, text=text))[-_MOST_UNSENT:])

    def _save(self, **changes: object) -> None:
        self._stored = self._stored.model_copy(update=changes)
        write_atomically(self._path, self._stored.model_dump_json(), sync=False)
