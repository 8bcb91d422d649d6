"""A multiple-choice question, its worked examples, and the settings under which it is asked."""

import re
from typing import Any, Literal

from pydantic import Field

from osce.core.images import Image
from osce.core.transcript import Record

DEFAULT_SEED = 1618
DEFAULT_EXAMPLES = 5

AnswerFormat = Literal["boxed", "xml"]

_FIGURE = re.compile(
    r"\b(?:[Ff]igures?|[Ff]ig\.?|Exhibits?|Images?) (?:[A-Z]|\d{1,2})\b"
    r"|\b(?:in|see) the (?:\w+ )?(?:figure|exhibit|picture|photograph|image)\b(?! of)"
    r"|\b(?:figure|picture|photograph|image) (?:shown|below|above)\b"
)


class Question(Record):
    """It has no place for a row's explanation, which gives the answer away."""

    id: str
    stem: str
    options: dict[str, str]
    """The text of each letter."""
    answer: str
    source: str = ""
    images: tuple[Image, ...] = ()

    @property
    def cites_figure(self) -> bool:
        """Whether the stem points at a picture."""
        return bool(_FIGURE.search(self.stem))


class WorkedExample(Question):
    """A question with the reasoning that answers it, for use as an example."""

    reasoning: str = ""


class ChoiceOptions(Record):
    """What a run of questions keeps in `Settings.options`."""

    num_options: Literal[4, 5] | None = None
    """Which of Medbullets' two splits it is."""
    answer_format: AnswerFormat = "boxed"
    use_think: bool = False
    shuffle_answers: bool = False
    jitter_age: bool = False
    shuffle_seed: int = DEFAULT_SEED
    num_few_shot: int = Field(default=0, ge=-1)
    """How many examples were asked for."""
    examples_used: int = 0
    split: str | None = None
    columns: str | None = None

    def as_stored(self) -> dict[str, Any]:
        """Without an unused `split` or `columns`, so that equal runs of any release look equal."""
        unused = {name for name in ("split", "columns") if getattr(self, name) is None}
        return self.model_dump(mode="json", exclude=unused)


def in_format(letter: str, answer_format: AnswerFormat) -> str:
    return f"<answer>{letter}</answer>" if answer_format == "xml" else f"\\boxed{{{letter}}}"


_THINK_TAG = re.compile(r"</?think>")
_MARKED = r"\\boxed\{([^{}]{0,200})\}|<answer>([^<>]{0,200})</answer>"
_LAST_LINE = re.compile(rf"(?:^|\n)(?:{_MARKED})\Z")
_SPEAKER = re.compile(r"\AA: (?=Let)")


def example_reply(example: WorkedExample, options: ChoiceOptions) -> str:
    reasoning, answer = _reasoning(example), in_format(example.answer, options.answer_format)
    if options.use_think:
        return f"<think>\n{reasoning}\n</think>\n{answer}"
    return f"{reasoning}\n{answer}".lstrip()


def _reasoning(example: WorkedExample) -> str:
    """Its words alone, with no trace of the format that they came in."""
    text = _SPEAKER.sub("", _THINK_TAG.sub("\n", example.reasoning).strip())
    text = _LAST_LINE.sub("", text)
    return re.sub(_MARKED, lambda found: found[1] or found[2] or "", text).strip()
