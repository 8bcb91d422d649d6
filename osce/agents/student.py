"""What the student is shown at a station, and how its reply is read."""

import re
from collections.abc import Sequence

from osce.case import Doorway
from osce.library.prompts import Prompts
from osce.messages import Message
from osce.transcript import END_OF_HISTORY, MOST_ITEMS_A_TURN, Section, Turn, as_dialogue
from osce.views import StudentView

_END_LINE = re.compile(r"\W{0,5}(?:end|done|end (?:of |the )?history)\W{0,5}", re.IGNORECASE)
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

    def view(self, section: Section, turns: Sequence[Turn]) -> StudentView:
        taken = sum(turn.section == section for turn in turns)
        return StudentView(
            section=section,
            doorway=self._doorway,
            task=self._task(section),
            messages=self._messages(section, turns),
            turns=tuple(turn.exchange for turn in turns),
            turns_left=self._max_turns - taken if section == "qa" else 1,
            question=self._question if section == "closure" else "",
            seed=self._seed,
        )

    def _task(self, section: Section) -> str:
        if section not in self._tasks:
            self._tasks[section] = self._prompts.render(
                f"student_{section}",
                max_turns=self._max_turns,
                most_items=MOST_ITEMS_A_TURN,
                end=END_OF_HISTORY,
                question=self._question,
            )
        return self._tasks[section]

    def _messages(self, section: Section, turns: Sequence[Turn]) -> tuple[Message, ...]:
        messages = [self._opening]
        current = None
        for turn in turns:
            if turn.given:
                messages.append(Message("user", as_dialogue([turn])))
                continue
            if turn.section != current:
                current = turn.section
                messages.append(Message("user", self._task(current)))
            messages.append(Message("assistant", turn.student or "(silence)"))
            messages.append(Message("user", f"{turn.replier}: {turn.reply}"))
        if section != current:
            messages.append(Message("user", self._task(section)))
        return tuple(messages)


def split_end(text: str) -> tuple[str, bool]:
    """The words for the patient, and whether the student also ended the history."""
    before, _, last = text.strip().rpartition("\n")
    if _END_LINE.fullmatch(last.strip()):
        return before.strip(), True
    if found := _END_WORD.search(text.rstrip()):
        return text[: found.start()].strip(), True
    return text.strip(), False
