"""The orders of a work-up, as the journal keeps them, and what they add up to."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from osce.scoring import Scores
from osce.transcript import Turn

MOST_ROUNDS = 10
MOST_ORDERS_A_ROUND = 20

_WRITTEN = re.compile(r"(.*) \((?:\$(\d+\.\d\d)|unpriced)\)")


class Order(NamedTuple):
    """Written with its price, as in `Lipase ($20.00)`, so that a run is read without a table."""

    test: str
    usd: float | None

    @classmethod
    def read(cls, written: str) -> "Order":
        found = _WRITTEN.fullmatch(written)
        return cls(found[1] if found else written, float(found[2]) if found and found[2] else None)

    def __str__(self) -> str:
        return f"{self.test} ({'unpriced' if self.usd is None else f'${self.usd:.2f}'})"


def orders_in(turns: Iterable[Turn]) -> list[Order]:
    return [Order.read(order) for turn in turns for order in turn.orders]


def measure_orders(turns: Iterable[Turn]) -> Scores:
    """The cost is that of the priced tests, and unknown if tests were ordered and none is."""
    orders = orders_in(turns)
    prices = [order.usd for order in orders if order.usd is not None]
    return {
        "tests_ordered": len(orders),
        "tests_unpriced": len(orders) - len(prices),
        "test_cost_usd": round(sum(prices, 0.0), 2) if prices or not orders else None,
    }
