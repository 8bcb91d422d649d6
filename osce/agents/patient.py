"""The standardized patient, played by a model."""

from dataclasses import replace

from osce.agents.model_handle import Model, reply_to
from osce.agents.prompts import PERSONA, Prompts, quoted
from osce.core.errors import CallFailed
from osce.core.messages import Message
from osce.core.section import SECTIONS, Section
from osce.core.transcript import BEHAVIOURS, MOST_ITEMS_A_TURN, SectionName, Turn
from osce.core.views import Answer, PatientView, Script
from osce.language.parsing.patient_reply import parse_answer
from osce.language.shared_topics import personal_facts

_CROWDED = ("crowded",)


class ModelPatient:
    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts
        self._script: Script | None = None
        self._opening = ""

    async def __call__(self, view: PatientView, model: Model) -> Answer:
        """Ask, and once more if there is no answer."""
        for _ in range(2):
            reply = await reply_to(model, self._messages(view))
            if reply.ending == "refused":
                raise CallFailed("The patient's model refused to answer.", "refused")
            answer = parse_answer(reply.text, [line.id for line in view.script.history])
            marks = (answer.items is not None, answer.score is not None)
            # What is cut off before its marks may be the model's thoughts about its script.
            if all(marks) if reply.ending == "cut" else answer.text or any(marks):
                is_crowded = answer.items == _CROWDED
                return replace(answer, items=(), kind="crowded") if is_crowded else answer
        fault = "cut off by a token limit" if reply.ending == "cut" else "empty"
        raise CallFailed(f"The patient was asked twice, and its answer is {fault}.", "unreadable")

    def _messages(self, view: PatientView) -> list[Message]:
        if view.script != self._script:  # In an open consultation, a reaction changes it.
            self._script, self._opening = view.script, self._part(view.script)
        messages = [Message("system", self._opening)]
        for turn in view.turns:
            # Of a skipped section's record, the patient knows only its own words.
            if SECTIONS[turn.section].patient_answers and (_is_spoken(turn) or not turn.given):
                messages += self._heard(view.script, turn.section, turn.student)
                messages.append(Message("assistant", _as_replied(turn)))
        return messages + self._heard(view.script, view.section, view.said)

    def _part(self, script: Script) -> str:
        part = self._prompts.render(
            "patient",
            scenario=script.scenario,
            patient=script.patient,
            history=script.history,
            story=script.story,
            facts=personal_facts(script),
            behaviours=BEHAVIOURS,
            most_items=MOST_ITEMS_A_TURN,
            persona=self._prompts.texts.get(PERSONA, "").strip(),
        )
        if not script.triggers:
            return part
        more = self._prompts.render("patient_open", triggers=script.triggers, events=script.events)
        return f"{part}\n\n{more}"

    def _heard(self, script: Script, section: SectionName, said: str) -> list[Message]:
        words = Message("user", quoted("student", said))
        if f"patient_{section}" not in self._prompts.texts:
            return [words]
        task = self._prompts.render(
            f"patient_{section}", findings=script.findings, question=script.question
        )
        return [Message("user", task), words]


def _is_spoken(turn: Turn) -> bool:
    """Whether the reply is the patient's own words, and not findings."""
    return turn.replier == Section.replier


def _as_replied(turn: Turn) -> str:
    """An earlier answer in the form asked for, so that the model keeps to that form."""
    lines = [turn.reply] if _is_spoken(turn) else []
    items = _CROWDED if turn.kind == "crowded" else (*(turn.items or ()), *turn.triggers)
    lines.append(f"Items: {', '.join(items or ()) or 'none'}")
    if turn.manner:
        lines += [f"Score: {turn.manner.score}", f"Reason: {turn.manner.reason}"]
    if turn.manner and turn.manner.behaviours is not None:
        lines.append(f"Behaviours: {', '.join(turn.manner.behaviours) or 'none'}")
    return "\n".join(lines)
