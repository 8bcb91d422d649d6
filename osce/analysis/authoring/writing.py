"""Writing case files: a new station, the schema, and imported cases."""

import json
from collections.abc import Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

from osce.banks.case_files import case_to_yaml
from osce.core.case import Case
from osce.core.errors import InputError
from osce.core.files.atomic import write_atomically
from osce.engine.journal.folder import slug

SCHEMA_FILE = "case.schema.json"
_EDITOR_HINT = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"


def case_schema() -> dict[str, Any]:
    schema = _allow_unquoted(Case.model_json_schema())
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def write_new_case(path: Path) -> Path:
    """A commented station to edit, with the schema beside it."""
    if path.is_dir():
        path /= "station.yaml"
    elif not _is_yaml(path):
        path = path.with_name(path.name + ".yaml")
    template = resources.files(__package__).joinpath("template.yaml").read_text("utf-8")
    _write_new({path: template.replace("id: new", f"id: {json.dumps(path.stem)}", 1)})
    return path


def write_cases(cases: Sequence[Case], out: Path, credit: str) -> list[Path]:
    """A file for each case in the folder `out`, or the one case as the file `out`."""
    if _is_yaml(out) and len(cases) > 1:
        raise InputError(f"There are {len(cases)} cases, so --out must be a folder.")
    texts: dict[Path, str] = {}
    for position, case in enumerate(cases, 1):
        path = out if _is_yaml(out) else out / f"{slug(case.id).lower()}.yaml"
        if path in texts:
            path = path.with_stem(f"{path.stem}-{position}")
        texts[path] = f"# {credit}\n{case_to_yaml(case)}"
    _write_new(texts)
    return list(texts)


def _write_new(texts: Mapping[Path, str]) -> None:
    if taken := [path for path in texts if path.exists()]:
        raise InputError(f"{taken[0]} exists, and is not overwritten. Choose another name.")
    folder = next(iter(texts)).parent
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / SCHEMA_FILE, json.dumps(case_schema(), indent=1) + "\n")
    for path, text in texts.items():
        write_atomically(path, _EDITOR_HINT + text)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def _allow_unquoted(schema: Any) -> Any:
    """An editor reads `id: 12` as a number and `answer: No` perhaps as false. We read text."""
    if isinstance(schema, list):
        return [_allow_unquoted(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    widened = {name: _allow_unquoted(part) for name, part in schema.items()}
    if schema.get("type") == "string" and "enum" not in schema:
        widened["type"] = ["string", "number", "boolean"]
    return widened
