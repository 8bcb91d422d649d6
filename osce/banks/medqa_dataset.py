"""MedQA-CS's two files: where they come from, and their rows, as stored and in one plain view."""

import ast
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from osce.core.errors import InputError
from osce.core.files import hub
from osce.core.files.json import parse_values
from osce.core.files.text import MEGABYTE, read_text
from osce.core.text import one_line

MEDQA_CS = "medqa-cs"
STUDENT_FILE = "med-student.json"
EXAM_FILE = "med-exam.json"
MEDQA_CREDIT = "MedQA-CS (Yao et al., 2024), CC BY-NC 4.0: non-commercial use only"


SIZE_LIMIT = 500 * MEGABYTE
ROW_SECTIONS = ("qa", "physical_exam", "closure", "diagnosis")

NO_PROMPT = f"(The student's prompt is not known: no {STUDENT_FILE} was imported.)"


_REPOS = {STUDENT_FILE: "bio-nlp-umass/MedQA-CS-Student", EXAM_FILE: "bio-nlp-umass/MedQA-CS-Exam"}
_PINNED = "aee9bba,a6711ce93b0884a8bc72a8954183bbfa21432692"


_UNASKED = {"input": {}, "prompt": {"template": NO_PROMPT}}
_ANSWER_KEYS = ("question", "pred")
_REPR_LIMIT = 2 * MEGABYTE
_UNIQUE_ID = re.compile(r'"unique_id"\s{0,9}:\s{0,9}"?([\w.-]{1,100})')


class RowKey(NamedTuple):
    """What a student's row and its examiner's row have in common."""

    section: str
    case_id: str
    turn: int

    def as_fields(self, unique_id: str) -> dict[str, Any]:
        """As a row of the files begins."""
        return {
            "unique_id": unique_id,
            "section": self.section,
            "case_id": self.case_id,
            "conversation_turn_id": self.turn,
        }


@dataclass(frozen=True, kw_only=True)
class DatasetRow:
    raw: Mapping[str, Any]
    """The row as the file has it. Never change it: an export writes it back."""
    where: str
    """The file and `unique_id`, for messages."""
    unique_id: str
    key: RowKey
    inputs: Mapping[str, Any]
    """`input` as a mapping, without the null keys of other sections."""
    template: str
    input_variables: tuple[str, ...]
    ground_truth: str
    output_key: str
    """`output` or `result`, whichever this row uses."""
    outputs: Mapping[str, Any]
    """By student model: its text, or in an examiner's row each examiner model's text."""

    @property
    def answer_key(self) -> str:
        """The input of an examiner's row that holds the students' answers."""
        return "question" if self.key.section == "qa" else "pred"

    @property
    def answers(self) -> Mapping[str, Any]:
        """In an examiner's row, each student model's answer."""
        return _mapping(self.inputs.get(self.answer_key)) or {}


@dataclass(frozen=True)
class Dataset:
    student_path: Path
    exam_path: Path
    student: tuple[DatasetRow, ...]
    exam: tuple[DatasetRow, ...]


class MedqaFiles(NamedTuple):
    student: Path | None
    """None where results are imported from the examiner's file alone."""
    exam: Path
    source: str
    """The bank's name if they were downloaded, and else the path that was given."""
    revision: str | None = None
    """The two commits, in the form that `download_medqa` takes."""

    @property
    def paths(self) -> list[Path]:
        return [self.student, self.exam] if self.student else [self.exam]

    def read(self) -> Dataset:
        if self.student:
            return read_dataset(self.student, self.exam)
        return with_stand_ins(self.exam, read_rows(self.exam))


def download_medqa(revision: str | None = None) -> MedqaFiles:
    """`revision` is one name for both datasets, such as `main`, or `STUDENT,EXAM`."""
    names = [name.strip() for name in (revision or _PINNED).split(",")]
    if len(names) > len(_REPOS) or not all(names):
        raise InputError("Give one revision of MedQA-CS, such as main, or two as STUDENT,EXAM.")
    student = hub.download(_REPOS[STUDENT_FILE], STUDENT_FILE, names[0])
    exam = hub.download(_REPOS[EXAM_FILE], EXAM_FILE, names[-1])
    return MedqaFiles(student.path, exam.path, MEDQA_CS, f"{student.revision},{exam.revision}")


def files_at(path: Path) -> MedqaFiles | None:
    """The two files, if the path is one of them or their folder."""
    folder = path if path.is_dir() else path.parent
    files = (folder / STUDENT_FILE, folder / EXAM_FILE)
    if not (any(file.exists() for file in files) if path.is_dir() else path in files):
        return None
    for file in files:
        if not file.exists():
            raise InputError(
                f"{folder} has no {file.name}. Put {STUDENT_FILE} and {EXAM_FILE} in one folder."
            )
    return MedqaFiles(*files, str(path))


def read_dataset(student_path: Path, exam_path: Path) -> Dataset:
    student, exam = read_rows(student_path), read_rows(exam_path)
    roles = (role_of(student), role_of(exam))
    if roles == ("examiner", "student"):
        raise InputError(f"{student_path} and {exam_path} are swapped. Exchange their names.")
    if roles != ("student", "examiner"):
        path = student_path if roles[0] == "examiner" else exam_path
        raise InputError(f"{path} holds the {roles[0]}'s rows. Download the right file again.")
    return Dataset(student_path, exam_path, student, exam)


