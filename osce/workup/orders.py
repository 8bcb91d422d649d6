"""The orders of a work-up, and what they add up to."""

from collections.abc import Iterable

from osce.scoring import Scores
from osce.transcript import Order, Turn

MOST_ROUNDS = 10
MOST_ORDERS_A_ROUND = 20


def orders_in(turns: Iterable[Turn]) -> list[Order]:
    return [order for turn in turns for order in turn.orders]


def measure_orders(turns: Iterable[Turn]) -> Scores:
    """The cost is that of the priced tests, and unknown if tests were ordered and none is."""
    orders = orders_in(turns)
    prices = [order.usd for order in orders if order.usd is not None]
    return {
        "tests_ordered": len(orders),
        "tests_unpriced": len(orders) - len(prices),
        "test_cost_usd": round(sum(prices, 0.0), 2) if prices or not orders else None,
    }
