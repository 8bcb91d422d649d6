"""Checking every case of a bank, without stopping at the first fault."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from osce.analysis.authoring.faults import Severity, faults_of
from osce.banks.bank import bundled_folder, existing_path, find_medqa
from osce.banks.case_files import CaseFaults
from osce.banks.case_formats import FoundCase, case_files, entries_in, medqa_entries
from osce.banks.importers import Imported
from osce.core.errors import InputError
from osce.language.embedding import ensure_ready


class Problem(NamedTuple):
    severity: Severity
    message: str
    """It starts with the file and line."""


def check_bank(source: str | Path) -> tuple[int, list[Problem]]:
    """How many cases were read, and what is wrong with them."""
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
    return len(first_use), list(dict.fromkeys(problems))


def _readers(source: str | Path) -> list[Callable[[], list[FoundCase]]]:
    if medqa := find_medqa(source):
        return [partial(medqa_entries, medqa)]
    path = bundled_folder(source) or existing_path(source)
    return [partial(entries_in, file) for file in case_files(path)]


def _problems_of(imported: Imported) -> Iterator[Problem]:
    case, locate = imported.case, imported.locate
    yield from (Problem("warning", warning) for warning in imported.warnings)
    for location, message, severity in faults_of(case):
        where = locate(location) if locate else f"{imported.where}, case {case.id}"
        yield Problem(severity, f"{where}: {message}.")
