"""Marking by a person who is told neither who the student was nor what any model gave."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from osce.agents.cast import Role
from osce.analysis.calibration.blind_sheet import blinded
from osce.core.hashing import digest
from osce.core.marks import FLAG_NOTES, Mark
from osce.core.section import SECTIONS
from osce.core.transcript import Exchange, Turn
from osce.core.views import ExaminerView, Verdict, examiner_view
from osce.engine.exam import EXAMS
from osce.engine.journal.file import open_journal, read_journal
from osce.engine.journal.folder import RunFolder
from osce.engine.journal.manifest import Grading
from osce.engine.journal.records import Marked
from osce.exams.recorded.marking import checked
from osce.exams.recorded.plan import PROTOCOL
from osce.exams.station.marking import mark_from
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
        if run.summary
        and (run.summary.manifest.patient or run.summary.manifest.protocol == PROTOCOL)
        for attempt in run.summary.attempts
        if attempt.is_finished and attempt.turns and attempt.station not in withheld
    ]
    return sorted(papers, key=lambda paper: (paper.attempt.title, paper.key))


@dataclass(frozen=True)
class CheckedMark:
    """The mark that would be saved, and how it differs from what the marker gave."""

    mark: Mark
    changes: tuple[str, ...] = ()

    @property
    def stamp(self) -> str:
        """A form carries it to show that the marker has seen these changes."""
        return digest(self.changes)


class PaperMarking:
    """One marker's work on one paper."""

    def __init__(self, paper: Paper, marker: str) -> None:
        self.marker = marker
        self._folder = RunFolder(paper.run)
        self._journal_path = self._folder.journal_path(paper.attempt.id)
        self.exam = EXAMS[self._folder.manifest.protocol]
        self.case = self._folder.cases(self.exam.case_type)[paper.attempt.id.case]
        state, grading = read_journal(self._journal_path), self._grading()
        self.rubric = (grading or self._folder.grading()).rubric
        self._turns = self.exam.as_examined(self.case, self._folder.manifest.settings, state.turns)
        self.numbers = [turn.number for turn in self._turns if turn.is_marked]
        self.marks = state.marks[grading.name] if grading else {}

    def turn(self, number: int) -> Turn:
        return next(turn for turn in self._turns if turn.number == number)

    def next_unmarked(self, after: int = 0) -> int | None:
        left = [number for number in self.numbers if number not in self.marks]
        return next((number for number in left if number > after), left[0] if left else None)

    def view(self, number: int) -> ExaminerView:
        """What a model examiner is given for that turn."""
        return examiner_view(self.case, self._up_to(number), self.rubric)

    def blind(self, text: str) -> str:
        return blinded(self._folder.manifest.student, text)

    def dialogue(self, number: int) -> list[Exchange]:
        """The words up to that turn, less the name of a student who gave it."""
        return [
            turn.exchange.model_copy(
                update={"student": self.blind(turn.student), "reply": self.blind(turn.reply)}
            )
            for turn in self._up_to(number)
        ]

    async def check(self, number: int, verdict: Verdict) -> CheckedMark:
        """A rating stands as the score, as on the paper sheet. Without one, the ticks count."""
        view = self.view(number)
        section, is_rated = SECTIONS[view.section], verdict.items is None
        mark = await mark_from(verdict, view)
        # A person is not asked to list items with a rating, nor to quote what earned them.
        flags = tuple(flag for flag in mark.flags if flag not in ("unquoted", "bare"))
        mark = mark.model_copy(update={"flags": flags})
        if section.max_score != 1 and not is_rated:
            mark = mark.amended(
                score=self.exam.mark_score(self.case, section.name, mark, self.rubric)
            )
        return CheckedMark(mark, tuple(_changes(verdict, mark, view)))

    def save(self, number: int, mark: Mark) -> None:
        """A later mark of a turn takes the place of the earlier, which stays in the journal."""
        marker = Role(name=self.marker, kind="person")
        with open_journal(self._journal_path) as journal:
            grading = self._grading() or self._folder.add_grading(
                Grading(name=self.marker, examiners=(marker,), rubric=self.rubric)
            )
            journal.append(Marked(grading=grading.name, turn=number, mark=mark))
        self.marks[number] = mark

    def _up_to(self, number: int) -> Sequence[Turn]:
        return self._turns[: [turn.number for turn in self._turns].index(number) + 1]

    def _grading(self) -> Grading | None:
        gradings = self._folder.gradings()
        return next((g for g in gradings if g.by_people and g.label == self.marker), None)


class TranscriptMarking(PaperMarking):
    """Of a transcript from elsewhere, which gets one mark."""

    async def check(self, number: int, verdict: Verdict) -> CheckedMark:
        mark = checked(verdict, self.case, self.rubric)
        fault = "Copy the doctor's unsafe words, or safety is not judged."
        changes = (fault,) if "unsafe_misquoted" in mark.flags else ()
        score = self.exam.mark_score(self.case, self.turn(number).section, mark, self.rubric)
        flags = tuple(flag for flag in mark.flags if flag != "bare")
        return CheckedMark(mark.model_copy(update={"score": score, "flags": flags}), changes)


def marking_of(paper: Paper, marker: str) -> PaperMarking:
    is_transcript = RunFolder(paper.run).manifest.protocol == PROTOCOL
    return (TranscriptMarking if is_transcript else PaperMarking)(paper, marker)


def _changes(verdict: Verdict, mark: Mark, view: ExaminerView) -> Iterator[str]:
    given, kept = verdict.items or (), mark.items or ()
    yield from (f"This turn {FLAG_NOTES[f]}." for f in mark.flags if f in ("crowded", "late"))
    if "unsafe_misquoted" in mark.flags:
        yield "The unsafe words are not in this turn, so its safety would not be judged."
    if lost := [text for i, text in view.checklist.items() if i in given and i not in kept]:
        why = ", since the encounter never showed it" if mark.fabricated else ""
        yield f"Not counted{why}: {'; '.join(lost)}"
    if spared := [each for each in verdict.needless if each not in mark.needless]:
        yield f"Not taken as needless (not the student's words, or called for): {'; '.join(spared)}"
