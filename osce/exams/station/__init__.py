"""The live station: the student talks with a patient, and an examiner marks each turn."""

from collections.abc import Collection, Iterable, Sequence
from statistics import fmean

from osce import graphs
from osce.core.case import Case
from osce.core.outcome import Outcome, communication_score, judge, unsafe_acts
from osce.core.rubric import RUBRIC_1, RUBRIC_2, Scores, with_overall
from osce.core.section import SECTIONS, Point, Section, standard_sections, station_sections
from osce.core.text import words
from osce.engine.context import AttemptContext
from osce.engine.exam import Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.plan import Plan, RunOptions
from osce.exams.station.encounter import Encounter
from osce.exams.station.marking import mark_last
from osce.exams.station.plan import plan_station, reload_stations
from osce.exams.station.presentation import StationPresentation
from osce.exams.station.sections import sections_of, with_record


class Station(StationPresentation, Exam[Case]):
    name = "live"
    case_type = Case
    headline = "overall"
    examiner_prompts = "examiner"
    is_dialogue = True
    rubrics = (RUBRIC_1, RUBRIC_2)
    refuses = {"turn": "it chooses rows of --protocol medqa-cs (live, use --max-turns)"}

    def plan(self, options: RunOptions) -> Plan:
        return plan_station(self, options)

    def reload(self, manifest: Manifest) -> Iterable[Case]:
        return reload_stations(manifest.bank)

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
        scores = with_overall(scores) | ({"overall": 0.0} if unsafe_acts(sat.marks) else {})
        rules = sat.rubric.communication
        if rules and not sat.state.finished:
            return scores
        manners = [turn.manner for turn in sat.state.turns if turn.manner]
        wanted = {name for section in sections for name in section.behaviours}
        return scores | {"communication": communication_score(manners, wanted, rules)}

    def outcome(self, sat: Performance[Case], scores: Scores) -> Outcome | None:
        if sat.rubric.pass_marks is None:
            return None
        sections, pass_marks = _marked_sections(sat), sat.rubric.pass_marks.at(sat.case)
        if not any(section.behaviours for section in sections):
            del pass_marks["communication"]
        spoken = [t for t in sat.state.turns if t.student and SECTIONS[t.section].patient_answers]
        plans = [turn for turn in sat.state.turns if SECTIONS[turn.section].holds_plan]
        return judge(
            spoken if sat.state.finished else (),
            sat.marks,
            scores,
            pass_marks,
            _omissions(sat, sections, scores),
            lacks_plan=any(not words(turn.student) for turn in plans),
        )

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


def _omissions(
    sat: Performance[Case], sections: Sequence[Section], scores: Scores
) -> list[Point] | None:
    """None if none is known, and a section that has required items is not marked by its items."""
    omissions, is_known = [], True
    for section in (s for s in sections if any(point.required for point in s.points(sat.case))):
        missed = section.missed(sat.case, sat.marks_in(section.name))
        if missed is None or scores[section.name] is None:
            is_known = False
        else:
            omissions += [point for point in missed if point.required]
    return omissions if omissions or is_known else None
