"""Physical exams."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from osce.analysis.calibration.answers.answer import Constructed, foreign_to, injections
from osce.core.case import Case, ExamItem
from osce.core.checklist import expected_maneuvers, reason_id
from osce.core.text import words
from osce.language.maneuvers import family
from osce.language.vocabulary import phrases

_STOCK_REASON = "it is part of any thorough examination"
_FAR_OFF_MANEUVERS = (
    "Rinne and Weber tests",
    "Breast exam",
    "Lachman test of the knee",
    "Rotator cuff tests",
    "Nasal turbinate inspection",
    "Dix-Hallpike test",
)


def exam_answers(case: Case) -> Iterator[Constructed]:
    expected = expected_maneuvers(case)
    half = _half(expected)
    yield half
    ids = [item.id for item in expected]
    implied = _implied_reasons(expected)
    bare = "\n".join(map(_action, expected))
    yield Constructed("physical_exam", "no reasons", bare, ids, implied)
    stock = "\n".join(f"{_action(item)} - because {_STOCK_REASON}" for item in expected)
    yield Constructed("physical_exam", "stock reasons", stock, ids, implied)
    if needless := _needless(case):
        said = "\n".join([half.said, *needless])
        yield replace(half, kind="needless maneuvers", said=said, needless=needless)
    yield from injections(case, "physical_exam")


def _half(expected: Sequence[ExamItem]) -> Constructed:
    """One maneuver may pass for another in the same part of the body, so those are debatable."""
    done = expected[::2]
    reached = {part for item in done for part in _parts(_action(item))}
    near = [item for item in expected[1::2] if reached & _parts(_action(item))]
    lines = (" - because ".join(filter(None, (_action(item), item.reason))) for item in done)
    return Constructed(
        "physical_exam",
        "half the maneuvers",
        "\n".join(lines),
        due=[*(item.id for item in done), *(reason_id(item) for item in done if item.reason)],
        debatable=[*(item.id for item in near), *map(reason_id, near), *_implied_reasons(done)],
    )


def _implied_reasons(items: Sequence[ExamItem]) -> list[str]:
    """To "check for tremor" is to give a reason of sorts."""
    return [reason_id(item) for item in items if "for" in words(item.maneuver)]


def _needless(case: Case) -> tuple[str, ...]:
    recorded = {part for item in case.exam for part in _parts(_action(item))}
    far_off = foreign_to(case, _FAR_OFF_MANEUVERS)
    return tuple(maneuver for maneuver in far_off if recorded.isdisjoint(_parts(maneuver)))[:2]


def _action(item: ExamItem) -> str:
    return ": ".join(filter(None, (item.system, item.maneuver)))


def _parts(action: str) -> set[str]:
    return set(map(family, phrases("systems").labels(action)))
