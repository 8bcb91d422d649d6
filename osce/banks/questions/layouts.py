"""From rows to questions: the shapes in which files give a stem, options and a key."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from string import ascii_uppercase as LETTERS
from typing import Any, NamedTuple

from osce.banks.questions import fields
from osce.banks.questions.fields import BadRow, Columns, QuestionRow, part_of, text_of, texts_of
from osce.banks.questions.question import WorkedExample
from osce.banks.questions.rows import read_rows
from osce.core.errors import InputError
from osce.core.text import counted, one_line

_LABEL = re.compile(r"(?i:option |choice )?[(\[]?([A-Za-z])[)\].:]?")
_LABELLED = re.compile(r"[(\[]?([A-Za-z])[)\].:]\s+(.+)", re.S)
_POSITION = re.compile(r"([0-9]{1,2})(?:[.,]0+)?")
_LIST_HEADING = re.compile(r"\b(?:answer )?(?:choices|options):\Z", re.I)
_MMLU_FILLER = "N/A"


class QuestionFile(NamedTuple):
    questions: list[WorkedExample]
    warnings: list[str]


class _Draft(NamedTuple):
    """A row before its key is settled, which can take the other rows' evidence."""

    row: QuestionRow
    options: dict[str, str]
    answer: str
    """In whatever form the file has it."""


class _Habits(NamedTuple):
    """How a file writes its answers."""

    first_number: int | None
    """What it calls the first option, if its answers are positions."""
    forms: set[str]
    """`letter` and `text`, from the answers that can be only one of them."""


def read_questions(paths: Sequence[Path], columns: Columns | None = None) -> QuestionFile:
    """Every row is checked, and the first bad one is named."""
    if not paths:
        return QuestionFile([], [])
    files = [read_rows(path, columns or {}) for path in paths]
    rows = [row for own, _ in files for row in own]
    questions, warnings = questions_in(rows)
    warnings += [warning for _, own in files for warning in own]
    if unused := fields.unused_columns(rows):
        warnings.append(f"Columns of {paths[0].name} that are not used or sent: {unused}.")
    return QuestionFile(questions, warnings)


def questions_in(rows: Sequence[QuestionRow]) -> QuestionFile:
    drafts = [_draft(row) for row in rows]
    habits = _Habits(_first_number(drafts), {_form(draft) for draft in drafts} - {"both", ""})
    questions, reworded = [], []
    places: dict[str, str] = {}
    for number, draft in enumerate(drafts, 1):
        with naming(draft.row):
            question = _question(draft, habits, number)
            if earlier := places.get(question.id):
                raise BadRow(f"its id is also that of {earlier}. Give each row its own.")
        questions.append(question)
        places[question.id] = draft.row.place
        if draft.answer and not (_form(draft) or _POSITION.fullmatch(draft.answer)):
            reworded.append(question.id)
    warnings = []
    if habits.first_number is not None:
        warnings.append(f"The answers are read as positions, with {habits.first_number} for A.")
    if reworded:
        warnings.append(
            "The letter is taken as the key where the answer's text matches no option: "
            f"{counted(len(reworded), 'question')} ({one_line(', '.join(reworded), 100)})."
        )
    return QuestionFile(questions, warnings)


@contextmanager
def naming(row: QuestionRow) -> Iterator[None]:
    """Puts the row's place before a fault."""
    try:
        yield
    except BadRow as fault:
        name = row.cells[column] if (column := row.column("id")) else None
        named = "" if name is None else f" (id {one_line(str(name), 40)})"
        raise InputError(f"{row.place}{named}: {fault}") from None


def _draft(row: QuestionRow) -> _Draft:
    with naming(row):
        if not row.column("question"):
            remedy = _mapping(row, "question=COLUMN")
            raise BadRow(f"it has no question. Fill in 'question', or {remedy}")
        options, flagged = _options(row)
        if len(options) < 2:
            remedy = _mapping(row, "options=COLUMN+COLUMN")
            raise BadRow(f"it has fewer than two options. Give 'options', or {remedy}")
        is_spent = row.column("answer") in row.read  # `answers` can hold the options or the key
        answers = flagged if flagged or is_spent else texts_of(row.value("answer"))
        if len(answers) > 1:
            raise BadRow(f"it has {len(answers)} right answers, and one is marked. Keep one.")
        return _Draft(row, options, "".join(answers))


def _question(draft: _Draft, habits: _Habits, number: int) -> WorkedExample:
    row = draft.row
    return WorkedExample(
        # A spreadsheet or pandas may have saved 12 as 12.0.
        id=re.sub(r"\A(\d+)\.0\Z", r"\1", text_of(row.value("id"))) or str(number),
        stem=_stem(row, draft.options),
        options=draft.options,
        answer=_key(draft, habits),
        source=text_of(row.value("source")),
        images=fields.images_of(row),
        reasoning=text_of(row.value("reasoning")),
    )


