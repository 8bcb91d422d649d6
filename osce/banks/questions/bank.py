"""A set of questions as a benchmark's name or a path gives it, and as it is asked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from osce.banks.bank import BankInfo
from osce.banks.questions import splits
from osce.banks.questions.fields import parse_columns
from osce.banks.questions.layouts import read_questions
from osce.banks.questions.question import ChoiceOptions, Question, WorkedExample
from osce.banks.questions.splits import BENCHMARKS, MEDBULLETS, MMLU_PRO_HEALTH, VALIDATION, Split
from osce.banks.questions.variants import jittered, shuffled
from osce.core.errors import InputError
from osce.core.text import counted


@dataclass(frozen=True)
class QuestionBank:
    benchmark: str | None
    """None for a user's own questions."""
    path: Path | None
    """None if it came from the Hub."""
    split: Split
    questions: Sequence[WorkedExample]
    num_options: int | None
    other_split: str | None
    """The split's name, unless it is the usual one."""
    columns: str | None
    """As the user has named them."""
    warnings: Sequence[str]

    @property
    def info(self) -> BankInfo:
        split, rows = self.split, counted(len(self.questions), "question")
        origin = Path(self.path).resolve().name if self.path else BENCHMARKS[split.source].repo
        credit = f" ({BENCHMARKS[self.benchmark].credit})" if self.benchmark else ""
        name = self.benchmark or Path(self.path or "").resolve().stem
        return BankInfo(
            name="-".join(str(part) for part in (name, self.num_options, self.other_split) if part),
            description=f"{rows} from {origin}{credit}",
            source=split.source,
            revision=split.revision,
            sha256=split.sha256,
        )

    @property
    def comes_with_examples(self) -> bool:
        """A lone file of a user's own does not, unless they are asked for."""
        if self.benchmark or not self.path:
            return self.benchmark == MMLU_PRO_HEALTH
        return self.path.is_dir() and bool(self._validation_files())

    @cached_property
    def examples(self) -> list[WorkedExample]:
        """The validation split, less any row that gives away a question or needs an image."""
        asked = {(question.stem, *question.options.values()) for question in self.questions}
        found = read_questions(self._validation_files(), parse_columns(self.columns)).questions
        return [
            each
            for each in found
            if not each.images and (each.stem, *each.options.values()) not in asked
        ]

    def _validation_files(self) -> Sequence[Path]:
        if self.path:
            folder = self.path if self.path.is_dir() else self.path.parent
            return splits.files_of(folder, VALIDATION)
        if self.benchmark == MMLU_PRO_HEALTH:
            return splits.on_the_hub(self.benchmark, VALIDATION, self.split.revision).files
        return []


def load_questions(
    benchmark: str | Path,
    data: str | Path | None = None,
    num_options: int | None = None,
    revision: str | None = None,
    split: str | None = None,
    columns: str | None = None,
) -> QuestionBank:
    name = splits.benchmark_named(benchmark)
    if data is not None and not name:
        raise InputError(f"--data goes with a benchmark's name. Leave it out to run {benchmark}.")
    given = data if name else benchmark
    path = None if given is None else Path(given).expanduser()
    if path and revision:
        raise InputError(f"--revision is for a download, and {path} is here. Leave one out.")
    has_splits = name == MEDBULLETS or (not name and _holds_medbullets(path))
    if num_options and name == MMLU_PRO_HEALTH:
        raise InputError(f"--num-options chooses a split of {MEDBULLETS}. Leave it out for {name}.")
    if has_splits and split in splits.MEDBULLETS_SPLITS:
        if num_options not in (None, splits.MEDBULLETS_SPLITS[split]):
            raise InputError(f"--split {split} and --num-options {num_options} differ. Give one.")
        num_options, split = splits.MEDBULLETS_SPLITS[split], None
    usual = splits.split_name((num_options or 4) if has_splits else None)
    other = None if split == splits.TEST else split
    found = (
        splits.on_disk(path, other or usual, is_asked_for=bool(other))
        if path
        else splits.on_the_hub(str(name), other or usual, revision)
    )
    questions, warnings = read_questions(found.files, parse_columns(columns))
    most = max(len(question.options) for question in questions)
    if num_options and num_options != most:
        raise InputError(
            f"--num-options is {num_options}, but the questions in {found.files[0]} have {most}. "
            "Leave it out, or give another file."
        )
    num_options = most if has_splits and most in (4, 5) else None
    # What a benchmark's own download leaves unused is known, and nothing for the user to mend.
    return QuestionBank(
        name, path, found, questions, num_options, other, columns, warnings if path else ()
    )


def as_asked(row: WorkedExample, options: ChoiceOptions) -> Question:
    question = Question(**row.model_dump(exclude={"reasoning"}))
    if options.shuffle_answers:
        question = shuffled(question, options.shuffle_seed)
    return jittered(question, options.shuffle_seed) if options.jitter_age else question


def _holds_medbullets(path: Path | None) -> bool:
    return path is not None and any(splits.files_of(path, splits.split_name(n)) for n in (4, 5))
