"""What the student is shown at a station, and how its reply is read."""

import re
from collections.abc import Collection, Iterable, Sequence

from osce.agents.prompts import Prompts
from osce.core.case import Doorway
from osce.core.messages import Message
from osce.core.transcript import (
    END_OF_HISTORY,
    MOST_ITEMS_A_TURN,
    STATION_SECTIONS,
    Section,
    Turn,
    as_dialogue,
)
from osce.core.views import StudentView
from osce.engine.journal.records import Said
from osce.exams.station.workup.laboratory import MOST_ROUNDS
from osce.language.parsing.cleaning import without_thinking

OPEN_SECTIONS = ("qa", "workup")
"""Those that go on until the student ends them."""
SILENCE = "(silence)"

_END_LINE = re.compile(
    r"\W{0,5}(?:end|done|end (?:of |the )?(?:history|work-?up))\W{0,5}", re.IGNORECASE
)
_END_WORD = re.compile(rf"(?<=[.?!\"”]) \W{{0,3}}{END_OF_HISTORY}\W{{0,3}}$")


class Briefing:
    """Builds the student's views. Of the case it is given only what the student may hear."""

    def __init__(
        self, prompts: Prompts, doorway: Doorway, question: str, max_turns: int, seed: int
    ) -> None:
        self._prompts, self._doorway, self._question = prompts, doorway.text, question
        self._max_turns, self._seed = max_turns, seed
        self._opening = Message("system", prompts.render("student", doorway=self._doorway))
        self._tasks: dict[Section, str] = {}

    def view(
        self, section: Section, turns: Sequence[Turn], ended: Collection[Section] = ()
    ) -> StudentView:
        """`ended` holds the sections that the student left with the word for it."""
        return StudentView(
            section=section,
            doorway=self._doorway,
            task=self._task(section),
            messages=self.messages(turns, ended, section),
            turns=tuple(turn.exchange for turn in turns),
            turns_left=self.turns_left(section, turns),
            question=self._question if section == "closure" else "",
            seed=self._seed,
        )

    def turns_left(self, section: Section, turns: Sequence[Turn]) -> int:
        most = {"qa": self._max_turns, "workup": MOST_ROUNDS}.get(section, 1)
        return most - sum(turn.section == section for turn in turns)

    def messages(
        self, turns: Sequence[Turn], ended: Collection[Section], current: Section
    ) -> tuple[Message, ...]:
        """The chat up to the student's next turn in the current section."""
        messages = [self._opening]
        for section in STATION_SECTIONS[: STATION_SECTIONS.index(current) + 1]:
            own = [turn for turn in turns if turn.section == section]
            if section == current or section in ended or not all(turn.given for turn in own):
                messages.append(Message("user", self._task(section)))
            messages += (message for turn in own for message in _as_heard(turn))
            if section != current and section in ended:
                messages.append(Message("assistant", END_OF_HISTORY))
        return tuple(messages)

    def _task(self, section: Section) -> str:
        if section not in self._tasks:
            self._tasks[section] = self._prompts.render(
                f"student_{section}",
                max_turns=self._max_turns,
                most_items=MOST_ITEMS_A_TURN,
                most_rounds=MOST_ROUNDS,
                end=END_OF_HISTORY,
                question=self._question,
            )
        return self._tasks[section]


def _as_heard(turn: Turn) -> list[Message]:
    if turn.given:
        return [Message("user", as_dialogue([turn]))]
    said = Message("assistant", turn.student or SILENCE)
    return [said, Message("user", f"{turn.replier}: {turn.reply}")]


def ended_by_student(spoken: Iterable[Said]) -> set[Section]:
    """The sections whose last words were only the word that ends one."""
    last = {said.section: said.text for said in spoken if said.section in OPEN_SECTIONS}
    return {part for part, text in last.items() if split_end(without_thinking(text)) == ("", True)}


def split_end(text: str) -> tuple[str, bool]:
    """The words for the patient, and whether the student also ended the section."""
    before, _, last = text.strip().rpartition("\n")
    if _END_LINE.fullmatch(last.strip()):
        return before.strip(), True
    if found := _END_WORD.search(text.rstrip()):
        return text[: found.start()].strip(), True
    return text.strip(), False
