"""Checking every case of a bank, without stopping at the first fault."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from osce.analysis.authoring.faults import (
    Fault,
    Severity,
    confusions,
    giveaways,
    impossible_vitals,
    topic_faults,
)
from osce.analysis.authoring.passing import failing_sample, lacking_for_a_pass, long_script
from osce.analysis.authoring.reactions import idle_reactions, out_of_reach
from osce.banks import medqa
from osce.banks.bank import bundled_folder, existing_path
from osce.banks.case_files import CaseFaults
from osce.banks.importers.imported import Imported
from osce.banks.sources import FoundCase, case_files, entries_in, medqa_entries
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.section import SECTIONS, standard_sections
from osce.language.embedding import ensure_ready


class Problem(NamedTuple):
    severity: Severity
    message: str
    """It starts with the file and line."""


class Checked(NamedTuple):
    cases: int
    problems: list[Problem]


def check_bank(source: str | Path) -> Checked:
    readers = _readers(source)
    ensure_ready()
    problems: list[Problem] = []
    first_use: dict[str, str] = {}
    for read in readers:
        try:
            for entry in read():
                if entry.id in first_use:
                    used = f"the case id '{entry.id}' is also used in {first_use[entry.id]}"
                    problems.append(Problem("error", f"{entry.where}: {used}. Change one."))
                first_use.setdefault(entry.id, entry.where)
                problems += _problems_of(entry.load())
        except CaseFaults as error:
            problems += [Problem("error", f"{where}: {fault}.") for where, fault in error.faults]
        except InputError as error:
            problems.append(Problem("error", str(error)))
    if not first_use and not problems:
        raise InputError(f"{source} holds no cases. Write one with `osce cases new`.")
    return Checked(len(first_use), list(dict.fromkeys(problems)))


def _readers(source: str | Path) -> list[Callable[[], list[FoundCase]]]:
    if source == medqa.NAME:
        student, exam, _ = medqa.download_medqa()
        return [partial(medqa_entries, student, exam)]
    path = bundled_folder(source) or existing_path(source)
    if pair := medqa.files_at(path):
        return [partial(medqa_entries, *pair)]
    return [partial(entries_in, file) for file in case_files(path)]


def _problems_of(imported: Imported) -> Iterator[Problem]:
    case = imported.case
    yield from (Problem("warning", warning) for warning in imported.warnings)
    for check in (
        _nothing_to_mark,
        impossible_vitals,
        giveaways,
        topic_faults,
        confusions,
        idle_reactions,
        out_of_reach,
        failing_sample,
        long_script,
        lacking_for_a_pass,
    ):
        for location, message, severity in check(case):
            where = (
                imported.locate(location)
                if imported.locate
                else f"{imported.where}, case {case.id}"
            )
            yield Problem(severity, f"{where}: {message}.")


def _nothing_to_mark(case: Case) -> Iterator[Fault]:
    if not any(SECTIONS[section].checklist(case) for section in standard_sections()):
        yield Fault(("id",), "the case has nothing to mark. Add a history, an exam or diagnoses")
