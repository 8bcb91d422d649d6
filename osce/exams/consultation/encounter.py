"""What the student is shown in an open consultation, and what follows each of its actions."""

from collections.abc import Sequence

from osce.agents.prompts import Prompts
from osce.core.case import Case
from osce.core.messages import Message, showing
from osce.core.section import SECTIONS
from osce.core.transcript import MOST_ITEMS_A_TURN, Turn
from osce.core.views import StudentView
from osce.engine.context import AttemptContext
from osce.engine.journal.manifest import Manifest
from osce.engine.journal.records import Played
from osce.exams.consultation.actions import LEAVES, minute_after, minutes_left, turn_of, written
from osce.exams.consultation.marking import mark_action
from osce.exams.consultation.reactions import (
    EXPLAINS,
    as_it_stands,
    locked,
    now_due,
    reached,
    script_now,
    triggers_met,
)
from osce.exams.station.briefing import SILENCE, at_the_door
from osce.exams.station.encounter import respond

Turns = tuple[Turn, ...]
_FAREWELL = "(The doctor ends the visit.)"


class ConsultationBriefing:
    """Builds the student's views, as a chat that grows only at its end."""

    def __init__(self, manifest: Manifest, case: Case, seed: int = 0) -> None:
        self._case, self._seed, self._max_turns = case, seed, manifest.settings.max_turns
        render = Prompts(manifest.prompts).render
        system = render("student", doorway=case.doorway.text, rubric=manifest.rubric)
        self._tasks = {
            "consultation": render(
                "student_consultation",
                minutes=f"{minutes_left(case, ()):g}",
                max_turns=self._max_turns,
                most_items=MOST_ITEMS_A_TURN,
            ),
            "note": render("student_note"),
        }
        self._opening = (
            Message("system", system),
            *at_the_door(case),
            Message("user", self._tasks["consultation"]),
        )

    def view(self, turns: Sequence[Turn], must_leave: bool = False) -> StudentView:
        turns_left = self._max_turns - len(turns)
        has_left = bool(turns) and turns[-1].reply == LEAVES
        is_over = must_leave or has_left or not (turns_left and minutes_left(self._case, turns))
        section = "note" if is_over else "consultation"
        asking = [Message("user", self._tasks[section])] if is_over else []
        return StudentView(
            section=section,
            doorway=self._case.doorway.text,
            task=self._tasks[section],
            messages=(*self.messages(turns), *asking),
            turns=tuple(turn.exchange for turn in turns),
            turns_left=1 if is_over else turns_left,
            minutes_left=minutes_left(self._case, turns),
            seed=self._seed,
        )

    def messages(self, turns: Sequence[Turn]) -> tuple[Message, ...]:
        messages = list(self._opening)
        for turn in turns:
            clock = f"(Minutes left: {minutes_left(self._case, [turn]):g})"
            messages.append(Message("assistant", written(turn.section, turn.student) or SILENCE))
            messages.append(showing(f"{turn.replier}: {turn.reply}\n\n{clock}", turn.images))
        return tuple(messages)


class OpenEncounter:
    """The work behind the nodes of the consultation's graph."""

    def __init__(self, case: Case, context: AttemptContext) -> None:
        self._case, self._context, self._played = case, context, context.journal.state
        self._briefing = ConsultationBriefing(context.setup.manifest, case, context.seed)

    async def action(self, turns: Turns) -> Turn:
        # Enough of the budget must be left for the note.
        view = self._briefing.view(turns, must_leave=not self._context.budget.covers(turns=2))
        return turn_of(await self._context.student_says(view, len(turns) + 1))

    async def reply(self, action: Turn, earlier: Turns) -> Turn:
        if recorded := self._played.played.get(action.number):
            return recorded
        section, case = SECTIONS[action.section], as_it_stands(self._case, earlier)
        if not (section.patient_answers and action.student):
            return action
        # The patient hears of the note only that the visit is over, and marks it as a whole.
        heard = (
            action.model_copy(update={"student": _FAREWELL}) if self.is_over((action,)) else action
        )
        turn = await respond(heard, earlier, case, script_now(self._case, earlier), self._context)
        turn = turn.model_copy(update={"student": action.student})
        turn = section.respond(turn, earlier, case, self._context.setup.prompts.texts)
        turn = section.with_images(turn, case)
        return section.bounded(turn, case, self._context.setup.manifest.rubric)

    def advance(self, turn: Turn, earlier: Turns) -> Turn:
        if turn.number in self._played.played:
            return turn
        case, minute = self._case, minute_after(turn, earlier)
        told = turn.items and tuple(
            item for item in turn.items if item not in locked(case, earlier)
        )
        turn = turn.model_copy(
            update={"minute": minute, "items": told, "triggers": triggers_met(case, turn)}
        )
        if turn.section != "note" and turn.reply != LEAVES:
            due = now_due(case, (*earlier, turn))
            replies = [turn.reply, self._challenge(turn, earlier), *(each.says for each in due)]
            reply, reactions = "\n".join(filter(None, replies)), tuple(each.id for each in due)
            turn = turn.model_copy(update={"reply": reply, "reactions": reactions})
        self._context.journal.append(Played(turn=turn))
        return turn

    def start_marking(self, turns: Turns) -> None:
        mark_action(self._case, self._context, turns)

    def is_over(self, turns: Turns) -> bool:
        return turns[-1].section == "note"

    async def finish(self) -> None:
        await self._context.finish()

    def _challenge(self, turn: Turn, earlier: Turns) -> str:
        """The hard question comes once, when the student first explains."""
        fits = EXPLAINS in turn.triggers and EXPLAINS not in reached(earlier)
        return SECTIONS["closure"].cue(self._case) if fits else ""
