"""What happens in one turn of a live station."""

from osce.agents.student import OPEN_SECTIONS, Briefing, ended_by_student, split_end
from osce.case import Case
from osce.journal.records import Played, Said, SectionEnded
from osce.parsing.thinking import without_thinking
from osce.protocols.live.answering import answer
from osce.protocols.live.marking import mark_last
from osce.protocols.live.sections import record_before, sections_of
from osce.protocols.room import Room
from osce.transcript import Section, Turn
from osce.views import PatientView, Script
from osce.workup.laboratory import run_tests
from osce.workup.prices import PRICES

Turns = tuple[Turn, ...]


class Encounter:
    def __init__(self, case: Case, room: Room) -> None:
        self._case, self._room = case, room
        self._script = Script.of(case)
        self._briefing = Briefing(
            room.setup.prompts,
            case.doorway,
            self._script.question,
            room.settings.max_turns,
            room.seed,
        )
        self._current: Section | None = None
        self.sections = sections_of(case, room.settings.sections)

    async def play(self, section: Section, turns: Turns) -> tuple[Turns, bool]:
        if section != self._current:
            self._current = section
            turns += record_before(section, self._case, self.sections)
        if section in OPEN_SECTIONS:
            turns, over = await self._open_turn(section, turns)
        else:
            said, words = await self._student_says(section, turns)
            turns, over = await self._add_turn(said, words, turns), True
        if over and section not in self._room.journal.state.ended:
            self._room.journal.append(SectionEnded(section=section))
        return turns, over

    async def finish(self) -> None:
        await self._room.finish()

    async def _open_turn(self, section: Section, turns: Turns) -> tuple[Turns, bool]:
        """A turn in the history or the work-up, which go on until the student ends them."""
        # Enough of the budget must be left for one turn in each later section.
        if not self._room.budget.covers(turns=len(self.sections) - self.sections.index(section)):
            return turns, True
        said, words = await self._student_says(section, turns)
        words, ends = split_end(words)
        if said.ending == "over_budget" or (ends and not words):
            return turns, True
        turns = await self._add_turn(said, words, turns)
        is_idle = section == "workup" and _orders_have_dried_up(turns)
        return turns, ends or is_idle or not self._briefing.turns_left(section, turns)

    async def _student_says(self, section: Section, turns: Turns) -> tuple[Said, str]:
        number = 1 + sum(not turn.given for turn in turns)
        ended = ended_by_student(self._room.journal.state.said.values())
        said = await self._room.student_says(self._briefing.view(section, turns, ended), number)
        return said, without_thinking(said.text).strip()

    async def _add_turn(self, said: Said, words: str, turns: Turns) -> Turns:
        turn = self._room.journal.state.played.get(said.turn)
        if turn is None:
            turn = await self._respond(self._spoken(said, words), turns)
            self._room.journal.append(Played(turn=turn))
        mark_last(self._case, self._room, (*turns, turn))
        return (*turns, turn)

    def _spoken(self, said: Said, words: str) -> Turn:
        return Turn(
            number=said.turn,
            section=said.section,
            student=words,
            cue=self._script.question if said.section == "closure" else "",
            ending="empty" if said.ending == "complete" and not words else said.ending,
        )

    async def _respond(self, turn: Turn, turns: Turns) -> Turn:
        if turn.section == "diagnosis":
            return turn  # The note is written outside the room.
        if turn.section == "workup":
            return self._with_results(turn, turns)
        if not turn.student:
            return turn.model_copy(update={"reply": "(The patient waits.)"})
        view = PatientView(
            section=turn.section, script=self._script, turns=turns, said=turn.student
        )
        return await self._room.patient_does(
            turn.section,
            turn.number,
            lambda patient, model: answer(patient, model, view, turn, self._case),
        )

    def _with_results(self, turn: Turn, turns: Turns) -> Turn:
        return run_tests(turn, turns, self._case.tests, self._room.setup.prompts.texts[PRICES])


def _orders_have_dried_up(turns: Turns) -> bool:
    """After silence, or two rounds in a row without a new order."""
    rounds = [turn for turn in turns if turn.section == "workup"]
    return not rounds[-1].student or [turn.orders for turn in rounds[-2:]] == [(), ()]
