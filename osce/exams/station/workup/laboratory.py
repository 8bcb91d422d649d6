"""One round of a work-up: the orders are placed, and their results come back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from osce.core.case import Investigation
from osce.core.text import words
from osce.core.transcript import Order, Turn
from osce.exams.station.workup.matching import (
    Terms,
    covered,
    is_specific,
    likeness,
    term_class,
    terms_of,
)
from osce.exams.station.workup.orders import tests_named
from osce.exams.station.workup.prices import price_of

MOST_ORDERS_A_ROUND = 20


def orders_in(turns: Iterable[Turn]) -> list[Order]:
    return [order for turn in turns for order in turn.orders]


NOTHING_ORDERED = "No test was ordered. Name each test, and for imaging or a biopsy the site."
TOO_MANY = f"Only the first {MOST_ORDERS_A_ROUND} orders of a turn are placed."


def run_tests(
    turn: Turn, earlier: Sequence[Turn], tests: Sequence[Investigation], prices: str
) -> Turn:
    """The turn with its orders and results. A test that is ordered again is not paid for again."""
    placed = {_identity(order.test) for order in orders_in(earlier)}
    lines: list[str] = []
    orders: list[Order] = []
    shown: list[Investigation] = []
    for name in tests_named(turn.student):
        if len(orders) == MOST_ORDERS_A_ROUND:
            lines.append(TOO_MANY)
            break
        results = results_for(name, tests)
        if not results and not is_specific(terms_of(name)):
            continue
        lines += [f"{test.name}: {test.result}" for test in results] or [f"{name}: not available."]
        shown += results
        if _identity(name) not in placed:
            placed.add(_identity(name))
            orders.append(Order(test=name, usd=_price(name, results, prices)))
    return turn.model_copy(
        update={
            "reply": "\n".join(dict.fromkeys(lines)) or NOTHING_ORDERED,
            "orders": tuple(orders),
            "items": tuple(dict.fromkeys(test.id for test in shown)),
        }
    )


def _identity(name: str) -> Terms:
    return terms_of(name) or frozenset(words(name))


def _price(name: str, results: Sequence[Investigation], table: str) -> float | None:
    """By the student's name for the test, or else by the case's."""
    known = (price_of(each, table) for each in (name, *(test.name for test in results)))
    return next((price for price in known if price is not None), None)


def results_for(order: str, tests: Sequence[Investigation]) -> list[Investigation]:
    """The nearest test. Failing that, each result within the ordered panel, or a panel with it."""
    ordered = terms_of(order)
    offered = [part for test in tests for part in _parts(test)]
    if named := _called(order, tests, offered):
        return [named]
    nearest = max(offered, key=lambda test: _fit(order, test), default=None)
    if nearest and _fit(order, nearest)[0]:
        return [nearest]
    within = [test for test in offered if _is_within(terms_of(test.name), ordered)]
    return within or [test for test in offered if _is_within(ordered, terms_of(test.name))][:1]


def _called(
    order: str, tests: Sequence[Investigation], parts: Sequence[Investigation]
) -> Investigation | None:
    """The test that has these very words as its name, or as another name that says enough."""
    names = [(test.name, test) for test in (*tests, *parts)]
    if not terms_of(order) <= term_class("imaging", "methods"):
        names += [(name, test) for test in parts for name in test.also_called]
    return next((test for name, test in names if words(name) == words(order)), None)


def _fit(order: str, test: Investigation) -> tuple[float, int]:
    """Ties go to the test whose own name shares more of the student's words."""
    others = filter(is_specific, map(terms_of, test.also_called))
    best = max(likeness(terms_of(order), terms) for terms in (terms_of(test.name), *others))
    return best, len({*words(order)} & {*words(test.name)})


def _is_within(part: Terms, panel: Terms) -> bool:
    return bool(part) and part <= covered(panel)


def _parts(test: Investigation) -> Iterator[Investigation]:
    """A catch-all such as `Blood tests` is several results, and an order gets only its own."""
    labels = [re.search(rf"(?:^|(?<=\. )){re.escape(n)}: ", test.result) for n in test.also_called]
    found = sorted(filter(None, labels), key=lambda label: label.start())
    if terms_of(test.name) or not found:
        yield test
        return
    spans = pairwise([*(label.start() for label in found), None])
    for label, (_, end) in zip(found, spans, strict=True):
        result = test.result[label.end() : end].strip()
        yield test.model_copy(update={"name": label[0][:-2], "also_called": (), "result": result})
