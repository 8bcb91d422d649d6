"""Finding what has changed since a run began. A resume refuses each change by name."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from osce.errors import InputError
from osce.journal.manifest import Role
from osce.library.prompts import load_prompts
from osce.results.run import Run


def refuse_edited_manifest(run: Run) -> None:
    now = run.manifest.current_hashes()
    if edited := [name for name, was in run.manifest.hashes.items() if now.get(name) != was]:
        raise InputError(
            f"The manifest of {run.path} was edited ({', '.join(edited)}), and one run cannot "
            "mix settings. Undo the edit, or start a new run."
        )


def refuse_changed_sources(run: Run) -> None:
    changed = [
        *_changed_prompts(run.manifest.prompts, run.manifest.prompts_folder),
        *_changed_prompts(run.grading.prompts, run.grading.prompts_folder),
        *_changed_cases(run),
    ]
    if changed:
        raise InputError(
            f"Since {run.path} began, these have changed: {', '.join(changed)}. Undo that, start "
            "a new run, or add --as-recorded to go on with the run's own copies."
        )


def refuse_changed_role(title: str, was: Role, now: Role) -> None:
    if was.model and now.model:
        differences = [
            f"{field} {getattr(was.model, field)} is now {getattr(now.model, field)}"
            for field in ("provider", "id", "params")
            if getattr(was.model, field) != getattr(now.model, field)
        ]
    else:
        differences = [f"it is now {now.name}"] if was.name != now.name else []
    if was.strategy != now.strategy:
        differences.append(f"the strategy {was.strategy} is now {now.strategy}")
    if differences:
        raise InputError(
            f"The {title} '{was.name}' has changed since the run began ({'; '.join(differences)}). "
            "Undo that, or start a new run."
        )


def _changed_prompts(recorded: Mapping[str, str], folder: str | None) -> Iterator[str]:
    if folder and not Path(folder).is_dir():
        return  # It was moved or deleted, and the run has its own copy.
    for name, text in load_prompts(folder).items():
        if recorded.get(name, text) != text:
            yield f"prompt {name}.md"


def _changed_cases(run: Run) -> Iterator[str]:
    if not run.manifest.bank.source:
        return
    try:
        cases = run.protocol.reload(run.manifest)
    except InputError:
        return  # As for prompts.
    for case in cases:
        if run.cases.get(case.id, case) != case:
            yield f"case {case.id}"
