"""Who plays a part, as a run records it."""

from typing import Literal

from osce.core.transcript import Record
from osce.models.types import ModelSpec

RoleName = Literal["student", "patient", "examiner"]


class Role(Record):
    """Who plays the student, the patient or an examiner."""

    name: str
    kind: Literal["model", "code", "baseline", "control", "person", "client", "imported"]
    """A client is another program, which calls osce and cannot be called."""
    model: ModelSpec | None = None
    strategy: str = ""
    """The strategy's name, where there is one."""
    reference: str = ""
    """How to load the strategy again. Empty if it was an object that cannot be imported."""

    @property
    def label(self) -> str:
        if self.kind in ("baseline", "control"):
            return f"{self.name} ({self.kind})"
        plain = self.strategy in ("", "direct", self.name)
        return self.name if plain else f"{self.name} + {self.strategy}"
