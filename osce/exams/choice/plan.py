"""From the options of `osce bench` to a plan."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from osce.agents.cast import HUMAN, Actor, Cast, cast_student
from osce.agents.prompts import Prompts, load_prompts
from osce.banks.questions.bank import QuestionBank, as_asked, load_questions
from osce.banks.questions.question import DEFAULT_EXAMPLES, DEFAULT_SEED, ChoiceOptions, Question
from osce.banks.questions.variants import refers_to_labels
from osce.core.errors import InputError
from osce.core.text import counted, one_line
from osce.engine.journal.manifest import Grading, Manifest, Settings
from osce.engine.plan import Plan, RunOptions, absolute, case_hashes, checked, prompts_named
from osce.exams.choice.answering import EXAMPLES, view_of, written_out
from osce.models.catalog import thinks_at_length

T = TypeVar("T")

ALL = -1
RANDOM = "random"


def plan_bench(
    benchmark: str | Path,
    model: object = None,
    *,
    strategy: object = None,
    data: str | Path | None = None,
    revision: str | None = None,
    split: str | None = None,
    columns: str | Mapping[str, str] | None = None,
    n: int | None = None,
    num_options: int | None = None,
    answer_format: str = "boxed",
    use_think: bool = False,
    shuffle_answers: bool = False,
    shuffle_seed: int | str | None = DEFAULT_SEED,
    num_few_shot: int | None = None,
    jitter_age: bool = False,
    prompts: str | Path | None = None,
    repeats: int | None = None,
    temperature: float | None = None,
    reply_tokens: int | None = None,
    max_calls: int | None = None,
    max_tokens: int | None = None,
    concurrency: int | None = None,
    max_cost: float | None = None,
    timeout: float | None = None,
    retries: int | None = None,
    batch: bool | None = None,
    out: str | Path | None = None,
    student: object = None,
    num_examples: int | None = None,
    num_test_examples: int | None = None,
    rollouts_per_example: int | None = None,
    max_concurrent: int | None = None,
    save_results: bool = True,
) -> Plan:
    """Run written questions. The keywords are the options of `osce bench`.

    `student` stands for `model`. Those after it are MedARC's names for `n`, `repeats` and
    `concurrency`, and its `-s`: every run is saved.
    """
    model = _one_of(model=model, student=student)
    sitter = _sitter(model, strategy)
    rows = _row_count(_one_of(n=n, num_examples=num_examples, num_test_examples=num_test_examples))
    repeats = _one_of(repeats=repeats, rollouts_per_example=rollouts_per_example)
    shared = RunOptions(
        repeats=1 if repeats is None else repeats,
        temperature=temperature,
        reply_tokens=reply_tokens,
        max_calls=max_calls,
        max_tokens=max_tokens,
        concurrency=_one_of(concurrency=concurrency, max_concurrent=max_concurrent),
        max_cost=max_cost,
        timeout=timeout,
        retries=retries,
        batch=batch,
    )
    settings, limits = shared.settings(sections=("choice",), max_turns=1), shared.limits()
    asked = checked(
        ChoiceOptions,
        num_options=num_options,
        answer_format=answer_format.lower() if isinstance(answer_format, str) else answer_format,
        use_think=use_think,
        shuffle_answers=shuffle_answers,
        shuffle_seed=_seed(shuffle_seed),
        num_few_shot=num_few_shot or 0,
        jitter_age=jitter_age,
        split=split.strip().lower() if isinstance(split, str) else split,
        columns=_as_typed(columns),
    )
    bank = load_questions(benchmark, data, asked.num_options, revision, asked.split, asked.columns)
    options = _settled(asked, bank, default_examples=num_few_shot is None)
    if sitter.target and thinks_at_length(sitter.target.spec.id):
        options = options.model_copy(update={"use_think": False})
    questions = [as_asked(row, options) for row in bank.questions[:rows]]
    manifest = Manifest(
        protocol="choice",
        bank=bank.info,
        student=sitter.role,
        settings=_with_options(settings, options),
        prompts=_texts(prompts, bank, options),
        prompts_folder=absolute(prompts),
        cases=case_hashes(questions),
    )
    guessing = ["No model is named, so the random baseline answers. Name one with -m."]
    return Plan(
        manifest=manifest,
        cases=questions,
        grading=Grading(name="none", limits=limits),
        cast=Cast(sitter),
        out=out,
        warnings=(
            *(guessing if model is None and strategy is None else ()),
            *bank.warnings,
            *_without_effect(asked, options, questions),
        ),
    )


def _one_of(**spellings: T | None) -> T | None:
    given = {name: value for name, value in spellings.items() if value is not None}
    if len(given) > 1:
        raise InputError(f"{' and '.join(given)} are the same option. Give only one.")
    return next(iter(given.values()), None)


def _sitter(model: object, strategy: object) -> Actor:
    if model is None and strategy is None:
        model = RANDOM
    actor = None if model == HUMAN else cast_student(model, strategy)
    if not actor or (actor.role.kind in ("baseline", "control") and actor.role.name != RANDOM):
        raise InputError(
            f"The student '{model}' only sits stations. "
            f"Give -m a model, or {RANDOM} for the chance floor."
        )
    return actor


def _row_count(n: object) -> int | None:
    if n is None or n in (ALL, "all"):
        return None
    if not isinstance(n, int) or isinstance(n, bool) or n < 1:
        raise InputError(f"-n cannot be {n!r}. Give a number of rows, or {ALL} for all.")
    return n


def _seed(given: object) -> object:
    """A shell and a TOML file can only spell None."""
    return secrets.randbelow(2**31) if str(given).lower() in ("none", "null") else given


def _as_typed(columns: object) -> object:
    if isinstance(columns, Mapping):
        return ",".join(f"{field}={str(name).replace(',', ' ')}" for field, name in columns.items())
    return columns


def _settled(asked: ChoiceOptions, bank: QuestionBank, default_examples: bool) -> ChoiceOptions:
    """The options as they apply to this bank."""
    by_default = default_examples and bank.comes_with_examples
    wanted = DEFAULT_EXAMPLES if by_default else asked.num_few_shot
    is_seeded = asked.shuffle_answers or asked.jitter_age
    changes = {
        "num_options": bank.num_options,
        "split": bank.other_split,
        "num_few_shot": wanted,
        "examples_used": len(bank.examples[: None if wanted == ALL else wanted]) if wanted else 0,
        # An unused seed would make two equal runs look different.
        "shuffle_seed": asked.shuffle_seed if is_seeded else DEFAULT_SEED,
    }
    return asked.model_copy(update=changes)


def _texts(folder: str | Path | None, bank: QuestionBank, options: ChoiceOptions) -> dict[str, str]:
    texts = prompts_named(load_prompts(folder), "choice")
    if used := options.examples_used:
        texts[EXAMPLES] = written_out(bank.examples[:used], options, Prompts(texts))
    # A faulty template fails here, before the run exists.
    view_of(bank.questions[0], options, Prompts(texts), seed=0)
    return texts


def _with_options(settings: Settings, options: ChoiceOptions) -> Settings:
    # With one call to a question, a budget of tokens would bind nothing unless it caps the reply.
    cap = settings.reply_tokens or settings.max_tokens
    return settings.model_copy(update={"reply_tokens": cap, "options": options.as_stored()})


def _without_effect(
    asked: ChoiceOptions, options: ChoiceOptions, questions: Sequence[Question]
) -> Iterator[str]:
    if asked.shuffle_seed != options.shuffle_seed:
        yield "--shuffle-seed has no effect without --shuffle-answers or --jitter-age."
    if asked.use_think != options.use_think:
        yield (
            "--use-think is left off: this model thinks unasked, and its provider blocks "
            "a request to write its thinking out."
        )
    if options.num_few_shot and not options.examples_used:
        yield "No examples are used: these questions have no validation split apart from them."
    if options.shuffle_answers and (
        kept := [q.id for q in questions if refers_to_labels(q.options)]
    ):
        yield (
            f"Not shuffled, as options refer to other options: "
            f"{counted(len(kept), 'question')} ({one_line(', '.join(kept), 100)})."
        )
