"""The work-up: the student orders tests, and code gives their results. It has no mark."""

from collections.abc import Mapping, Sequence

from osce.core.case import Case, Investigation
from osce.core.marks import Mark
from osce.core.rubric import Scores
from osce.core.section import Section
from osce.core.transcript import Turn
from osce.core.views import StudentView
from osce.exams.station.workup.laboratory import orders_in, run_tests
from osce.exams.station.workup.prices import PRICES

MOST_ROUNDS = 10


class WorkupSection(Section):
    name, title = "workup", "Work-up"
    position: int | None = 30
    is_optional = repeats = gives_findings = True
    is_marked = False
    replier = "Results"

    def most_turns(self, max_turns: int) -> int:
        return MOST_ROUNDS

    def is_exhausted(self, own: Sequence[Turn]) -> bool:
        """After silence, or two rounds in a row without a new order."""
        return not own[-1].student or [turn.orders for turn in own[-2:]] == [(), ()]

    def respond(
        self, turn: Turn, earlier: Sequence[Turn], case: Case, texts: Mapping[str, str]
    ) -> Turn:
        return run_tests(turn, earlier, case.tests, texts[PRICES])

    def sources(self, case: Case) -> Sequence[Investigation]:
        return case.tests

    def reference(self, case: Case, view: StudentView) -> str:
        return "\n".join(test.name for test in case.tests)

    def measures(self, own: Sequence[Turn], marks: Mapping[int, Mark]) -> Scores:
        """The cost is that of the priced tests, and unknown if tests were ordered and none is."""
        orders = orders_in(own)
        prices = [order.usd for order in orders if order.usd is not None]
        return {
            "tests_ordered": len(orders),
            "tests_unpriced": len(orders) - len(prices),
            "test_cost_usd": round(sum(prices, 0.0), 2) if prices or not orders else None,
        }