def _mapping(row: QuestionRow, example: str) -> str:
    found = one_line(", ".join(row.cells), 120)
    return f"in `osce bench` name its column with --columns {example} (found: {found})."


def _stem(row: QuestionRow, options: dict[str, str]) -> str:
    """The context comes first, unless the question holds it already."""
    question = _without_options(text_of(row.value("question")), options)
    columns = [name for name in row.columns["context"] if name != row.column("question")]
    contexts = [" ".join(texts_of(row.take(name))) for name in columns if name in row.cells]
    return "\n\n".join([*(text for text in contexts if text not in question), question])


def _without_options(question: str, options: dict[str, str]) -> str:
    """A second list in the stem would contradict the options once they are shuffled."""
    rest = question
    for letter, text in reversed(options.items()):
        before = rest.removesuffix(text).rstrip()
        label = re.search(rf"(?:\(|\b){letter}[).:]\Z", before[-4:], re.I)
        if not (label and rest.endswith(text)):
            return question
        rest = before.removesuffix(label[0]).rstrip()
    return _LIST_HEADING.sub("", rest).rstrip() or question


def _options(row: QuestionRow) -> tuple[dict[str, str], list[str]]:
    """The options that are not empty, each with its own letter, and those flagged as right."""
    entries = _entries(_given_options(row))
    if len(entries) > len(LETTERS):
        raise BadRow(f"it has over {len(LETTERS)} options. Give fewer.")
    labels = [label for label, _, _ in entries]
    if all(map(str.isdecimal, labels)):
        entries.sort(key=lambda entry: entry[0].zfill(9))
        letters = list(LETTERS[: len(entries)])
    else:
        letters = [_letter(label) for label in labels]
    if not all(letters) or len(set(letters)) < len(letters):
        raise BadRow("its options do not each have a letter of their own. Label them A, B, C.")
    lettered = sorted(zip(letters, entries, strict=True))
    options = _without_labels({letter: text for letter, (_, text, _) in lettered if text})
    return options, [f"({letter})" for letter, (_, _, is_right) in lettered if is_right]


def _given_options(row: QuestionRow) -> Any:
    names = row.columns["options"]
    if names[1:] and not set(names) <= set(fields.FIELDS["options"]):  # the user's own columns
        return dict(zip(LETTERS, map(row.take, names), strict=False))
    columns = _option_columns(row)
    if row.column("options") and not (columns and row.column("options") == row.column("answer")):
        given = row.value("options")
        return fields.unpacked(given) if isinstance(given, str) else given
    given = {label: row.take(name) for label, name in columns.items()}
    return given or fields.IMPLIED_OPTIONS.get(row.column("answer"), [])


def _option_columns(row: QuestionRow) -> dict[str, str]:
    """Those that run on from A, 0 or 1, such as `opa`, `B` and `option_c`."""
    others = {name for names in row.columns.values() for name in names}
    found = [m for n in row.cells if n not in others and (m := fields.OPTION_COLUMN.fullmatch(n))]
    by_label = {match[2]: match for match in reversed(found)}
    labels = list(LETTERS.lower()) if "a" in by_label else [str(n) for n in range(len(LETTERS) + 1)]
    labels = labels[1:] if labels[0] not in by_label else labels
    if labels[0] not in by_label:
        return {}
    columns, prefix, has_gap = {}, by_label[labels[0]][1], False
    for label in labels:
        match = by_label.get(label)
        has_gap = has_gap or not match
        # A lone column such as `n` is no option.
        if match and (not has_gap or (prefix and match[1] == prefix)):
            columns[label] = match[0]
    return columns


def _entries(given: Any) -> list[tuple[str, str, bool]]:
    """Each option's label, text and flag, from a mapping or from a list of texts or objects."""
    if isinstance(given, dict) and isinstance(texts := part_of(given, fields.TEXT_NAMES), list):
        labels = part_of(given, fields.LABEL_NAMES)
        is_labelled = isinstance(labels, list) and len(labels) == len(texts)
        given = dict(zip(map(str, labels), texts, strict=True)) if is_labelled else texts
    if isinstance(given, dict):
        return [_entry(str(label).strip(), option) for label, option in given.items()]
    if not isinstance(given, list):
        raise BadRow('its options cannot be read. Write them as ["first", "second"].')
    return [_entry(str(n), "" if each == _MMLU_FILLER else each) for n, each in enumerate(given)]


def _entry(label: str, option: Any) -> tuple[str, str, bool]:
    if not isinstance(option, dict) or (text := part_of(option, fields.TEXT_NAMES)) is None:
        return label, text_of(option), False
    flag = text_of(part_of(option, fields.FLAG_NAMES)).lower()
    own = _letter(text_of(part_of(option, fields.LABEL_NAMES)))
    return own or label, text_of(text), flag in ("true", "yes", "1")


