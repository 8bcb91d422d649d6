"""What happens to one row: the student answers it, and its marking starts."""

from osce.errors import RunStopped
from osce.journal.records import Played, Said
from osce.models.types import Request
from osce.protocols.failures import TurnFailed
from osce.protocols.forced.case import ForcedCase, Row
from osce.protocols.forced.flatten import flatten
from osce.protocols.forced.marking import mark_row
from osce.protocols.forced.wording import student_view
from osce.protocols.room import Room
from osce.transcript import Ending, Turn

STUDENT_REQUEST = Request((), defaults={"temperature": 0.9})


class Answering:
    def __init__(self, case: ForcedCase, room: Room) -> None:
        self._case, self._room = case, room
        self._rows = {row.number: row for row in case.rows}
        self._state = room.journal.state

    async def play(self, number: int) -> None:
        row = self._rows[number]
        room = self._room_for_a_row()
        try:
            if number not in self._state.played:
                said = await self._said(row, room)
                room.journal.append(
                    Played(turn=turn_of(row, flatten(row.section, said.text), said.ending))
                )
            mark_row(self._case, row, room)
            await room.marks_in()
        except TurnFailed:
            pass  # The row stays unanswered, and the others go on.
        except RunStopped as reason:
            room.setup.stop(reason)

    async def finish(self) -> None:
        if self._rows.keys() <= self._state.played.keys():
            await self._room.finish()

    def _room_for_a_row(self) -> Room:
        """With agents of its own: one with a memory would carry later answers to earlier rows."""
        room = self._room
        return Room(room.setup, room.attempt, self._case.station, room.journal)

    async def _said(self, row: Row, room: Room) -> Said:
        # Recorded words stand. To ask again could rewind the journal, and drop the later rows.
        if recorded := self._state.said.get((row.section, row.number)):
            return recorded
        view = student_view(self._case, row, room.setup.prompts, room.seed + row.number)
        return await room.student_says(view, row.number, STUDENT_REQUEST)


def turn_of(row: Row, answer: str, ending: Ending = "complete") -> Turn:
    return Turn(
        number=row.number,
        section=row.section,
        student=answer,
        cue=row.cue,
        ending="empty" if ending == "complete" and not answer.strip() else ending,
    )
