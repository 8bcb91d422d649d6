"""MedQA-CS's own protocol: each row is answered from a fixed history, and nobody replies."""

from collections.abc import Collection, Iterable, Sequence

from osce import graphs
from osce.agents.cast import Role
from osce.banks.medqa_dataset import ROW_SECTIONS
from osce.core.errors import InputError
from osce.core.rubric import Scores
from osce.engine.context import AttemptContext
from osce.engine.exam import Exam, Performance
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.plan import Plan, RunOptions
from osce.exams.medqa.case import MedqaCase
from osce.exams.medqa.plan import plan_rows, reload_cases
from osce.exams.medqa.playing import RowPlayer, mark_recorded
from osce.exams.medqa.presentation import MedqaPresentation
from osce.exams.medqa.scores import measures_of, scores_of

_NOBODY = "nobody replies to the student"
_APART = "the rows of a case are independent"


class Medqa(MedqaPresentation, Exam[MedqaCase]):
    name = "medqa-cs"
    case_type = MedqaCase
    headline = "overall"
    examiner_prompts = "forced_examiner"
    refuses = {
        **dict.fromkeys(("patient", "persona", "workup", "workup_prices"), _NOBODY),
        "max_calls": f"{_APART} (--max-cost caps a run)",
        "max_tokens": f"{_APART} (--reply-tokens caps a reply)",
    }

    def plan(self, options: RunOptions) -> Plan:
        return plan_rows(self, options)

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

    def reload(self, manifest: Manifest) -> Iterable[MedqaCase]:
        return reload_cases(manifest)

    def usual_turns(self, case: MedqaCase, settings: Settings) -> int:
        return len(case.rows)

    def graph(self) -> "graphs.Graph":
        return graphs.medqa_graph()

    async def sit(self, case: MedqaCase, context: AttemptContext) -> None:
        numbers = [row.number for row in case.rows]
        work = graphs.GraphContext(RowPlayer(case, context))
        await self.graph().ainvoke({"numbers": numbers}, context=work)

    def mark(self, case: MedqaCase, context: AttemptContext) -> None:
        mark_recorded(case, context)

    def score_names(self, settings: Settings) -> tuple[str, ...]:
        return (*ROW_SECTIONS, "overall", "communication")

    def due(self, case: MedqaCase, settings: Settings) -> Collection[str]:
        return [*case.sections, "overall"]

    def score(self, sat: Performance[MedqaCase]) -> Scores:
        return scores_of(sat.case, sat.marks)

    def measure(self, sat: Performance[MedqaCase]) -> Scores:
        return measures_of(sat.case, sat.marks)
