"""The cases that a file or folder holds, recognised by kind."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal, NamedTuple

from osce.banks.case_files import cases_in
from osce.banks.importers import Imported
from osce.banks.medqa_dataset import MedqaFiles, id_text
from osce.banks.selection import natural_order
from osce.core.errors import InputError
from osce.core.files.json import parse_values
from osce.core.files.text import read_text
from osce.core.files.yaml import SIZE_LIMIT as YAML_LIMIT
from osce.core.files.yaml import Document, Location, parse_documents

Origin = Literal["own", "medqa-cs", "agentclinic", "table", "vignettes"]

_YAML = (".yaml", ".yml")
_JSON = (".json", ".jsonl", ".ndjson")
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm")
_TABLES_IF_NAMED = (".txt", ".tab", ".xls")
_VIGNETTE_FIELDS = {"facts", "context", "case_vignette", "patient_info"}


class FoundCase(NamedTuple):
    """A case that has been found. Where importing is slow, only `load` does it."""

    id: str
    where: str
    origin: Origin
    load: Callable[[], Imported]


def case_files(path: Path) -> list[Path]:
    """The file itself, or the files of a folder that could hold cases."""
    if not path.is_dir():
        return [path]
    try:
        files = [file for file in path.iterdir() if _could_hold_cases(file)]
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the folder.") from None
    return sorted(files, key=lambda file: natural_order(file.name))


def entries_in(path: Path) -> list[FoundCase]:
    suffix = path.suffix.lower()
    if suffix in _YAML:
        documents = parse_documents(read_text(path, YAML_LIMIT), path)
        return [entry for document in documents for entry in _yaml_entries(document, path)]
    if suffix in _JSON:
        return list(_json_entries(path))
    if suffix in _TABLES + _TABLES_IF_NAMED:
        return _table_entries(path)
    raise InputError(f"{path} is not a kind of file that holds cases. Use YAML, JSON, CSV or xlsx.")


def medqa_entries(files: MedqaFiles) -> list[FoundCase]:
    from osce.banks.importers.medqa_sheets.sheet import import_sheet, sheets_of

    return [
        FoundCase(sheet.case_id, sheet.where, "medqa-cs", partial(import_sheet, sheet))
        for sheet in sheets_of(files.read())
    ]


def _could_hold_cases(file: Path) -> bool:
    """Not a hidden file, Excel's lock file or the schema that an editor reads."""
    is_aside = file.name.startswith((".", "~$")) or file.name.endswith("schema.json")
    return file.suffix.lower() in _YAML + _JSON + _TABLES and not is_aside and file.is_file()


def _loaded(imported: Imported, origin: Origin = "own") -> FoundCase:
    return FoundCase(imported.case.id, imported.where, origin, lambda: imported)


def _table_entries(path: Path) -> list[FoundCase]:
    from osce.banks.importers.teacher_table import import_table
    from osce.core.files.tables import MissingColumns

    try:
        return [_loaded(station, "table") for station in import_table(path)]
    except MissingColumns as error:
        if _VIGNETTE_FIELDS.isdisjoint(error.found):
            raise
    return _vignette_entries(path)


def _vignette_entries(path: Path) -> list[FoundCase]:
    from osce.banks.importers.vignettes import import_vignettes

    return [_loaded(vignette, "vignettes") for vignette in import_vignettes(path)]


def _yaml_entries(document: Document, path: Path) -> Iterator[FoundCase]:
    return map(
        _loaded, cases_in(document.value, lambda at: f"{path}:{document.line_of(at)}", path.parent)
    )


def _json_entries(path: Path) -> Iterator[FoundCase]:
    text = read_text(path)
    values = list(parse_values(text, path))
    count = 0
    for line, value in values:
        records = value if isinstance(value, list) else [value]
        first = records[0] if records and isinstance(records[0], dict) else {}
        if "OSCE_Examination" in first or "opening" in first:
            for record in records:
                count += 1
                yield _foreign_entry(record, count, f"{path}:{line}")
        elif "doorway" not in first and not _VIGNETTE_FIELDS.isdisjoint(first):
            yield from _vignette_entries(path)
            return
        elif "unique_id" in first and "section" in first:
            raise InputError(
                f"{path} holds MedQA-CS rows. Name its two files med-student.json and "
                "med-exam.json, and put them in one folder."
            )
        else:
            locate = partial(_json_place, path, line, "" if values[1:] else text)
            yield from map(_loaded, cases_in(value, locate, path.parent))


def _json_place(path: Path, line: int, text: str, location: Location) -> str:
    """JSON's parser keeps no lines, but JSON is also YAML."""
    document = _as_yaml(text)
    return f"{path}:{document.line_of(location) if document else line}"


@lru_cache(maxsize=1)
def _as_yaml(text: str) -> Document | None:
    try:
        return next(iter(parse_documents(text.replace("\t", " ").replace("\\u", "u"), "")), None)
    except InputError:
        return None


def _foreign_entry(record: Any, number: int, where: str) -> FoundCase:
    if isinstance(record, dict) and "opening" in record:
        return _sheet_entry(record, where)
    from osce.banks.importers.agentclinic import import_record

    load = partial(import_record, record, str(number), where)
    return FoundCase(str(number), where, "agentclinic", load)


def _sheet_entry(record: dict[str, Any], where: str) -> FoundCase:
    from osce.banks.importers.medqa_sheets.sheet import MedqaSheet, import_sheet

    texts = {name: record.get(name) or "" for name in ("opening", "target", "additional_diagnosis")}
    case_id = id_text(record.get("case_id") or "")
    if not case_id or not all(isinstance(text, str) for text in texts.values()):
        raise InputError(
            f"{where}: a sheet needs a case_id, and text in {', '.join(texts)}. Fix it."
        )
    sheet = MedqaSheet(case_id=case_id, where=where, **texts)
    return FoundCase(case_id, where, "medqa-cs", partial(import_sheet, sheet))
