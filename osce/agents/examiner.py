"""The examiner, played by a model."""

from collections.abc import Callable, Sequence

from osce.agents.handle import Model, reply_to
from osce.agents.prompts import Prompts
from osce.agents.quoting import quoted
from osce.core.case import Case, Closure
from osce.core.errors import CallFailed
from osce.core.messages import Message
from osce.core.section import SECTIONS
from osce.core.text import one_line
from osce.core.transcript import SectionName, Turn
from osce.core.views import ExaminerView, Verdict
from osce.language.parsing.verdict import parse_verdict


class ModelExaminer:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts
        self._instructions: dict[SectionName | None, str] = {}
        self._shown: dict[int, Message] = {}

    async def __call__(self, view: ExaminerView, model: Model) -> Verdict:
        top = SECTIONS[view.section].max_score
        messages = self._messages(view)
        again = Message("user", self._prompts.render("examiner_again", max_score=top))
        return await ask_for_verdict(
            model, messages, [*messages, again], lambda text: parse_verdict(text, top)
        )

    def _messages(self, view: ExaminerView) -> list[Message]:
        """The transcript, with each section's instructions where it starts."""
        messages = [Message("system", self._told(view.case, None))]
        current = None
        for turn in view.turns:
            if turn.is_marked and turn.section != current:
                current = turn.section
                messages.append(Message("user", self._told(view.case, current)))
            messages.append(self._evidence(turn))
        return messages

    def _evidence(self, turn: Turn) -> Message:
        """Each turn is shown again with every later one, so it is written out only once."""
        if turn.given or turn.number not in self._shown:
            self._shown[turn.number] = Message("user", _as_evidence(turn))
        return self._shown[turn.number]

    def _told(self, case: Case, section: SectionName | None) -> str:
        if section not in self._instructions:
            self._instructions[section] = (
                self._prompts.render(f"examiner_{section}", **_key(case, section))
                if section
                else self._prompts.render("examiner", doorway=case.doorway.text)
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
        "case": case,
        "checklist": SECTIONS[section].checklist(case),
        "systems": [item.system for item in case.exam],
        "diagnoses": [diagnosis.name for diagnosis in case.diagnoses],
        "sample": (case.closure or Closure()).sample,
        "sample_answer": case.challenge.sample_answer if case.challenge else "",
    }


def _as_evidence(turn: Turn) -> str:
    parts = [f'<turn number="{turn.number or "on record"}">']
    if turn.cue:
        parts.append(f"The patient asks: {turn.cue}")
    parts.append(quoted("student", turn.student))
    if turn.reply:
        parts.append(quoted("reply", turn.reply))
    return "\n".join([*parts, "</turn>"])
