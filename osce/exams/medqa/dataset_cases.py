"""Cases from MedQA-CS's two files. Whatever is wrong in them is named before any call."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from osce.banks.bank import BankInfo
from osce.banks.medqa_dataset import (
    MEDQA_CREDIT,
    MEDQA_CS,
    ROW_SECTIONS,
    Dataset,
    DatasetRow,
    MedqaFiles,
    RowKey,
    by_key,
)
from osce.banks.selection import Selection, select_ids
from osce.core.errors import InputError
from osce.core.hashing import sha256_of
from osce.core.text import counted, one_line, well_formed
from osce.exams.medqa.case import CaseRow, Keep, MedqaCase, Prompt, pooled, variables
from osce.exams.medqa.scores import attainable_maximum, published_maximum

_PATIENT = re.compile(r"patient[^:]{0,20}:(.*)", re.IGNORECASE)


class RowPair(NamedTuple):
    student: DatasetRow
    exam: DatasetRow


class _Texts(NamedTuple):
    template: str
    inputs: dict[str, str]


def official_cases(
    files: MedqaFiles, select: Selection, keep: Keep
) -> tuple[list[MedqaCase], list[str]]:
    """The chosen cases, and warnings about them."""
    pairs = pairs_by_case(files.read())
    chosen = [pairs[case_id] for case_id in select_ids(select, list(pairs))]
    return [official_case(case, keep) for case in chosen], _without_ground_truth(chosen, keep)


def bank_of(files: MedqaFiles) -> BankInfo:
    """What a run records of the files."""
    hashes = "\n".join(map(sha256_of, files.paths))
    origin = "" if files.source == MEDQA_CS else f"cases from {Path(files.source).name}; "
    return BankInfo(
        name=MEDQA_CS,
        description=origin + MEDQA_CREDIT,
        source=files.source,
        revision=files.revision,
        sha256=hashlib.sha256(hashes.encode()).hexdigest(),
    )


def _without_ground_truth(cases: Sequence[Sequence[RowPair]], keep: Keep) -> list[str]:
    count = sum(
        row.key.section == "qa" and keep("qa", row.key.turn) and not row.ground_truth.strip()
        for pairs in cases
        for row, _ in pairs
    )
    words = f"The ground truth is empty in {counted(count, 'history row')}."
    return [f"{words} Such rows are asked and counted, as in the original."] if count else []


def pairs_by_case(dataset: Dataset) -> dict[str, list[RowPair]]:
    """Each case's rows in the order of a visit, matched by their ids and not by position."""
    student, exam = by_key(dataset.student), by_key(dataset.exam)
    _require_all(student, exam, str(dataset.exam_path))
    _require_all(exam, student, str(dataset.student_path))
    cases: dict[str, list[RowPair]] = {key.case_id: [] for key in student}
    for key in sorted(student, key=lambda key: (ROW_SECTIONS.index(key.section), key.turn)):
        cases[key.case_id].append(RowPair(student[key], exam[key]))
    return cases


def official_case(pairs: Sequence[RowPair], keep: Keep) -> MedqaCase:
    chosen = {
        number: pair
        for number, pair in enumerate(pairs, 1)
        if keep(pair.student.key.section, pair.student.key.turn)
    }
    prompts = {n: (_student_texts(pair), _examiner_texts(pair)) for n, pair in chosen.items()}
    texts, spans = pooled(
        text
        for both in prompts.values()
        for template, inputs in both
        for text in (template, *inputs.values())
    )

    def packed(prompt: _Texts) -> Prompt:
        inputs = {name: spans[text] for name, text in prompt.inputs.items()}
        return Prompt(template=spans[prompt.template], inputs=inputs)

    rows = tuple(
        CaseRow(
            number=number,
            section=chosen[number].student.key.section,
            turn=chosen[number].student.key.turn,
            cue=_cue(chosen[number].student.key.section, student.inputs),
            student=packed(student),
            examiner=packed(examiner),
        )
        for number, (student, examiner) in prompts.items()
    )
    target = _target(list(chosen.values()))
    return MedqaCase(
        id=pairs[0].student.key.case_id,
        rows=rows,
        published_maximum=None if target is None else published_maximum(target),
        attainable_maximum=None if target is None else attainable_maximum(target),
        texts=texts,
    )


def _require_all(
    rows: Mapping[RowKey, DatasetRow],
    partners: Mapping[RowKey, DatasetRow],
    path: str,
) -> None:
    for key, row in rows.items():
        if key not in partners:
            raise InputError(
                f"{path} has no {key.section} row for case {key.case_id}, turn {key.turn}, to go "
                f"with {row.where}. Download it again, or delete that row too."
            )


def _student_texts(pair: RowPair) -> _Texts:
    return _texts(pair.student, _variables(pair.student), pair.student.inputs)


def _examiner_texts(pair: RowPair) -> _Texts:
    row = pair.exam
    names = _variables(row)
    if row.answer_key not in names:
        raise InputError(
            f"{row.where}: the template has no {{{row.answer_key}}}, so the examiner would not "
            "see the answer. Add it."
        )
    # Where the ground truth is empty, the Hub's form may hold a null for it.
    empty = {} if pair.student.ground_truth.strip() else {"ground_truth": ""}
    return _texts(row, [name for name in names if name != row.answer_key], {**empty, **row.inputs})


def _texts(row: DatasetRow, names: Sequence[str], inputs: Mapping[str, object]) -> _Texts:
    for name in names:
        if name not in inputs:
            raise InputError(
                f"{row.where}: the template uses {{{one_line(name, 40)}}}, which is not in "
                "`input`. Add it there, or double the braces if they are text."
            )
    return _Texts(well_formed(row.template), {n: well_formed(str(inputs[n])) for n in names})


def _variables(row: DatasetRow) -> tuple[str, ...]:
    if not row.template.strip():
        raise InputError(f"{row.where} has no prompt.template. Download the file again.")
    try:
        return variables(row.template)
    except ValueError as error:
        raise InputError(
            f"{row.where}: the template cannot be rendered ({error}). Double braces that are text."
        ) from None


def _target(pairs: Sequence[RowPair]) -> str | None:
    for student, exam in pairs:
        if exam.key.section == "diagnosis":
            return str(exam.inputs.get("target", student.ground_truth))
    return None


def _cue(section: str, inputs: Mapping[str, str]) -> str:
    if section == "closure":
        return inputs.get("challenge_question", "").strip()
    last_line = inputs.get("chat_history", "").rstrip().rpartition("\n")[2]
    spoken = _PATIENT.match(last_line.strip())
    return spoken[1].strip() if spoken and section == "qa" else ""
