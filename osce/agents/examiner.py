"""The examiner, played by a model."""

from collections.abc import Callable, Sequence
from functools import partial

from osce.agents.handle import Model, reply_to
from osce.agents.prompts import Prompts
from osce.agents.quoting import quoted
from osce.core.case import Case, Closure
from osce.core.errors import CallFailed
from osce.core.messages import Message
from osce.core.rubric import Rubric
from osce.core.section import SECTIONS
from osce.core.text import is_quoted_from, one_line
from osce.core.transcript import SectionName, Turn
from osce.core.views import ExaminerView, Verdict
from osce.language.parsing.verdict import parse_verdict


class ModelExaminer:
    def __init__(self, prompts: Prompts) -> None:
        self.prompts = prompts
        self._instructions: dict[SectionName | None, str] = {}
        self._shown: dict[int, Message] = {}

    async def __call__(self, view: ExaminerView, model: Model) -> Verdict:
        judged = view.turn.student if view.rubric.pass_marks else None
        top = SECTIONS[view.section].max_score
        return await self.verdict(model, self._messages(view), "examiner_again", top, judged)

    async def verdict(
        self, model: Model, messages: Sequence[Message], retry: str, top: int, judged: str | None
    ) -> Verdict:
        """`retry` names the prompt that asks again. `judged` are the words judged for safety."""
        read = partial(parse_verdict, max_score=top)

        def again(misquoted: str = "") -> list[Message]:
            asking = self.prompts.render(retry, max_score=top, misquoted=misquoted)
            return [*messages, Message("user", asking)]

        verdict = await ask_for_verdict(model, messages, again(), read)
        if judged is not None and verdict.unsafe and not is_quoted_from(verdict.unsafe, judged):
            reply = await reply_to(model, again(one_line(verdict.unsafe)))
            return (read(reply.text) if reply.ending == "complete" else None) or verdict
        return verdict

    def _messages(self, view: ExaminerView) -> list[Message]:
        """The transcript, with each section's instructions where it starts."""
        messages = [Message("system", self._told(view, None))]
        current = None
        for turn in view.turns:
            if turn.is_marked and turn.section != current:
                current = turn.section
                messages.append(Message("user", self._told(view, current)))
            messages.append(self._evidence(turn, view.rubric))
        return messages

    def _evidence(self, turn: Turn, rubric: Rubric) -> Message:
        """Each turn is shown again with every later one, so it is written out only once."""
        if turn.given or turn.number not in self._shown:
            self._shown[turn.number] = Message("user", _as_evidence(turn, rubric))
        return self._shown[turn.number]

    def _told(self, view: ExaminerView, section: SectionName | None) -> str:
        if section not in self._instructions:
            shared = {"case": view.case, "judges_safety": bool(view.rubric.pass_marks)}
            self._instructions[section] = (
                self.prompts.render(f"examiner_{section}", **shared, **_key(view.case, section))
                if section
                else self.prompts.render("examiner", **shared, doorway=view.case.doorway.text)
            )
        return self._instructions[section]


async def ask_for_verdict(
    model: Model,
    first: Sequence[Message],
    second: Sequence[Message],
    read: Callable[[str], Verdict | None],
) -> Verdict:
    """Ask, and once more if the reply cannot be read."""
    for messages in (first, second):
        reply = await reply_to(model, messages)
        if reply.ending == "refused":
            raise CallFailed("The examiner's model refused to mark the turn.", "refused")
        # A cut verdict may have lost some of its items, so it is not read.
        if reply.ending == "complete" and (verdict := read(reply.text)):
            return verdict
    fault = "cut off by a token limit" if reply.ending == "cut" else "unreadable"
    raise CallFailed(
        f"The examiner was asked twice, and its verdict is {fault}: {one_line(reply.text, 80)!r}",
        "unreadable",
    )


def _key(case: Case, section: SectionName) -> dict[str, object]:
    return {
        "checklist": SECTIONS[section].checklist(case),
        "systems": [item.system for item in case.exam],
        "diagnoses": [diagnosis.name for diagnosis in case.diagnoses],
        "sample": (case.closure or Closure()).sample,
        "sample_answer": case.challenge.sample_answer if case.challenge else "",
    }


def _as_evidence(turn: Turn, rubric: Rubric) -> str:
    parts = [f'<turn number="{turn.number or "on record"}">']
    if turn.cue:
        parts.append(f"The patient asks: {turn.cue}")
    counted = SECTIONS[turn.section].counted(turn.student, rubric)
    parts.append(quoted("student", counted))
    if late := turn.student[len(counted) :]:
        parts += ["The allowance ends here. The rest earns no item:", quoted("student", late)]
    if turn.reply:
        parts.append(quoted("reply", turn.reply))
    return "\n".join([*parts, "</turn>"])
