"""How a run tells the outside what is happening."""

import logging

from osce.engine.journal.folder import AttemptId
from osce.engine.journal.records import Entry, Failed

logger = logging.getLogger("osce")


class Watcher:
    """This one logs warnings, which suits the Python API. The terminal's show more."""

    def notice(self, words: str) -> None:
        logger.warning("%s", words)

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        if isinstance(entry, Failed):
            role, _, turn, _ = entry.scope
            self.notice(f"In {attempt}, the {role} failed at turn {turn}: {entry.message}")
            if entry.traceback:
                self.traceback(entry.traceback)

    def traceback(self, words: str) -> None:
        logger.warning("%s", words)

    def attempt_over(self, attempt: AttemptId) -> None:
        pass


class NoticesOnly(Watcher):
    """For a caller that reports failures itself."""

    def recorded(self, attempt: AttemptId, entry: Entry) -> None:
        pass
