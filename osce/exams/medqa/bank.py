"""The cases of a run, from MedQA-CS's files or from any bank of stations."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from osce.banks import medqa
from osce.banks.bank import bundled_folder, existing_path
from osce.banks.importers.medqa_rows import Dataset, read_dataset, read_rows
from osce.banks.info import BankInfo
from osce.banks.selection import Selection, parse_selection, select_ids
from osce.core.errors import InputError
from osce.core.files.hub import sha256_of
from osce.core.text import counted
from osce.engine.journal.manifest import Manifest, Settings
from osce.exams.medqa.case import MedqaCase
from osce.exams.medqa.files import Keep, RowPair, official_case, pairs_by_case
from osce.exams.medqa.script_files import with_stand_ins
from osce.exams.medqa.stations import station_case
from osce.exams.station.plan import reload_stations


@dataclass(frozen=True)
class Files:
    """MedQA-CS's two files, and what a run records of them."""

    student: Path | None
    """None where results are imported from the examiner's file alone."""
    exam: Path
    info: BankInfo

    def read(self) -> Dataset:
        if self.student:
            return read_dataset(self.student, self.exam)
        return with_stand_ins(self.exam, read_rows(self.exam))


def find_files(source: str | Path, revision: str | None = None) -> Files | None:
    """None if the source is not MedQA-CS's files."""
    if source == medqa.NAME:
        student, exam, commits = medqa.download_medqa(revision)
        return files_of(student, exam, medqa.NAME, commits)
    if bundled_folder(source):
        return None
    if revision:
        raise InputError(f"Only {medqa.NAME} has revisions. Leave the revision out.")
    path = existing_path(source)
    pair = medqa.files_at(path)
    return files_of(*pair, str(path), None) if pair else None


def official_cases(
    files: Files, select: Selection, keep: Keep
) -> tuple[list[MedqaCase], list[str]]:
    """The chosen cases, and warnings about them."""
    pairs = pairs_by_case(files.read())
    chosen = [pairs[case_id] for case_id in select_ids(select, list(pairs))]
    return [official_case(case, keep) for case in chosen], _without_ground_truth(chosen, keep)


def chosen_rows(settings: Settings) -> Keep:
    """`--turn` chooses among the rows of the history, as it does in the original."""
    turns = parse_selection(cast(str | None, settings.options.get("turns")), "turn")
    wanted: Collection[str] | None = None if turns is None else frozenset(turns)
    return lambda section, turn: (
        section in settings.sections and (section != "qa" or wanted is None or str(turn) in wanted)
    )


def reload_cases(manifest: Manifest) -> list[MedqaCase]:
    if manifest.student.kind == "imported":
        return []  # The answers were to the rows as they stood then.
    source, revision = manifest.bank.source, manifest.bank.revision
    select, keep = list(manifest.cases), chosen_rows(manifest.settings)
    if files := find_files(source, revision):
        is_same = files.info.sha256 == manifest.bank.sha256
        return [] if is_same else official_cases(files, select, keep)[0]
    return [station_case(station, keep) for station in reload_stations(manifest.bank)]


def files_of(student: Path | None, exam: Path, source: str, revision: str | None) -> Files:
    hashes = "\n".join(map(sha256_of, filter(None, (student, exam))))
    origin = "" if source == medqa.NAME else f"cases from {Path(source).name}; "
    info = BankInfo(
        name=medqa.NAME,
        description=origin + medqa.CREDIT,
        source=source,
        revision=revision,
        sha256=hashlib.sha256(hashes.encode()).hexdigest(),
    )
    return Files(student, exam, info)


def _without_ground_truth(cases: Sequence[Sequence[RowPair]], keep: Keep) -> list[str]:
    count = sum(
        row.key.section == "qa" and keep("qa", row.key.turn) and not row.ground_truth.strip()
        for pairs in cases
        for row, _ in pairs
    )
    words = f"The ground truth is empty in {counted(count, 'history row')}."
    return [f"{words} Such rows are asked and counted, as in the original."] if count else []
