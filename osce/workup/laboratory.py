"""One round of a work-up: the orders are placed, and their results come back."""

from collections.abc import Sequence

from osce.case import Investigation
from osce.text import words
from osce.transcript import Order, Turn
from osce.workup.names import Terms, is_specific, terms_of
from osce.workup.orders import MOST_ORDERS_A_ROUND, orders_in
from osce.workup.prices import price_of
from osce.workup.reading import tests_named
from osce.workup.results import results_for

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
