"""How runs of the live station are shown."""

from collections.abc import Iterator, Sequence

from osce.core.case import Case
from osce.core.marks import marks_in
from osce.core.section import station_sections
from osce.core.transcript import Turn
from osce.engine.journal.manifest import Manifest, Settings
from osce.engine.presentation import Chat, FigureTable, Presentation
from osce.engine.presentation.transcript import Missed
from osce.engine.saved_attempt import Attempt
from osce.exams.station.briefing import Briefing, ended_by_student
from osce.exams.station.sections import with_record

_WORKUP = ("leading_diagnosis", "tests_ordered", "test_cost_usd", "tests_unpriced")


class StationPresentation(Presentation[Case]):
    title = "Live stations"
    invitation = "Meet a patient, take the history, examine, explain, and write your differential."
    method = (
        "The student read a doorway note, questioned a simulated patient, named the maneuvers of "
        "a physical exam, closed the visit and gave a differential. An examiner said which "
        "checklist items each turn met, and code added them up. The overall score is the mean of "
        "the sections that were run. These rubrics are osce's own, so the scores are not "
        "comparable with those of the MedQA-CS paper."
    )
    marks_note = (
        "At a live station the examiner marks a turn of the history 0 or 1, and rates each other "
        "section out of 100. A section's score comes from the items, so it may differ from that "
        "rating."
    )

    def missed(self, case: Case, attempt: Attempt) -> list[Missed]:
        sections = (s for s in station_sections() if attempt.scores.get(s.name) is not None)
        return [
            Missed(section.name, point.id, point.text, point.critical, point.why)
            for section in sections
            for point in section.missed(case, marks_in(section.name, attempt.turns, attempt.marks))
            or ()
        ]

    def chats(self, case: Case, attempt: Attempt, manifest: Manifest) -> Iterator[Chat]:
        briefing = Briefing(manifest, case)
        turns = with_record(case, manifest.settings.sections, attempt.turns)
        yield briefing.messages(turns, ended_by_student(attempt.state))

    def as_examined(self, case: Case, settings: Settings, turns: Sequence[Turn]) -> list[Turn]:
        return with_record(case, settings.sections, turns)

    def figure_tables(self, scores: Sequence[str], measures: Sequence[str]) -> list[FigureTable]:
        workup = [name for name in _WORKUP if name in measures and "tests_ordered" in measures]
        first, *rest = super().figure_tables(scores, [n for n in measures if n not in workup])
        note = (
            "How often the first diagnosis was the key's, beside the tests for one case, with 95% "
            "intervals. The prices are illustrative, not those of any real provider."
        )
        return [first, FigureTable("Work-up", workup, note), *rest]
