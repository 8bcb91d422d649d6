"""How runs of MedQA-CS's protocol are shown."""

from collections.abc import Callable, Iterator, Sequence

from osce.agents.prompts import Prompts
from osce.core.case import Case
from osce.core.messages import Message
from osce.core.transcript import SectionName, Turn
from osce.engine.journal.manifest import Manifest
from osce.engine.presentation import Chat, FigureTable, MarkingGuide, PointScale, Presentation
from osce.engine.presentation.result import Fact
from osce.engine.presentation.transcript import Opening
from osce.engine.saved_attempt import Attempt
from osce.engine.saved_run import Run
from osce.exams.medqa.case import MedqaCase
from osce.exams.medqa.playing import examiner_prompt, student_view
from osce.exams.medqa.station_cases import NOTHING, student_inputs
from osce.exams.station.briefing import SILENCE


class MedqaPresentation(Presentation[MedqaCase]):
    title = "MedQA-CS protocol"
    adapts_cases = True
    method = (
        "Each row was answered from its fixed history, with no patient to reply, and then marked "
        "by an examiner. The diagnosis rows show the student the whole sheet, its sample closure "
        "included."
    )
    no_prompts_note = "those of the bank's own rows"

    def station(self, case: MedqaCase) -> Case | None:
        return case.station

    def opening(self, case: MedqaCase) -> Opening:
        if case.station:
            return super().opening(case)
        prompts = (row.student for row in case.rows if row.student)
        return Opening(text=next((case.inputs(each).get("opening", "") for each in prompts), ""))

    def chats(self, case: MedqaCase, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        """Each row was asked on its own, so each is a chat."""
        prompts = Prompts(manifest.prompts)
        for row in case.rows:
            if said := attempt.state.said.get((row.section, row.number)):
                answer = Message("assistant", said.text.strip() or SILENCE)
                yield (*student_view(case, row, prompts, seed=0).messages, answer)

    def point_scale(self, case: MedqaCase, section: SectionName) -> PointScale | None:
        if section != "diagnosis":
            return None
        top = max(case.published_maximum or 0, case.attainable_maximum or 0)
        return PointScale(case.published_maximum or top or 1, top)

    def marking_guide(
        self,
        case: MedqaCase,
        run: Run,
        turns: Sequence[Turn],
        turn: Turn,
        blind: Callable[[str], str],
    ) -> MarkingGuide:
        """A row's rubric and key exist only inside its examiner's prompt, so the marker gets it."""
        row = next(row for row in case.rows if row.number == turn.number)
        if case.station:
            seen = student_inputs(case.station, row)
        else:
            seen = case.inputs(row.student) if row.student else {}
        context = "\n\n".join(text for text in seen.values() if text.strip() != NOTHING)
        prompts = Prompts(run.manifest.prompts | run.grading.prompts)
        rubric = examiner_prompt(case, row, prompts, "(see the student column)")
        if points := self.point_scale(case, row.section):
            return MarkingGuide(context, rubric, f"0 to {points.top} points")
        return MarkingGuide(context, rubric, "0 or 1" if row.section == "qa" else "0 to 100")

    def setting_rows(self, manifest: Manifest) -> Sequence[Fact]:
        return [("Protocol", "medqa-cs: each row is answered from its fixed history")]

    def figure_tables(self, scores: Sequence[str], measures: Sequence[str]) -> list[FigureTable]:
        *first, last = super().figure_tables(scores, measures)
        caveat = " The diagnosis score is out of the published maximum, as in the paper."
        return [*first, last._replace(note=last.note + caveat * ("published_maximum" in measures))]