def with_stand_ins(exam: Path, rows: tuple[DatasetRow, ...]) -> Dataset:
    """An examiner's file holds the answers too, and lacks only what the student was asked."""
    if role_of(rows) != "examiner":
        raise InputError(f"{exam} holds the student's rows. Give the examiner's file.")
    text = json.dumps([row.key.as_fields(row.unique_id) | _UNASKED for row in rows])
    return Dataset(exam, exam, parse_rows(text, exam), rows)


def read_rows(path: Path) -> tuple[DatasetRow, ...]:
    return parse_rows(read_text(path, SIZE_LIMIT), path)


def parse_rows(text: str, path: Path) -> tuple[DatasetRow, ...]:
    """The rows of a JSON list, or of JSON Lines as the `datasets` library writes them."""
    try:
        values = [value for _, value in parse_values(text, path)]
    except InputError as error:
        last = _UNIQUE_ID.match(text, text.rfind('"unique_id"'))
        if last and text.rstrip()[-1] not in "]`":
            raise InputError(f"{error} It ends at unique_id {last[1]}.") from None
        raise
    raws = values[0] if len(values) == 1 and isinstance(values[0], list) else values
    if not raws:
        raise InputError(f"{path} has no rows. Download it again.")
    return tuple(_row(raw, number, path) for number, raw in enumerate(raws, 1))


def by_key(rows: Iterable[DatasetRow]) -> dict[RowKey, DatasetRow]:
    index: dict[RowKey, DatasetRow] = {}
    for row in rows:
        if (first := index.setdefault(row.key, row)) is not row:
            raise InputError(
                f"{row.where} has the same section, case and turn as unique_id {first.unique_id}. "
                "Delete one."
            )
    return index


def id_text(value: Any) -> str:
    """`12`, `"12"`, `"012"` and `12.0` are one id."""
    text = str(value).strip()
    number = re.fullmatch(r"([0-9]{1,18})(?:\.0)?", text)
    return str(int(number[1])) if number else one_line(text, 100)


def _row(raw: Any, number: int, path: Path) -> DatasetRow:
    if not isinstance(raw, dict):
        raise InputError(f"{path}: entry {number} is not a MedQA-CS row. Check the file.")
    unique_id = id_text(number if raw.get("unique_id") is None else raw["unique_id"])
    where = f"{path}, unique_id {unique_id}"
    inputs = _mapping(raw.get("input"))
    if inputs is None:
        raise InputError(f"{where}: `input` is missing or unreadable. Download the file again.")
    prompt = _mapping(raw.get("prompt")) or {"template": raw.get("prompt")}
    variables = prompt.get("input_variables")
    output_key = "result" if "result" in raw and not raw.get("output") else "output"
    return DatasetRow(
        raw=raw,
        where=where,
        unique_id=unique_id,
        key=_key(raw, where),
        inputs=inputs,
        template=text_in(prompt.get("template")),
        input_variables=tuple(map(str, variables)) if isinstance(variables, list) else (),
        ground_truth=text_in(raw.get("ground_truth_output")),
        output_key=output_key,
        outputs=_outputs(raw),
    )


def _outputs(raw: Mapping[str, Any]) -> dict[str, Any]:
    """A file that two tools have written to can hold results under both names."""
    outputs = _mapping(raw.get("result")) or {}
    for name, stored in (_mapping(raw.get("output")) or {}).items():
        both = isinstance(stored, dict) and isinstance(outputs.get(name), dict)
        outputs[name] = outputs[name] | stored if both else stored
    return outputs


def _key(raw: Mapping[str, Any], where: str) -> RowKey:
    section = text_in(raw.get("section")).strip().lower()
    turn = id_text(1 if raw.get("conversation_turn_id") is None else raw["conversation_turn_id"])
    if section not in ROW_SECTIONS:
        raise InputError(
            f"{where}: `section` must be one of {', '.join(ROW_SECTIONS)}. Correct it."
        )
    if not text_in(raw.get("case_id")).strip() or not turn.isdecimal():
        raise InputError(f"{where}: needs a `case_id` and a whole `conversation_turn_id`. Add it.")
    return RowKey(section, id_text(raw["case_id"]), int(turn))


def _mapping(value: Any) -> dict[str, Any] | None:
    """A mapping without its nulls, also from its JSON or Python text."""
    if isinstance(value, str) and value.lstrip().startswith("{") and len(value) <= _REPR_LIMIT:
        value = _literal(value.strip())
    if not isinstance(value, dict):
        return None
    return {
        str(key): _mapping(item) if isinstance(item, dict) else item
        for key, item in value.items()
        if item is not None
    }


def _literal(text: str) -> Any:
    for parse in (json.loads, ast.literal_eval):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return None


def text_in(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(map(text_in, value))
    return "" if value is None else str(value)


def role_of(rows: tuple[DatasetRow, ...]) -> Literal["student", "examiner"]:
    graded = sum(
        any(key in row.inputs or key in row.input_variables for key in _ANSWER_KEYS) for row in rows
    )
    return "examiner" if graded > len(rows) / 2 else "student"
