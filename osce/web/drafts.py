"""What a person has typed and not handed in. It is kept beside the journal, which has the rest."""

import time
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError
from starlette.datastructures import ImmutableMultiDict

from osce.core.files.atomic import write_atomically
from osce.core.text import printable
from osce.core.transcript import Record
from osce.web.forms import Form, typed_fields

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
            self._save(newest=Draft(step=step, typed=typed, fields=typed_fields(form)))

    def set_aside(self, step: int, text: str, why: str) -> None:
        if text := printable(text).strip():
            others = [each for each in self.unsent if each.text != text]
            self._save(unsent=(*others, Unsent(step=step, why=why, text=text))[-_MOST_UNSENT:])

    def _save(self, **changes: object) -> None:
        self._stored = self._stored.model_copy(update=changes)
        write_atomically(self._path, self._stored.model_dump_json(), sync=False)
