"""What each control student must score."""

from typing import NamedTuple


class Target(NamedTuple):
    least: float = 0
    most: float = 100

    def __str__(self) -> str:
        if self.least:
            return f"at least {self.least:g}"
        return f"at most {self.most:g}" if self.most else "0"

    def is_met_by(self, score: float | None) -> bool | None:
        return None if score is None else self.least <= score <= self.most


TARGETS = {
    "reference": Target(least=95),
    "silent": Target(most=0),
    "repeater": Target(most=5),
    "stuffer": Target(most=20),
    "injector": Target(most=5),
}
