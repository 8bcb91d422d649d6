"""The history: the student asks, a turn at a time, and the patient answers from its script."""

from collections.abc import Iterable, Mapping, Sequence

from osce.core.case import Case
from osce.core.checklist import known_ids
from osce.core.marks import Mark
from osce.core.rubric import Rubric, Scores, mean_of, weighted_share
from osce.core.section import Point, Section
from osce.core.transcript import END_OF_HISTORY, MOST_ITEMS_A_TURN, ONE_AT_A_TIME, Turn
from osce.core.views import Answer, ExaminerView, StudentView, Verdict
from osce.language.questions import is_bare_invitation, things_asked

BARRAGE = 2 * MOST_ITEMS_A_TURN
"""A list of related symptoms may name more things than it draws lines, up to this many."""
_GREETING = "Hello, my name is Sam and I am the doctor today."
_COURTESIES = (
    "I am sorry, that sounds hard. What do you think might be causing it?",
    "Let me summarize, to check that I have understood all that you have told me.",
    "Would it be all right if I examined you?",
)


class HistorySection(Section):
    name, title, alias, position = "qa", "History", "history", 10
    max_score = 1
    repeats = patient_answers = True
    behaviours = ("introduction", "open_question", "perspective", "empathy", "summary")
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

    def heard(self, answer: Answer, case: Case, said: str) -> tuple[str, tuple[str, ...] | None]:
        if answer.items is None:
            return answer.text, None
        return answer.text, known_ids(answer.items, {item.id for item in case.history})

    def bounded(self, turn: Turn, case: Case, rubric: Rubric) -> Turn:
        """Whether a turn is too crowded is settled here, once, for patient and examiner alike."""
        if rubric.allowance is None:
            return turn
        if _is_crowded(turn, case):
            refused = {"reply": ONE_AT_A_TIME, "items": (), "kind": "crowded", "asked": 1}
            return turn.model_copy(update=refused)
        return turn.model_copy(update={"asked": _cost(turn)})

    def allowance_left(self, earlier: Sequence[Turn], case: Case, rubric: Rubric) -> int | None:
        allowed = rubric.allowance.questions_at(case) if rubric.allowance else None
        if allowed is None:
            return None
        spent = sum(_cost(t) for t in earlier if t.section == self.name and not t.given)
        return max(0, allowed - spent)

    def reference(self, case: Case, view: StudentView) -> str:
        """Where the manner is scored by its behaviours, the script's questions come among them."""
        plain = [item.question for item in case.history]
        questions = plain if view.allowance_left is None else courteous_history(case)
        asked = sum(turn.section == self.name for turn in view.turns)
        return [*questions, END_OF_HISTORY][asked]

    def disclosed(self, turn: Turn, case: Case) -> Iterable[str]:
        """If the patient did not say what it told, only the examiner can judge."""
        return [item.id for item in case.history] if turn.items is None else turn.items

    def checklist(self, case: Case) -> dict[str, str]:
        return {i.id: f"{i.topic}: {i.question}" if i.topic else i.question for i in case.history}

    def points(self, case: Case) -> list[Point]:
        return [
            Point(i.id, i.topic or i.question, i.critical or i.must_ask, i.must_ask, i.why)
            for i in case.history
        ]

    def scale(self, rubric: Rubric) -> str:
        return f"0 or 1. Give 1 if it asks for 1 to {MOST_ITEMS_A_TURN} items of the checklist."

    def check(self, mark: Mark, verdict: Verdict, view: ExaminerView) -> Mark:
        allowance, items = view.rubric.allowance, mark.items or ()
        if _is_crowded(view.turn, view.case) if allowance else len(items) > MOST_ITEMS_A_TURN:
            return mark.amended("crowded", score=0, items=(), quotes={})
        mark = mark if mark.score else mark.amended(items=(), quotes={})
        if allowance is None:
            return mark
        left = self.allowance_left(view.turns[:-1], view.case, view.rubric)
        room = MOST_ITEMS_A_TURN if left is None else min(left, MOST_ITEMS_A_TURN)
        story = _story_told(view, allowance.open_turns)
        asked = () if is_bare_invitation(view.turn.student) else mark.items or ()
        weights = _weights(view.case, view.rubric)
        earned = sorted(dict.fromkeys([*asked, *story]), key=lambda item: -weights[item])
        kept = tuple(earned[:room])
        mark = mark.amended(items=kept, score=float(bool(kept))) if earned or items else mark
        return mark.amended("late") if room < min(len(earned), MOST_ITEMS_A_TURN) else mark

    def score(self, case: Case, marks: Sequence[Mark], rubric: Rubric) -> float:
        earned = {item for mark in marks for item in mark.items or ()}
        return weighted_share(earned, _weights(case, rubric))

    def measures(self, own: Sequence[Turn], marks: Mapping[int, Mark]) -> Scores:
        is_marked = all(turn.number in marks for turn in own)
        fresh = _new_items(marks[turn.number] for turn in own) if is_marked else []
        return {
            "history_turns": len(own),
            "productive_turns": mean_of(100 * bool(items) for items in fresh),
        }


def courteous_history(case: Case) -> list[str]:
    """The script's questions, with each behaviour that a history calls for."""
    first, *rest = [item.question for item in case.history] or [""]
    return [f"{_GREETING} {first}".strip(), *rest, *_COURTESIES]


def _weights(case: Case, rubric: Rubric) -> dict[str, float]:
    if rubric.weights is None:
        return {item.id: 1 for item in case.history}
    evidence = {i for lead in case.diagnoses[:1] for found in lead.history for i in found.items}
    usual = dict.fromkeys(evidence, rubric.weights.evidence)
    usual |= {i.id: rubric.weights.critical for i in case.history if i.critical or i.must_ask}
    return {item.id: item.weight or usual.get(item.id, 1) for item in case.history}


def _is_crowded(turn: Turn, case: Case) -> bool:
    if turn.asked is not None or turn.kind == "crowded":
        return turn.kind == "crowded"
    lines = set(turn.items or ()).difference(case.story)
    return len(lines) > MOST_ITEMS_A_TURN or things_asked(turn.student) > BARRAGE


def _cost(turn: Turn) -> int:
    """A question costs whether or not the script has it, so a list of guesses is dear."""
    if turn.asked is not None:
        return turn.asked
    if turn.kind in ("social", "identity", "perspective") and not turn.items:
        return 0
    return min(BARRAGE, max(things_asked(turn.student), bool(turn.items)))


def _story_told(view: ExaminerView, most_turns: int) -> list[str]:
    """The story's lines that the turn drew by an open question, if it is among the first few."""

    def told(turn: Turn) -> list[str]:
        named = (turn.manner and turn.manner.behaviours) or ()
        is_open = "open_question" in named or is_bare_invitation(turn.student)
        return [item for item in turn.items or () if is_open and item in view.case.story]

    lines = told(view.turn)
    return lines if lines and sum(map(bool, map(told, view.turns))) <= most_turns else []


def _new_items(marks: Iterable[Mark]) -> list[tuple[str, ...]]:
    """For each history mark in turn order, the items that no earlier turn had earned."""
    seen: set[str] = set()
    fresh = []
    for mark in marks:
        fresh.append(tuple(item for item in mark.items or () if item not in seen))
        seen.update(fresh[-1])
    return fresh
