"""What happens in one turn of a live station."""

from osce.core.case import Case
from osce.core.transcript import Section, Turn
from osce.core.views import PatientView, Script
from osce.engine.context import AttemptContext
from osce.engine.journal.records import Played, Said, SectionEnded
from osce.exams.station.answering import answer
from osce.exams.station.briefing import OPEN_SECTIONS, Briefing, ended_by_student, split_end
from osce.exams.station.marking import mark_last
from osce.exams.station.sections import record_before, sections_of
from osce.exams.station.workup.laboratory import run_tests
from osce.exams.station.workup.prices import PRICES
from osce.language.parsing.cleaning import without_thinking

Turns = tuple[Turn, ...]


class Encounter:
    def __init__(self, case: Case, context: AttemptContext) -> None:
        self._case, self._context = case, context
        self._script = Script.of(case)
        self._briefing = Briefing(
            context.setup.prompts,
            case.doorway,
            self._script.question,
            context.settings.max_turns,
            context.seed,
        )
        self._current: Section | None = None
        self.sections = sections_of(case, context.settings.sections)

    async def play(self, section: Section, turns: Turns) -> tuple[Turns, bool]:
        if section != self._current:
            self._current = section
            turns += record_before(section, self._case, self.sections)
        if section in OPEN_SECTIONS:
            turns, over = await self._open_turn(section, turns)
        else:
            said, words = await self._student_says(section, turns)
            turns, over = await self._add_turn(said, words, turns), True
        if over and section not in self._context.journal.state.ended:
            self._context.journal.append(SectionEnded(section=section))
        return turns, over

    async def finish(self) -> None:
        await self._context.finish()

    async def _open_turn(self, section: Section, turns: Turns) -> tuple[Turns, bool]:
        """A turn in the history or the work-up, which go on until the student ends them."""
        # Enough of the budget must be left for one turn in each later section.
        if not self._context.budget.covers(turns=len(self.sections) - self.sections.index(section)):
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
        ended = ended_by_student(self._context.journal.state.said.values())
        said = await self._context.student_says(self._briefing.view(section, turns, ended), number)
        return said, without_thinking(said.text).strip()

    async def _add_turn(self, said: Said, words: str, turns: Turns) -> Turns:
        turn = self._context.journal.state.played.get(said.turn)
        if turn is None:
            turn = await self._respond(self._spoken(said, words), turns)
            self._context.journal.append(Played(turn=turn))
        mark_last(self._case, self._context, (*turns, turn))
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
            return turn  # The note is written outside the context.
        if turn.section == "workup":
            return self._with_results(turn, turns)
        if not turn.student:
            return turn.model_copy(update={"reply": "(The patient waits.)"})
        view = PatientView(
            section=turn.section, script=self._script, turns=turns, said=turn.student
        )
        return await self._context.patient_does(
            turn.section,
            turn.number,
            lambda patient, model: answer(patient, model, view, turn, self._case),
        )

    def _with_results(self, turn: Turn, turns: Turns) -> Turn:
        return run_tests(turn, turns, self._case.tests, self._context.setup.prompts.texts[PRICES])


def _orders_have_dried_up(turns: Turns) -> bool:
    """After silence, or two rounds in a row without a new order."""
    rounds = [turn for turn in turns if turn.section == "workup"]
    return not rounds[-1].student or [turn.orders for turn in rounds[-2:]] == [(), ()]
