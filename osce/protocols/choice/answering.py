"""The one turn of an attempt: the student replies, and code reads the letter."""

import re
from collections.abc import Mapping

from osce.journal.records import Played, Said
from osce.models.types import Request
from osce.parsing.choice import follows_format, parse_choice
from osce.parsing.thinking import without_thinking
from osce.protocols.choice.paper import view_of
from osce.protocols.room import Room
from osce.questions.question import ChoiceOptions, Question
from osce.transcript import Turn

_FIRST_SENTENCE = re.compile(r"[^.!\n]*+[.!\n]")


async def answer(question: Question, room: Room) -> Turn:
    turn = room.journal.state.played.get(1)
    if turn is None:
        options = ChoiceOptions.model_validate(room.settings.options)
        view = view_of(question, options, room.setup.prompts, room.seed)
        # Without examples the shared prefix is too short to cache, and a write costs extra.
        said = await room.student_says(view, 1, Request((), cache=options.examples_used > 0))
        turn = _turn(said, question)
        room.journal.append(Played(turn=turn))
    await room.finish()
    return turn


def _turn(said: Said, question: Question) -> Turn:
    words = without_thinking(said.text)
    letter = parse_choice(said.text, question.options)
    if letter and said.ending != "complete" and not _was_settled(letter, words, question.options):
        letter = None
    return Turn(
        number=said.turn,
        section="choice",
        student=words,
        ending="empty" if said.ending == "complete" and not words else said.ending,
        items=(letter,) if letter else (),
    )


def _was_settled(letter: str, words: str, options: Mapping[str, str]) -> bool:
    """Whether a reply that broke off had given its answer, and was not still weighing it."""
    if follows_format(words, "boxed", False) or follows_format(words, "xml", False):
        return True
    opening = _FIRST_SENTENCE.match(words)
    return opening is not None and parse_choice(opening[0], options) == letter
