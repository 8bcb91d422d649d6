"""Other people's formats, turned into cases: what every importer returns, and ids for its items."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from osce.core.case import DOORWAY, Case

NO_SCENARIO = "A patient has come to see you."

Locate = Callable[[tuple[str | int, ...]], str]
"""Gives `file:line` for a place in a document."""


class Imported(NamedTuple):
    case: Case
    where: str
    """The file, with the line where one applies."""
    warnings: tuple[str, ...] = ()
    locate: Locate | None = None
    """For a field of the case, where the file's layout allows it."""


_LENGTH = 40
_FILLER = re.compile("an?|and|any|are|at|did|do|does|for|ha[ds]|have|i[ns]|o[fnr]|the|to|was|your?")


class Ids:
    """Hands out slugs, none of them twice."""

    def __init__(self) -> None:
        self._taken = {DOORWAY}
        self._uses: Counter[str] = Counter()

    def new(self, text: str, fallback: str = "item") -> str:
        id_ = base = _slug(text) or fallback
        while id_ in self._taken:
            self._uses[base] += 1
            id_ = f"{base}-{self._uses[base] + 1}"
        self._taken.add(id_)
        return id_


def _slug(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text[:200]).encode("ascii", "ignore").decode().lower()
    found = re.findall("[a-z0-9]+", re.sub(r"\([^()]*\)|'", "", plain).strip() or plain)
    slug = "-".join([word for word in found if not _FILLER.fullmatch(word)] or found)
    slug = slug if len(slug) <= _LENGTH else slug[: _LENGTH + 1].rsplit("-", 1)[0]
    return f"{slug}-item" if slug == "none" else slug  # an examiner's "Items: none" means none
