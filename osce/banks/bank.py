"""A bank of cases (our own, MedQA-CS, or a file or folder), and the options that choose it."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from importlib import resources
from pathlib import Path

from osce.banks.case_formats import FoundCase, case_files, entries_in, medqa_entries
from osce.banks.importers import Imported
from osce.banks.medqa_dataset import MEDQA_CREDIT, MEDQA_CS, MedqaFiles, download_medqa, files_at
from osce.banks.selection import Selection, Tags, plain_id, select_ids, select_tagged
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.hashing import sha256_of
from osce.core.text import one_line
from osce.core.transcript import Record
from osce.models.config import load_config

BUILTIN, HARD = "builtin", "hard"

_OUR_CASES = "osce's own cases (model-written, not reviewed by a clinician; not MedQA-CS)"
_CREDITS = {MEDQA_CS: MEDQA_CREDIT, "agentclinic": "AgentClinic (Schmidgall et al., 2024), MIT"}


class BankInfo(Record):
    """Where a bank came from, as a run records it."""

    name: str
    description: str
    source: str
    revision: str | None = None
    sha256: str | None = None


@dataclass(frozen=True, kw_only=True)
class Bank:
    name: str
    description: str
    """One line for a run's heading: whose cases these are."""
    source: str
    """What to give `load_bank` to load them again."""
    cases: tuple[Case, ...]
    revision: str | None = None
    sha256: str | None = None
    """Of the file; for several files, of their hashes, one to a line."""
    warnings: tuple[str, ...] = ()
    """About the selected cases only."""

    @property
    def info(self) -> BankInfo:
        return BankInfo(**{name: getattr(self, name) for name in BankInfo.model_fields})


def load_bank(
    source: str | Path = BUILTIN, select: Selection = None, revision: str | None = None
) -> Bank:
    """`source` is `builtin`, `hard`, `medqa-cs` or a path; `select` is such as `12` or `1-5,9`."""
    if medqa := find_medqa(source, revision):
        bank = _bank(medqa_entries(medqa), select, medqa.paths, Path(medqa.source))
        description = MEDQA_CREDIT if source == MEDQA_CS else bank.description
        return replace(bank, name=MEDQA_CS, description=description, revision=medqa.revision)
    if folder := bundled_folder(source):
        return _bundled(str(source), folder, select)
    files = case_files(path := existing_path(source))
    return _bank([entry for file in files for entry in entries_in(file)], select, files, path)


def find_medqa(source: str | Path, revision: str | None = None) -> MedqaFiles | None:
    """None if the source is another bank."""
    if source == MEDQA_CS:
        return download_medqa(revision)
    if revision:
        raise InputError(f"Only {MEDQA_CS} has revisions. Leave the revision out.")
    return None if bundled_folder(source) else files_at(existing_path(source))


def bundled_folder(source: str | Path) -> Path | None:
    """Where a bundled bank is. A file or folder of the user's own that is called `hard` wins."""
    cases = Path(str(resources.files("osce.cases")))
    if source == HARD and not Path(HARD).exists():
        return cases / HARD
    return cases if source == BUILTIN else None


def _bundled(name: str, folder: Path, select: Selection) -> Bank:
    """A file is named for its case, so only the chosen ones are read."""
    files = {plain_id(file.stem): file for file in case_files(folder) if file.suffix == ".yaml"}
    entries = [e for id_ in select_ids(select, list(files)) for e in entries_in(files[id_])]
    cases = tuple(entry.load().case for entry in entries)
    return Bank(name=name, description=_OUR_CASES, source=name, cases=cases)


def existing_path(source: str | Path) -> Path:
    # pathlib would raise on an odd name, and follow the Hub cache's links to nameless files.
    path = Path(os.path.abspath(os.path.expanduser(source)))  # noqa: PTH100, PTH111
    if not str(source).strip() or not os.path.exists(path):  # noqa: PTH110
        raise InputError(
            f"There are no cases at '{one_line(str(source))}'. "
            f"Give {BUILTIN}, {HARD}, {MEDQA_CS}, or the path of a file or folder."
        )
    return path


def _bank(entries: list[FoundCase], select: Selection, files: Sequence[Path], path: Path) -> Bank:
    if not entries:
        raise InputError(f"{path} holds no cases. Write one with `osce cases new`.")
    by_id = _by_id(entries)
    chosen, left_out = _loaded([by_id[id_] for id_ in select_ids(select, list(by_id))], select)
    credits = sorted({_CREDITS[entry.origin] for entry in entries if entry.origin in _CREDITS})
    return Bank(
        name=path.name,
        description=one_line("; ".join([f"cases from {path.name}", *credits])),
        source=str(path),
        cases=tuple(imported.case for imported in chosen),
        sha256=_sha256(files),
        warnings=(*dict.fromkeys(w for imported in chosen for w in imported.warnings), *left_out),
    )


def _loaded(entries: list[FoundCase], select: Selection) -> tuple[list[Imported], list[str]]:
    """One hopeless sheet does not stop a whole bank, unless it was asked for by its id."""
    chosen, faults = [], []
    for entry in entries:
        try:
            chosen.append(entry.load())
        except InputError as error:
            if entry.origin != MEDQA_CS or select not in (None, "all"):
                raise
            faults.append(error)
    if not chosen:
        raise faults[0]
    return chosen, [f"left out: {fault}" for fault in faults]


def _by_id(entries: list[FoundCase]) -> dict[str, FoundCase]:
    by_id: dict[str, FoundCase] = {}
    for entry in entries:
        if (first := by_id.setdefault(entry.id, entry)) is not entry:
            raise InputError(
                f"{entry.where}: the case id '{one_line(entry.id)}' is also used in {first.where}. "
                "Change one."
            )
    return by_id


def _sha256(files: Sequence[Path]) -> str:
    hashes = [sha256_of(file) for file in files]
    return hashlib.sha256("\n".join(hashes).encode()).hexdigest() if hashes[1:] else hashes[0]


Source = str | Path | Iterable[Case] | None


def default_source() -> str:
    return load_config().cases or BUILTIN


def choose_bank(
    source: Source, select: Selection = None, revision: str | None = None, tag: Tags = None
) -> Bank:
    if source is None:
        source = default_source()
    bank = (
        load_bank(source, select, revision)
        if isinstance(source, str | Path)
        else _given(list(source), select)
    )
    return bank if tag is None else replace(bank, cases=select_tagged(tag, bank.cases))


def _given(given: Sequence[Case], select: Selection) -> Bank:
    by_id = {case.id: case for case in given if isinstance(case, Case)}
    if not given or len(by_id) < len(given):
        raise InputError("`cases` must be a bank's name, a path, or Cases with distinct ids.")
    cases = tuple(by_id[case_id] for case_id in select_ids(select, list(by_id)))
    return Bank(name="objects", description="cases given from Python", source="", cases=cases)
