"""The history: the student asks, a turn at a time, and the patient answers from its script."""

from collections.abc import Mapping, Sequence

from osce.core.case import Case
from osce.core.checklist import known_ids
from osce.core.marks import Mark, new_items
from osce.core.rubric import Rubric, Scores, mean_of
from osce.core.section import Point, Section
from osce.core.transcript import END_OF_HISTORY, MOST_ITEMS_A_TURN, Turn
from osce.core.views import Answer, ExaminerView, StudentView, Verdict


class HistorySection(Section):
    name, title, alias, position = "qa", "History", "history", 10
    max_score = 1
    repeats = patient_answers = True
    form = "line"
    hint = (
        f"Ask one thing at a time: a turn that asks for more than {MOST_ITEMS_A_TURN} things "
        f"earns nothing. Type {END_OF_HISTORY} when you have heard enough."
    )

    def most_turns(self, max_turns: int) -> int:
        return max_turns

    def record(self, case: Case) -> list[Turn]:
        return [
            Turn(number=0, section=self.name, student=i.question, reply=i.answer, items=(i.id,))
            for i in case.history
        ]

    def is_lacking(self, answer: Answer) -> bool:
        return not answer.text

    def heard(self, answer: Answer, case: Case) -> tuple[str, tuple[str, ...] | None]:
        if answer.items is None:
            return answer.text, None
        return answer.text, known_ids(answer.items, {item.id for item in case.history})

    def reference(self, case: Case, view: StudentView) -> str:
        asked = sum(turn.section == self.name for turn in view.turns)
        return [*(item.question for item in case.history), END_OF_HISTORY][asked]

    def checklist(self, case: Case) -> dict[str, str]:
        return {i.id: f"{i.topic}: {i.question}" if i.topic else i.question for i in case.history}

    def points(self, case: Case) -> list[Point]:
        return [Point(i.id, i.topic or i.question, i.critical) for i in case.history]

    def scale(self, rubric: Rubric) -> str:
        return f"0 or 1. Give 1 if it asks for 1 to {MOST_ITEMS_A_TURN} items of the checklist."

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        if len(mark.items or ()) > MOST_ITEMS_A_TURN:
            return mark.amended("crowded", score=0, items=(), quotes={})
        return mark if mark.score else mark.amended(items=(), quotes={})

    def score(self, case: Case, marks: Sequence[Mark], rubric: Rubric) -> float:
        return 100 * sum(map(len, new_items(marks))) / len(case.history)

    def measures(self, own: Sequence[Turn], marks: Mapping[int, Mark]) -> Scores:
        is_marked = all(turn.number in marks for turn in own)
        fresh = new_items(marks[turn.number] for turn in own) if is_marked else []
        return {
            "history_turns": len(own),
            "productive_turns": mean_of(100 * bool(items) for items in fresh),
        }
