"""What the student is shown at a station."""

from collections.abc import Collection, Sequence

from osce.agents.prompts import Prompts
from osce.core.case import Case
from osce.core.messages import Message, showing
from osce.core.section import SECTIONS, Section, station_sections
from osce.core.transcript import (
    END_OF_HISTORY,
    MOST_ITEMS_A_TURN,
    Exchange,
    SectionName,
    Turn,
    as_dialogue,
)
from osce.core.views import StudentView
from osce.engine.journal.manifest import Manifest
from osce.engine.journal.records import AttemptState
from osce.language.parsing.student_turn import own_words, split_end

SILENCE = "(silence)"


class Briefing:
    """Builds the student's views. Of the case they hold only what the student may hear."""

    def __init__(self, manifest: Manifest, case: Case, seed: int = 0) -> None:
        self._prompts, self._rubric = Prompts(manifest.prompts), manifest.rubric
        self._case, self._doorway = case, case.doorway.text
        self._max_turns, self._seed = manifest.settings.max_turns, seed
        self._order = station_sections()
        self._cues = {section.name: section.cue(case) for section in self._order}
        self._opening = Message(
            "system", self._prompts.render("student", doorway=self._doorway, rubric=self._rubric)
        )
        self._exchanges: dict[int, Exchange] = {}
        self._tasks: dict[SectionName, str] = {}

    def view(
        self, section: Section, turns: Sequence[Turn], ended: Collection[SectionName] = ()
    ) -> StudentView:
        """`ended` holds the sections that the student left with the word for it."""
        return StudentView(
            section=section.name,
            doorway=self._doorway,
            task=self._task(section),
            messages=self.messages(turns, ended, section),
            turns=tuple(self._exchange(*placed) for placed in enumerate(turns)),
            turns_left=self.turns_left(section, turns),
            question=self._cues[section.name],
            seed=self._seed,
            allowance_left=section.allowance_left(turns, self._case, self._rubric),
        )

    def turns_left(self, section: Section, turns: Sequence[Turn]) -> int:
        return section.most_turns(self._max_turns) - sum(t.section == section.name for t in turns)

    def messages(
        self, turns: Sequence[Turn], ended: Collection[SectionName], current: Section | None = None
    ) -> tuple[Message, ...]:
        """The chat up to the student's next turn in the current section, or else all of it."""
        messages = [self._opening, *at_the_door(self._case)]
        for section in self._order:
            own = [turn for turn in turns if turn.section == section.name]
            if section is current or section.name in ended or not all(turn.given for turn in own):
                messages.append(Message("user", self._task(section)))
            left = section.allowance_left((), self._case, self._rubric)
            for turn in own:
                left = None if left is None else max(0, left - (turn.asked or 0))
                messages += _as_heard(turn, left)
            if section is current:
                break
            if section.name in ended:
                messages.append(Message("assistant", END_OF_HISTORY))
        return tuple(messages)

    def _task(self, section: Section) -> str:
        if section.name not in self._tasks:
            self._tasks[section.name] = self._prompts.render(
                f"student_{section.name}",
                max_turns=self._max_turns,
                most_items=MOST_ITEMS_A_TURN,
                most_rounds=section.most_turns(self._max_turns),
                end=END_OF_HISTORY,
                question=self._cues[section.name],
                rubric=self._rubric,
                allowance=section.allowance_left((), self._case, self._rubric),
            )
        return self._tasks[section.name]

    def _exchange(self, place: int, turn: Turn) -> Exchange:
        """Each turn is in every later view, so it is made only once."""
        if place not in self._exchanges:
            self._exchanges[place] = turn.exchange
        return self._exchanges[place]


def at_the_door(case: Case) -> list[Message]:
    """The doorway's images, which a system message cannot hold."""
    return [showing("", case.doorway.images)] if case.doorway.images else []


def _as_heard(turn: Turn, allowance_left: int | None) -> list[Message]:
    if turn.given:
        return [showing(as_dialogue([turn]), turn.images)]
    said = Message("assistant", turn.student or SILENCE)
    left = "" if allowance_left is None else f"\n\n(Allowance left: {allowance_left})"
    return [said, showing(f"{turn.replier}: {turn.reply}{left}", turn.images)]


def ended_by_student(state: AttemptState) -> set[SectionName]:
    """The sections whose last words were only the word that ends one."""
    last = {said.section: said for said in state.said.values() if SECTIONS[said.section].repeats}
    return {
        section
        for section, said in last.items()
        if not state.was_played(said) and split_end(own_words(said.text)) == ("", True)
    }
