"""Finding what has changed since a run began. A resume refuses each change by name."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from osce.agents.cast import Role
from osce.agents.prompts import load_prompts, read_overrides
from osce.core.errors import InputError
from osce.core.text import one_line
from osce.engine.journal.folder import RunFolder
from osce.engine.journal.manifest import Grading, Manifest
from osce.engine.saved_run import Run
from osce.models.redaction import masked

_STUDY_REMEDY = "Undo that, or give the study another --out."


def refuse_edited_manifest(folder: RunFolder) -> None:
    now = folder.manifest.current_hashes()
    if edited := [name for name, was in folder.manifest.hashes.items() if now.get(name) != was]:
        raise InputError(
            f"The manifest of {folder.path} was edited ({', '.join(edited)}), and one run cannot "
            "mix settings. Undo the edit, or start a new run."
        )


def refuse_changed_sources(run: Run) -> None:
    changed = [
        *_changed_prompts(run.manifest.prompts, run.manifest.prompts_folder),
        *_changed_prompts(run.grading.prompts, run.grading.prompts_folder),
        *_changed_cases(run),
    ]
    remedy = "Undo that, start a new run, or add --as-recorded to go on with the run's own copies."
    _refuse(run.path, changed, remedy)


def refuse_changed_role(title: str, was: Role, now: Role) -> None:
    if was.model and now.model:
        # Format 1 recorded the keys among the parameters.
        old, new = (masked(model.model_dump(exclude={"name"})) for model in (was.model, now.model))
        differences = [f"{key} {old[key]} is now {new[key]}" for key in old if old[key] != new[key]]
    else:
        differences = [f"it is now {now.name}"] if was.name != now.name else []
    if was.strategy != now.strategy:
        differences.append(f"the strategy {was.strategy} is now {now.strategy}")
    if differences:
        raise InputError(
            f"The {title} '{was.name}' has changed since the run began ({'; '.join(differences)}). "
            "Undo that, or start a new run."
        )


def refuse_changed_plan(folder: RunFolder, now: Manifest) -> None:
    """For a study's cell, which is planned anew each time. Only its repeats may grow."""
    was = folder.manifest
    for title, role, new in (
        ("student", was.student, now.student),
        ("patient", was.patient, now.patient),
    ):
        if role and new:
            refuse_changed_role(title, role, new)
    changed = [
        *_changed_settings(was, now),
        *_differing_prompts(was.prompts, _users_own(now.prompts, was.prompts_folder)),
        *_differing_cases(was, now),
    ]
    _refuse(folder.path, changed, _STUDY_REMEDY)


def refuse_changed_grading(run: Path, was: Grading, now: Grading) -> None:
    for role, new in zip(was.examiners, now.examiners, strict=True):
        refuse_changed_role("examiner", role, new)
    changed = _differing_prompts(was.prompts, _users_own(now.prompts, was.prompts_folder))
    _refuse(run, list(changed), _STUDY_REMEDY)


def _refuse(run: Path, changed: list[str], remedy: str) -> None:
    if changed:
        raise InputError(
            f"Since {run} began, these have changed: {one_line(', '.join(changed), 400)}. {remedy}"
        )


def _changed_settings(was: Manifest, now: Manifest) -> Iterator[str]:
    old, new = (
        m.settings.model_dump(mode="json", exclude={"options"}) | m.settings.options
        for m in (was, now)
    )
    for name in old | new:
        before, after = old.get(name), new.get(name)
        has_grown = name == "repeats" and now.settings.repeats > was.settings.repeats
        if before != after and not has_grown:
            yield f"{name} ({one_line(str(before), 50)} is now {one_line(str(after), 50)})"


def _differing_prompts(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[str]:
    return (f"prompt {name}.md" for name, text in now.items() if was.get(name, text) != text)


def _users_own(prompts: Mapping[str, str], earlier_folder: str | None) -> Mapping[str, str]:
    """Less those that are bundled and always were, which change only with osce."""
    bundled = {} if earlier_folder else load_prompts()
    return {name: text for name, text in prompts.items() if bundled.get(name) != text}


def _differing_cases(was: Manifest, now: Manifest) -> Iterator[str]:
    if was.cases.keys() != now.cases.keys():
        yield f"the choice of cases ({len(was.cases):,} then, {len(now.cases):,} now)"
    is_same_source = was.bank.source and (was.bank.name, was.bank.sha256) == (
        now.bank.name,
        now.bank.sha256,
    )
    if not is_same_source:
        yield from (
            f"case {c}" for c, hashed in now.cases.items() if was.cases.get(c, hashed) != hashed
        )


def _changed_prompts(recorded: Mapping[str, str], folder: str | None) -> Iterator[str]:
    if not folder or not Path(folder).is_dir():
        return
    # Only the user's own: a bundled prompt changes with osce, and the run keeps its copy.
    yield from _differing_prompts(recorded, read_overrides(folder))


def _changed_cases(run: Run) -> Iterator[str]:
    if not run.manifest.bank.source:
        return
    try:
        cases = run.exam.reload(run.manifest)
    except InputError:
        return  # As for prompts.
    for case in cases:
        if run.cases.get(case.id, case) != case:
            yield f"case {case.id}"
