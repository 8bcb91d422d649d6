"""The live station: the student talks with a patient, and an examiner marks each turn."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING

from osce.case import Case
from osce.journal.manifest import Manifest, Settings
from osce.journal.state import AttemptState
from osce.marks import Mark
from osce.protocols.base import ExamProtocol
from osce.protocols.live.measures import measure_station
from osce.protocols.live.sections import marked_sections_of
from osce.scoring import Scores, score_station
from osce.transcript import MARKED_SECTIONS

if TYPE_CHECKING:
    from osce.protocols.room import Room


class Live(ExamProtocol[Case]):
    # The imports inside the methods keep LangGraph and the agents out of a mere reading of runs.
    case_type = Case
    score_names = (*MARKED_SECTIONS, "overall", "communication")
    headline = "overall"
    examiner_prompts = "examiner"

    async def sit(self, case: Case, room: "Room") -> None:
        from osce.agents.agent import outside_any_graph
        from osce.graphs import Station, station_graph
        from osce.protocols.live.encounter import Encounter

        with outside_any_graph():
            await station_graph().ainvoke({"turns": ()}, context=Station(Encounter(case, room)))

    def mark(self, case: Case, room: "Room") -> None:
        from osce.protocols.live.marking import mark_recorded

        mark_recorded(case, room)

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
        from osce.library.banks import load_bank

        return load_bank(manifest.bank.source, revision=manifest.bank.revision).cases


PROTOCOL = Live()
