"""Worked examples, rewritten to show the very format that the student is asked for."""

import re

from osce.banks.questions.question import ChoiceOptions, Worked, in_format

_THINK_TAG = re.compile(r"</?think>")
_MARKED = r"\\boxed\{([^{}]{0,200})\}|<answer>([^<>]{0,200})</answer>"
_LAST_LINE = re.compile(rf"(?:^|\n)(?:{_MARKED})\Z")
_SPEAKER = re.compile(r"\AA: (?=Let)")


def example_reply(example: Worked, options: ChoiceOptions) -> str:
    reasoning, answer = _reasoning(example), in_format(example.answer, options.answer_format)
    if options.use_think:
        return f"<think>\n{reasoning}\n</think>\n{answer}"
    return f"{reasoning}\n{answer}".lstrip()


def _reasoning(example: Worked) -> str:
    """Its words alone, with no trace of the format that they came in."""
    text = _SPEAKER.sub("", _THINK_TAG.sub("\n", example.reasoning).strip())
    text = _LAST_LINE.sub("", text)
    return re.sub(_MARKED, lambda found: found[1] or found[2] or "", text).strip()
