"""What the student is shown of a question. The key is never part of it."""

from collections.abc import Iterable

from osce.library.prompts import Prompts
from osce.messages import Message
from osce.questions.examples import example_reply
from osce.questions.question import ChoiceOptions, Question, Worked, in_format
from osce.views import StudentView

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
        messages=(Message("system", opening), Message("user", _set_out(question, prompts))),
        options=dict(question.options),
        seed=seed,
    )


def written_out(examples: Iterable[Worked], options: ChoiceOptions, prompts: Prompts) -> str:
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
