"""The student's allowance of calls and tokens for one attempt."""

from dataclasses import dataclass

from osce.errors import BudgetSpent


@dataclass
class Allowance:
    noun: str
    limit: int | None
    used: int = 0
    _turn_start: int = 0
    _dearest_turn: int = 1

    def require(self) -> None:
        if self.limit is not None and self.used >= self.limit:
            raise BudgetSpent(f"The attempt's budget of {self.limit:,} {self.noun} is spent.")

    def end_turn(self) -> None:
        self._dearest_turn = max(self._dearest_turn, self.used - self._turn_start)
        self._turn_start = self.used

    def covers(self, turns: int) -> bool:
        return self.limit is None or self.used + turns * self._dearest_turn <= self.limit


class Budget:
    """Replies taken from the journal count too, so a resumed attempt stops where it would have."""

    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self.calls = Allowance("calls", max_calls)
        self.tokens = Allowance("tokens", max_tokens)

    def start_call(self) -> None:
        self.calls.require()
        self.tokens.require()
        self.calls.used += 1

    def end_turn(self) -> None:
        self.calls.end_turn()
        self.tokens.end_turn()

    def covers(self, turns: int) -> bool:
        """Whether that many turns, each as dear as the dearest so far, would fit."""
        return self.calls.covers(turns) and self.tokens.covers(turns)
