"""MedQA-CS's own protocol: each row is answered from a fixed history, and nobody replies."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from osce.agents.role import Role
from osce.core.errors import InputError
from osce.core.marks import Mark
from osce.core.scoring import Scores
from osce.core.transcript import MARKED_SECTIONS
from osce.engine.exam import Exam
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.journal.records import AttemptState
from osce.exams.medqa.case import MedqaCase
from osce.exams.medqa.scores import measures_of, scores_of

if TYPE_CHECKING:
    from osce.engine.context import AttemptContext


class Forced(Exam[MedqaCase]):
    # The imports inside the methods keep LangGraph and the agents out of a mere reading of runs.
    case_type = MedqaCase
    score_names = (*MARKED_SECTIONS, "overall", "communication")
    headline = "overall"
    examiner_prompts = "forced_examiner"

    async def sit(self, case: MedqaCase, context: "AttemptContext") -> None:
        from osce import graphs
        from osce.exams.medqa.rows import Answering

        numbers = [row.number for row in case.rows]
        rows = graphs.Forced(Answering(case, context))
        await graphs.medqa_graph().ainvoke({"numbers": numbers}, context=rows)

    def mark(self, case: MedqaCase, context: "AttemptContext") -> None:
        from osce.exams.medqa.rows import mark_recorded

        mark_recorded(case, context)

    def score(
        self, case: MedqaCase, settings: Settings, state: AttemptState, marks: Mapping[int, Mark]
    ) -> Scores:
        scores = scores_of(case, marks)
        return {name: scores.get(name) for name in self.score_names}

    def due(self, case: MedqaCase, settings: Settings) -> Collection[str]:
        return [*case.sections, "overall"]

    def check_examiners(self, examiners: Sequence[Role], cases: Collection[MedqaCase]) -> None:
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

    def measure(self, case: MedqaCase, state: AttemptState, marks: Mapping[int, Mark]) -> Scores:
        return measures_of(case, marks)

    def reload(self, manifest: Manifest) -> Iterable[MedqaCase]:
        from osce.exams.medqa.bank import reload_cases

        return reload_cases(manifest)


PROTOCOL = Forced()
