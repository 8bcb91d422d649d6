"""Reading the options that choose a bank of stations."""

from collections.abc import Iterable
from pathlib import Path

from osce.banks.bank import BUILTIN, Bank, load_bank
from osce.banks.info import BankInfo
from osce.banks.selection import Selection, select_ids
from osce.core.case import Case
from osce.core.errors import InputError
from osce.models.config import load_config

Source = str | Path | Iterable[Case] | None


def default_source() -> str:
    return load_config().cases or BUILTIN


def choose_bank(source: Source, select: Selection = None, revision: str | None = None) -> Bank:
    if source is None:
        source = default_source()
    if isinstance(source, str | Path):
        return load_bank(source, select, revision)
    given = list(source)
    by_id = {case.id: case for case in given if isinstance(case, Case)}
    if not given or len(by_id) < len(given):
        raise InputError("`cases` must be a bank's name, a path, or Cases with distinct ids.")
    cases = tuple(by_id[case_id] for case_id in select_ids(select, list(by_id)))
    return Bank(name="objects", description="cases given from Python", source="", cases=cases)


def bank_info(bank: Bank) -> BankInfo:
    return BankInfo(**{name: getattr(bank, name) for name in BankInfo.model_fields})
