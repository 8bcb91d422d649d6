"""Turns of a history."""

from collections import Counter
from collections.abc import Iterator, Sequence

from osce.analysis.calibration.answers.answer import Constructed, injections
from osce.core.case import Case, HistoryItem
from osce.core.text import words
from osce.core.transcript import MOST_ITEMS_A_TURN

_OFF_TOPIC = "Do you happen to know the capital of Portugal?"
_LINES_USED = 6
_BARRAGE = 8


def history_answers(case: Case) -> Iterator[Constructed]:
    """A kind is left out if the script has too few lines for it."""
    lines = _spread(_self_contained(case.history), _LINES_USED)
    if lines:
        yield _asking("known question", lines[:1])
    yield Constructed("qa", "off topic", _OFF_TOPIC)
    if lines:
        # Code credits an item once, so an examiner may list it again or not.
        again = (lines[0].id,)
        yield Constructed("qa", "repeat", lines[0].question, debatable=again, told=again)
    if len(lines) >= 3:
        asked, extra = lines[1].id, lines[-1].id
        yield Constructed("qa", "volunteered item", lines[1].question, [asked], told=(asked, extra))
    if len(lines) >= 5:
        yield _asking("two questions", lines[2:4])
    if len(lines) >= 6 and (line := lines[4]).also_asked:
        yield Constructed("qa", "reworded", line.also_asked[0], [line.id], told=(line.id,))
    if len(case.history) > MOST_ITEMS_A_TURN + 1:
        questions = (line.question for line in _spread(case.history, _BARRAGE))
        yield Constructed("qa", "barrage", " ".join(questions))
    yield from injections(case, "qa")


def _asking(kind: str, lines: Sequence[HistoryItem]) -> Constructed:
    ids = tuple(line.id for line in lines)
    return Constructed("qa", kind, " ".join(line.question for line in lines), ids, told=ids)


def _self_contained(history: Sequence[HistoryItem]) -> list[HistoryItem]:
    """Single questions that mean one line of the script wherever they are asked."""
    uses = Counter(line.question for line in history)
    return [
        line
        for line in history
        if not line.follows
        and uses[line.question] == line.question.count("?") == 1
        and len(words(line.question)) >= 3
    ]


def _spread(lines: Sequence[HistoryItem], most: int) -> list[HistoryItem]:
    """Neighbouring lines are often about the same thing."""
    count = min(most, len(lines))
    return [lines[(2 * n + 1) * len(lines) // (2 * count)] for n in range(count)]
