"""The live station: the student talks with a patient, and an examiner marks each turn."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

from osce.core.case import Case
from osce.core.marks import Mark
from osce.core.scoring import Scores, score_station
from osce.core.transcript import MARKED_SECTIONS
from osce.engine.exam import Exam
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import AttemptState
from osce.exams.station.measures import measure_station
from osce.exams.station.sections import marked_sections_of

if TYPE_CHECKING:
    from osce.engine.context import AttemptContext


class Live(Exam[Case]):
    # The imports inside the methods keep LangGraph and the agents out of a mere reading of runs.
    case_type = Case
    score_names = (*MARKED_SECTIONS, "overall", "communication")
    headline = "overall"
    examiner_prompts = "examiner"

    async def sit(self, case: Case, context: "AttemptContext") -> None:
        from osce.agents.agent import outside_any_graph
        from osce.exams.station.encounter import Encounter
        from osce.graphs import Station, station_graph

        with outside_any_graph():
            await station_graph().ainvoke({"turns": ()}, context=Station(Encounter(case, context)))

    def mark(self, case: Case, context: "AttemptContext") -> None:
        from osce.exams.station.marking import mark_recorded

        mark_recorded(case, context)

    def score(
        self, case: Case, settings: Settings, state: AttemptState, marks: Mapping[int, Mark]
    ) -> Scores:
        sections = marked_sections_of(case, settings.sections)
        scores = score_station(case, sections, state.turns, marks, state.ended)
        return {name: scores.get(name) for name in self.score_names}

    def due(self, case: Case, settings: Settings) -> Collection[str]:
        return [*marked_sections_of(case, settings.sections), "overall"]

    def measure(self, case: Case, state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
        return measure_station(state, marks)

    def reload(self, manifest: Manifest) -> Iterable[Case]:
        from osce.banks.bank import load_bank

        return load_bank(manifest.bank.source, revision=manifest.bank.revision).cases


PROTOCOL = Live()
