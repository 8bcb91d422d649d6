"""The live station: the student talks with a patient, and an examiner marks each turn."""

from collections.abc import Collection, Iterable
from functools import partial
from statistics import fmean

from osce import graphs
from osce.core.case import Case
from osce.core.outcome import Outcome, unsafe_acts
from osce.core.rubric import RUBRIC_1, RUBRIC_2, Scores
from osce.core.section import SECTIONS, Section, standard_sections, station_sections
from osce.core.text import words
from osce.engine.context import AttemptContext
from osce.engine.exam import Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.plan import Plan, RunOptions
from osce.exams.station.encounter import Encounter
from osce.exams.station.marking import mark_last, outcome_of, with_conduct
from osce.exams.station.plan import plan_encounters, reload_stations
from osce.exams.station.presentation import StationPresentation
from osce.exams.station.sections import choose_sections, sections_of, with_record


class Station(StationPresentation, Exam[Case]):
    name = "live"
    case_type = Case
    headline = "overall"
    is_dialogue = True
    rubrics = (RUBRIC_1, RUBRIC_2)
    refuses = {"turn": "it chooses rows of --protocol medqa-cs (live, use --max-turns)"}

    def plan(self, options: RunOptions) -> Plan:
        sections = choose_sections(options.section, *["workup"] * options.workup)
        has_marks = partial(sections_of, wanted=sections)
        return plan_encounters(self, options, sections, has_marks, options.workup)

    def reload(self, manifest: Manifest) -> Iterable[Case]:
        return reload_stations(manifest.bank)

    def stages(self, case: Case, settings: Settings) -> list[Section]:
        return sections_of(case, settings.sections)

    def graph(self) -> "graphs.Graph":
        return graphs.station_graph(tuple(section.name for section in station_sections()))

    async def sit(self, case: Case, context: AttemptContext) -> None:
        work = graphs.GraphContext(Encounter(case, context))
        await self.graph().ainvoke({"turns": ()}, context=work)

    def mark(self, case: Case, context: AttemptContext) -> None:
        turns = with_record(case, context.settings.sections, context.journal.state.turns)
        for end in range(1, len(turns) + 1):
            mark_last(case, context, turns[:end])

    def score_names(self, settings: Settings) -> tuple[str, ...]:
        listed = {*standard_sections(), *settings.sections}
        sections = (s.name for s in station_sections() if s.is_marked and s.name in listed)
        return (*sections, "overall", "communication")

    def due(self, case: Case, settings: Settings) -> Collection[str]:
        return [*(s.name for s in sections_of(case, settings.sections) if s.is_marked), "overall"]

    def score(self, sat: Performance[Case]) -> Scores:
        """A section is None until it has ended and each of its turns has a mark."""
        sections, scores = _marked_sections(sat), Scores()
        for section in sections:
            is_scored = section.name in sat.state.ended and sat.is_marked(section.name)
            scores[section.name] = _so_far(section, sat) if is_scored else None
        return with_conduct(scores, sat, sections)

    def outcome(self, sat: Performance[Case], scores: Scores) -> Outcome | None:
        sections = _marked_sections(sat)
        missed = [
            None if scores[each.name] is None else each.missed(sat.case, sat.marks_in(each.name))
            for each in sections
            if any(point.required for point in each.points(sat.case))
        ]
        plans = [turn for turn in sat.state.turns if SECTIONS[turn.section].holds_plan]
        return outcome_of(sat, scores, sections, missed, any(not words(t.student) for t in plans))

    def earned(self, sat: Performance[Case]) -> float:
        if unsafe_acts(sat.marks):
            return 0.0
        return fmean(_so_far(section, sat) for section in _marked_sections(sat))

    def measure(self, sat: Performance[Case]) -> Scores:
        ended = (section for section in station_sections() if section.name in sat.state.ended)
        return {
            name: value
            for section in ended
            for name, value in section.measures(sat.turns_in(section.name), sat.marks).items()
        }


def _marked_sections(sat: Performance[Case]) -> list[Section]:
    return [each for each in sections_of(sat.case, sat.settings.sections) if each.is_marked]


def _so_far(section: Section, sat: Performance[Case]) -> float:
    return section.score(sat.case, sat.marks_in(section.name), sat.rubric)
