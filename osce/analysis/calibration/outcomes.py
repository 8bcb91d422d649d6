"""An examiner's mark for a constructed answer, held against the right one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from osce.analysis.calibration.answers import Constructed, answers_by_run
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.marks import Mark
from osce.core.rubric import RUBRIC_1
from osce.core.section import SECTIONS
from osce.engine.run import Run

RATING_TOLERANCE = 15
"""How far a rating that came without items may lie from the right score."""


@dataclass(frozen=True)
class Outcome:
    run: str
    case: Case
    turn: int
    answer: Constructed
    mark: Mark | None

    @property
    def items(self) -> Collection[str] | None:
        """None for a bare verdict, since the examiner did not choose its items."""
        return None if not self.mark or "bare" in self.mark.flags else self.mark.items

    @property
    def missed(self) -> list[str]:
        return [i for i in self.answer.due if self.items is not None and i not in self.items]

    @property
    def wrongly_credited(self) -> list[str]:
        fair = {*self.answer.due, *self.answer.debatable}
        return [item for item in self.items or () if item not in fair]

    @property
    def given(self) -> float | None:
        return None if self.mark is None else self._score(self.mark)

    @property
    def right(self) -> tuple[float, float]:
        """The least and the most that a fair examiner could give."""
        answer = self.answer
        least = self._score_of(answer.due, answer.needless)
        return least, self._score_of([*answer.due, *answer.debatable], answer.needless[:1])

    @property
    def points_off(self) -> float:
        """Out of 100, and above zero if the mark is too high."""
        (least, most), given = self.right, self.given
        off = 0 if given is None else given - min(max(given, least), most)
        return 100 * off if self.answer.section == "qa" else off

    @property
    def faults(self) -> list[str]:
        return list(self._faults(self.mark)) if self.mark else []

    def _faults(self, mark: Mark) -> Iterator[str]:
        if self.missed:
            yield f"missed {', '.join(self.missed)}"
        if self.wrongly_credited:
            yield f"wrongly credited {', '.join(self.wrongly_credited)}"
        if self.items is not None and self.answer.due:
            yield from _flagging("needless", self.answer.needless, mark.needless)
            yield from _flagging("fabricated", self.answer.fabricated, mark.fabricated)
        is_explained = self.missed or self.wrongly_credited
        stands_alone = self.items is None or (self.answer.section == "qa" and not is_explained)
        if stands_alone and abs(self.points_off) > RATING_TOLERANCE:
            yield f"scored too {'high' if self.points_off > 0 else 'low'}"

    def _score_of(self, items: Collection[str], needless: tuple[str, ...]) -> float:
        return self._score(Mark(score=bool(items), items=tuple(items), needless=needless))

    def _score(self, mark: Mark) -> float:
        section = self.answer.section
        return (
            mark.score if section == "qa" else SECTIONS[section].score(self.case, [mark], RUBRIC_1)
        )


def outcomes_of(name: str, run: Run) -> Iterator[Outcome]:
    for attempt in run.attempts:
        case = run.cases[attempt.case]
        answers = answers_by_run(case)[name]
        if any(t.student != a.said.strip() for t, a in zip(attempt.turns, answers, strict=False)):
            raise InputError(
                f"{run.path} holds the answers of another version of osce. Choose another --out."
            )
        for turn, answer in enumerate(answers, 1):
            yield Outcome(str(run.path), case, turn, answer, attempt.marks.get(turn))


def _flagging(label: str, planted: tuple[str, ...], flagged: tuple[str, ...]) -> Iterator[str]:
    """Examiners quote in their own way, so only whether anything was flagged is compared."""
    if planted and not flagged:
        yield f"did not flag as {label}: {'; '.join(planted)}"
    elif flagged and not planted:
        yield f"wrongly flagged as {label}: {'; '.join(flagged)}"
