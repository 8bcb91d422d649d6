"""Which lines of a patient's script a student's turn asks for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from osce.case import HistoryItem
from osce.matching.embedding import embed
from osce.text import words

__all__ = ["Match", "match_history"]


@dataclass(frozen=True)
class Match:
    items: tuple[str, ...] = ()
    """The ids of the lines asked for, best first."""
    crowded: bool = False
    """The turn asks for more than three things."""
    kind: Literal["question", "greeting", "statement"] = "question"


def match_history(
    history: tuple[HistoryItem, ...], said: str, previous: Sequence[str] = ()
) -> Match:
    """Match one turn. `previous` holds the ids answered in the latest answered turn."""
    lines = [(item, text) for item in history for text in (item.question, *item.also_asked)]
    if same := [item for item, text in lines if words(text) == words(said)]:
        return Match((max(same, key=lambda item: item.follows in previous).id,))
    clauses = [clause for clause in re.split(r"[?.,;]| and ", said[:2000]) if words(clause)]
    if not lines or not clauses:
        return Match(kind="statement")
    scores = embed(clauses[:12]) @ embed([text for _, text in lines]).T
    found = tuple(dict.fromkeys(lines[row.argmax()][0].id for row in scores if row.max() > 0.6))
    return Match(found, crowded=len(found) > 3 or said.count("?") > 5)
