"""A run that has been checked and described, but not yet started."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from osce.agents.cast import Actor, Cast
from osce.core.errors import InputError
from osce.core.hashing import digest
from osce.engine.job import Job, check_ready
from osce.engine.journal.folder import RunFolder, new_run_path
from osce.engine.journal.manifest import Grading, Limits, Manifest

M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True, kw_only=True)
class Plan:
    manifest: Manifest
    cases: Sequence[Any]
    grading: Grading
    cast: Cast
    out: str | Path | None = None
    warnings: tuple[str, ...] = ()

    def start(self) -> Job:
        """Create the run's folder."""
        check_ready(self.cast, self.grading.limits)
        path = Path(self.out).expanduser() if self.out else new_run_path(self.manifest)
        folder = RunFolder.create(path, self.manifest, self.cases, self.grading)
        return Job(
            folder=folder,
            cases={case.id: case for case in self.cases},
            attempts=list(folder.attempts()),
            grading=self.grading,
            cast=self.cast,
            limits=self.grading.limits,
            warnings=self.warnings,
        )


def checked(model: type[M], **options: object) -> M:
    """The options as a record, with a wrong one named as the user typed it."""
    try:
        return model.model_validate(options)
    except ValidationError as error:
        first = error.errors()[0]
        flag = "--" + str(first["loc"][0]).replace("_", "-")
        raise InputError(f"{flag} cannot be {first['input']!r}. {first['msg']}.") from error


def new_grading(
    examiners: Sequence[Actor],
    prompts: Mapping[str, str],
    prompts_folder: str | Path | None,
    limits: Limits,
) -> Grading:
    return Grading(
        name="+".join(examiner.role.name for examiner in examiners) or "none",
        examiners=tuple(examiner.role for examiner in examiners),
        prompts=dict(prompts),
        prompts_folder=absolute(prompts_folder),
        limits=limits,
    )


def prompts_named(prompts: Mapping[str, str], *prefixes: str) -> dict[str, str]:
    return {name: text for name, text in prompts.items() if name.startswith(prefixes)}


def case_hashes(cases: Sequence[Any]) -> dict[str, str]:
    return {case.id: digest(case) for case in cases}


def absolute(path: str | Path | None) -> str | None:
    return None if path is None else str(Path(path).resolve())
