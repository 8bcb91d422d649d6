"""The examiner, played by a model."""

from collections.abc import Callable, Sequence
from functools import partial

from osce.agents.model_handle import Model, reply_to
from osce.agents.prompts import Prompts, quoted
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
        self._instructions: dict[tuple[object, ...], str] = {}
        self._shown: dict[tuple[object, ...], Message] = {}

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
        key = (turn.number, turn.student, turn.reply)
        if key not in self._shown:
            self._shown[key] = Message("user", _as_evidence(turn, rubric))
        return self._shown[key]

    def _told(self, view: ExaminerView, section: SectionName | None) -> str:
        # An exam may ask for only a part of the section's checklist.
        own = {"checklist": view.checklist} if section == view.section else {}
        key = (section, *own.get("checklist", ()))
        if key not in self._instructions:
            values = {"case": view.case, "judges_safety": bool(view.rubric.pass_marks)}
            values |= (
                _key(view.case, section) | own if section else {"doorway": view.case.doorway.text}
            )
            name = f"examiner_{section}" if section else "examiner"
            self._instructions[key] = self.prompts.render(name, **values)
        return self._instructions[key]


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
        "sample_answer": case.challenge_answer,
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