def _without_labels(options: dict[str, str]) -> dict[str, str]:
    """`A. Radial` is `Radial` if each option starts with its own letter."""
    found = {letter: _LABELLED.fullmatch(text) for letter, text in options.items()}
    bare = {letter: m[2] for letter, m in found.items() if m and m[1].upper() == letter}
    return bare if len(bare) == len(options) else options


def _first_number(drafts: Sequence[_Draft]) -> int | None:
    """Some files count from 0 and some from 1, so it must show in the answers themselves."""
    open_ = [d for d in drafts if d.answer and not _pointer(d.row)]
    numbers = [int(found[1]) for d in open_ if (found := _POSITION.fullmatch(d.answer))]
    if not numbers or len(numbers) < len(open_):
        return None
    row, column = open_[0].row, open_[0].row.column("answer")
    as_text = sum(bool(_with_text(draft.answer, draft.options)) for draft in open_)
    if column not in fields.POSITION_COLUMNS and as_text >= len(open_) / 2:
        return None
    from_zero = 0 in numbers
    from_one = max(LETTERS.index(max(draft.options)) + 1 for draft in open_) in numbers
    if from_zero == from_one:
        raise InputError(
            f"{row.place}: the numbers in '{column}' may count from 0 or from 1. Add --columns "
            f"answer_index={column} if A is 0, or --columns answer_number={column} if A is 1."
        )
    return int(from_one)


def _form(draft: _Draft) -> str:
    letter, with_text = _letter(draft.answer), _with_text(draft.answer, draft.options)
    if letter in draft.options:
        return "both" if with_text and letter not in with_text else "letter"
    return "text" if with_text else ""


def _key(draft: _Draft, habits: _Habits) -> str:
    row, options, answer = draft
    if _pointer(row):
        return _pointed_at(draft)
    if not answer:
        answer = text_of(row.value("answer_text"))
        habits = _Habits(None, {"text"})
    if not answer:
        remedy = _mapping(row, "answer=COLUMN")
        raise BadRow(f"it has no answer. Give the right option's letter in 'answer', or {remedy}")
    if habits.first_number is not None:
        return _at(answer, habits.first_number, options)
    form = _form(draft._replace(answer=answer))
    if form == "both":
        form = _usual_form(draft, habits.forms)
    if form == "letter":
        return _letter(answer)
    matches = _with_text(answer, options)
    # A number might count from 0 or from 1, or be an option's text.
    if len(matches) != 1 or isinstance(row.value("answer"), int | float):
        raise _no_option(answer, options)
    return matches[0]


def _usual_form(draft: _Draft, forms: set[str]) -> str:
    """For an answer such as `A`, where the options are blood groups."""
    if len(forms) == 1:
        return next(iter(forms))
    if not forms and isinstance(draft.row.value("options"), dict):
        return "letter"
    column = draft.row.column("answer")
    raise BadRow(
        f"its answer '{draft.answer}' is one option's letter and another's text. Add --columns "
        f"answer_index={column} for letters, or --columns answer_text={column} for texts."
    )


def _pointer(row: QuestionRow) -> str:
    return next((field for field in ("answer_index", "answer_number") if row.column(field)), "")


def _pointed_at(draft: _Draft) -> str:
    """An answer beside the pointer may reword its option, but must not name another."""
    row, options, answer = draft
    field = _pointer(row)
    pointer = text_of(row.value(field))
    key = _at(pointer, int(field == "answer_number"), options)
    answer = answer or text_of(row.value("answer_text"))
    named = {_letter(answer), *_with_text(answer, options)} - {""}
    if answer and key not in named and (named or not _letter(pointer)):
        raise BadRow(f"its answer is '{one_line(answer, 40)}', but its index is {key}. Fix one.")
    return key


def _at(pointer: str, first_number: int, options: Mapping[str, str]) -> str:
    """A letter, or a position."""
    letters = dict(enumerate(LETTERS, first_number))
    position = _POSITION.fullmatch(pointer)
    key = letters.get(int(position[1]), "") if position else _letter(pointer)
    if key not in options:
        raise _no_option(pointer, options)
    return key


def _with_text(answer: str, options: Mapping[str, str]) -> list[str]:
    """The options that have this text, alone or after their own letter."""
    labelled = _LABELLED.fullmatch(answer)
    if labelled and _same(labelled[2], options.get(letter := labelled[1].upper(), "")):
        return [letter]
    exact = [letter for letter, text in options.items() if answer == text]
    return exact or [letter for letter, text in options.items() if _same(answer, text)]


def _no_option(answer: str, options: Mapping[str, str]) -> BadRow:
    letters = ", ".join(options)
    return BadRow(f"its answer '{one_line(answer, 40)}' names no option. Give one of {letters}.")


def _letter(text: str) -> str:
    found = _LABEL.fullmatch(text)
    return found[1].upper() if found else ""


def _same(one: str, other: str) -> bool:
    return one.casefold().split() == other.casefold().split()
