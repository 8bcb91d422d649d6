"""What the terminal shows while a job runs."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from osce.cli.terminal.console import new_console, text
from osce.cli.terminal.dialogue import Dialogue
from osce.core.marks import Mark
from osce.core.text import counted
from osce.core.transcript import SectionName, Turn
from osce.engine.exam import EXAMS
from osce.engine.journal.folder import AttemptId
from osce.engine.journal.records import Called, Entry, Failed, Marked, Played
from osce.engine.presentation.transcript import MarkedTurn
from osce.engine.remaining_work import Job
from osce.engine.watcher import Watcher
from osce.models.spend import Spend, dollars

MOST_FAILURES_SHOWN = 10


class Notices(Watcher):
    """Warnings go to stderr, each traceback once. The summary counts the failures not shown."""

    def __init__(self) -> None:
        self.stderr = new_console(stderr=True)
        self._tracebacks: set[str] = set()
        self._failures = 0

    def notice(self, words: str) -> None:
        self.stderr.print(text(words, "yellow"), soft_wrap=True)

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        self._failures += isinstance(entry, Failed)
        if self._failures <= MOST_FAILURES_SHOWN:
            super().recorded(attempt, entry)

    def traceback(self, words: str) -> None:
        if words not in self._tracebacks:
            self._tracebacks.add(words)
            self.stderr.print(text(words), soft_wrap=True)


class ProgressBar(Notices):
    def __init__(self, total: int) -> None:
        super().__init__()
        self.bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=self.stderr,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not total,
        )
        self._task = self.bar.add_task("", total=total)
        self._spend = Spend()

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        super().recorded(attempt, entry)
        if isinstance(entry, Called):
            self._spend = spend = self._spend + Spend.of(entry.reply)
            tokens = counted(spend.tokens, "token") if spend.tokens else "tokens unknown"
            totals = f"{counted(spend.calls, 'call')}, {tokens}"
            self.bar.update(self._task, description=f"{totals}, cost {dollars(spend.cost_usd)}")

    def attempt_over(self, attempt: AttemptId) -> None:
        self.bar.advance(self._task)


def with_progress(total: int, work: Callable[[Watcher], Coroutine[Any, Any, str]]) -> str:
    """Do the work under a progress bar. Returns why it stopped early, if it did."""
    progress = ProgressBar(total)
    try:
        with progress.bar:
            return asyncio.run(work(progress))
    except KeyboardInterrupt:
        return "Interrupted."


class LiveDialogue(Notices):
    """Prints each turn, in order, as soon as its mark is in."""

    def __init__(
        self,
        dialogue: Dialogue,
        examined: bool,
        item_texts: Callable[[SectionName], Mapping[str, str]],
    ) -> None:
        super().__init__()
        self._dialogue, self._examined = dialogue, examined
        self._item_texts = item_texts
        self._waiting: deque[Turn] = deque()
        self._marks: dict[int, Mark | None] = {}

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        super().recorded(attempt, entry)
        if isinstance(entry, Played):
            self._waiting.append(entry.turn)
        elif isinstance(entry, Marked):
            self._marks[entry.turn] = entry.mark
        elif isinstance(entry, Failed) and entry.scope.role == "examiner":
            self._marks[entry.scope.turn] = None
        while self._waiting and self._is_ready(self._waiting[0]):
            self._print_next()

    def flush(self) -> None:
        while self._waiting:
            self._print_next()

    def _is_ready(self, turn: Turn) -> bool:
        return turn.number in self._marks or not (self._examined and turn.is_marked)

    def _print_next(self) -> None:
        turn = self._waiting.popleft()
        texts = self._item_texts(turn.section)
        self._dialogue.turn(MarkedTurn(turn, self._marks.get(turn.number), item_texts=texts))


@contextmanager
def watcher_for(job: Job, console: Console, quiet: bool) -> Iterator[Watcher]:
    """A dialogue for one live station, and a progress bar for anything more."""
    exam = EXAMS[job.folder.manifest.protocol]
    live = exam.is_dialogue and job.cast.student
    if quiet or not live or len(job.attempts) != 1:
        progress = ProgressBar(len(job.attempts))
        with progress.bar:
            yield progress
        return
    dialogue, case = Dialogue(console), job.cases[job.attempts[0].case]
    dialogue.open(job.attempts[0], exam.opening(case), exam.unit)
    watcher = LiveDialogue(dialogue, bool(job.cast.examiners), partial(exam.item_texts, case))
    try:
        yield watcher
    finally:
        watcher.flush()
