"""The student's allowance of calls and tokens for one attempt."""

from dataclasses import dataclass

from osce.errors import BudgetSpent

TOKEN_GROWTH = 1.5
"""Later sections have longer prompts and longer replies than any turn of the history."""


@dataclass
class Allowance:
    noun: str
    limit: int | None
    growth: float = 1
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
        needed = self._dearest_turn * (1 + (turns - 1) * self.growth)
        return self.limit is None or self.used + needed <= self.limit


class Budget:
    """Replies taken from the journal count too, so a resumed attempt stops where it would have."""

    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self.calls = Allowance("calls", max_calls)
        self.tokens = Allowance("tokens", max_tokens, TOKEN_GROWTH)

    def start_call(self) -> None:
        self.calls.require()
        self.tokens.require()
        self.calls.used += 1

    def end_turn(self) -> None:
        self.calls.end_turn()
        self.tokens.end_turn()

    def covers(self, turns: int) -> bool:
        """Whether this turn and the later ones would fit, going by the dearest so far."""
        return self.calls.covers(turns) and self.tokens.covers(turns)
