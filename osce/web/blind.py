"""Marking by a person who is told neither who the student was nor what any model gave."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from osce.agents.role import Role
from osce.analysis.calibration.blind_sheet import names_of
from osce.core.case import Case
from osce.core.hashing import digest
from osce.core.marks import Mark
from osce.core.transcript import Exchange
from osce.core.views import ExaminerView, Verdict, examiner_view
from osce.engine.journal.file import open_journal, read_journal
from osce.engine.journal.folder import RunFolder
from osce.engine.journal.manifest import Grading
from osce.engine.journal.records import Marked
from osce.exams.station.marking import mark_from
from osce.exams.station.sections import with_record
from osce.web.run_index import AttemptOverview, RunIndex


@dataclass(frozen=True)
class Paper:
    """A finished attempt, under a key that says nothing of its run."""

    key: str
    run: Path
    attempt: AttemptOverview


def papers_on(run_index: RunIndex, withheld: Collection[str]) -> list[Paper]:
    """By case, and then in an order that has nothing to do with the runs."""
    papers = [
        Paper(digest(["paper", run.name, attempt.id]), run.path, attempt)
        for run in run_index.runs()
        if run.summary and run.summary.manifest.patient
        for attempt in run.summary.attempts
        if attempt.is_finished and attempt.turns and attempt.id.case not in withheld
    ]
    return sorted(papers, key=lambda paper: (paper.attempt.title, paper.key))


class Marking:
    """One marker's work on one paper."""

    def __init__(self, paper: Paper, marker: str) -> None:
        self.marker = marker
        self._folder = RunFolder(paper.run)
        self._journal_path = self._folder.journal_path(paper.attempt.id)
        self.case = self._folder.cases(Case)[paper.attempt.id.case]
        state, grading = read_journal(self._journal_path), self._grading()
        self._turns = with_record(self.case, self._folder.manifest.settings.sections, state.turns)
        self.numbers = [turn.number for turn in self._turns if turn.is_marked]
        self.marks = state.marks[grading.name] if grading else {}

    def next_unmarked(self, after: int = 0) -> int | None:
        left = [number for number in self.numbers if number not in self.marks]
        return next((number for number in left if number > after), left[0] if left else None)

    def view(self, number: int) -> ExaminerView:
        """What a model examiner is given for that turn."""
        end = [turn.number for turn in self._turns].index(number) + 1
        return examiner_view(self.case, self._turns[:end], self._folder.grading().rubric)

    def dialogue(self, number: int) -> list[Exchange]:
        """The words up to that turn, less the name of a student who gave it."""
        names = names_of(self._folder.manifest.student)
        return [
            turn.exchange.model_copy(
                update={
                    "student": names.sub("[name]", turn.student),
                    "reply": names.sub("[name]", turn.reply),
                }
            )
            for turn in self.view(number).turns
        ]

    async def save(self, number: int, verdict: Verdict) -> None:
        """A later mark of a turn takes the place of the earlier, which stays in the journal."""
        mark = _ticked(await mark_from(verdict, self.view(number)))
        with open_journal(self._journal_path) as journal:
            grading = self._grading() or self._folder.add_grading(
                Grading(name=self.marker, examiners=(Role(name=self.marker, kind="person"),))
            )
            journal.append(Marked(grading=grading.name, turn=number, mark=mark))
        self.marks[number] = mark

    def _grading(self) -> Grading | None:
        gradings = self._folder.gradings()
        return next((g for g in gradings if g.by_people and g.label == self.marker), None)


def _ticked(mark: Mark) -> Mark:
    """A person ticks items, and is not asked to quote the words that earned them."""
    return mark.model_copy(update={"flags": tuple(f for f in mark.flags if f != "unquoted")})
