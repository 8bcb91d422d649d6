"""A case as rows with their prompts. A run keeps it, so it holds all that a call needs."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from string import Formatter

from osce.banks.medqa_dataset import RowKey
from osce.core.case import Case
from osce.core.text import one_line
from osce.core.transcript import Record, SectionName

Keep = Callable[[str, int], bool]
"""Whether the row of that section and turn is wanted."""


Span = tuple[int, int]
"""Which of a case's `texts`, and how much of it from the start."""


class Prompt(Record):
    template: Span
    inputs: dict[str, Span] = {}


class CaseRow(Record):
    number: int
    """Its turn in the journal: its place in the whole case, whichever rows were chosen."""
    section: SectionName
    turn: int
    """Its `conversation_turn_id`."""
    cue: str = ""
    """The patient's last words, for people who read the run."""
    student: Prompt | None = None
    examiner: Prompt | None = None
    """A station's rows have neither prompt, since ours are rendered for them."""

    @property
    def answer_name(self) -> str:
        """What the examiner's prompt calls the student's answer."""
        return "question" if self.section == "qa" else "pred"


class MedqaCase(Record):
    id: str
    rows: tuple[CaseRow, ...]
    published_maximum: int | None = None
    """What the diagnosis points are divided by."""
    attainable_maximum: int | None = None
    texts: tuple[str, ...] = ()
    station: Case | None = None
    """The station that the rows were made from, if they are not from MedQA-CS's files."""

    @property
    def sections(self) -> list[SectionName]:
        return list(dict.fromkeys(row.section for row in self.rows))

    def key_of(self, row: CaseRow) -> RowKey:
        return RowKey(row.section, self.id, row.turn)

    def template(self, prompt: Prompt) -> str:
        return self._text(prompt.template)

    def inputs(self, prompt: Prompt) -> dict[str, str]:
        return {name: self._text(span) for name, span in prompt.inputs.items()}

    def _text(self, span: Span) -> str:
        index, length = span
        return self.texts[index][:length]


def pooled(texts: Iterable[str]) -> tuple[tuple[str, ...], dict[str, Span]]:
    """The fewest texts that start with each of these, and where each one is found.

    Rows repeat their templates, and each history is the start of the next one.
    """
    kept: list[str] = []
    spans = {}
    for text in sorted(set(texts), reverse=True):
        if not (kept and kept[-1].startswith(text)):
            kept.append(text)
        spans[text] = (len(kept) - 1, len(text))
    return tuple(kept), spans


_NAME = re.compile(r"(?!\d+\Z)[^.\[\]]+")
_FORMAT = re.compile(r"(?:[^{}]?[<>^])?(?:[1-9]\d{0,3})?(?:\.\d{1,6})?s?")


@lru_cache(maxsize=64)
def variables(template: str) -> tuple[str, ...]:
    """The names that the template uses. Raises ValueError for anything else in braces."""
    names = []
    for _, name, spec, conversion in Formatter().parse(template):
        if name is None:
            continue
        is_plain = conversion in (None, "s", "r", "a") and _FORMAT.fullmatch(spec or "")
        if not (is_plain and _NAME.fullmatch(name)):
            raise ValueError(f"the field '{one_line(name, 40)}' is not a plain name")
        names.append(name)
    return tuple(dict.fromkeys(names))


def fill(template: str, values: dict[str, str]) -> str:
    """Braces in a value stay text."""
    return template.format_map({name: values[name] for name in variables(template)})


def escaped(text: str) -> str:
    """The template that renders as this text."""
    return text.replace("{", "{{").replace("}", "}}")
