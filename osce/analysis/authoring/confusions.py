"""Script lines that the scripted patient takes for one another."""

from collections.abc import Iterator

import numpy as np

from osce.analysis.authoring.faults import Fault
from osce.core.case import Case, HistoryItem
from osce.language.embedding import embed
from osce.language.history import match_history

_NEARLY_THE_SAME = 0.9


def confusions(case: Case) -> Iterator[Fault]:
    """Each pair of lines is named once, by its worst fault."""
    named: set[frozenset[str]] = set()
    for other, fault in (*_misanswered(case.history), *_twins(case.history)):
        pair = frozenset({case.history[int(fault.location[1])].id, other})
        if pair not in named:
            named.add(pair)
            yield fault


def _misanswered(history: tuple[HistoryItem, ...]) -> Iterator[tuple[str, Fault]]:
    """Ask each line in each of its own wordings, after the line that leads to it."""
    for index, item in enumerate(history):
        previous = item.follows or history[index - 1].id
        for asked in (item.question, *item.also_asked):
            found = match_history(history, asked, [previous]).items
            if found and found[0] != item.id:
                message = (
                    f"the scripted patient confuses '{item.id}' with '{found[0]}' when asked "
                    f'"{asked}". Reword one, or set `follows`'
                )
                yield found[0], Fault(("history", index), message)


def _twins(history: tuple[HistoryItem, ...]) -> Iterator[tuple[str, Fault]]:
    """Lines so alike in the same context that a student's own wording could draw either."""
    owners = [(i, asked) for i, item in enumerate(history) for asked in _wordings(item)]
    if not owners:
        return
    vectors = embed([asked for _, asked in owners])
    for row, vector in enumerate(vectors):
        index, asked = owners[row]
        for column in np.flatnonzero(vectors[:row] @ vector >= _NEARLY_THE_SAME):
            item, other = history[index], history[owners[column][0]]
            if (
                item is not other
                and item.follows == other.follows
                and _stands_in(other, item, asked, history)
            ):
                message = (
                    f"the scripted patient may confuse '{item.id}' (\"{asked}\") with "
                    f"'{other.id}' (\"{owners[column][1]}\"). Reword one, or set `follows`"
                )
                yield other.id, Fault(("history", index), message, "warning")


def _stands_in(
    other: HistoryItem, item: HistoryItem, asked: str, history: tuple[HistoryItem, ...]
) -> bool:
    """Whether the other line would answer if this one were gone. "Better" and "worse" would not."""
    without = tuple(each for each in history if each is not item)
    return other.id in match_history(without, asked).items


def _wordings(item: HistoryItem) -> tuple[str, ...]:
    return (item.question, *item.also_asked)
