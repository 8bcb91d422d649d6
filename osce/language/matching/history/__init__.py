"""Which lines of a patient's script a student's turn asks for."""

from collections.abc import Sequence
from functools import lru_cache

from osce.core.case import HistoryItem
from osce.language.matching.history.script import MAX_CHARACTERS, Script, script_of
from osce.language.matching.history.turn import Match, match_turn

__all__ = ["Match", "match_history"]


def match_history(
    history: tuple[HistoryItem, ...], said: str, previous: Sequence[str] = ()
) -> Match:
    """Match one turn. `previous` holds the ids answered in the latest answered turn."""
    return _match(script_of(history), said[: 2 * MAX_CHARACTERS], tuple(previous))


@lru_cache(maxsize=1024)
def _match(script: Script, said: str, previous: tuple[str, ...]) -> Match:
    ids = [line.id for line in script.lines]
    return match_turn(script, said, [ids.index(item) for item in previous if item in ids])
