"""The one turn of an attempt: what the student is shown, and the letter that code reads."""

import re
from collections.abc import Iterable, Mapping

from osce.agents.prompts import Prompts
from osce.banks.questions.question import (
    ChoiceOptions,
    Question,
    WorkedExample,
    example_reply,
    in_format,
)
from osce.core.messages import Message, showing
from osce.core.transcript import Turn
from osce.core.views import StudentView
from osce.engine.context import AttemptContext
from osce.engine.journal.records import AttemptState, Played, Said
from osce.language.parsing.choice import follows_format, parse_choice
from osce.language.parsing.cleaning import without_thinking
from osce.models.types import Request

EXAMPLES = "choice_examples"
"""Under this name a run keeps its examples, as the student sees them, among its prompts."""


def view_of(question: Question, options: ChoiceOptions, prompts: Prompts, seed: int) -> StudentView:
    form = in_format("X", options.answer_format)
    task = prompts.render("choice_task", form=form, use_think=options.use_think)
    # All that the questions share comes first, where a provider can cache it.
    opening = prompts.render("choice", task=task, examples=prompts.texts.get(EXAMPLES, ""))
    return StudentView(
        section="choice",
        doorway=question.stem,
        task=task,
        messages=(
            Message("system", opening),
            showing(_set_out(question, prompts), question.images),
        ),
        options=dict(question.options),
        seed=seed,
    )


def written_out(examples: Iterable[WorkedExample], options: ChoiceOptions, prompts: Prompts) -> str:
    return "\n\n".join(
        prompts.render(
            "choice_example",
            number=number,
            question=_set_out(example, prompts),
            reply=example_reply(example, options),
        )
        for number, example in enumerate(examples, 1)
    )


def _set_out(question: Question, prompts: Prompts) -> str:
    options = list(question.options.items())
    return prompts.render("choice_question", stem=question.stem, options=options)


_FIRST_SENTENCE = re.compile(r"[^.!\n]*+[.!\n]")
_STILL_WEIGHING = re.compile(
    r"\b(?:wait|hm+|maybe|perhaps|guess|draft|tentative\w*|leaning|actually|reconsider|re-?check"
    r"|double-check|on second thought|let me (?!explain))\b"
    r"|(?:\}|</answer>)\W{0,6}(?:but|however|though|although|unless|or|no)\b|\}\$?\?",
    re.I,
)


async def answer(question: Question, context: AttemptContext) -> Turn:
    turn = context.journal.state.played.get(1)
    if turn is None:
        options = ChoiceOptions.model_validate(context.settings.options)
        view = view_of(question, options, context.setup.prompts, context.seed)
        # Without examples the shared prefix is too short to cache, and a write costs extra.
        said = await context.student_says(view, 1, Request((), cache=options.examples_used > 0))
        turn = _turn(said, question)
        context.journal.append(Played(turn=turn))
    await context.finish()
    return turn


def chosen_letter(state: AttemptState) -> str | None:
    return next((letter for turn in state.turns for letter in turn.items or ()), None)


def _turn(said: Said, question: Question) -> Turn:
    words = without_thinking(said.text)
    letter = parse_choice(said.text, question.options)
    if letter and said.ending != "complete" and not _was_settled(letter, words, question.options):
        letter = None
    return said.as_turn(words, items=(letter,) if letter else ())


def _was_settled(letter: str, words: str, options: Mapping[str, str]) -> bool:
    """Whether a reply that broke off had given its answer, and was not still weighing it."""
    if follows_format(words, "boxed", False) or follows_format(words, "xml", False):
        answered = max(words.rfind("\\boxed"), words.rfind("<answer>"))
        sentence = max(words.rfind(mark, 0, answered) for mark in ".\n") + 1
        return not _STILL_WEIGHING.search(words, sentence)
    opening = _FIRST_SENTENCE.match(words)
    return opening is not None and parse_choice(opening[0], options) == letter
