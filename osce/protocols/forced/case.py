"""A case as a list of rows. A run keeps it, so it holds all that a call needs and no more."""

from collections.abc import Iterable

from osce.case import Case
from osce.transcript import Record, Section

Span = tuple[int, int]
"""Which of a case's `texts`, and how much of it from the start."""


class Prompt(Record):
    template: Span
    inputs: dict[str, Span] = {}


class Row(Record):
    number: int
    """Its turn in the journal: its place in the whole case, whichever rows were chosen."""
    section: Section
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


class ForcedCase(Record):
    id: str
    rows: tuple[Row, ...]
    published_maximum: int | None = None
    """What the diagnosis points are divided by."""
    attainable_maximum: int | None = None
    texts: tuple[str, ...] = ()
    station: Case | None = None
    """The station that the rows were made from, if they are not from MedQA-CS's files."""

    @property
    def sections(self) -> list[Section]:
        return list(dict.fromkeys(row.section for row in self.rows))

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
