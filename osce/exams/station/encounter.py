"""What the student, the patient and the examiner each do in a turn of a station."""

from dataclasses import replace
from functools import partial

from osce.agents.agent import Agent
from osce.agents.model_handle import Model
from osce.core.case import Case
from osce.core.checklist import known_ids
from osce.core.section import SECTIONS
from osce.core.text import well_formed
from osce.core.transcript import BEHAVIOURS, SCORN, Manner, SectionName, Turn
from osce.core.views import Answer, PatientView, Script
from osce.engine.context import AttemptContext
from osce.engine.journal.records import Played, SectionEnded
from osce.exams.station.briefing import Briefing, ended_by_student
from osce.exams.station.marking import mark_last, with_matcher
from osce.exams.station.sections import record_before, sections_of
from osce.language.manner import behaviours_in
from osce.language.parsing.cleaning import without_thinking
from osce.language.parsing.patient_reply import parse_answer
from osce.language.parsing.student_turn import own_words, split_end

Turns = tuple[Turn, ...]
PATIENT_WAITS = "(The patient waits.)"


class Encounter:
    """The work behind the nodes of the station's graph."""

    def __init__(self, case: Case, context: AttemptContext) -> None:
        self._case, self._context, self._state = case, context, context.journal.state
        self._script = Script.of(case)
        self._briefing = Briefing(context.setup.manifest, case, context.seed)
        self._played = sections_of(case, context.settings.sections)
        self.sections = [section.name for section in self._played]

    def record_before(self, section: SectionName) -> Turns:
        return record_before(SECTIONS[section], self._case, self._played)

    async def student_turn(self, name: SectionName, turns: Turns) -> tuple[Turn | None, bool]:
        section = SECTIONS[name]
        # Enough of the budget must be left for one turn in each later section.
        ahead = len(self.sections) - self.sections.index(name)
        if section.repeats and not self._context.budget.covers(turns=ahead):
            return None, True
        view = self._briefing.view(section, turns, ended_by_student(self._state))
        said = await self._context.student_says(view, 1 + sum(not turn.given for turn in turns))
        words, is_last = without_thinking(said.text), True
        if section.repeats or section.patient_answers:  # A note may well be headed `Patient:`.
            words = own_words(words, is_spoken=section.repeats)
        if section.repeats:
            words, ends = split_end(words)
            if self._state.was_played(said):
                # The journal stands, though an earlier version may have read the words otherwise.
                words = self._state.played[said.turn].student
                went_on = (name, said.turn + 1) in self._state.said
                ends = not went_on and (name in self._state.ended or ends)
            if said.ending == "over_budget" or (ends and not words):
                return None, True
            is_last = ends or view.turns_left == 1
        return said.as_turn(words, cue=view.question), is_last

    async def reply(self, spoken: Turn, earlier: Turns) -> tuple[Turn, bool]:
        section = SECTIONS[spoken.section]
        turn = self._state.played.get(spoken.number)
        if turn is None:
            turn = await respond(spoken, earlier, self._case, self._script, self._context)
            turn = section.with_images(turn, self._case)
            turn = section.bounded(turn, self._case, self._context.setup.manifest.rubric)
            self._context.journal.append(Played(turn=turn))
        own = [each for each in (*earlier, turn) if each.section == section.name]
        return turn, section.is_exhausted(own)

    def start_marking(self, turns: Turns) -> None:
        mark_last(self._case, self._context, turns)

    def end_section(self, section: SectionName) -> None:
        if section not in self._state.ended:
            self._context.journal.append(SectionEnded(section=section))

    async def finish(self) -> None:
        await self._context.finish()


async def respond(
    turn: Turn, earlier: Turns, case: Case, script: Script, context: AttemptContext
) -> Turn:
    """The turn with its reply, from the patient or from the section's own code."""
    section = SECTIONS[turn.section]
    if not section.patient_answers:
        return section.respond(turn, earlier, case, context.setup.prompts.texts)
    if not turn.student:
        return turn.model_copy(update={"reply": PATIENT_WAITS})
    view = PatientView(section=turn.section, script=script, turns=earlier, said=turn.student)
    return await context.patient_does(
        turn.section, turn.number, partial(_answered, turn, view, case)
    )


async def _answered(
    turn: Turn, view: PatientView, case: Case, patient: Agent, model: Model
) -> Turn:
    section = SECTIONS[turn.section]
    answer = _as_answer(await patient(view, model))
    if lacking := section.is_lacking(answer):
        answer = await _filled_in(answer, view)
    reply, items = section.heard(answer, case, turn.student)
    return turn.model_copy(
        update={
            "reply": well_formed(reply),
            "items": items,
            "manner": _manner(answer, turn.student),
            "triggers": known_ids(answer.items or (), view.script.triggers),
            "kind": answer.kind,
            "filled_in": lacking,
        }
    )


def _manner(answer: Answer, said: str) -> Manner | None:
    if answer.score is None or answer.score not in (0, 1):
        return None
    named = sorted(behaviours_in(said)) if answer.behaviours is None else answer.behaviours
    behaviours = known_ids(named, {*BEHAVIOURS, SCORN})
    return Manner(score=answer.score, reason=answer.reason, behaviours=behaviours)


def _as_answer(given: object) -> Answer:
    if isinstance(given, str):
        return parse_answer(given)
    if not isinstance(given, Answer):
        raise TypeError(f"A patient returns text or an osce.Answer, not {type(given).__name__}.")
    return given


async def _filled_in(given: Answer, view: PatientView) -> Answer:
    from osce.agents.keyless.patient import scripted_patient

    scripted = await with_matcher(scripted_patient, view, "The patient's answer lacks a part")
    return replace(given, text=scripted.text, items=scripted.items)
