"""MedQA-CS's own protocol: each row is answered from a fixed history, and nobody replies."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from osce.errors import InputError
from osce.journal.manifest import Manifest, Role, Settings
from osce.journal.state import AttemptState
from osce.marks import Mark
from osce.protocols.base import ExamProtocol
from osce.protocols.forced.case import ForcedCase
from osce.protocols.forced.scores import measures_of, scores_of
from osce.scoring import Scores
from osce.transcript import MARKED_SECTIONS

if TYPE_CHECKING:
    from osce.protocols.room import Room


class Forced(ExamProtocol[ForcedCase]):
    # The imports inside the methods keep LangGraph and the agents out of a mere reading of runs.
    case_type = ForcedCase
    score_names = (*MARKED_SECTIONS, "overall", "communication")
    headline = "overall"
    examiner_prompts = "forced_examiner"

    async def sit(self, case: ForcedCase, room: "Room") -> None:
        from osce import graphs
        from osce.protocols.forced.answering import Answering

        numbers = [row.number for row in case.rows]
        context = graphs.Forced(Answering(case, room))
        await graphs.forced_graph().ainvoke({"numbers": numbers}, context=context)

    def mark(self, case: ForcedCase, room: "Room") -> None:
        from osce.protocols.forced.marking import mark_recorded

        mark_recorded(case, room)

    def score(
        self, case: ForcedCase, settings: Settings, state: AttemptState, marks: Mapping[int, Mark]
    ) -> Scores:
        scores = scores_of(case, marks)
        return {name: scores.get(name) for name in self.score_names}

    def due(self, case: ForcedCase, settings: Settings) -> Collection[str]:
        return [*case.sections, "overall"]

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[ForcedCase]) -> None:
        """Any examiner can mark stations. MedQA-CS's rows hold no checklist, only a prompt."""
        if all(case.station for case in cases):
            return
        for examiner in examiners:
            if examiner.kind != "model":
                raise InputError(
                    f"The examiner '{examiner.name}' marks by a checklist, and MedQA-CS's rows "
                    "hold only prompts for a model. Name one with --examiner; a new run also "
                    "takes --examiner none, to be graded later."
                )

    def measure(self, case: ForcedCase, state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
        return measures_of(case, marks)

    def reload(self, manifest: Manifest) -> Iterable[ForcedCase]:
        from osce.protocols.forced.bank import reload_cases

        return reload_cases(manifest)


PROTOCOL = Forced()
